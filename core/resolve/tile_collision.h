#pragma once

#include "core/resolve/resolved_room.h"

namespace rw {

/// Collision is by cells. This is the nearest that one comes to some shapes: solid, a slope, or open with lines along
/// some of its sides.
struct CellCollision {
    TerrainShape shape = TerrainShape::Open;
    std::uint8_t fences = 0; ///< As flagOf() gives them.

    bool operator==(const CellCollision&) const = default;
};

/// For each cell, counted from the one at 0,0, that shapes in these pixels make a difference to.
std::vector<std::pair<Point, CellCollision>> collisionOf(std::span<const Object> shapes,
                                                         const std::function<Vec(Vec)>& place, Size cellSize);

/// Sets `tileWalls`, and adds to `fences`, for the shapes of all the room's tiles: painted, made by rules, and objects.
void addTileCollision(ResolvedRoom& room);

} // namespace rw
