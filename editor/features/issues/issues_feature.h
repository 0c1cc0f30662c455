#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerIssues(Registrar& add, EditorContext& editor);

} // namespace rw::editor
