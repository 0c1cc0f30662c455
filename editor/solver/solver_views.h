#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/panels/row_model.h"

namespace rw::editor {

class Page;
class Workspace;

/// The window's ways of showing what the solver found.

/// Colours what is reachable, unreachable and a trap, and draws the jumps from the ledge under the mouse.
void drawReach(const OverlayPainter& overlay, const Workspace& app);
/// For the Problems panel.
std::vector<Row> findingRows(Workspace& app);
/// Plays a run from its start.
void showRun(Workspace& app, const Playtest& run);
/// The verdict, and the order in which keys open the world.
std::shared_ptr<Page> makeKeysPage(Workspace& app);

} // namespace rw::editor
