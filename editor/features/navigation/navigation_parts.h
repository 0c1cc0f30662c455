#pragma once

#include "editor/api/navigator.h"
#include "editor/features/navigation/navigation_view.h"
#include "editor/viewport/tool.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

std::unique_ptr<Tool> makeNavmaskTool(const ToolContext& context, NavigationView& navigation, Navigator& navigator);
std::unique_ptr<Tool> makeRouteTool(const ToolContext& context, NavigationView& navigation);

/// Bright lines on the sides that block entry, in the rooms that touch an area, if their cells are large enough to see.
void drawNavmask(const OverlayPainter& overlay, const SceneView& view, const Resolver& resolver, const Rect& area,
                 std::optional<EdgeMode> edges);
/// All that can be seen from a point of a room, as far as a distance in pixels.
void drawSight(const OverlayPainter& overlay, const NavGrid& ways, const SceneRoom& placed, const NavCell& eye,
               Vec point, double reach, QColor color);

} // namespace rw::editor
