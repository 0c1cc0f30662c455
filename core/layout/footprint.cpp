#include "core/layout/footprint.h"

#include "core/base/limits.h"
#include "core/geometry/shapes.h"
#include "core/layout/site_layout.h"

#include <glm/common.hpp>

namespace rw {

Rect Footprint::cellsOf(const Footprint& other) const
{
    return Rect::at(grid.cellAt(Vec(other.bounds.origin() - bounds.origin()) + other.grid.centreOf({})),
                    other.grid.size);
}

Point Footprint::originAt(Point cell, const GridGeometry& other) const
{
    return bounds.origin() + grid.boxOf(cell).origin() - other.boxOf({}).origin();
}

Footprint Footprint::part(const Rect& cells) const
{
    GridGeometry own{grid.style, grid.tile, cells.size()};
    own.style.index = grid.isShifted(cells.origin()) ? StaggerIndex::Even : StaggerIndex::Odd;
    return {Rect::at(originAt(cells.origin(), own), own.pixelSize()), own};
}

Rect Footprint::frame() const
{
    return grid.style.isOrthogonal() ? bounds : Rect::at({}, grid.size * grid.pitch());
}

std::vector<Vec> Footprint::outline() const
{
    std::vector<Vec> corners =
        grid.style.isOrthogonal() ? GridGeometry{.tile = bounds.size()}.outlineOf({}) : grid.frameOf(grid.cells());
    for (Vec& corner : corners)
        corner += bounds.origin();
    return corners;
}

bool Footprint::contains(Vec point) const
{
    return toBox(bounds).contains(point)
           && (grid.style.isOrthogonal() || grid.cells().contains(grid.cellAt(point - Vec(bounds.origin()))));
}

bool Footprint::overlaps(const Footprint& other) const
{
    if (!bounds.overlaps(other.bounds))
        return false;
    return isInStepWith(other)
               ? grid.cells().overlaps(cellsOf(other))
               : polygonOverlaps(outline(), toBox(other.bounds)) && polygonOverlaps(other.outline(), toBox(bounds));
}

Footprint footprintOf(const Project& project, const Instance& instance, Point origin)
{
    const Room* room = project.room(instance.room);
    return {Rect::at(origin, room ? room->pixelSize() : sizeOf(project, instance)),
            room ? room->geometry() : GridGeometry()};
}

Point attachedOrigin(const Footprint& parent, const Footprint& child, const Attachment& attachment)
{
    if (!parent.isInStepWith(child))
        return attachedPosition(parent.bounds, child.bounds.size(), attachment);
    const GridGeometry& grid = parent.grid;
    Point cell = rounded(Vec(attachedPosition(parent.frame(), child.frame().size(), attachment)) / Vec(grid.pitch()));
    const Point furthest = limits::coordinate / grid.tile.x / grid.tile.y + Point(2 * limits::roomSide);
    cell = glm::clamp(cell, -furthest, furthest);
    const int along = axisAlong(attachment.side);
    if (along == static_cast<int>(grid.style.axis) && grid.isShifted(cell) != child.grid.isShifted({}))
        cell[along] += cell[along] > 0 ? -1 : 1;
    return glm::clamp(parent.originAt(cell, child.grid), -limits::coordinate - 1, limits::coordinate + 1);
}

} // namespace rw
