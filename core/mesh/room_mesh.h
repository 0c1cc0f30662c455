#pragma once

#include "core/geometry/array_2d.h"
#include "core/mesh/mesh.h"
#include "core/resolve/resolved_room.h"

namespace rw {

/// A cell from the side. Heights are in cells.
struct CellColumn {
    bool solid = false;
    float ground = 0;              ///< Its floor, or the top of its wall.
    float ceiling = 0;             ///< No higher than the ground if the wall reaches it. Under a sky it is not drawn.
    std::uint16_t ceilingType = 0; ///< A value of the terrain. Over a low wall it is that of a cell beside it.
};

/// The value of the terrain that empty cells look like, so that what is dug matches the rest: the room's first open
/// type that has a floor texture. It is 0 if there is none.
std::uint16_t lookOfEmptyCells(const ResolvedRoom& room);

/// The cells may reach outside the room, where all is open and level.
Array2D<CellColumn> columnsIn(const ResolvedRoom& room, const Rect& cells);

struct ChunkMesh : Mesh {
    Array2D<CellColumn> columns{Rect()};
};

/// How many cells away a change can make a difference to a face.
inline constexpr int meshReach = 2;

/// The floors, walls and ceilings of one chunk of an orthogonal room, in the room's cells. A face belongs to the cell
/// that is behind it. It depends on no other room, so that instances can share it.
ChunkMesh meshOf(const std::shared_ptr<const ResolvedRoom>& room, ChunkKey chunk);

} // namespace rw
