#pragma once

#include "core/picture/room_drawing.h"
#include "core/render/images.h"

class QPainter;

namespace rw {

/// Draws what touches `area`. The painter is in the room's pixels.
void drawRoom(QPainter& painter, const ResolvedRoom& room, const Rect& area, LayerChoice layers, ImageLibrary& images);

/// The area, grown to whole pixels of a picture at that level.
Rect alignedToLevel(const Rect& area, int level);

/// A picture of `area`, smaller by 2 to the power of `level`. The area must be aligned to that level.
QImage pictureOf(const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers, ImageLibrary& images);

} // namespace rw
