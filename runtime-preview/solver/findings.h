#pragma once

#include "runtime-preview/solver/solver.h"
#include "runtime-preview/solver/witness.h"

namespace rw::runtime {

/// What a finished search shows. `level` is the one that was solved.

std::vector<Softlock> softlocksOf(const Route& route, const Playtest& start);
std::vector<Unreached> unreachedOf(const Route& route, int level, const Search::Coverage& coverage);
std::vector<Milestone> milestonesOf(const Route& route);
std::vector<AbilityGate> abilityGatesOf(const Route& route);
/// Without a coverage the search was cut short, so no cell is unreachable or a trap.
std::map<RoomKey, Array2D<Reach>> cellsOf(const Route& route, int level,
                                          const std::optional<Search::Coverage>& coverage);

} // namespace rw::runtime
