#include "core/render/tile_art.h"

#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {

TileArt::TileArt(const ByName<Tileset>& tilesets, const ByName<Asset>& assets, const TileSource& source, Color tint,
                 ImageLibrary& images)
{
    const Shared<Tileset>* found = tilesets.find(source.tileset);
    const std::optional<TilePicture> picture = found ? (*found)->pictureOf({.image = source.image}) : std::nullopt;
    if (!picture)
        return;
    const Tileset& tileset = **found;
    m_image = images.image(assets, picture->file, {tileset.transparent, tint});
    m_first = picture->region;
    m_step = tileset.isCollection() ? Size{} : tileset.tileSize + tileset.spacing;
    m_offset = tileset.offset;
}

Rect TileArt::regionOf(int column, int row) const
{
    return m_first.moved(Point(column, row) * m_step);
}

void TileArt::drawInCell(QPainter& painter, TileCell tile, const Rect& cell) const
{
    const Rect region = regionOf(tile.column, tile.row);
    const Size size = region.empty()                ? cell.size()
                      : (tile.flips & flipDiagonal) ? Size(region.height, region.width)
                                                    : region.size();
    draw(painter, region, tile.flips, toBox(Rect::at(Point(cell.x, cell.bottom() - size.y) + m_offset, size)));
}

void TileArt::drawInBox(QPainter& painter, const Tile& tile, const Box& box) const
{
    const Rect region = regionOf(tile.key.column, tile.key.row);
    const Vec scale = region.empty() ? Vec(1) : box.size() / Vec(region.size());
    draw(painter, region, tile.flips, box.moved(Vec(m_offset) * scale));
}

void TileArt::draw(QPainter& painter, const Rect& region, Flips flips, const Box& box) const
{
    if (!m_image.rect().contains(toQt(region)))
        return drawMissing(painter, box);
    if (flips == 0)
        return painter.drawImage(toQt(box), m_image, toQt(region));
    QImage tile = m_image.copy(toQt(region));
    QTransform flip((flips & flipHorizontal) ? -1 : 1, 0, 0, (flips & flipVertical) ? -1 : 1, 0, 0);
    if (flips & flipDiagonal)
        flip = QTransform(0, 1, 1, 0, 0, 0) * flip;
    painter.drawImage(toQt(box), tile.transformed(flip));
}

void drawMissing(QPainter& painter, const Box& box)
{
    painter.fillRect(toQt(box), Qt::black);
    painter.fillRect(toQt(box.grown(-1)), toQt(missingColor));
}

} // namespace rw
