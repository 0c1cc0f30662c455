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

/// Where a point of a tile of this size is once the tile is flipped.
Vec flippedIn(Vec point, Vec size, Flips flips);

/// For each cell, counted from the one at 0,0, that shapes in these pixels make a difference to.
std::vector<std::pair<Point, CellCollision>> collisionOf(std::span<const Object> shapes,
                                                         const std::function<Vec(Vec)>& place, Size cellSize);

/// Sets `tileWalls`, and adds to `fences`, for the shapes of all the room's tiles: painted, made by rules, and objects.
/// What play moves or takes away is no part of a room's walls.
void addTileCollision(const Project& project, ResolvedRoom& room);
/// The same again for the layers that have rules, once the terrain has changed.
void followRuleTiles(ResolvedRoom& room);

} // namespace rw
