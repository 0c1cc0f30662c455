#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerProject(Registrar& add, EditorContext& editor);

} // namespace rw::editor
