#include "exporters/image/png_export.h"

#include "core/render/compositor.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "core/resolve/resolver.h"

#include <QPainter>

namespace rw {
namespace {

/// The most that QPainter can address, and 1 GiB of pixels.
constexpr int largestSide = 32767;
constexpr double mostPixels = 1 << 28;

void drawScaled(QPainter& painter, const ResolvedRoom& room, const Rect& area, double scale, Pass pass,
                ImageLibrary& images)
{
    if (scale >= 1)
        return drawRoom(painter, room, area, {pass}, images);
    // Shrinking tile by tile would drop pixels and leave seams, so shrink the finished picture.
    const int level = std::min(static_cast<int>(std::log2(1 / scale)), 24);
    const Rect aligned = alignedToLevel(area, level);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toQt(toBox(aligned)), pictureOf(room, aligned, level, {pass}, images));
}

} // namespace

Result<std::string> renderPng(const Project& project, const Subject& subject, const PictureOptions& options,
                              Warnings& warnings)
{
    RW_TRY(const Scene scene, sceneOf(project, subject));
    if (scene.rooms.empty())
        return fail("'{}' has no rooms to draw", subject.name);
    const Vec wanted = Vec(scene.bounds.size()) * options.scale;
    if (std::max(wanted.x, wanted.y) > largestSide || wanted.x * wanted.y > mostPixels)
        return fail(
            "a picture of {:.0f}x{:.0f} is past the limit of {} pixels a side and {:.0f} in all; use a smaller scale",
            wanted.x, wanted.y, largestSide, mostPixels);

    const Size size = rounded(wanted);
    QImage image(std::max(size.x, 1), std::max(size.y, 1), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return fail("there is not enough memory for a picture of {}x{}", size.x, size.y);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const Resolver resolver(project);
    ImageLibrary images;
    for (const SceneRoom& placed : scene.rooms) {
        const std::shared_ptr<const ResolvedRoom> room = resolver.room(scene, placed);
        if (!room) {
            warnings.push_back({fmt::format("the room '{}' is missing, and is not drawn", placed.room)});
            continue;
        }
        const Rect visible = scene.bounds.moved(-placed.bounds.origin());
        painter.setTransform(QTransform::fromScale(options.scale, options.scale).translate(-visible.x, -visible.y));
        drawScaled(painter, *room, room->extent.intersected(visible), options.scale,
                   options.tilesOnly ? Pass::TilesOnly : Pass::Everything, images);
        if (!options.tilesOnly)
            drawObjectShapes(painter, *room, visible, Outlines::All, images);
    }
    painter.end();
    std::ranges::copy(images.faults(), std::back_inserter(warnings));
    return encodePng(image);
}

} // namespace rw
