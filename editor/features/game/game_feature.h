#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

/// What a designer's own game needs besides its rooms: its walls, its automapping rules, and the commands that run it.
void registerGame(Registrar& add, EditorContext& editor);

} // namespace rw::editor
