#include "core/navigation/nav_grid.h"

#include <glm/geometric.hpp>

namespace rw {

NavGrid::NavGrid(const Scene& scene, const Resolver& resolver) : m_cells(scene.rooms.size())
{
    m_rooms.reserve(scene.rooms.size());
    for (const SceneRoom& placed : scene.rooms) {
        Room& room =
            m_rooms.emplace_back(Room{{resolver.ground(placed), placed.bounds}, placed.depth, {}, m_cellCount});
        room.closed = !room.content;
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

std::optional<NavCell> NavGrid::diagonalFrom(const NavCell& from, Side across, Side down) const
{
    const Point by = stepTo(across) + stepTo(down);
    if (m_rooms[from.room].cells().contains(from.cell + by)) {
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
    // `share` is how much of the line is behind, on entering the cell.
    for (double share = 0;;) {
        if (!isOpen(spot))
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
        const bool isBarred = isFenced(spot, allSides[2 * axis + (span[axis] > 0 ? 1 : 0)]);
        spot.cell[axis] += span[axis] > 0 ? 1 : -1;
        if (isBarred)
            return Hit{spot, share * glm::length(span)};
        if (own.cells().contains(spot.cell))
            continue;
        Point pixel = glm::clamp(floored(from + span * share), area.origin(), area.end() - 1);
        pixel[axis] = span[axis] > 0 ? area.end()[axis] : area.origin()[axis] - 1;
        for (const std::size_t exit : own.exits) {
            if (const Room& other = m_rooms[exit];
                !other.closed && other.depth == own.depth && other.bounds.contains(pixel))
                spot = {exit, other.cellAt(pixel)};
        }
    }
}

} // namespace rw
