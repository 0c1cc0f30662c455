#pragma once

#include "core/model/layer.h"
#include "core/store/file_batch.h"
#include "exporters/tiled/xml_parts.h"

namespace rw::tiled {

/// How the cells of one entry of a layer's legend are numbered in a map.
struct GidRange {
    std::uint32_t first = 0;   ///< 0 if Tiled cannot show them.
    std::uint32_t columns = 0; ///< 0 for an image of a collection.

    std::uint32_t gidOf(TileCell cell) const;
};

/// Each gives a layer's cells to a sink, a band of rows at a time. The lists are by a cell's place in its legend.
using CellWriter = std::function<void(const FileBatch::Sink&)>;
CellWriter tileWriter(const Grid<TileCell>& grid, Size size, std::vector<GidRange> ranges, Dialect dialect);
CellWriter terrainWriter(const Grid<std::uint16_t>& grid, Size size, std::vector<std::uint32_t> gids, Dialect dialect);

/// Loose tiles as further grids to lay over the layer. One that is off the grid or see-through is on a grid with an
/// offset or an opacity.
struct Overlay {
    Point offset;
    double alpha;
    Grid<TileCell> cells;
};
/// Tiles that would need more than a few dozen overlays, are counted in `lost`.
std::vector<Overlay> overlaysOf(const TileLayer& tiles, Size size, Size cellSize, std::size_t& lost);

} // namespace rw::tiled
