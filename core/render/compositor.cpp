#include "core/render/compositor.h"

#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"

#include <QPainter>
#include <bit>

namespace rw {
namespace {

/// Each pixel is the mean of four, so a picture is the same whether it is made whole or in patches.
QImage halved(const QImage& image)
{
    QImage half(image.size() / 2, image.format());
    for (int y = 0; y < half.height(); ++y) {
        const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y));
        const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y + 1));
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(half.scanLine(y)), half.width())) {
            constexpr QRgb lanes = 0x00ff00ff; // Two channels are summed at once, each with room to carry.
            const auto mean = [&](int shift) {
                const auto part = [shift](QRgb value) { return (value >> shift) & lanes; };
                return (((part(upper[0]) + part(upper[1]) + part(lower[0]) + part(lower[1]) + 0x00020002) >> 2) & lanes)
                       << shift;
            };
            pixel = mean(0) | mean(8);
            upper += 2;
            lower += 2;
        }
    }
    return half;
}

/// The highest level at which all that a room shows is still squares of one colour each, on whole pixels; or 0.
int levelOfFlatCells(const ResolvedRoom& room, int level)
{
    int flat =
        room.room->grid.isOrthogonal() && room.overhang == 0 && room.lift == 0 && room.room->trim == Size() ? level : 0;
    for (const ResolvedLayer& each : room.layers) {
        const auto* tiles = each.layer->as<TileLayer>();
        bool isOffTheGrid =
            each.layer->as<ImageLayer>() || (tiles && !tiles->loose.empty()) || each.look.offset != Vec();
        if (const auto* objects = each.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                isOffTheGrid = isOffTheGrid || object->hasPicture();
        }
        if (isOffTheGrid || std::max(each.cellSize.x, each.cellSize.y) > 1 << level)
            return 0;
        flat = std::min(flat, std::countr_zero(static_cast<unsigned>(each.cellSize.x | each.cellSize.y)));
    }
    return flat;
}

void drawLayers(QPainter& painter, const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers,
                ImageLibrary& images)
{
    PainterSurface surface(painter, room.assets, images);
    const auto meanColor = [&surface](const Surface::Image& image, const Rect& region) {
        return image.area().intersected(region) == region && !region.empty()
                   ? surface.pixelsOf(image)
                         .copy(toQt(region))
                         .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .pixel(0, 0)
                   : toQt(missingColor).rgb();
    };
    const auto drawPixels = [&painter](const Array2D<std::uint32_t>& colors, const Rect& covered) {
        painter.drawImage(toQt(covered), QImage(reinterpret_cast<const uchar*>(colors.cells.data()), colors.area.width,
                                                colors.area.height, QImage::Format_ARGB32_Premultiplied));
    };
    drawRoom(surface, room, area, layers, {level, meanColor, drawPixels});
}

} // namespace

void drawRoom(QPainter& painter, const ResolvedRoom& room, const Rect& area, LayerChoice layers, ImageLibrary& images)
{
    drawLayers(painter, room, area, 0, layers, images);
}

Rect alignedToLevel(const Rect& area, int level)
{
    const Size step(1 << level);
    const Rect cells = cellsUnder(area, step);
    return Rect::at(cells.origin() * step, cells.size() * step);
}

QImage pictureOf(const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers, ImageLibrary& images)
{
    // Averaging is what keeps a distant world from sparkling, and 4x4 samples a pixel are enough for it.
    const int halvings = std::min(level - levelOfFlatCells(room, level), 2);
    const int skipped = level - halvings;
    QImage image(area.width >> skipped, area.height >> skipped, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.scale(std::ldexp(1.0, -skipped), std::ldexp(1.0, -skipped));
        painter.translate(-area.x, -area.y);
        drawLayers(painter, room, area, level, layers, images);
    }
    for (int step = 0; step < halvings; ++step)
        image = halved(image);
    return image;
}

} // namespace rw
