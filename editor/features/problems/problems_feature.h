#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerProblems(Registrar& add, EditorContext& editor);

} // namespace rw::editor
