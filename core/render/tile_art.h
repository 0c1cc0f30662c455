#pragma once

#include "core/render/images.h"

class QPainter;

namespace rw {

/// The pixels of a sheet, or of one image of a collection, ready to be drawn many times.
class TileArt {
public:
    TileArt(const ByName<Tileset>& tilesets, const ByName<Asset>& assets, const TileSource& source, Color tint,
            ImageLibrary& images);

    /// At its own size, standing on the bottom left of the cell, as Tiled draws a tile that is larger than the grid.
    void drawInCell(QPainter& painter, TileCell tile, const Rect& cell) const;
    /// Stretched over the box.
    void drawInBox(QPainter& painter, const Tile& tile, const Box& box) const;

private:
    void draw(QPainter& painter, const Rect& region, Flips flips, const Box& box) const;
    Rect regionOf(int column, int row) const;

    QImage m_image;
    Rect m_first; ///< The region of the tile at column 0, row 0.
    Size m_step{};
    Point m_offset{};
};

/// The mark for an image that is missing: its colour with a black border.
void drawMissing(QPainter& painter, const Box& box);

} // namespace rw
