#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// All that makes a game, but for a plan. Those that need a player do nothing without one.
std::vector<System> standardSystems();

/// What the keys ask of the player. `before` are those of the last step.
Intent intentOf(const Input& input, const Input& before, Movement movement);

} // namespace rw::runtime
