#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerScripts(Registrar& add, EditorContext& editor);

} // namespace rw::editor
