#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerSolver(Registrar& add, EditorContext& editor);

} // namespace rw::editor
