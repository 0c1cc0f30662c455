#include "core/render/tile_art.h"

#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {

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
    PainterSurface surface(painter, assets, images);
    drawMissing(surface, Box::at({}, Vec(mark.width(), mark.height())), fallback);
    return mark;
}

void drawTileIcon(QPainter& painter, const Project& project, const Tile& tile, const Box& box, ImageLibrary& images)
{
    const Tileset* tileset = project.tileset(tile.tileset);
    const std::optional<TilePicture> picture = tileset ? tileset->pictureOf(tile.key) : std::nullopt;
    PainterSurface surface(painter, project.assets, images);
    if (!picture || picture->region.empty())
        return drawMissing(surface, box);
    const Vec natural(picture->region.size());
    const double scale = std::min(box.width / natural.x, box.height / natural.y);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    // The tileset's drawing offset is for rooms; here each tile belongs in its own box.
    const Vec corner = box.centre() - (natural / 2.0 + Vec(tileset->offset)) * scale;
    TileArt(surface, project.tilesets, {tile.tileset, tile.key.image})
        .drawInBox(tile, Box::at(corner, natural * scale));
}

} // namespace rw
