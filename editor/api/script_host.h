#pragma once

#include "editor/scripting/tool_run.h"

namespace rw::editor {

class EditorContext;

/// For an editor script that runs as the window's task: it sees what is selected now, and prints to the Console.
tools::Host scriptHostOf(EditorContext& editor);

} // namespace rw::editor
