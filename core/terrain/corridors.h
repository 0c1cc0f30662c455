#pragma once

#include "core/base/random.h"
#include "core/terrain/dungeon.h"

/// Corridors run between the cells whose coordinates are both odd.
namespace rw {

/// Carves a maze from the cell 1,1 through all of those that are free, and returns the one that is furthest along it.
Point carveMaze(Array2D<Dungeon::Cell>& cells, const Array2D<std::uint8_t>& taken, int bias, Random& random);
/// Joins dead ends to the corridors beside them, or else fills them in, until only so many are left.
void braid(Array2D<Dungeon::Cell>& cells, const Array2D<std::uint8_t>& taken, int spared, Random& random);

} // namespace rw
