#pragma once

#include "core/resolve/resolver.h"

namespace rw {

/// A room's terrain at its place on the ground of a scene, where every cell is an upright box.
struct Ground {
    std::shared_ptr<const ResolvedRoom> content;
    Rect bounds;

    GridGeometry grid() const { return content->room->geometry(); }
    /// Its cells do not fill its bounds.
    bool isRagged() const { return content->room->grid.isRagged(); }
    bool isOrthogonal() const { return content->room->grid.isOrthogonal(); }
    Size tile() const { return isOrthogonal() ? content->room->tileSize : otherTile(); }
    Rect cells() const { return content->room->cells(); }
    Point cellAt(Point pixel) const
    {
        return isOrthogonal() ? floorDiv(pixel - bounds.origin(), content->room->tileSize) : otherCellAt(pixel);
    }
    bool covers(Point pixel) const
    {
        return bounds.contains(pixel) && (!isRagged() || cells().contains(otherCellAt(pixel)));
    }
    /// Of any cell, in the room or not.
    Rect wholeAreaOf(Point cell) const;
    Rect areaOf(Point cell) const
    {
        const Size size = content->room->tileSize;
        return isOrthogonal() ? Rect::at(bounds.origin() + cell * size, size).intersected(bounds) : wholeAreaOf(cell);
    }
    /// Those that an area of the ground touches; if it is ragged, some others too.
    Rect cellsIn(const Rect& area) const
    {
        return isOrthogonal() ? cellsUnder(area.intersected(bounds).moved(-bounds.origin()), content->room->tileSize)
                              : otherCellsIn(area);
    }
    int heightOf(Point cell) const { return content->room->heights.cells.at(cell); }

private:
    // For the other grids. They are not inline, so that those above are small enough to be.
    Size otherTile() const;
    Point otherCellAt(Point pixel) const;
    Rect otherCellsIn(const Rect& area) const;
};

/// Whether two cells that meet differ by more than can be climbed.
bool isCliff(const Ground& one, Point cell, const Ground& other, Point otherCell);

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
    /// Of cells that are in the room: a bit for each side, clockwise from the top.
    Array2D<std::uint8_t> flagsIn(const Rect& cells, Slopes slopes = Slopes::Unflagged) const;

    /// The sides that cannot be crossed though the cells are open: fences, and cliffs too high to climb.
    Array2D<std::uint8_t> barriersIn(const Rect& cells) const;

    /// What is really across a side of a cell at the room's edge.
    enum class Beyond { Nothing, Open, Solid };
    Beyond beyond(Point cell, Side side) const;

private:
    /// The room that has a cell of this one's grid, and its own number for the cell. Null if none has.
    std::pair<const Ground*, Point> find(Point cell) const;
    std::uint8_t raggedFlagsOf(Point cell) const;

    Ground m_ground;
    std::array<EdgeMode, 4> m_edges;
    std::vector<Ground> m_neighbours;
};

} // namespace rw
