#pragma once

#include "core/model/project.h"

namespace rw {

/// The ground that a room takes up in a scene. Rooms whose grids fit meet along their cells, where their bounds
/// overlap.
struct Footprint {
    Rect bounds;
    GridGeometry grid{};

    /// Whether the two go by their cells, and not by their bounds.
    bool isInStepWith(const Footprint& other) const { return !grid.style.isOrthogonal() && grid.fits(other.grid); }
    /// Where the cells of one that is in step are, counted as its own.
    Rect cellsOf(const Footprint& other) const;
    /// The top left of a room of that grid whose first cell lies on this cell.
    Point originAt(Point cell, const GridGeometry& other) const;
    /// A room of its grid that has just these of its cells, which may reach outside it.
    Footprint part(const Rect& cells) const;
    /// What attachments count in: its bounds, or on another grid its cells by their pitch, from 0,0.
    Rect frame() const;
    std::vector<Vec> outline() const;
    bool contains(Vec point) const;
    bool overlaps(const Footprint& other) const;
};

/// Of an instance with its top left there. A missing room is orthogonal.
Footprint footprintOf(const Project& project, const Instance& instance, Point origin = {});

/// Where a room, of which only the size and grid count, is when it is so attached. On a ragged grid it goes to the
/// nearest place at which its edge fits the parent's.
Point attachedOrigin(const Footprint& parent, const Footprint& child, const Attachment& attachment);

} // namespace rw
