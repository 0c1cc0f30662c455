#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerNavigation(Registrar& add, EditorContext& editor);

} // namespace rw::editor
