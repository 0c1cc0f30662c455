#pragma once

#include "runtime-preview/solver/progress.h"

#include <forward_list>
#include <limits>
#include <unordered_map>

namespace rw::runtime {

/// The footings that have been met, and the moves from each. It outlasts an edit, but for what that may have changed.
class Chart {
public:
    int numberOf(const Footing& footing);
    std::optional<int> find(const Footing& footing) const;
    const Footing& footing(int node) const { return m_nodes[node].footing; }
    std::size_t size() const { return m_nodes.size(); }

    /// Null if none has been made that holds.
    const Survey* survey(int node, const Access& access) const;
    void add(int node, Survey survey);
    /// Drops the surveys that came near any of these rooms, by level.
    void forget(const std::set<std::pair<int, int>>& rooms);

private:
    struct Node {
        Footing footing;
        std::forward_list<Survey> surveys;
    };

    std::deque<Node> m_nodes;
    std::unordered_map<Footing, int, FootingHash> m_numbers;
};

/// Every state that the player can get into: a footing, with a progress.
class Search {
public:
    static constexpr int far = std::numeric_limits<int>::max();
    /// The state of having won. It has no footing.
    static constexpr int won = 0;

    struct Place {
        int node;
        int progress;
    };
    /// Which ways from one state to another may be used. Each allows those before it.
    enum class Ways : std::uint8_t { Harmless, Painful, Fatal };

    /// The first scout is also that of the progresses.
    Search(Chart& chart, std::span<const std::unique_ptr<Scout>> scouts, Progresses& progresses);

    /// False if it ran out of states, or was cancelled.
    bool run(const Passage& start, std::size_t budget, const std::function<bool()>& cancelled);

    /// In the order in which they were found. The start is the second.
    const std::vector<Place>& places() const { return m_places; }
    /// Negative if it has not been found.
    int stateOf(const Place& place) const;
    const Survey& surveyOf(int state) const
    {
        return *m_chart.survey(m_places[state].node, m_progresses.access(m_places[state].progress));
    }
    /// The state that a passage leads to from a progress; negative if none.
    int endOf(const Passage& passage, int progress);
    /// For each state, the fewest moves to any of these.
    std::vector<int> distancesTo(std::span<const int> targets, Ways ways) const;
    /// Calls `visit(from, to)` for each way.
    void forEachWay(const std::function<void(int, int)>& visit) const;

    std::set<Touch> touched;
    std::set<std::pair<int, int>> entered; ///< Rooms, by level.
    std::set<std::pair<int, int>> gains;   ///< From one progress to another, or to having won.
    std::size_t surveysMade = 0;

private:
    struct Way {
        int from;
        int to;
        Ways kind;
    };

    int reach(const Place& place);
    int follow(const Passage& passage, int progress);
    void surveyAll(std::size_t first, std::size_t end);
    void expand(int state);
    void indexWays();

    Chart& m_chart;
    std::span<const std::unique_ptr<Scout>> m_scouts;
    Progresses& m_progresses;
    std::map<int, int> m_homes; ///< By level, where the player starts again: the first place that was reached there.
    std::vector<Place> m_places{{-1, Progresses::won}};
    std::vector<std::vector<std::vector<int>>> m_states; ///< By progress, and then in pages by node.
    std::vector<Way> m_ways;                             ///< In the end, by where they lead.
    std::vector<std::size_t> m_firstWayInto;
};

} // namespace rw::runtime
