#include "core/navigation/path_finder.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace rw {
namespace {

/// Two ways of one length may differ by this after rounding, and the second is then not worth following.
constexpr double slack = 1e-9;
// A binary heap, with the lowest estimate first. The standard libraries' heaps differ in the order of equal entries,
// and that chooses between paths of one length, which must be the same everywhere.

/// Puts an entry in a hole, or in the place of as many of its ancestors as are later.
void siftUp(auto& heap, std::size_t hole, auto entry)
{
    for (; hole > 0 && heap[(hole - 1) / 2].estimate > entry.estimate; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

void removeFirst(auto& heap)
{
    const auto last = heap.back();
    heap.pop_back();
    std::size_t hole = 0;
    for (std::size_t child = 1; child < heap.size(); child = 2 * hole + 1) {
        child += child + 1 < heap.size() && heap[child + 1].estimate <= heap[child].estimate ? 1 : 0;
        heap[hole] = heap[child];
        hole = child;
    }
    if (!heap.empty())
        siftUp(heap, hole, last);
}

double octile(Vec away)
{
    away = glm::abs(away);
    return std::max(away.x, away.y) + (std::numbers::sqrt2 - 1) * std::min(away.x, away.y);
}

std::size_t numberOf(const NavGrid& ways, const NavCell& spot)
{
    const NavGrid::Room& room = ways.rooms()[spot.room];
    return room.firstCell + static_cast<std::size_t>(spot.cell.y) * room.cells().width + spot.cell.x;
}

/// Looks along a row or column from a cell, and calls `found(cell, heading)` if there is a jump point.
template <class Found>
void look(const OpenCells& cells, Point from, Point heading, Point goal, Found found)
{
    const int axis = heading.x != 0 ? 0 : 1;
    from[axis] = heading.x > 0   ? cells.jump<0, 1>(from, goal)
                 : heading.x < 0 ? cells.jump<0, -1>(from, goal)
                 : heading.y > 0 ? cells.jump<1, 1>(from, goal)
                                 : cells.jump<1, -1>(from, goal);
    if (from[axis] >= 0)
        found(from, heading);
}

/// The cells of the diagonal itself are never queued: only what is seen from them.
template <class Found>
void lookDiagonally(const OpenCells& cells, Point cell, Point heading, Point goal, Found found)
{
    while (cells.isOpen({cell.x + heading.x, cell.y}) && cells.isOpen({cell.x, cell.y + heading.y})
           && cells.isOpen(cell + heading)) {
        cell += heading;
        if (cell == goal)
            return found(cell, heading);
        look(cells, cell, {heading.x, 0}, goal, found);
        look(cells, cell, {0, heading.y}, goal, found);
    }
}

} // namespace

PathFinder::Node& PathFinder::nodeOf(const NavGrid& ways, const NavCell& spot)
{
    const std::size_t number = numberOf(ways, spot);
    std::vector<Node>& page = m_pages[number / pageSize];
    if (page.empty())
        page.resize(pageSize);
    return page[number % pageSize];
}

void PathFinder::begin(const NavGrid& ways, const NavCell& from)
{
    m_pages.resize(ways.cellCount() / pageSize + 1);
    ++m_search;
    m_reached.clear();
    m_waiting.clear();
    for (const NavCell& spot : barred) {
        if (ways.isOpen(spot) && spot != from)
            nodeOf(ways, spot) = {-1, m_search};
    }
    if (ways.isOpen(from))
        reach(ways, {from, {}, 0, 0}, 0);
}

void PathFinder::reach(const NavGrid& ways, const Reached& reached, double remaining)
{
    Node& node = nodeOf(ways, reached.spot);
    if (node.search == m_search && node.distance <= reached.distance + slack)
        return;
    node = {reached.distance, m_search};
    // Of equal estimates, the one nearer the goal goes first.
    m_waiting.push_back({reached.distance + remaining * (1 + 1e-12), static_cast<std::uint32_t>(m_reached.size())});
    siftUp(m_waiting, m_waiting.size() - 1, m_waiting.back());
    m_reached.push_back(reached);
}

std::optional<std::uint32_t> PathFinder::takeNext(const NavGrid& ways)
{
    while (!m_waiting.empty()) {
        const std::uint32_t index = m_waiting.front().reached;
        removeFirst(m_waiting);
        if (nodeOf(ways, m_reached[index].spot).distance == m_reached[index].distance)
            return index;
    }
    return std::nullopt;
}

std::optional<std::uint32_t> PathFinder::searchByStep(const NavGrid& ways, const NavCell& from,
                                                      const std::optional<NavCell>& to, Moves moves, double limit)
{
    begin(ways, from);
    const Vec unit = m_reached.empty() ? Vec(1) : Vec(ways.rooms()[from.room].tile());
    const Lattice lattice = m_reached.empty() ? Lattice::Squares : ways.rooms()[from.room].grid().lattice();
    const auto lengthOf = [&](Vec away) {
        // Each line of hexagons that is crossed takes one half a cell along it for nothing.
        if (const int along = lattice == Lattice::PointyHexagons ? 1 : 0; lattice > Lattice::Diamonds) {
            away = glm::abs(away / unit);
            return away[along] + std::max(away[1 - along] - away[along] / 2, 0.0);
        }
        return moves == Moves::Eight ? octile(away / unit) : std::abs(away.x / unit.x) + std::abs(away.y / unit.y);
    };
    // As if every cell were whole, so that a room's trim does not shorten a step.
    const auto middleOf = [&](const NavCell& spot) {
        const NavGrid::Room& room = ways.rooms()[spot.room];
        return room.isRagged() ? ways.centreOf(spot)
                               : Vec(room.bounds.origin()) + (Vec(spot.cell) + 0.5) * Vec(room.tile());
    };
    const Vec goal = to ? middleOf(*to) : Vec();
    while (const std::optional<std::uint32_t> index = takeNext(ways)) {
        const Reached here = m_reached[*index];
        if (here.spot == to)
            return index;
        const Vec middle = middleOf(here.spot);
        const auto step = [&](const NavCell& next) {
            const Vec there = middleOf(next);
            if (const double distance = here.distance + lengthOf(there - middle); distance <= limit)
                reach(ways, {next, {}, distance, *index}, to ? lengthOf(goal - there) : 0);
        };
        for (const Side side : allSides)
            ways.forEachAcross(here.spot, side, step);
        for (int corner = 0; corner < 4 && moves == Moves::Eight; ++corner) {
            if (const auto next = ways.diagonalFrom(here.spot, allSides[corner % 2], allSides[2 + corner / 2]))
                step(*next);
        }
    }
    return std::nullopt;
}

std::optional<std::uint32_t> PathFinder::searchByJump(const NavGrid& ways, const NavCell& from, Point to)
{
    const OpenCells& cells = ways.cellsOf(from.room);
    begin(ways, from);
    while (const std::optional<std::uint32_t> index = takeNext(ways)) {
        const Reached here = m_reached[*index];
        const Point cell = here.spot.cell;
        if (cell == to)
            return index;
        const auto found = [&](Point next, Point heading) {
            reach(ways, {{from.room, next}, heading, here.distance + octile(next - cell), *index}, octile(to - next));
        };
        for (int corner = 0; corner < 4 && *index == 0; ++corner) {
            look(cells, cell, stepTo(allSides[corner]), to, found);
            lookDiagonally(cells, cell, {corner % 2 * 2 - 1, corner / 2 * 2 - 1}, to, found);
        }
        if (*index == 0)
            continue;
        look(cells, cell, here.heading, to, found);
        for (const Point aside : {Point(here.heading.y, here.heading.x), -Point(here.heading.y, here.heading.x)}) {
            if (cells.isOpen(cell + aside) && !cells.isOpen(cell + aside - here.heading)) {
                look(cells, cell, aside, to, found);
                lookDiagonally(cells, cell, here.heading + aside, to, found);
            }
        }
    }
    return std::nullopt;
}

std::optional<Route> PathFinder::route(const NavGrid& ways, const NavCell& from, const NavCell& to, Moves moves)
{
    if (!ways.isOpen(from) || !ways.isOpen(to))
        return std::nullopt;
    const bool jumps = moves == Moves::Eight && from.room == to.room && ways.rooms()[from.room].exits.empty()
                       && barred.empty() && ways.rooms()[from.room].content->fences.empty()
                       && !ways.rooms()[from.room].isRagged()
                       && ways.rooms()[from.room].content->room->heights.cells.empty();
    const std::optional<std::uint32_t> last =
        jumps ? searchByJump(ways, from, to.cell) : searchByStep(ways, from, to, moves, HUGE_VAL);
    if (!last)
        return std::nullopt;
    Route route{m_reached[*last].distance, {to}};
    for (std::uint32_t index = *last; index != 0; index = m_reached[index].parent) {
        const NavCell& parent = m_reached[m_reached[index].parent].spot;
        // A jump is a diagonal and then a straight line.
        const Point away = m_reached[index].spot.cell - parent.cell;
        if (const Point size = glm::abs(away); jumps && size.x != size.y && size.x * size.y != 0)
            route.spots.push_back({parent.room, parent.cell + glm::sign(away) * std::min(size.x, size.y)});
        route.spots.push_back(parent);
    }
    std::ranges::reverse(route.spots);
    return route;
}

void PathFinder::spread(const NavGrid& ways, const NavCell& from, Moves moves, double limit)
{
    searchByStep(ways, from, std::nullopt, moves, limit);
}

std::optional<double> PathFinder::distanceTo(const NavGrid& ways, const NavCell& spot) const
{
    const std::size_t number = ways.isOpen(spot) ? numberOf(ways, spot) : SIZE_MAX;
    if (number / pageSize >= m_pages.size() || m_pages[number / pageSize].empty())
        return std::nullopt;
    const Node& node = m_pages[number / pageSize][number % pageSize];
    return node.search == m_search && node.distance >= 0 ? std::optional(node.distance) : std::nullopt;
}

} // namespace rw
