#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

/// Editor scripts: their commands and generators, and the Console's lines.
void registerTools(Registrar& add, EditorContext& editor);

} // namespace rw::editor
