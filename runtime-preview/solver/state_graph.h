#pragma once

#include "runtime-preview/solver/key_set.h"

#include <limits>
#include <span>

namespace rw::runtime {

/// Which ways from one state to another may be used. Each allows those before it.
enum class Ways : std::uint8_t { Harmless, Painful, Fatal };

/// What a move has to do with keys.
struct KeyUse {
    std::vector<int> needs; ///< For the doors that it goes through.
    std::vector<int> gives; ///< In the order in which it comes to them.

    auto operator<=>(const KeyUse&) const = default;
};

/// The ways between the states of a game. A key that only opens doors is no part of a state: ways need it and give it.
struct StateGraph {
    static constexpr int won = 0;

    struct Way {
        int from;
        int to;
        Ways kind = Ways::Harmless;
        int use = 0;
    };

    int states = 1;
    int keys = 0;
    std::vector<KeyUse> uses{{}}; ///< The first is of moves that have nothing to do with keys.
    std::vector<Way> ways;
    int start = -1;   ///< Negative if the player dies before coming to rest.
    int startUse = 0; ///< What the player picks up before that.
};

/// How to get somewhere, as far as keys go.
struct KeyPlan {
    std::vector<int> fetched; ///< In order.
    KeySet avoided;
};

/// The fewest moves to any of some states, for a player who keeps to a plan.
class Distances {
public:
    static constexpr int far = std::numeric_limits<int>::max();

    Distances(const StateGraph& graph, Ways ways, KeyPlan plan, std::span<const int> targets);

    int fromStart() const;
    /// How many of the plan's keys a player has fetched who holds these.
    int stageWith(const KeySet& held) const;
    int from(int state, const KeySet& held) const;
    /// Of a player who holds these, and then makes a move that leads to a state.
    int after(const KeyUse& use, int state, KeySet held) const;

private:
    /// The first stage at which the move can be made.
    int earliestFor(const KeyUse& use) const;

    const StateGraph& m_graph;
    KeyPlan m_plan;
    std::vector<int> m_stageOfKey; ///< The first at which it is held.
    std::vector<std::vector<int>> m_byStage;
};

/// Numbers the nodes so that two have the same number if each can be reached from the other, and no edge leads to a
/// lower one.
std::vector<int> strongComponents(int nodes, std::span<const std::pair<int, int>> edges);

} // namespace rw::runtime
