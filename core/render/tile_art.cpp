#include "core/render/tile_art.h"

#include "core/foreign/tiled_conventions.h"
#include "core/render/qt_types.h"

#include "core/resolve/live_room.h"
#include <QPainter>

namespace rw {

TileArt::TileArt(const ByName<Tileset>& tilesets, const ByName<Asset>& assets, const TileSource& source, Color tint,
                 ImageLibrary& images, long long time)
    : m_time(time)
{
    const Shared<Tileset>* found = tilesets.find(source.tileset);
    const TileKey key{.image = source.image};
    const std::optional<TilePicture> picture =
        !found ? std::nullopt : (*found)->pictureOf((*found)->isCollection() ? tileAt(**found, key, time) : key);
    if (!picture)
        return;
    const Tileset& tileset = **found;
    m_image = images.image(assets, picture->file, {tileset.transparent, tint});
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

void TileArt::drawInCell(QPainter& painter, TileCell tile, const Rect& cell, Color ifMissing) const
{
    const Rect region = regionOf(tile.column, tile.row);
    const auto turned = [&](Size size) {
        return (tile.flips & flipDiagonal) && !region.empty() ? Size(size.y, size.x) : size;
    };
    const Size size = turned(region.empty() || m_fitsGrid ? cell.size() : region.size());
    const Box box = toBox(Rect::at(Point(cell.x, cell.bottom() - size.y), size));
    draw(painter, region, tile.flips, m_fitsGrid ? fitted(turned(region.size()), box) : box.moved(m_offset), ifMissing);
}

void TileArt::drawInBox(QPainter& painter, const Tile& tile, const Box& box) const
{
    const Rect region = regionOf(tile.key.column, tile.key.row);
    draw(painter, region, tile.flips, fitted(region.size(), box), missingColor);
}

void TileArt::draw(QPainter& painter, const Rect& region, Flips flips, const Box& box, Color ifMissing) const
{
    // LDtk has tiles at the end of a sheet that its image covers only in part.
    if (!m_image.rect().intersects(toQt(region)))
        return drawMissing(painter, box, ifMissing);
    if (flips == 0 && m_image.rect().contains(toQt(region)))
        return painter.drawImage(toQt(box), m_image, toQt(region));
    QImage tile = m_image.copy(toQt(region));
    QTransform flip((flips & flipHorizontal) ? -1 : 1, 0, 0, (flips & flipVertical) ? -1 : 1, 0, 0);
    if (flips & flipDiagonal)
        flip = QTransform(0, 1, 1, 0, 0, 0) * flip;
    painter.drawImage(toQt(box), tile.transformed(flip));
}

QRgb TileArt::meanColor(TileCell tile)
{
    const auto [found, isNew] = m_means.try_emplace(tile.column | std::uint32_t{tile.row} << 16);
    if (const QRect region = toQt(regionOf(tile.column, tile.row)); isNew)
        found->second =
            m_image.rect().contains(region)
                ? m_image.copy(region).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)
                : toQt(missingColor).rgb();
    return found->second;
}

QImage frameOf(const SpriteSheet& sprite, Point frame, const ByName<Asset>& assets, ImageLibrary& images,
               Color fallback)
{
    const QImage sheet = images.image(assets, sprite.file, {});
    if (const QRect region = toQt(sprite.regionOf(frame)); sheet.rect().contains(region))
        return sheet.copy(region);
    constexpr int largest = 64;
    QImage mark(std::min(sprite.frameSize.x, largest), std::min(sprite.frameSize.y, largest),
                QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&mark);
    drawMissing(painter, Box::at({}, Vec(mark.width(), mark.height())), fallback);
    return mark;
}

void drawTileIcon(QPainter& painter, const Project& project, const Tile& tile, const Box& box, ImageLibrary& images)
{
    const Tileset* tileset = project.tileset(tile.tileset);
    const std::optional<TilePicture> picture = tileset ? tileset->pictureOf(tile.key) : std::nullopt;
    if (!picture || picture->region.empty())
        return drawMissing(painter, box);
    const Vec natural(picture->region.size());
    const double scale = std::min(box.width / natural.x, box.height / natural.y);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    // The tileset's drawing offset is for rooms; here each tile belongs in its own box.
    const Vec corner = box.centre() - (natural / 2.0 + Vec(tileset->offset)) * scale;
    TileArt(project.tilesets, project.assets, {tile.tileset, tile.key.image}, white, images)
        .drawInBox(painter, tile, Box::at(corner, natural * scale));
}

void drawMissing(QPainter& painter, const Box& box, Color color)
{
    painter.fillRect(toQt(box), Qt::black);
    painter.fillRect(toQt(box.grown(-1)), toQt(color));
}

} // namespace rw
