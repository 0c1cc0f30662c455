#pragma once

#include "core/geometry/cell_set.h"
#include "core/model/room.h"

/// Of a tile layer or the terrain. Empty cells are alike, too.
namespace rw {

/// The cells that can be reached from this one by their sides, through cells that hold the same.
CellSet connectedCells(const Room& room, const Layer& layer, Point start);
/// All the cells that hold the same as this one.
CellSet sameCells(const Room& room, const Layer& layer, Point example);

} // namespace rw
