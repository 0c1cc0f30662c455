#pragma once

#include "core/model/project.h"
#include "core/picture/surface.h"
#include "core/resolve/terrain_types.h"

namespace rw {

/// A sheet, or one image of a collection, ready to be drawn many times.
class TileArt {
public:
    TileArt(Surface& surface, const ByName<Tileset>& tilesets, const TileSource& source, Color tint = white,
            long long time = 0);

    /// At its own size unless its tileset says otherwise, standing on the bottom left of the cell, as Tiled draws a
    /// tile that is larger than the grid.
    void drawInCell(TileCell tile, const Rect& cell, Color ifMissing = missingColor) const;
    /// The same, where the flips mean what they do on hexagons.
    void drawInHexagon(TileCell tile, const Rect& cell, Color ifMissing = missingColor) const;
    /// Whether it reaches above its cell.
    bool standsUp(const Rect& cell) const { return !m_fitsGrid && m_first.height - m_offset.y > cell.height; }
    /// Stretched over the box.
    void drawInBox(const Tile& tile, const Box& box) const;

    const Surface::Image& image() const { return m_image; }
    /// Of an animated tile, that of the frame on show.
    Rect regionOf(int column, int row) const;

private:
    void draw(const Rect& region, Flips flips, const Box& box, Color ifMissing) const;
    /// Where a picture of this size goes when it is drawn into the box.
    Box fitted(Size natural, const Box& box) const;

    Surface* m_surface;
    Surface::Image m_image;
    Rect m_first; ///< The region of the tile at column 0, row 0.
    Size m_step{};
    std::optional<Shared<Tileset>> m_sheet; ///< If its tiles have details.
    Point m_offset{};
    long long m_time = 0; ///< In milliseconds.
    bool m_fitsGrid = false;
    bool m_keepsAspect = false;
};

/// The mark for an image that is missing: its colour with a black border.
void drawMissing(Surface& surface, const Box& box, Color color = missingColor);
/// One frame of a sprite, or if its image lacks that, the mark of a missing one in this colour.
void drawSpriteFrame(Surface& surface, const SpriteSheet& sprite, Point frame, Flips flips, const Box& box,
                     Color ifMissing);

constexpr bool fillsCell(TerrainShape shape)
{
    return shape == TerrainShape::Open || shape == TerrainShape::Solid || shape == TerrainShape::Water;
}
/// A type of terrain that has no art: in its colour, as a block, a slope, a ledge or a ladder.
void drawTerrainShape(Surface& surface, const Box& cell, TerrainShape shape, Color color);

} // namespace rw
