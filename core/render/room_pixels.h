#pragma once

#include "core/pixels/drawing.h"
#include "core/resolve/resolved_room.h"

/// Drawing on a room's tiles where they stand.
namespace rw {

/// The pixel of an image that a room shows at a place.
struct PixelSource {
    std::string file;
    Point pixel{};
    Rect region; ///< Of its tile, in the image.
    Tile tile;
    Id layer;
    std::optional<Point> cell; ///< Unless the tile is off the grid.
};

/// Of the tile that a layer has there; and if it is no tile layer or has none, of the topmost that can be seen.
std::optional<PixelSource> sourceAt(const ResolvedRoom& room, Id layer, Point pixel);

/// Draws on the tiles under some of a room's pixels, through their flips.
Result<Project> drawOnTiles(Project project, const ResolvedRoom& room, Id layer, const CellSet& pixels, const Ink& ink);

/// Fills the tile under a pixel where it has that pixel's colour: all over, or as far as is `joined` to the pixel.
Result<Project> fillTile(const Project& project, const ResolvedRoom& room, Id layer, Point pixel, bool joined,
                         const Ink& ink);

/// Gives each cell under the pixels a copy of its tile, unless `isItsOwn` says that it has one.
Result<Project> withOwnTiles(Project project, const ResolvedRoom& room, Id layer, const CellSet& pixels,
                             const std::function<bool(const PixelSource&)>& isItsOwn);

} // namespace rw
