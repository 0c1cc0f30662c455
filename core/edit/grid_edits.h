#pragma once

#include "core/geometry/cell_set.h"
#include "core/model/project.h"

/// A room's grid, and the heights of its cells.
namespace rw {

/// A grid of that kind whose cells are about as large on the ground as tiles of this size.
GridGeometry usualGrid(Orientation orientation, Size groundTile);
/// Cells keep what they hold, and objects stay in their cells.
Result<Project> setGrid(const Project& project, const std::string& room, const GridStyle& style, Size tileSize);

/// Playtests that start in the room stay in their cells. `firstCell` is the one of `before` that is now the first.
Project withPlaytestsCarried(const Project& project, const Room& before, Point firstCell = {});

enum class Sculpt {
    Raise,
    Lower,
    Flatten, ///< To the level that is given.
    Smooth,  ///< To the mean of a cell and its neighbours.
};
Result<Project> sculpt(const Project& project, const std::string& room, const CellSet& cells, Sculpt how,
                       int level = 0);

/// Replaces the heights with the noise of the room's biome, from 0 up to `highest`. It is high where the biome's first
/// cluster is not, so that a lake lies low.
Result<Project> growHeights(const Project& project, const std::string& room, int highest);

} // namespace rw
