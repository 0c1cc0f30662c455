#pragma once

#include "core/navigation/nav_grid.h"

namespace rw {

/// With eight, a diagonal costs √2 and needs both cells beside it open. Hexagons have their six either way.
enum class Moves { Four, Eight };

struct Route {
    double length = 0;          ///< In cells; across rooms of other tile sizes, in those of the first room.
    std::vector<NavCell> spots; ///< From the start to the goal, with straight or diagonal lines between them.
};

/// Shortest paths. It keeps its memory between searches, and takes more only for parts of the scene that it reaches.
class PathFinder {
public:
    /// Cells that count as solid.
    std::vector<NavCell> barred;

    /// Nothing if there is no way, or if either end is not open.
    std::optional<Route> route(const NavGrid& ways, const NavCell& from, const NavCell& to, Moves moves);
    /// Finds how far each cell is from a spot, as far as a distance in cells.
    void spread(const NavGrid& ways, const NavCell& from, Moves moves, double limit);
    /// After spread(). Nothing for a cell that it did not reach.
    std::optional<double> distanceTo(const NavGrid& ways, const NavCell& spot) const;

private:
    struct Node {
        double distance = 0;
        std::uint32_t search = 0; ///< It counts only in the search of this number.
    };
    struct Reached {
        NavCell spot;
        Point heading; ///< For jumps: the way in which it was entered.
        double distance;
        std::uint32_t parent;
    };
    struct Waiting {
        double estimate;
        std::uint32_t reached;
    };
    static constexpr std::size_t pageSize = 4096;

    void begin(const NavGrid& ways, const NavCell& from);
    void reach(const NavGrid& ways, const Reached& reached, double remaining);
    /// The waiting cell that promises most; nothing if there is none.
    std::optional<std::uint32_t> takeNext(const NavGrid& ways);
    /// A*, one cell at a time. With no goal it goes on to the limit.
    std::optional<std::uint32_t> searchByStep(const NavGrid& ways, const NavCell& from,
                                              const std::optional<NavCell>& to, Moves moves, double limit);
    /// Jump point search, within one room.
    std::optional<std::uint32_t> searchByJump(const NavGrid& ways, const NavCell& from, Point to);
    Node& nodeOf(const NavGrid& ways, const NavCell& spot);

    std::vector<std::vector<Node>> m_pages;
    std::uint32_t m_search = 0;
    std::vector<Reached> m_reached;
    std::vector<Waiting> m_waiting;
};

} // namespace rw
