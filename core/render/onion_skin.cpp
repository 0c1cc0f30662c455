#include "core/render/onion_skin.h"

#include "core/render/qt_types.h"

namespace rw {

void drawOnionSkin(QPainter& painter, const QRectF& box, const QImage& sheet, const SpriteSheet& sprite,
                   const Animation& animation, std::ptrdiff_t frame)
{
    const std::ptrdiff_t count = std::ssize(animation.frames);
    for (const auto& [other, tint] :
         {std::pair(frame - 1, QColor(255, 60, 60, 150)), {frame + 1, QColor(60, 130, 255, 150)}}) {
        if (count < 2 || sheet.isNull() || (!animation.loops && (other < 0 || other >= count)))
            continue;
        QImage ghost =
            sheet.copy(toQt(sprite.regionOf(animation.frames[(other + count) % count])).intersected(sheet.rect()));
        QPainter tinting(&ghost);
        tinting.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        tinting.fillRect(ghost.rect(), tint);
        tinting.end();
        painter.setOpacity(0.4);
        painter.drawImage(box, ghost);
        painter.setOpacity(1);
    }
}

} // namespace rw
