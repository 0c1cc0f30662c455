#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerFind(Registrar& add, EditorContext& editor);

} // namespace rw::editor
