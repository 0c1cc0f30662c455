#pragma once

#include "core/navigation/nav_grid.h"
#include "editor/canvas/overlay_painter.h"

namespace rw::editor {

class SceneView;

/// Bright lines on the sides that block entry, in the rooms that touch an area, if their cells are large enough to see.
void drawNavmask(const OverlayPainter& overlay, const SceneView& view, const Resolver& resolver, const Rect& area,
                 std::optional<EdgeMode> edges);
/// All that can be seen from a point of a room, as far as a distance in pixels.
void drawSight(const OverlayPainter& overlay, const NavGrid& ways, std::size_t room, Vec from, double reach,
               QColor color);
/// Through points of the scene, with a dark edge so that it shows on any ground.
void drawTrack(const OverlayPainter& overlay, std::span<const Vec> points, const QColor& color, double width);

} // namespace rw::editor
