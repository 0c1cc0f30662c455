#pragma once

#include "core/layout/snapping.h"
#include "editor/document/selection.h"
#include "editor/viewport/overlay_painter.h"

/// What the tools that place rooms have in common.
namespace rw::editor {

/// How near to an edge a room snaps, in the scene's pixels.
int snapReach(const Camera& camera);

/// The rooms of one site instance at one depth, in the scene's pixels.
std::vector<SnapTarget> snapTargets(const Scene& scene, const std::string& siteInstance, int depth);

/// For an undo step: one room's id, or how many there are.
std::string describeRooms(const std::vector<std::string>& ids);

/// Links two rooms of the scene: within their site, or as gateways between two.
Result<Project> linkInScene(const Project& project, const Subject& subject, const SceneRoom& from, const SceneRoom& to,
                            bool twoWay);
Result<Project> unlinkInScene(const Project& project, const Subject& subject, const SceneRoom& a, const SceneRoom& b);

/// Refuses to move the selected rooms if they carry the anchor by which their site is joined: they would stay put, and
/// the rest of the site would slide the other way.
Result<> checkSelectionCanMove(const Project& project, const SceneView& view, const Selection& selection);

/// Lights up the seam that a room will be attached along, and says how.
void drawSnap(const OverlayPainter& overlay, const Snap& snap, const GridGeometry& grid,
              std::span<const SnapTarget> targets);

} // namespace rw::editor
