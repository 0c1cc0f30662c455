#pragma once

#include "runtime-preview/solver/key_analysis.h"
#include "runtime-preview/solver/progress.h"

#include <forward_list>
#include <unordered_map>

namespace rw::runtime {

/// The nodes that have been met, and the moves from each. It outlasts an edit, but for what that may have changed.
class NavGraph {
public:
    int numberOf(const NavNode& navNode);
    std::optional<int> find(const NavNode& navNode) const;
    const NavNode& navNode(int node) const { return m_nodes[node].navNode; }
    std::size_t size() const { return m_nodes.size(); }

    /// Null if none has been made that holds.
    const Survey* survey(int node, const Access& access) const;
    void add(int node, Survey survey);
    /// Drops the surveys that came near any of these rooms, by level.
    void forget(const std::set<std::pair<int, int>>& rooms);

private:
    struct Node {
        NavNode navNode;
        std::forward_list<Survey> surveys;
    };

    std::deque<Node> m_nodes;
    std::unordered_map<NavNode, int, NavNodeHash> m_numbers;
};

/// Finds the states that the player can get into, each a node with a progress, and the ways between them. It goes
/// through a door once it has seen its key anywhere; `KeyAnalysis` then tells which of that is really possible.
class Search {
public:
    struct Place {
        int node;
        int progress;
    };
    /// Where a passage leads.
    struct End {
        int state; ///< Negative if nowhere.
        KeyUse use;
    };
    /// What a player can get to.
    struct Coverage {
        std::set<Touch> touched;
        std::set<std::pair<int, int>> entered; ///< Rooms, by level.
    };

    /// The first move generator is also that of the progresses.
    Search(NavGraph& navGraph, std::span<const std::unique_ptr<MoveGenerator>> generators,
           ProgressStates& progressStates);

    /// False if it ran out of states, or was cancelled.
    bool run(const Passage& start, std::size_t budget, const std::function<bool()>& cancelled);

    const StateGraph& graph() const { return m_graph; }
    /// In the order in which they were found. The first is that of having won, and has no node.
    const std::vector<Place>& places() const { return m_places; }
    /// Negative if it has not been found.
    int stateOf(const Place& place) const;
    /// With the doors closed, and then those that go through one.
    std::vector<const Passage*> passagesOf(int state) const;
    End endOf(const Passage& passage, int progress);
    Coverage coverage(const KeyAnalysis& keys);

    std::size_t surveysMade = 0;
    std::set<std::string> doorsStoodOn; ///< Their keys.

private:
    struct Step {
        int progress;
        KeyUse use;
    };

    const Survey* surveyOf(const Place& place, Doors doors) const;
    std::vector<const Access*> accessesAt(const Place& place, Doors doors) const;
    int reach(const Place& place);
    Step follow(const Passage& passage, int progress, std::set<Touch>* touched = nullptr);
    int numberOf(const KeyUse& use);
    void surveyAll(std::size_t first, std::size_t end, Doors doors);
    void take(int state, const Passage& passage);
    void expand(int state);

    NavGraph& m_navGraph;
    std::span<const std::unique_ptr<MoveGenerator>> m_generators;
    ProgressStates& m_progressStates;
    Passage m_start;
    std::map<int, int> m_homes; ///< By level, where the player starts again: the first place that was reached there.
    std::vector<Place> m_places{{-1, ProgressStates::won}};
    std::vector<std::vector<std::vector<int>>> m_states; ///< By progress, and then in pages by node.
    StateGraph m_graph;
    std::map<KeyUse, int> m_uses{{{}, 0}};
    KeySet m_keysSeen;
    std::multimap<int, std::pair<int, const Passage*>> m_waiting; ///< For a key that has not been seen yet.
    std::deque<std::pair<int, const Passage*>> m_opened;
};

} // namespace rw::runtime
