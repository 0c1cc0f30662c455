#pragma once

#include "core/base/result.h"
#include "core/model/rule_set.h"

namespace rw {

/// A way in which artists lay out the tiles of one terrain.
struct BlockLayout {
    std::string_view name;
    /// A picture of the block, with 3x3 characters for each tile: `#` where the terrain is. A blank tile is unused.
    std::vector<std::string_view> picture;
    enum class Reads { Sides, SidesAndCorners, Corners } reads;

    Size size() const { return {picture.front().size() / 3, picture.size() / 3}; }
    /// `part` is from -1,-1 to 1,1 within the tile.
    bool isFilled(Point tile, Point part) const
    {
        return picture[tile.y * 3 + 1 + part.y][tile.x * 3 + 1 + part.x] == '#';
    }
};

const std::vector<BlockLayout>& blockLayouts();

/// The rules that draw a terrain type from a block whose top left tile is `first`. The last needs only the type.
std::vector<Shared<Rule>> rulesFromBlock(const BlockLayout& layout, const Tile& first, const std::string& terrain,
                                         IdSource& ids);

/// The same for hexagons, whose tiles go by which of their six sides have the terrain beyond them.
struct HexagonLayout {
    std::string_view name;
    Size size;
    std::vector<std::uint8_t> sides; ///< For each tile in reading order, a bit for each side, clockwise from the top.
    bool turns = false;              ///< A tile also serves for the five other ways that it can be turned.
};

const std::vector<HexagonLayout>& hexagonLayouts();
std::vector<Shared<Rule>> rulesFromBlock(const HexagonLayout& layout, Lattice lattice, const Tile& first,
                                         const std::string& terrain, IdSource& ids);

} // namespace rw
