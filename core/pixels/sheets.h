#pragma once

#include "core/base/result.h"
#include "core/pixels/drawing.h"
#include "core/terrain/rule_wizard.h"

namespace rw {

/// From the clear gaps between the frames, or else from the sheet's shape.
Size guessFrameSize(const Pixels& sheet, Size tileSize);

/// A picture as tiles, with each tile once however it is flipped or turned.
struct CutPicture {
    Pixels sheet;
    Array2D<TileCell> cells; ///< Their source is 1, or 0 where the picture is clear.
    int tiles = 0;
};
Result<CutPicture> cutIntoTiles(const Pixels& picture, Size tileSize);

/// The tiles that a whole set is put together from, a quarter at a time.
enum class Piece { Island, Upright, Across, InnerCorners, Middle };
/// The tile at a place in a layout of sides and corners. The pieces are in the order above.
PixelBlock assembledTile(const BlockLayout& layout, Point place, std::span<const PixelBlock, 5> pieces);

/// Around what is at least half opaque, without holes and with steps smoothed, from the block's top left.
std::vector<std::vector<Vec>> outlinesOf(const PixelBlock& block);

} // namespace rw
