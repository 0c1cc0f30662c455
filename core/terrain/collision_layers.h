#pragma once

#include "core/model/room.h"
#include <functional>

/// Other editors keep walls as the tiles or shapes of a layer, where Roomwright has the terrain.
namespace rw {

/// `collision` or `collisions`, in any case.
bool isCollisionName(std::string_view name);

/// Sets to 1 each cell of the room that a tile or object layer covers. Returns false if it has lines or points, which
/// cover none.
bool markCovered(Grid<std::uint16_t>::Draft& covered, const Room& room, const Layer& layer);

/// Marks the sides of cells that the lines of an object layer run along: those where a line passes between the middles
/// of two cells. Both get a bit, as in a navmask.
Grid<std::uint8_t> withFences(const Grid<std::uint8_t>& fences, const Room& room, const Layer& layer);

/// The terrain, in which each empty cell that a layer of walls covers is solid. A data layer's key counts as a terrain
/// type if `isType` says so.
KeyGrid withWalls(KeyGrid terrain, const Room& room, const Layer& layer,
                  const std::function<bool(const std::string&)>& isType);

} // namespace rw
