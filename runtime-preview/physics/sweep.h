#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// A box that rests against a wall may be inside it by a rounding error, and must still slide along it.
inline constexpr double skin = 1e-6;

/// Where the leading edge of a body would stop short, on its way along an axis (0 for x, 1 for y); nothing if it gets
/// there. The whole way is tested, so nothing tunnels at any speed.
///
/// Walls are closed doors, the cells of every room at its depth, and all space but the rooms that it is in and those
/// linked from them. From above a cell is a wall if it is solid. From the side it is one where the navmask says so,
/// space above and below the rooms is open, and floors are left to floorUnder().
std::optional<double> wallAhead(const Game& game, const Body& body, int axis, double distance);
/// Moves it as far as that allows. True if it was stopped.
bool slide(const Game& game, Body& body, int axis, double distance);

/// The open rooms of a body's depth that an area overlaps. Good until the next call of any function here.
std::span<const int> roomsNear(const Game& game, const Body& body, const Box& area);
/// Whether a box lies inside the rooms and touches no solid cell.
bool isClear(const Level& level, int depth, const Box& box, Movement movement);

} // namespace rw::runtime
