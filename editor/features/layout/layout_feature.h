#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerLayout(Registrar& add, EditorContext& editor);

} // namespace rw::editor
