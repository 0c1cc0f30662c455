#pragma once

#include "runtime-preview/solver/area_graph.h"

#include <map>
#include <set>

namespace rw::runtime {

/// Which states can really be reached, with which keys, and from which of them the game can no longer be won. The
/// answers are those that trying every set of keys would give.
class KeyAnalysis {
public:
    /// Keys that exclude one another can take it longer than any budget, which is of steps here.
    KeyAnalysis(const StateGraph& graph, std::size_t budget, std::function<bool()> cancelled = {});
    KeyAnalysis(const KeyAnalysis&) = delete;
    KeyAnalysis& operator=(const KeyAnalysis&) = delete;

    /// False if the budget ran out, or it was cancelled.
    bool isWhole() const { return m_whole; }
    bool isReached(int state) const { return m_reached[areaOf(state)]; }
    bool canBeMade(int state, int use) const;
    /// Whether a player can be there who can no longer win. None is, in a game that could never be won.
    bool isTrap(int state) const { return m_traps.contains(areaOf(state)); }
    /// The keys that such a player must not have picked up.
    const KeySet& missedAt(int state) const { return m_traps.at(areaOf(state)); }

    /// The keys that every player in a state has.
    const KeySet& alwaysHeldAt(int state) const { return m_alwaysHeld[areaOf(state)]; }
    /// For each key that can be had, the keys that every player has before it.
    const std::map<int, KeySet>& alwaysHeldBefore() const { return m_before; }

    /// How to get to a state, or into its trap, with no needless key. Nothing if those ways do not lead there.
    std::optional<KeyPlan> planTo(int state, Ways ways);

private:
    int areaOf(int state) const { return m_areas.areaOf(state); }
    bool spend(std::size_t steps);
    const std::vector<bool>& reachedAvoiding(const KeySet& keys);
    void findAlwaysHeld(const KeySet& obtained);
    void findTraps();

    const StateGraph& m_graph;
    std::size_t m_left;
    std::function<bool()> m_cancelled;
    bool m_whole = true;
    AreaGraph m_areas;
    std::map<Ways, AreaGraph> m_saferAreas;
    std::vector<bool> m_reached;
    std::set<std::pair<int, int>> m_crossings;
    std::vector<KeySet> m_alwaysHeld;
    std::map<int, KeySet> m_before;
    std::map<KeySet, std::vector<bool>> m_reachedAvoiding;
    std::map<int, KeySet> m_traps;
};

} // namespace rw::runtime
