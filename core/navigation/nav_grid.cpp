#include "core/navigation/nav_grid.h"

#include <glm/geometric.hpp>

namespace rw {

NavGrid::NavGrid(const Scene& scene, const Resolver& resolver) : m_cells(scene.rooms.size())
{
    m_rooms.reserve(scene.rooms.size());
    for (const SceneRoom& placed : scene.rooms) {
        Room& room =
            m_rooms.emplace_back(Room{{resolver.ground(placed), placed.ground()}, placed.depth, {}, m_cellCount});
        room.closed = !room.content;
        m_hasHeights = m_hasHeights || (room.content && !room.content->room->heights.cells.empty());
        m_cellCount += room.closed ? 0 : static_cast<std::size_t>(room.cells().width) * room.cells().height;
    }
    for (const SceneLink& link : scene.links) {
        m_rooms[link.from].exits.push_back(link.to);
        if (link.twoWay)
            m_rooms[link.to].exits.push_back(link.from);
    }
}

void NavGrid::setContent(std::size_t room, std::shared_ptr<const ResolvedRoom> content)
{
    std::swap(m_rooms[room].content, content);
    m_cells[room] = nullptr;
    if (std::ranges::count(m_rooms, content, &Room::content) == 0)
        m_madeCells.erase(content.get());
}

const OpenCells& NavGrid::cellsOf(std::size_t room) const
{
    if (!m_cells[room]) {
        std::shared_ptr<const OpenCells>& made = m_madeCells[m_rooms[room].content.get()];
        if (!made)
            made = std::make_shared<const OpenCells>(*m_rooms[room].content);
        m_cells[room] = made.get();
    }
    return *m_cells[room];
}

std::optional<NavCell> NavGrid::spotOver(std::size_t room, Point cell) const
{
    const Room& own = m_rooms[room];
    if (own.cells().contains(cell))
        return NavCell{room, cell};
    const Point middle = floored(own.wholeAreaOf(cell).centre());
    for (const std::size_t exit : own.exits) {
        if (const Room& other = m_rooms[exit]; !other.closed && other.depth == own.depth && other.covers(middle))
            return NavCell{exit, other.cellAt(middle)};
    }
    return std::nullopt;
}

std::optional<NavCell> NavGrid::raggedStep(const NavCell& from, int side, Side wanted) const
{
    const Room& room = m_rooms[from.room];
    const GridGeometry grid = room.grid();
    const Point next = grid.neighbour(from.cell, side);
    const auto isFencedAt = [this](const NavCell& spot, int own) {
        return (m_rooms[spot.room].content->fences.at(spot.cell) >> own & 1) != 0;
    };
    if (!stripBeyond(grid.groundOf(from.cell), wanted).overlaps(grid.groundOf(next)))
        return std::nullopt;
    const std::optional<NavCell> spot = spotOver(from.room, next);
    return spot && isOpen(*spot) && !isFencedAt(from, side) && !isFencedAt(*spot, grid.oppositeSide(side))
                   && !isCliff(from, *spot)
               ? spot
               : std::nullopt;
}

std::optional<NavCell> NavGrid::raggedSpotBeyond(const NavCell& from, Point pixel) const
{
    const Room& room = m_rooms[from.room];
    const Point next = room.cellAt(pixel);
    for (int side = 0; side < room.grid().sideCount(); ++side) {
        if ((room.content->fences.at(from.cell) >> side & 1) != 0 && room.grid().neighbour(from.cell, side) == next)
            return std::nullopt;
    }
    return spotOver(from.room, next);
}

std::optional<NavCell> NavGrid::diagonalFrom(const NavCell& from, Side across, Side down) const
{
    if (m_rooms[from.room].content->room->grid.isHexagonal())
        return std::nullopt;
    const Point by = stepTo(across) + stepTo(down);
    if (m_rooms[from.room].cells().contains(from.cell + by) && !m_hasHeights && !m_rooms[from.room].isRagged()) {
        const OpenCells& cells = cellsOf(from.room);
        const bool clear = cells.isOpen(from.cell + by) && cells.isOpen(from.cell + stepTo(across))
                           && cells.isOpen(from.cell + stepTo(down)) && !isFenced(from, across) && !isFenced(from, down)
                           && !isFenced({from.room, from.cell + by}, opposite(across))
                           && !isFenced({from.room, from.cell + by}, opposite(down));
        return clear ? std::optional(NavCell{from.room, from.cell + by}) : std::nullopt;
    }
    // Across a seam, only where the two grids line up.
    const auto step = [this](const std::optional<NavCell>& start, Side side) {
        std::optional<NavCell> found;
        if (!start)
            return found;
        const Rect area = m_rooms[start->room].areaOf(start->cell);
        forEachAcross(*start, side, [&](const NavCell& spot) {
            if (m_rooms[spot.room].areaOf(spot.cell) == area.moved(stepTo(side) * area.size()))
                found = spot;
        });
        return found;
    };
    const std::optional<NavCell> found = step(step(from, across), down);
    return found == step(step(from, down), across) ? found : std::nullopt;
}

std::optional<NavGrid::Hit> NavGrid::firstHit(std::size_t room, Vec from, Vec to) const
{
    const Vec span = to - from;
    NavCell spot = spotAt(room, from);
    const NavCell eye = spot;
    // `share` is how much of the line is behind, on entering the cell.
    for (double share = 0;;) {
        if (!isOpen(spot)
            || (isCliff(eye, spot) && m_rooms[spot.room].heightOf(spot.cell) > m_rooms[room].heightOf(eye.cell)))
            return Hit{spot, share * glm::length(span)};
        const Room& own = m_rooms[spot.room];
        const Rect area = own.areaOf(spot.cell);
        Vec leaves(2);
        for (const int axis : {0, 1}) {
            if (span[axis] != 0)
                leaves[axis] = ((span[axis] > 0 ? area.end() : area.origin())[axis] - from[axis]) / span[axis];
        }
        const int axis = leaves.x <= leaves.y ? 0 : 1;
        share = leaves[axis];
        if (share >= 1)
            return std::nullopt;
        const auto pixelBeyond = [&] {
            Point pixel = glm::clamp(floored(from + span * share), area.origin(), area.end() - 1);
            pixel[axis] = span[axis] > 0 ? area.end()[axis] : area.origin()[axis] - 1;
            return pixel;
        };
        if (own.isRagged()) {
            const std::optional<NavCell> next = raggedSpotBeyond(spot, pixelBeyond());
            if (!next)
                return Hit{{spot.room, own.cellAt(pixelBeyond())}, share * glm::length(span)};
            spot = *next;
            continue;
        }
        const bool isBarred = isFenced(spot, allSides[2 * axis + (span[axis] > 0 ? 1 : 0)]);
        spot.cell[axis] += span[axis] > 0 ? 1 : -1;
        if (isBarred)
            return Hit{spot, share * glm::length(span)};
        if (own.cells().contains(spot.cell))
            continue;
        const Point pixel = pixelBeyond();
        for (const std::size_t exit : own.exits) {
            if (const Room& other = m_rooms[exit];
                !other.closed && other.depth == own.depth && other.bounds.contains(pixel))
                spot = {exit, other.cellAt(pixel)};
        }
    }
}

} // namespace rw
