#pragma once

#include "core/geometry/cell_set.h"
#include "core/model/project.h"

namespace rw {

/// What one cell can be painted with: a tile or a terrain type. With neither it erases.
struct BrushCell {
    std::optional<Tile> tile;
    std::string terrain;

    bool operator==(const BrushCell&) const = default;
};

/// A block of tiles or of terrain, to paint with.
struct Stamp {
    Size size{};
    std::vector<BrushCell> legend;
    Grid<std::uint32_t> cells; ///< Places in `legend`, counting from 1. An empty cell leaves what is under it.

    bool startsShifted = false; ///< On a ragged grid, its first row or column is one of those that are shifted.

    static Stamp of(BrushCell brushCell);
    /// Some cells of a tileset's sheet.
    static Stamp of(const std::string& tileset, const Rect& cells);
    /// What is painted in these cells of a tile or terrain layer, from the top left of their bounds.
    static Stamp lifted(const Layer& layer, const CellSet& cells, const GridGeometry& grid = {});

    bool empty() const { return cells.empty(); }
    bool holdsTiles() const { return !legend.empty() && legend.front().tile; }
    /// Each tile turns too.
    Stamp turned(Turn turn, const GridGeometry& grid = {}) const;
    /// A cell of the grid at which it lies just as its cells are numbered.
    Point homeOn(const GridGeometry& grid) const;
    /// All of its block, with the first cell there.
    CellSet blockAt(Point corner, const GridGeometry& grid) const;
    void followTilesets(const Project& before, const Project& after);

    bool operator==(const Stamp&) const = default;
};

/// For a tile that is held outside the project: takes on the new name of its tileset, if an edit has renamed it.
void followTileset(Tile& tile, const Project& before, const Project& after);

/// Which brush cell goes in each cell of a room.
struct Pattern {
    std::vector<BrushCell> legend;
    std::function<std::uint32_t(Point)> placeAt; ///< As in a stamp.

    /// The stamp, repeated in all directions from one with its top left at `origin`.
    static Pattern repeating(const Stamp& stamp, Point origin = {}, const GridGeometry& grid = {});
    /// One of the stamp's cells at random for each cell: a tile in proportion to its weight in its tileset.
    static Pattern scattering(const Stamp& stamp, const Project& project, std::uint64_t seed);
};

} // namespace rw
