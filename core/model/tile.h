#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace rw {

/// Bits. The diagonal flip, which swaps x and y, is applied first; with one of the others it makes a quarter turn.
using Flips = std::uint16_t;
inline constexpr Flips flipHorizontal = 1;
inline constexpr Flips flipVertical = 2;
inline constexpr Flips flipDiagonal = 4;
/// On hexagons the diagonal bit is a turn of 60° clockwise, after the other two flips, and this one of 120°.
inline constexpr Flips turnThird = 8;

/// In sixths of a turn.
constexpr int hexagonTurnOf(Flips flips)
{
    return ((flips & flipDiagonal) != 0 ? 1 : 0) + ((flips & turnThird) != 0 ? 2 : 0);
}

/// A tile of a tileset: a column and row of its sheet or, in a collection, the name of an image.
/// Neither depends on how large the tileset is, so growing one moves nothing.
struct TileKey {
    std::string image;
    int row = 0;
    int column = 0;

    auto operator<=>(const TileKey&) const = default;
};

/// A tile, named in full.
struct Tile {
    std::string tileset;
    TileKey key;
    Flips flips = 0;

    bool operator==(const Tile&) const = default;
};

/// An entry of a tile layer's legend: a sheet, or one image of a collection.
struct TileSource {
    std::string tileset;
    std::string image;

    bool operator==(const TileSource&) const = default;
};

/// A tile as a layer stores it.
struct TileCell {
    std::uint16_t source = 0; ///< A place in the layer's legend, counting from 1; 0 is an empty cell.
    std::uint16_t column = 0;
    std::uint16_t row = 0;
    Flips flips = 0;

    auto operator<=>(const TileCell&) const = default;
};

} // namespace rw
