#pragma once

#include "core/model/room.h"

/// Other editors keep walls as the tiles or shapes of a layer, where Roomwright has the terrain.
namespace rw {

/// `collision` or `collisions`, in any case.
bool isCollisionName(std::string_view name);

/// Sets to 1 each cell of the room that a tile or object layer covers. Returns false if it has lines or points, which
/// cover none.
bool markCovered(Grid<std::uint16_t>::Draft& covered, const Room& room, const Layer& layer);

} // namespace rw
