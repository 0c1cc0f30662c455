#pragma once

#include "core/geometry/grid_geometry.h"
#include "core/model/tile.h"

namespace rw {

/// The flips of a tile once it has been turned with its cell. A diamond's picture cannot be rotated, and stays upright.
Flips turnedFlips(Lattice lattice, Flips flips, Turn turn);

} // namespace rw
