#pragma once

#include "core/render/images.h"

#include <unordered_map>

class QPainter;

namespace rw {

/// The pixels of a sheet, or of one image of a collection, ready to be drawn many times.
class TileArt {
public:
    TileArt(const ByName<Tileset>& tilesets, const ByName<Asset>& assets, const TileSource& source, Color tint,
            ImageLibrary& images, long long time = 0);

    /// At its own size unless its tileset says otherwise, standing on the bottom left of the cell, as Tiled draws a
    /// tile that is larger than the grid.
    void drawInCell(QPainter& painter, TileCell tile, const Rect& cell, Color ifMissing = missingColor) const;
    /// Stretched over the box.
    void drawInBox(QPainter& painter, const Tile& tile, const Box& box) const;

    /// Premultiplied.
    QRgb meanColor(TileCell tile);

private:
    void draw(QPainter& painter, const Rect& region, Flips flips, const Box& box, Color ifMissing) const;
    /// Where a picture of this size goes when it is drawn into the box.
    Box fitted(Size natural, const Box& box) const;
    /// Of an animated tile, that of the frame on show.
    Rect regionOf(int column, int row) const;

    QImage m_image;
    Rect m_first; ///< The region of the tile at column 0, row 0.
    Size m_step{};
    std::optional<Shared<Tileset>> m_sheet; ///< If its tiles have details.
    Point m_offset{};
    long long m_time = 0; ///< In milliseconds.
    bool m_fitsGrid = false;
    bool m_keepsAspect = false;
    std::unordered_map<std::uint32_t, QRgb> m_means;
};

/// The mark for an image that is missing: its colour with a black border.
void drawMissing(QPainter& painter, const Box& box, Color color = missingColor);

/// One frame of a sprite, or if its image lacks that, the mark of a missing one in this colour.
QImage frameOf(const SpriteSheet& sprite, Point frame, const ByName<Asset>& assets, ImageLibrary& images,
               Color fallback);

/// Draws a tile fitted into a box, for palettes and lists.
void drawTileIcon(QPainter& painter, const Project& project, const Tile& tile, const Box& box, ImageLibrary& images);

} // namespace rw
