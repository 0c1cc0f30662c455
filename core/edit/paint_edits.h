#pragma once

#include "core/model/project.h"

/// Cells outside the room are passed over, so a stroke may run off its edge. A locked layer is refused.
namespace rw {

/// Sets the cells to a terrain type; an empty type erases them.
Result<Project> paintTerrain(const Project& project, const std::string& room, std::span<const Point> cells,
                             const std::string& type);

/// Sets the cells of a tile layer, and paints the tile's terrain type under them if it names one.
/// With no tile it erases them.
Result<Project> paintTiles(const Project& project, const std::string& room, Id layer, std::span<const Point> cells,
                           const std::optional<Tile>& tile);

} // namespace rw
