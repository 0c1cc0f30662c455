#pragma once

#include "core/model/project.h"
#include "editor/shell/editor_window.h"

namespace rw::editor {

/// A window in which the project's game is running, with nothing of the editor's.
Result<std::unique_ptr<EditorWindow>> openPlayerWindow(const Project& project);

} // namespace rw::editor
