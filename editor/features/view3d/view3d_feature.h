#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerView3d(Registrar& add, EditorContext& editor);

} // namespace rw::editor
