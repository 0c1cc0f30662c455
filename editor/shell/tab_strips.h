#pragma once

#include "editor/ui/row_model.h"

namespace rw::editor {

class DockArea;
class EditorContext;

/// The row of tabs over one side of the middle of the window.
std::vector<Row> tabStripRows(EditorContext& editor, DockArea& docks, int side);

} // namespace rw::editor
