#pragma once

#include "core/resolve/resolved_room.h"

class QPainter;

namespace rw {

enum class Outlines { All, Starts };

/// Outlines the objects that have no picture of their own, in their layers' colours. The painter is in the room's
/// pixels; lines keep one width at any scale.
void drawObjectShapes(QPainter& painter, const ResolvedRoom& room, const Rect& area, Outlines which);

} // namespace rw
