#pragma once

#include "core/edit/stamp.h"

/// Tiled's terrain sets, which a tileset keeps from its file, and the brush that paints with them.
namespace rw::tiled {

/// A colour for each of `wangPlaces`. Colours count from 1, and 0 is none.
using WangId = std::array<int, 8>;

/// Clockwise from the top edge.
inline constexpr Point wangPlaces[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

struct WangTile {
    Tile tile;
    WangId colors{};
    double weight = 1;
};

struct WangColor {
    std::string name;
    Color color;
    double probability = 1;
    std::optional<Tile> tile; ///< That stands for it.
};

struct WangSet {
    std::string name;
    unsigned places = 0xff; ///< A bit for each of `wangPlaces` that it uses: the corners, the edges or both.
    std::vector<WangColor> colors;
    std::vector<WangTile> tiles; ///< With each way that the tileset lets them be flipped and turned.
};

std::vector<WangSet> wangSetsOf(const Tileset& tileset);

/// The corners and edges of cells are points of a grid twice as fine, on which a cell's middle is at twice its place
/// and one more. This gives the one that the set uses nearest to a position, which is counted in cells.
Point nearestWangPoint(const WangSet& set, Vec position);
/// Points and positions count in this grid's axial coordinates. As in Tiled, hexagons are taken for diamonds.
GridGeometry wangGridOf(GridGeometry grid);
std::vector<Point> wangPointsOf(const WangSet& set, Point cell);

struct WangStroke {
    std::vector<Point> points;
    int color = 0;
    std::uint64_t seed = 0;
};

/// Gives those points the colour, with the tiles that fit best, and blends the tiles around them to match.
Result<Project> paintWang(const Project& project, const std::string& room, Id layer, const WangSet& set,
                          const WangStroke& stroke);

} // namespace rw::tiled
