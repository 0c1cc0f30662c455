#pragma once

#include "core/navigation/navmask.h"
#include "core/navigation/open_cells.h"

namespace rw {

/// A cell of one of a scene's rooms.
struct NavCell {
    std::size_t room = 0;
    Point cell{};

    bool operator==(const NavCell&) const = default;
};

/// Where one can walk in a scene, seen from above: over cells that are not solid, and across a seam in the direction of
/// a link. It is a snapshot, which later edits do not reach.
class NavGrid {
public:
    struct Room : Ground {
        int depth = 0;
        std::vector<std::size_t> exits; ///< The rooms that it has links to.
        std::size_t firstCell = 0;      ///< The cells of all rooms are numbered in one series.
        bool closed = false;            ///< Missing, or switched off in play.
    };

    NavGrid() = default;
    NavGrid(const Scene& scene, const Resolver& resolver);

    /// As in the scene.
    const std::vector<Room>& rooms() const { return m_rooms; }
    std::size_t cellCount() const { return m_cellCount; }
    void setClosed(std::size_t room, bool closed) { m_rooms[room].closed = closed || !m_rooms[room].content; }

    /// For a room whose terrain has changed, and not its size.
    void setContent(std::size_t room, std::shared_ptr<const ResolvedRoom> content);
    /// Made when first asked for, and shared by the instances of a room.
    const OpenCells& cellsOf(std::size_t room) const;
    bool isOpen(const NavCell& spot) const
    {
        return !m_rooms[spot.room].closed && m_rooms[spot.room].cells().contains(spot.cell)
               && cellsOf(spot.room).isOpen(spot.cell);
    }
    bool isFenced(const NavCell& spot, Side side) const
    {
        const auto& content = m_rooms[spot.room].content;
        return content && !content->fences.empty() && (content->fences.at(spot.cell) & flagOf(side)) != 0;
    }
    bool isCliff(const NavCell& one, const NavCell& other) const
    {
        return m_hasHeights && rw::isCliff(m_rooms[one.room], one.cell, m_rooms[other.room], other.cell);
    }
    /// For a cell of a room's grid that may be outside it: the same in that room, or in one that it has a link to.
    std::optional<NavCell> spotOver(std::size_t room, Point cell) const;
    Vec centreOf(const NavCell& spot) const { return m_rooms[spot.room].areaOf(spot.cell).centre(); }
    NavCell spotAt(std::size_t room, Vec point) const { return {room, m_rooms[room].cellAt(floored(point))}; }

    /// Calls `visit(spot)` for each open cell that one can step to through a side. Across a seam there may be several.
    template <class Visit>
    void forEachAcross(const NavCell& from, Side side, Visit visit) const
    {
        const Room& room = m_rooms[from.room];
        if (room.isRagged()) {
            for (int own = 0; own < room.grid().sideCount(); ++own) {
                if (const std::optional<NavCell> next = raggedStep(from, own, side))
                    visit(*next);
            }
            return;
        }
        if (isFenced(from, side))
            return;
        if (const Point next = from.cell + stepTo(side); room.cells().contains(next)) {
            if (cellsOf(from.room).isOpen(next) && !isCliff(from, {from.room, next}))
                visit(NavCell{from.room, next});
            return;
        }
        for (const std::size_t exit : room.exits) {
            const Room& other = m_rooms[exit];
            const Rect cells = other.closed || other.depth != room.depth
                                   ? Rect{}
                                   : other.cellsIn(stripBeyond(room.areaOf(from.cell), side));
            for (int index = 0; !cells.empty() && index < cells.width * cells.height; ++index) {
                if (const NavCell spot{exit, cells.origin() + Point(index % cells.width, index / cells.width)};
                    isOpen(spot) && !isFenced(spot, opposite(side)) && !isCliff(from, spot))
                    visit(spot);
            }
        }
    }

    /// The cell one step diagonally, if it can be reached by both ways around the corner.
    std::optional<NavCell> diagonalFrom(const NavCell& from, Side across, Side down) const;

    struct Hit {
        NavCell spot;        ///< The solid cell; or, at a seam that cannot be crossed, the cell just outside the room.
        double distance = 0; ///< In pixels.
    };
    /// Ground that is too high to climb from where it starts stops a line as a wall does.
    /// What stops a straight line from a point of a room to another point; nothing if it gets there.
    std::optional<Hit> firstHit(std::size_t room, Vec from, Vec to) const;

private:
    /// Through a side of a cell, if on the ground that is the way that is wanted.
    std::optional<NavCell> raggedStep(const NavCell& from, int side, Side wanted) const;
    /// Through a side of a cell's box, at a pixel just beyond it.
    std::optional<NavCell> raggedSpotBeyond(const NavCell& from, Point pixel) const;

    bool m_hasHeights = false;
    std::vector<Room> m_rooms;
    std::size_t m_cellCount = 0;
    mutable std::vector<const OpenCells*> m_cells;
    mutable std::map<const ResolvedRoom*, std::shared_ptr<const OpenCells>> m_madeCells;
};

// As released in version 1.
using Spot = NavCell;
using Walkways = NavGrid;

} // namespace rw
