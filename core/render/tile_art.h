#pragma once

#include "core/picture/tile_art.h"
#include "core/render/images.h"

class QPainter;

namespace rw {

/// One frame of a sprite, or if its image lacks that, the mark of a missing one in this colour.
QImage frameOf(const SpriteSheet& sprite, Point frame, const ByName<Asset>& assets, ImageLibrary& images,
               Color fallback);

/// Draws a tile fitted into a box, for palettes and lists.
void drawTileIcon(QPainter& painter, const Project& project, const Tile& tile, const Box& box, ImageLibrary& images);

} // namespace rw
