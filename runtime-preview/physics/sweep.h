#pragma once

#include "runtime-preview/engine/level.h"

namespace rw::runtime {

/// How much of `distance` a box can travel along an axis (0 for x, 1 for y) before it meets a wall. The whole way
/// is tested, so nothing tunnels at any speed.
///
/// Walls are the solid cells of every room at that depth, and all space but the rooms that the box is in and those
/// linked from them. In a platformer the space above and below those rooms is open, unless another room is there.
double sweep(const Level& level, const Box& box, int depth, int axis, double distance);

/// Whether the box lies inside the room and touches none of its solid cells.
bool isClear(const LevelRoom& room, const Box& box);

} // namespace rw::runtime
