#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// In tiles a second, each second.
inline constexpr double gravity = 40;

/// Moves each body by its velocity, along x and then along y, so that it slides along walls.
/// In a platformer it also falls.
System movementSystem();

} // namespace rw::runtime
