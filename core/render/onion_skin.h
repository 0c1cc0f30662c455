#pragma once

#include "core/model/sprite_sheet.h"

#include <QPainter>

namespace rw {

/// The frame before one of an animation in faint red, and the one after it in faint blue.
void drawOnionSkin(QPainter& painter, const QRectF& box, const QImage& sheet, const SpriteSheet& sprite,
                   const Animation& animation, std::ptrdiff_t frame);

} // namespace rw
