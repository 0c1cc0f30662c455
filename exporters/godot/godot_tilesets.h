#pragma once

#include "exporters/engines/engine_art.h"

namespace rw::godot {

/// Godot's TileSet has one grid and any number of sheets, so there is one for each grid.
std::string tilesetFileOf(const GridGeometry& grid);
/// Where a layer must be for its cells to be where the room has them.
Vec layerOriginOf(const GridGeometry& grid);
/// Godot cannot turn a tile by a sixth, and so leaves those turns out.
Flips flipsOn(const GridGeometry& grid, Flips flips);
void addTilesets(ExportJob& job, const engines::Art& art);

/// A cell's last 16 bits: its flags, or the number of an alternative that is flipped by itself.
int alternativeOf(const engines::Sheet& sheet, Flips flips, Size cellSize);

/// A shape's outline as Godot takes it; none for a line or a point.
std::vector<Vec> polygonOf(const Object& shape);

} // namespace rw::godot
