#pragma once

#include "core/render/images.h"
#include "core/resolve/resolved_room.h"

class QPainter;

namespace rw {

/// Which part of a room to draw.
enum class Pass {
    Everything,   ///< The background and all visible layers, but not the outlines of plain objects.
    BehindActors, ///< The same, split in two for play.
    BeforeActors,
    TilesOnly,      ///< Visible tile and image layers.
    TerrainOverlay, ///< The terrain, see-through, even when its layer is hidden.
    Highlighted,    ///< The visible layers, all but one faded, and no background.
    OneLayer,       ///< With no layer given, the background.
};

struct LayerChoice {
    Pass pass = Pass::Everything;
    Id layer; ///< For the passes that need one.

    auto operator<=>(const LayerChoice&) const = default;
};

/// Draws what touches `area`. The painter is in the room's pixels.
void drawRoom(QPainter& painter, const ResolvedRoom& room, const Rect& area, LayerChoice layers, ImageLibrary& images);

/// The area, grown to whole pixels of a picture at that level.
Rect alignedToLevel(const Rect& area, int level);

/// A picture of `area`, smaller by 2 to the power of `level`. The area must be aligned to that level.
QImage pictureOf(const ResolvedRoom& room, const Rect& area, int level, LayerChoice layers, ImageLibrary& images);

} // namespace rw
