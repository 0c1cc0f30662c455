#include "editor/features/layout/link_arrow.h"

#include "core/layout/seams.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// Where a line from the middle of a room towards a point leaves the room.
Vec exitTowards(const Rect& room, Vec point)
{
    const Vec run = point - room.centre();
    const double reach = std::max(std::abs(run.x) / (room.width / 2.0), std::abs(run.y) / (room.height / 2.0));
    return reach > 1 ? room.centre() + run / reach : room.centre();
}

} // namespace

std::optional<LinkArrow> arrowOf(const Camera& camera, const Scene& scene, const SceneLink& link)
{
    const Rect& from = scene.rooms[link.from].bounds;
    const Rect& to = scene.rooms[link.to].bounds;
    const double smallest = std::min({from.width, from.height, to.width, to.height}) * camera.zoom();
    if (smallest < 40)
        return std::nullopt;
    const std::optional<Seam> seam = seamBetween(scene.rooms[link.from].footprint(), scene.rooms[link.to].footprint());
    if (!seam)
        return LinkArrow{camera.toScreen(exitTowards(from, to.centre())),
                         camera.toScreen(exitTowards(to, from.centre()))};
    const GridGeometry& grid = scene.rooms[link.from].grid;
    const Vec across =
        glm::normalize(grid.cornerAt(stepTo(seam->side)) - grid.cornerAt({})) * std::min(15.0, smallest / 4);
    const Vec middle = camera.toScreen(Vec(seam->from + seam->to) / 2.0);
    return LinkArrow{middle - across, middle + across};
}

} // namespace rw::editor
