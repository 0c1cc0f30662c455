#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// Turns input into the velocity of each controlled entity, and brings back one that has fallen out of the level.
System playerControlSystem();

} // namespace rw::runtime
