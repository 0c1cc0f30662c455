#include "core/picture/tile_art.h"

#include "core/foreign/tiled_conventions.h"
#include "core/resolve/live_room.h"

namespace rw {

TileArt::TileArt(Surface& surface, const ByName<Tileset>& tilesets, const TileSource& source, Color tint,
                 long long time)
    : m_surface(&surface), m_time(time)
{
    const Shared<Tileset>* found = tilesets.find(source.tileset);
    const TileKey key{.image = source.image};
    const std::optional<TilePicture> picture =
        !found ? std::nullopt : (*found)->pictureOf((*found)->isCollection() ? tileAt(**found, key, time) : key);
    if (!picture)
        return;
    const Tileset& tileset = **found;
    m_image = surface.image(picture->file, tileset.transparent, tint);
    m_first = picture->region;
    m_step = tileset.isCollection() ? Size{} : tileset.tileSize + tileset.spacing;
    m_offset = tileset.offset;
    m_fitsGrid = tiled::fitsGrid(tileset);
    m_keepsAspect = tiled::keepsAspect(tileset);
    if (!tileset.isCollection() && !tileset.tiles.empty())
        m_sheet = *found;
}

Rect TileArt::regionOf(int column, int row) const
{
    const TileKey key{.row = row, .column = column};
    const TileKey shown = m_sheet ? tileAt(**m_sheet, key, m_time) : key;
    return m_first.moved(Point(shown.column, shown.row) * m_step);
}

Box TileArt::fitted(Size natural, const Box& box) const
{
    Vec scale = natural.x > 0 && natural.y > 0 ? box.size() / Vec(natural) : Vec(1);
    if (!m_keepsAspect || natural.x <= 0 || natural.y <= 0)
        return box.moved(Vec(m_offset) * scale);
    scale = Vec(std::min(scale.x, scale.y));
    return Box::at(box.centre() + (Vec(m_offset) - Vec(natural) / 2.0) * scale, Vec(natural) * scale);
}

void TileArt::drawInCell(TileCell tile, const Rect& cell, Color ifMissing) const
{
    const Rect region = regionOf(tile.column, tile.row);
    const auto turned = [&](Size size) {
        return (tile.flips & flipDiagonal) && !region.empty() ? Size(size.y, size.x) : size;
    };
    const Size size = turned(region.empty() || m_fitsGrid ? cell.size() : region.size());
    const Box box = toBox(Rect::at(Point(cell.x, cell.bottom() - size.y), size));
    draw(region, tile.flips, m_fitsGrid ? fitted(turned(region.size()), box) : box.moved(m_offset), ifMissing);
}

void TileArt::drawInHexagon(TileCell tile, const Rect& cell, Color ifMissing) const
{
    if (hexagonTurnOf(tile.flips) == 0)
        return drawInCell(tile, cell, ifMissing);
    const Rect region = regionOf(tile.column, tile.row);
    const Size size = region.empty() || m_fitsGrid ? cell.size() : region.size();
    const Box box = fitted(region.size(), toBox(Rect::at(Point(cell.x, cell.bottom() - size.y), size)));
    m_surface->save();
    m_surface->place(box.centre(), 60 * hexagonTurnOf(tile.flips),
                     {(tile.flips & flipHorizontal) != 0 ? -1 : 1, (tile.flips & flipVertical) != 0 ? -1 : 1});
    draw(region, 0, box.moved(-box.centre()), ifMissing);
    m_surface->restore();
}

void TileArt::drawInBox(const Tile& tile, const Box& box) const
{
    const Rect region = regionOf(tile.key.column, tile.key.row);
    draw(region, tile.flips, fitted(region.size(), box), missingColor);
}

void TileArt::draw(const Rect& region, Flips flips, const Box& box, Color ifMissing) const
{
    // LDtk has tiles at the end of a sheet that its image covers only in part.
    if (m_image.area().overlaps(region))
        m_surface->drawImage(m_image, region, flips, box);
    else
        drawMissing(*m_surface, box, ifMissing);
}

void drawMissing(Surface& surface, const Box& box, Color color)
{
    surface.fill(box, {});
    surface.fill(box.grown(-1), color);
}

void drawSpriteFrame(Surface& surface, const SpriteSheet& sprite, Point frame, Flips flips, const Box& box,
                     Color ifMissing)
{
    const Surface::Image sheet = surface.image(sprite.file, {}, white);
    if (const Rect region = sprite.regionOf(frame); sheet.area().intersected(region) == region)
        surface.drawImage(sheet, region, flips, box);
    else
        drawMissing(surface, box, ifMissing);
}

void drawTerrainShape(Surface& surface, const Box& cell, TerrainShape shape, Color color)
{
    const auto fill = [&](double x, double y, double width, double height) {
        surface.fill(Box::at(cell.origin() + Vec(x, y) * cell.size(), Vec(width, height) * cell.size()), color);
    };
    if (fillsCell(shape)) {
        surface.fill(cell, color);
    } else if (shape == TerrainShape::OneWay) {
        fill(0, 0, 1, 0.25);
    } else if (shape == TerrainShape::Ladder) {
        for (const double along : {0.125, 0.75})
            fill(along, 0, 0.125, 1);
        for (const double along : {0.125, 0.625})
            fill(0.25, along, 0.5, 0.125);
    } else {
        const Vec corners[] = {
            {cell.x, cell.bottom()}, cell.end(), {shape == TerrainShape::SlopeLeft ? cell.x : cell.right(), cell.y}};
        surface.drawPolygon(corners, color, {}, 0);
    }
}

} // namespace rw
