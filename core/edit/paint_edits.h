#pragma once

#include "core/edit/stamp.h"

/// Cells outside the room are passed over, so a stroke may run off its edge. A locked layer is refused.
namespace rw {

/// Whether a tile that names a terrain type also paints that under it.
enum class TileTerrain { Painted, Left };

/// Paints a tile layer or the terrain.
Result<Project> paint(const Project& project, const std::string& room, Id layer, const CellSet& cells,
                      const Pattern& pattern, TileTerrain tileTerrain = TileTerrain::Painted);

/// With one terrain type; an empty one erases.
Result<Project> paintTerrain(const Project& project, const std::string& room, std::span<const Point> cells,
                             const std::string& type);
/// With one tile; with none it erases.
Result<Project> paintTiles(const Project& project, const std::string& room, Id layer, std::span<const Point> cells,
                           const std::optional<Tile>& tile);

} // namespace rw
