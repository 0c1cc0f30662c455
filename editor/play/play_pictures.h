#pragma once

#include "editor/canvas/frame.h"
#include "editor/canvas/overlay_painter.h"

namespace rw::editor {

/// Keys, doors, pickups, goals and platforms, and then the actors.
void addPlaySprites(Frame& frame, Workspace& app);
/// Swings, health and damage, and the overlays that are on.
void drawPlayMarks(const OverlayPainter& overlay, const Workspace& app);
void drawTrail(const OverlayPainter& overlay, const Workspace& app);

} // namespace rw::editor
