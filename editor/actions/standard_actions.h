#pragma once

namespace rw::editor {

class Workspace;

/// Adds every command of the window to its registry. Default keys follow Tiled's.
void addStandardActions(Workspace& app);

// Parts of that.
void addSelectionActions(Workspace& app);
void addLayoutActions(Workspace& app);

} // namespace rw::editor
