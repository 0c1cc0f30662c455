#pragma once

#include "editor/canvas/overlay_painter.h"

namespace rw::editor {

class Workspace;

/// Where a room's name goes when the room's corner is out of view.
enum class Names { AtCorner, InView };

/// The marks that do not depend on the mouse: outlines, names, links, portals, anchors, the grid and the selection.
/// Only those that touch `area` are sure to be drawn.
void drawSceneMarks(const OverlayPainter& overlay, const Workspace& app, const Rect& area, Names names);

/// The names of the room and the anchor under the mouse, and of the selected room, which may not fit otherwise.
void drawPointedNames(const OverlayPainter& overlay, const Workspace& app);

} // namespace rw::editor
