#pragma once

#include "runtime-preview/solver/search.h"

namespace rw::runtime {

/// All that turns a route into keys.
struct Route {
    Search& search;
    KeyAnalysis& keys;
    const NavGraph& navGraph;
    ProgressStates& progressStates;
    MoveGenerator& generator;
    std::shared_ptr<Stage> realStage;    ///< With no stand-ins.
    mutable std::string scriptFailure{}; ///< The last that spoilt a run.
};

/// How far it is to any of some states, with the keys that the first of them takes. Nothing if those ways do not lead
/// there.
std::optional<Distances> distancesTo(const Route& route, std::span<const int> targets, Ways ways);

/// Plays the real game from the start of a run to any of some states, and returns the run with its keys and with an
/// objective that says where it ends. Nothing if no way was found that plays, or if that fails when it is played again.
std::optional<Playtest> playTo(const Route& route, const Playtest& start, std::span<const int> targets);

} // namespace rw::runtime
