#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerHelp(Registrar& add, EditorContext& editor);

} // namespace rw::editor
