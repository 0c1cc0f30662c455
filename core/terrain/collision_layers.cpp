#include "core/terrain/collision_layers.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/grid_shapes.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"
#include "core/model/side.h"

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
    if (!room.grid.isOrthogonal()) {
        for (const Point cell : cellsCovered(room.geometry(), outline))
            solid.set(cell, 1);
        return;
    }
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

/// On any grid: a side is closed where the line passes between the middles of the two cells that share it.
template <class Close>
void findCrossings(const GridGeometry& grid, Vec from, Vec to, Close close)
{
    const auto isLeftOf = [](Vec start, Vec end, Vec point) {
        return (end.x - start.x) * (point.y - start.y) < (end.y - start.y) * (point.x - start.x);
    };
    const int steps =
        static_cast<int>(std::min(8 * glm::length((to - from) / Vec(grid.tile)), 16.0 * limits::roomSide)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Point cell = grid.cellAt(from + (to - from) * (static_cast<double>(step) / steps));
        for (int side = 0; side < grid.sideCount(); ++side) {
            const Vec own = grid.centreOf(cell);
            const Vec other = grid.centreOf(grid.neighbour(cell, side));
            if (isLeftOf(from, to, own) != isLeftOf(from, to, other)
                && isLeftOf(own, other, from) != isLeftOf(own, other, to)) {
                close(cell, side);
                close(grid.neighbour(cell, side), grid.oppositeSide(side));
            }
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
        const Point shift = room.grid.isOrthogonal() ? rounded(offset / Vec(room.tileSize)) * room.tileSize : Point();
        const Size cellSize = room.cellSizeOf(layer);
        tiles->cells.forEachIn(room.cellsOf(layer), [&](Point cell, TileCell) {
            const Rect under =
                cellsUnder(Rect::at(cell * cellSize + shift, cellSize), room.tileSize).intersected(room.cells());
            for (int index = 0; !under.empty() && index < under.width * under.height; ++index)
                covered.set(under.origin() + Point(index % under.width, index / under.width), 1);
        });
        return true;
    }
    bool allCover = true;
    for (const Shared<Object>& object : layer.as<ObjectLayer>()->objects) {
        std::vector<Vec> outline = object->outline();
        for (Vec& corner : outline)
            corner += offset;
        if (object->isLine() || boundsOf(outline).empty())
            allCover = false;
        else
            markShape(covered, std::move(outline), room);
    }
    return allCover;
}

Grid<std::uint8_t> withFences(const Grid<std::uint8_t>& fences, const Room& room, const Layer& layer)
{
    std::map<std::pair<int, int>, std::uint8_t> found;
    // Counted in cells, from the middle of the first. The nudge settles which way a line through a middle passes it.
    const auto inCells = [&, offset = offsetOf(room, layer)](Vec point) {
        return (point + offset) / Vec(room.tileSize) - Vec(0.5 + 1e-6, 0.5 + 2e-6);
    };
    const auto addCrossings = [&](Vec from, Vec to, int axis) {
        const int along = 1 - axis;
        const int first = std::max(floored(glm::min(from, to))[along] + 1, 0);
        const int last = std::min(floored(glm::max(from, to))[along], room.size[along] - 1);
        for (int line = first; line <= last; ++line) {
            Point cell = floored(from + (to - from) * ((line - from[along]) / (to[along] - from[along])));
            cell[along] = line;
            const Side side = axis == 0 ? Side::Right : Side::Bottom;
            found[{cell.x, cell.y}] |= flagOf(side);
            found[{cell.x + stepTo(side).x, cell.y + stepTo(side).y}] |= flagOf(opposite(side));
        }
    };
    for (const Shared<Object>& object : layer.as<ObjectLayer>()->objects) {
        const std::vector<Vec> line = object->outline();
        const bool isLine = object->isLine() || boundsOf(line).empty();
        for (std::size_t index = 1; isLine && index < line.size(); ++index) {
            if (const Vec offset = offsetOf(room, layer) + Vec(1e-4, 3e-4); !room.grid.isOrthogonal()) {
                findCrossings(room.geometry(), line[index - 1] + offset, line[index] + offset,
                              [&found](Point cell, int side) { found[{cell.x, cell.y}] |= 1 << side; });
                continue;
            }
            addCrossings(inCells(line[index - 1]), inCells(line[index]), 0);
            addCrossings(inCells(line[index - 1]), inCells(line[index]), 1);
        }
    }
    Grid<std::uint8_t>::Draft draft(fences);
    for (const auto& [place, sides] : found) {
        if (const Point cell(place.first, place.second); room.cells().contains(cell))
            draft.set(cell, fences.at(cell) | sides);
    }
    return draft.finish();
}

KeyGrid withWalls(KeyGrid terrain, const Room& room, const Layer& layer,
                  const std::function<bool(const std::string&)>& isType)
{
    const std::string solid(solidTerrain);
    Draft cells(terrain.cells);
    const auto fill = [&](Point cell, const std::string& type) {
        if (room.cells().contains(cell) && terrain.cells.at(cell) == 0)
            cells.set(cell, terrain.cellFor(type).value_or(0));
    };
    if (const auto* data = layer.as<DataLayer>()) {
        const Point shift = room.grid.isOrthogonal() ? rounded(offsetOf(room, layer)) : Point();
        CellSet::rectangle(room.cells()).forEach([&](Point cell) {
            const Point middle = cell * room.tileSize + room.tileSize / 2 - shift;
            if (const std::string key(data->at(floorDiv(middle, room.cellSizeOf(layer)))); !key.empty())
                fill(cell, isType(key) ? key : solid);
        });
    } else if (layer.as<TileLayer>() || layer.as<ObjectLayer>()) {
        Draft covered;
        markCovered(covered, room, layer);
        covered.finish().forEachIn(room.cells(), [&](Point cell, std::uint16_t) { fill(cell, solid); });
    }
    terrain.cells = cells.finish();
    return terrain;
}

} // namespace rw
