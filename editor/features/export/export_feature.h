#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerExport(Registrar& add, EditorContext& editor);

} // namespace rw::editor
