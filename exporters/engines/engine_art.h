#pragma once

#include "core/pixels/drawing.h"
#include "core/render/images.h"
#include "exporters/export_job.h"

/// A project's art and rooms in the terms that all engines share: plain sheets, and layers of one tile to a cell.
namespace rw::engines {

/// As row and column.
using CellKey = std::pair<int, int>;

struct Sheet {
    struct Tile {
        TileDetails details;
        std::vector<std::pair<Point, int>> frames{}; ///< Cells of this sheet, with their milliseconds.
        std::optional<TerrainShape> terrain{};       ///< If it stands for a type of terrain.
    };

    std::string name;
    std::string file; ///< A PNG of the export, with no colour that stands for clear.
    Size imageSize{};
    SheetGrid grid;
    Point offset{};
    std::map<CellKey, Tile> tiles{};

    std::vector<Vec> cellOutline{}; ///< For the terrain of a grid that is not orthogonal.

    /// What stops things in a tile that stands for a type of terrain.
    std::vector<Vec> wallOf(const Tile& tile) const;
    Size count() const { return grid.countIn(imageSize); }
};

struct Cell {
    int sheet = -1; ///< None if it is empty.
    Point cell{};
    Flips flips = 0;
};

struct CellLayer {
    std::string name;
    Vec offset{};
    double opacity = 1;
    Size cellSize{};
    Array2D<Cell> cells;
    GridGeometry grid{};
};

/// Grids of one name have cells of one shape. It is fit for a file's name.
std::string nameOf(const GridGeometry& grid);

class Art {
public:
    /// An engine may want each animated tile's frames side by side, and so on a sheet of their own.
    enum class Animations { InPlace, InRows };

    /// Adds the images to the job's files.
    Art(ExportJob& job, Animations animations);

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    int terrainSheetOf(const GridGeometry& grid) const { return m_ofTerrain.at(nameOf(grid)); }
    /// It changes whenever the number of any tile does.
    std::string numbering() const;
    /// Empty if the tile is missing.
    Cell find(const Tile& tile) const;
    /// A PNG of the export, and its size; no name if the image is missing.
    std::pair<std::string, Size> imageOf(const ImageLayer& layer) const;

    /// What is seen of a layer of tiles or of terrain: its cells, and further layers for tiles that are stacked or off
    /// the grid. Terrain of which nothing is seen gives none.
    std::vector<CellLayer> layersOf(const ResolvedRoom& room, const ResolvedLayer& layer, Warnings& warnings) const;
    /// All of the terrain, whether it is seen or not; and if asked, the cells that tiles' shapes close.
    CellLayer collisionOf(const ResolvedRoom& room, bool withTileWalls) const;

private:
    void addSheet(Sheet sheet, const QImage& image);
    void addTileset(const Tileset& tileset, Animations animations);
    void addRows(const std::string& name, const Tileset& tileset, std::span<const TileKey> keys);
    void addTerrain(const GridGeometry& grid, const std::vector<TerrainType>& types);
    Cell terrainCell(const GridGeometry& grid, const std::string& key) const;

    ExportJob& m_job;
    ImageLibrary m_images;
    FileNames m_fileNames;
    std::vector<Sheet> m_sheets;
    std::map<std::string, int> m_ofTilesets;
    std::map<std::pair<std::string, TileKey>, Cell> m_moved;
    std::map<std::string, int> m_ofTerrain; ///< By the name of a grid.
    std::map<std::string, int> m_terrainNumbers;
    std::map<std::string, std::pair<std::string, Size>> m_layerImages;
};

/// For each cell, a bit for each side that has a fence or a cliff.
Array2D<std::uint8_t> barriersOf(const ResolvedRoom& room);
/// Those sides, each as its two ends in the room's pixels. On an orthogonal grid, those in a line are joined.
std::vector<std::pair<Point, Point>> fencesOf(const ResolvedRoom& room);
/// Of a cell of this shape and size, from its top left. None if nothing stops there.
std::vector<Vec> outlineOf(TerrainShape shape, Size cell);
/// A layer's objects in the order in which they are drawn.
std::vector<const Object*> inDrawingOrder(const ObjectLayer& layer, const GridGeometry& grid);

} // namespace rw::engines
