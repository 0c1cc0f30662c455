#pragma once

#include "runtime-preview/solver/state_graph.h"

#include <functional>
#include <optional>

namespace rw::runtime {

/// A state graph made small. An *area* is states that can all be reached from one another without meeting a key or a
/// door, so that only the ways between areas have to be followed with each set of keys.
class AreaGraph {
public:
    struct Query {
        int from;
        KeySet held;
        KeySet avoided; ///< Ways that give these are not taken.
        KeySet ignored; ///< These are left lying.
        /// Whether to stop at an area that has been reached with some keys.
        std::function<bool(int area, const KeySet& held)> isEnough;
    };
    struct Exploration {
        std::optional<std::vector<int>> fetched; ///< In order, if it came to an area that is enough.
        std::vector<int> areas;
        std::vector<std::pair<int, int>> crossings; ///< From which area, with which use.
        KeySet obtained;                            ///< Also those that come just before an avoided one.
        KeySet lacked; ///< For the doors that stopped it. No other key would have taken it further.
    };

    /// `spend` is told of the work that is done, and ends each exploration early once it returns false.
    AreaGraph(const StateGraph& graph, Ways ways, std::function<bool(std::size_t)> spend);

    int size() const { return static_cast<int>(m_areas.size()); }
    int areaOf(int state) const { return m_areaOfState[state]; }
    /// No way leads to an area of a lower rank.
    int rankOf(int area) const { return m_areas[area].rank; }
    /// For a player who has every key.
    bool leadsToWinning(int area) const { return m_winsAhead[rankOf(area)]; }
    /// From before the first key, with nothing avoided or ignored.
    Query fromStart() const;

    /// Finds all that can be reached. More keys never close a way, so it takes each key that it can come back from at
    /// once, and the order of those makes no work.
    Exploration explore(const Query& query);

private:
    struct Edge {
        int from;
        int to;
        int use;

        auto operator<=>(const Edge&) const = default;
    };
    struct Area {
        std::vector<int> out;
        std::vector<int> in;
        int rank = 0;
        /// The latest round of gathering that came to it, and that could get back from it.
        std::size_t reachedIn = 0;
        std::size_t returnsIn = 0;
    };
    struct Visit {
        int area;
        KeySet held;
        int earlier = -1;
        std::vector<int> gained; ///< Since then.

        void gain(const std::vector<int>& keys, const KeySet& ignored);
    };

    std::vector<int> gather(Visit& visit, const Query& query);
    void noteExits(int area, const Visit& visit, const Query& query, Exploration& found, std::vector<int>& exits) const;

    const StateGraph& m_graph;
    std::function<bool(std::size_t)> m_spend;
    std::vector<int> m_areaOfState;
    std::vector<Area> m_areas;
    std::vector<Edge> m_edges;
    std::vector<KeySet> m_keysAhead; ///< By rank: those that a door there, or after it, needs.
    std::vector<bool> m_winsAhead;
    std::size_t m_round = 0;
};

} // namespace rw::runtime
