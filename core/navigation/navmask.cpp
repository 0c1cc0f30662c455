#include "core/navigation/navmask.h"

#include "core/geometry/cell_set.h"
#include "core/geometry/shapes.h"

namespace rw {

Rect stripBeyond(const Rect& area, Side side)
{
    const int axis = axisAcross(side);
    Point origin = area.origin();
    Size size = area.size();
    origin[axis] += stepTo(side)[axis] < 0 ? -1 : size[axis];
    size[axis] = 1;
    return Rect::at(origin, size);
}

Navmask::Navmask(const Resolver& resolver, const Scene& scene, const SceneRoom& placed, std::optional<EdgeMode> mode)
    : m_ground{resolver.ground(placed), placed.ground()}, m_edges(m_ground.content->room->edges)
{
    if (mode)
        m_edges.fill(*mode);
    for (const SceneRoom* other : scene.within(placed.bounds.grown(1))) {
        if (auto content = other != &placed && other->depth == placed.depth && other->grid.fits(placed.grid)
                               ? resolver.ground(*other)
                               : nullptr)
            m_neighbours.push_back({std::move(content), other->ground()});
    }
}

Navmask::Navmask(Ground ground, std::vector<Ground> neighbours)
    : m_ground(std::move(ground)), m_edges(m_ground.content->room->edges), m_neighbours(std::move(neighbours))
{
}

Navmask::Beyond Navmask::beyond(Point cell, Side side) const
{
    const Rect strip = stripBeyond(m_ground.areaOf(cell), side);
    std::vector<Box> uncovered{toBox(strip)};
    bool anyRoom = false;
    for (const Ground& other : m_neighbours) {
        const Rect cells = other.cellsIn(strip);
        anyRoom = anyRoom || !cells.empty();
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (fillsSide(other.content->shapeAt({x, y}), opposite(side)))
                    uncovered = subtract(uncovered, toBox(other.areaOf({x, y})));
            }
        }
    }
    return uncovered.empty() ? Beyond::Solid : anyRoom ? Beyond::Open : Beyond::Nothing;
}

std::pair<const Ground*, Point> Navmask::find(Point cell) const
{
    if (m_ground.cells().contains(cell))
        return {&m_ground, cell};
    const Point middle = floored(m_ground.wholeAreaOf(cell).centre());
    const auto found =
        std::ranges::find_if(m_neighbours, [middle](const Ground& other) { return other.covers(middle); });
    return found == m_neighbours.end() ? std::pair<const Ground*, Point>() : std::pair(&*found, found->cellAt(middle));
}

std::uint8_t Navmask::raggedFlagsOf(Point cell) const
{
    const GridGeometry grid = m_ground.grid();
    std::uint8_t flags = 0;
    for (int side = 0; side < grid.sideCount(); ++side) {
        const Point next = grid.neighbour(cell, side);
        const EdgeMode mode = grid.cells().contains(next) ? EdgeMode::Neighbor
                                                          : modeOf(next.y < 0              ? Side::Top
                                                                   : next.y >= grid.size.y ? Side::Bottom
                                                                   : next.x < 0            ? Side::Left
                                                                                           : Side::Right);
        const auto [room, own] = find(next);
        const bool isSolid = room && room->content->shapeAt(own) == TerrainShape::Solid;
        flags |= mode == EdgeMode::Clamp || (mode == EdgeMode::Neighbor && isSolid) ? 0 : 1 << side;
    }
    return flags;
}

Array2D<std::uint8_t> Navmask::barriersIn(const Rect& cells) const
{
    Array2D<std::uint8_t> sides(cells);
    m_ground.content->fences.forEachIn(cells, [&](Point cell, std::uint8_t fences) { sides[cell] = fences; });
    const auto isLevel = [](const Ground& room) { return room.content->room->heights.cells.empty(); };
    if (isLevel(m_ground) && std::ranges::all_of(m_neighbours, isLevel))
        return sides;
    const GridGeometry grid = m_ground.grid();
    CellSet::rectangle(cells).forEach([&](Point cell) {
        for (int side = 0; side < grid.sideCount(); ++side) {
            if (const auto [room, own] = find(grid.neighbour(cell, side)); room && isCliff(m_ground, cell, *room, own))
                sides[cell] |= 1 << side;
        }
    });
    return sides;
}

Size Ground::otherTile() const
{
    return grid().groundTile();
}

Point Ground::otherCellAt(Point pixel) const
{
    return grid().cellOnGround(pixel - bounds.origin());
}

Rect Ground::wholeAreaOf(Point cell) const
{
    return grid().groundOf(cell).moved(bounds.origin());
}

Rect Ground::otherCellsIn(const Rect& area) const
{
    const Rect own = area.intersected(bounds).moved(-bounds.origin());
    return isRagged() ? grid().cellsOnGround(own).intersected(cells()) : cellsUnder(own, otherTile());
}

bool isCliff(const Ground& one, Point cell, const Ground& other, Point otherCell)
{
    return std::abs(one.heightOf(cell) - other.heightOf(otherCell))
           > std::min(one.content->room->heights.climb, other.content->room->heights.climb);
}

Array2D<std::uint8_t> Navmask::flagsIn(const Rect& cells, Slopes slopes) const
{
    Array2D<std::uint8_t> flags(cells);
    const Array2D<TerrainShape> shapes = m_ground.content->shapesIn(cells.grown(1));
    const Rect own = m_ground.cells();
    const auto isClosed = [&](Point cell, Side side) {
        if (const Point next = cell + stepTo(side); own.contains(next))
            return fillsSide(shapes[next], opposite(side));
        return modeOf(side) == EdgeMode::Clamp
               || (modeOf(side) == EdgeMode::Neighbor && beyond(cell, side) == Beyond::Solid);
    };
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const TerrainShape shape = shapes[{x, y}];
            if (shape != TerrainShape::Solid && slopes == Slopes::Unflagged)
                continue;
            if (m_ground.isRagged())
                flags[{x, y}] = shape == TerrainShape::Solid ? raggedFlagsOf({x, y}) : 0;
            for (const Side side : std::span(allSides).first(m_ground.isRagged() ? 0 : allSides.size()))
                flags[{x, y}] |= !fillsSide(shape, side) || isClosed({x, y}, side) ? 0 : flagOf(side);
        }
    }
    if (slopes == Slopes::Unflagged)
        std::ranges::transform(barriersIn(cells).cells, flags.cells, flags.cells.begin(), std::bit_or<std::uint8_t>());
    return flags;
}

} // namespace rw
