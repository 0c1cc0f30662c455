#include "core/terrain/collision_layers.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"

#include <glm/geometric.hpp>

namespace rw {
namespace {

using Draft = Grid<std::uint16_t>::Draft;

/// Twice the area over the perimeter, which for a wall of any course is about its thickness.
double thicknessOf(const std::vector<Vec>& outline)
{
    double twiceArea = 0;
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec a = outline[index];
        const Vec b = outline[(index + 1) % outline.size()];
        twiceArea += a.x * b.y - b.x * a.y;
        perimeter += glm::distance(a, b);
    }
    return std::abs(twiceArea) / perimeter;
}

/// Marks each cell in which an edge has the shape's inside next to it.
void markEdges(Draft& solid, const std::vector<Vec>& outline, const Room& room)
{
    const Vec tile(room.tileSize);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec from = outline[index];
        const Vec run = outline[(index + 1) % outline.size()] - from;
        const auto steps = static_cast<int>(std::min(std::ceil(4 * glm::length(run / tile)), 8.0 * limits::roomSide));
        for (int step = 0; step < steps; ++step) {
            const Vec aside = Vec(-run.y, run.x) * (0.01 / glm::length(run));
            const Vec along = from + run * ((step + 0.5) / steps);
            const Point cell =
                floored((polygonContains(outline, along + aside) ? along + aside : along - aside) / tile);
            if (room.cells().contains(cell))
                solid.set(cell, 1);
        }
    }
}

/// Marks the cells whose centres are inside. A shape thinner than a cell is widened to one, or it would block nothing.
void markShape(Draft& solid, std::vector<Vec> outline, const Room& room)
{
    const Vec tile(room.tileSize);
    const Box bounds = boundsOf(outline);
    const bool thin = bounds.width < tile.x || bounds.height < tile.y;
    if (thin) {
        const Vec half = Vec(std::max(bounds.width, tile.x), std::max(bounds.height, tile.y)) / 2.0;
        const Vec centre = bounds.centre();
        outline = {centre - half, centre + Vec(half.x, -half.y), centre + half, centre + Vec(-half.x, half.y)};
    }
    if (!thin && thicknessOf(outline) < std::min(tile.x, tile.y) / 2 - 0.01)
        markEdges(solid, outline, room);
    const Rect cells = cellsUnder(enclosing(boundsOf(outline)), room.tileSize).intersected(room.cells());
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (polygonContains(outline, (Vec(x, y) + 0.5) * tile))
                solid.set({x, y}, 1);
        }
    }
}

} // namespace

bool isCollisionName(std::string_view name)
{
    const std::string folded = foldCase(trimmed(name));
    return folded == "collision" || folded == "collisions";
}

bool markCovered(Draft& covered, const Room& room, const Layer& layer)
{
    const Vec offset = offsetOf(room, layer);
    if (const auto* tiles = layer.as<TileLayer>()) {
        const Point shift = rounded(offset / Vec(room.tileSize));
        tiles->cells.forEachIn(room.cells(), [&](Point cell, TileCell) {
            if (room.cells().contains(cell + shift))
                covered.set(cell + shift, 1);
        });
        return true;
    }
    bool allCover = true;
    for (const Shared<Object>& object : layer.as<ObjectLayer>()->objects) {
        std::vector<Vec> outline = object->outline();
        for (Vec& corner : outline)
            corner += offset;
        if (object->shape == Shape::Polyline || boundsOf(outline).empty())
            allCover = false;
        else
            markShape(covered, std::move(outline), room);
    }
    return allCover;
}

} // namespace rw
