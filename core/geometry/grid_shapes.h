#pragma once

#include "core/geometry/cell_set.h"
#include "core/geometry/grid_geometry.h"

#include <functional>

/// Lines and areas of cells, on any grid.
namespace rw {

/// From one to the other. On hexagons each shares a side with the next, and otherwise at least a corner.
std::vector<Point> cellsAlong(const GridGeometry& grid, Point from, Point to);
/// The ellipse that fills a block of cells.
CellSet ellipseIn(const GridGeometry& grid, const Rect& cells);
/// Those that are at most so far from one, as the ground measures it in cells.
CellSet cellsAround(const GridGeometry& grid, Point centre, int radius);
/// Those that have a side on the outside.
CellSet rimOf(const GridGeometry& grid, const CellSet& cells);
CellSet carried(const GridGeometry& grid, const CellSet& cells, Point from, Point to);
/// Those of the grid whose middles are in a shape of its picture; if none is, the one under the shape's middle.
std::vector<Point> cellsCovered(const GridGeometry& grid, std::span<const Vec> outline);

/// From the back to the front, at least the grid's cells whose boxes touch an area.
void forEachInDrawOrder(const GridGeometry& grid, const Rect& area, const std::function<void(Point)>& visit);

} // namespace rw
