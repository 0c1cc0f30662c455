#pragma once

#include "runtime-preview/solver/solver.h"
#include "runtime-preview/solver/witness.h"

namespace rw::runtime {

/// What a finished search shows. `level` is the one that was solved.

std::vector<Softlock> softlocksOf(const Route& route, const Playtest& start, const std::vector<bool>& trapped);
std::vector<Unreached> unreachedOf(const Route& route, int level);
std::vector<Milestone> milestonesOf(const Route& route);
std::map<RoomKey, Window<Reach>> cellsOf(const Route& route, int level, const std::vector<bool>& trapped, bool whole);

} // namespace rw::runtime
