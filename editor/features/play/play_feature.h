#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerPlay(Registrar& add, EditorContext& editor);

} // namespace rw::editor
