#include "core/navigation/navmask.h"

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
    : m_ground{resolver.ground(placed), placed.bounds}, m_edges(m_ground.content->room->edges)
{
    if (mode)
        m_edges.fill(*mode);
    for (const SceneRoom* other : scene.within(placed.bounds.grown(1))) {
        if (auto content = other != &placed && other->depth == placed.depth ? resolver.ground(*other) : nullptr)
            m_neighbours.push_back({std::move(content), other->bounds});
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
            for (const Side side : allSides)
                flags[{x, y}] |= !fillsSide(shape, side) || isClosed({x, y}, side) ? 0 : flagOf(side);
        }
    }
    if (slopes == Slopes::Unflagged)
        m_ground.content->fences.forEachIn(cells, [&](Point cell, std::uint8_t sides) { flags[cell] |= sides; });
    return flags;
}

} // namespace rw
