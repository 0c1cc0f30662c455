#include "core/geometry/grid_shapes.h"

#include "core/geometry/shapes.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw {
namespace {

template <class Test>
CellSet cellsWhere(const CellSet& cells, Test test)
{
    std::vector<Point> found;
    cells.forEach([&](Point cell) {
        if (test(cell))
            found.push_back(cell);
    });
    return CellSet::of(found);
}

int stepsOnHexagons(Point away)
{
    return (std::abs(away.x) + std::abs(away.y) + std::abs(away.x + away.y)) / 2;
}

Point nearestHexagon(Vec axial)
{
    Point near = rounded(axial);
    const Vec off = axial - Vec(near);
    // Of the three coordinates, whose sum is 0, the one that is furthest out follows from the others.
    const double third = -axial.x - axial.y;
    const int nearThird = rounded(Vec(third)).x;
    if (const int axis = std::abs(off.x) > std::abs(off.y) ? 0 : 1; std::abs(off[axis]) > std::abs(third - nearThird))
        near[axis] = -near[1 - axis] - nearThird;
    return near;
}

} // namespace

std::vector<Point> cellsAlong(const GridGeometry& grid, Point from, Point to)
{
    const Point start = grid.toAxial(from);
    const Point away = grid.toAxial(to) - start;
    std::vector<Point> cells = grid.style.isHexagonal() ? std::vector{start} : cellsAlong(start, start + away);
    for (int step = 1, steps = grid.style.isHexagonal() ? stepsOnHexagons(away) : 0; step <= steps; ++step)
        cells.push_back(start + nearestHexagon(Vec(away) * (static_cast<double>(step) / steps) + Vec(1e-6, 2e-6)));
    std::ranges::transform(cells, cells.begin(), [&grid](Point axial) { return grid.fromAxial(axial); });
    return cells;
}

CellSet ellipseIn(const GridGeometry& grid, const Rect& cells)
{
    if (!grid.style.isRagged())
        return CellSet::ellipse(cells);
    const Box box = boundsOf(grid.frameOf(cells));
    return cellsWhere(CellSet::rectangle(cells), [&](Point cell) {
        return glm::length((grid.centreOf(cell) - box.centre()) / box.size()) <= 0.5;
    });
}

CellSet cellsAround(const GridGeometry& grid, Point centre, int radius)
{
    std::vector<Point> cells;
    CellSet::rectangle(Rect{0, 0, 1, 1}.grown(radius)).forEach([&](Point away) {
        if (grid.style.isHexagonal() ? stepsOnHexagons(away) <= radius : glm::length(Vec(away)) <= radius + 0.5)
            cells.push_back(grid.fromAxial(grid.toAxial(centre) + away));
    });
    return CellSet::of(cells);
}

CellSet rimOf(const GridGeometry& grid, const CellSet& cells)
{
    if (!grid.style.isRagged())
        return cells.rim();
    return cellsWhere(cells, [&](Point cell) {
        return std::ranges::any_of(sidesOf(grid.lattice()), [&](Point away) {
            return !cells.contains(grid.fromAxial(grid.toAxial(cell) + away));
        });
    });
}

CellSet carried(const GridGeometry& grid, const CellSet& cells, Point from, Point to)
{
    if (grid.isShifted(from) == grid.isShifted(to))
        return cells.moved(to - from);
    std::vector<Point> moved;
    cells.forEach([&](Point cell) { moved.push_back(grid.carried(cell, from, to)); });
    return CellSet::of(moved);
}

std::vector<Point> cellsCovered(const GridGeometry& grid, std::span<const Vec> outline)
{
    const Box bounds = boundsOf(outline);
    std::vector<Point> cells;
    forEachInDrawOrder(grid, enclosing(bounds), [&](Point cell) {
        if (polygonContains(outline, grid.centreOf(cell)))
            cells.push_back(cell);
    });
    if (const Point under = grid.cellAt(bounds.centre()); cells.empty() && grid.cells().contains(under))
        cells.push_back(under);
    return cells;
}

void forEachInDrawOrder(const GridGeometry& grid, const Rect& area, const std::function<void(Point)>& visit)
{
    const Rect seen = area.intersected(Rect::at({}, grid.pixelSize()));
    const Rect cells = grid.cellsUnder(seen).intersected(grid.cells());
    if (seen.empty() || cells.empty())
        return;
    if (grid.style.isIsometric()) {
        // A box's place across is by x - y, and its place down by x + y.
        const Point low = floorDiv(2 * seen.origin(), grid.tile) - Point(grid.size.y, 1);
        const Point high = ceilDiv(2 * seen.end(), grid.tile) - Point(grid.size.y - 1, 0);
        for (int sum = std::max(low.y, 0); sum <= high.y; ++sum) {
            const int last = std::min({floorDiv(sum + high.x, 2), sum, grid.size.x - 1});
            for (int x = std::max({floorDiv(sum + low.x, 2), sum - grid.size.y + 1, 0}); x <= last; ++x)
                visit({x, sum - x});
        }
        return;
    }
    const int stride = grid.style.isRagged() && grid.style.axis == StaggerAxis::X ? 2 : 1;
    const int higher = stride == 2 && grid.isShifted(cells.origin()) ? 1 : 0;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int pass = 0; pass < stride; ++pass) {
            for (int x = cells.x + (pass ^ higher); x < cells.right(); x += stride)
                visit({x, y});
        }
    }
}

} // namespace rw
