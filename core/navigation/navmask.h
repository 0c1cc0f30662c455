#pragma once

#include "core/resolve/resolver.h"

namespace rw {

/// A room's terrain at its place in a scene.
struct Ground {
    std::shared_ptr<const ResolvedRoom> content;
    Rect bounds;

    Size tile() const { return content->room->tileSize; }
    Rect cells() const { return content->room->cells(); }
    Point cellAt(Point pixel) const { return floorDiv(pixel - bounds.origin(), tile()); }
    Rect areaOf(Point cell) const { return Rect::at(bounds.origin() + cell * tile(), tile()).intersected(bounds); }
    /// Those that an area of the scene touches.
    Rect cellsIn(const Rect& area) const
    {
        return cellsUnder(area.intersected(bounds).moved(-bounds.origin()), tile());
    }
};

/// The strip, one pixel or cell thick, just outside a side.
Rect stripBeyond(const Rect& area, Side side);

/// Which sides of one instance's solid cells block entry. Nothing is stored: a cell's flags follow from the cells
/// around it, so there is nothing to update when they are painted.
class Navmask {
public:
    /// The room must not be missing. With a mode, every edge is taken to have that.
    Navmask(const Resolver& resolver, const Scene& scene, const SceneRoom& placed, std::optional<EdgeMode> mode = {});

    /// The neighbours are the rooms of its depth that touch it.
    Navmask(Ground ground, std::vector<Ground> neighbours);

    const Ground& ground() const { return m_ground; }
    EdgeMode modeOf(Side side) const { return m_edges[static_cast<std::size_t>(side)]; }
    /// Play also needs the same for the two full sides of a slope.
    enum class Slopes { Unflagged, Flagged };
    /// Of cells that are in the room.
    Array2D<std::uint8_t> flagsIn(const Rect& cells, Slopes slopes = Slopes::Unflagged) const;

    /// What is really across a side of a cell at the room's edge.
    enum class Beyond { Nothing, Open, Solid };
    Beyond beyond(Point cell, Side side) const;

private:
    Ground m_ground;
    std::array<EdgeMode, 4> m_edges;
    std::vector<Ground> m_neighbours;
};

} // namespace rw
