#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerTables(Registrar& add, EditorContext& editor);

} // namespace rw::editor
