#pragma once

#include "core/geometry/array_2d.h"
#include "core/picture/tile_art.h"
#include "core/resolve/resolved_room.h"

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

/// For a picture so small that a cell may be no more than a pixel of it, and only its mean colour can be seen.
struct Distance {
    int level = 0; ///< The picture is smaller by 2 to the power of this.
    /// Premultiplied ARGB.
    std::function<std::uint32_t(const Surface::Image&, const Rect& region)> meanColor;
    std::function<void(const Array2D<std::uint32_t>& colors, const Rect& area)> drawPixels;
};

/// Draws what touches `area`. The surface is in the room's pixels.
void drawRoom(Surface& surface, const ResolvedRoom& room, const Rect& area, LayerChoice layers,
              const Distance& distance = {});

/// Draws again, within an area, what stands in front of a point: tall tiles, higher ground and tile objects. The room
/// is not orthogonal, and the point is not lifted.
void drawWhatStandsBefore(Surface& surface, const ResolvedRoom& room, const Rect& area, Vec point);

/// The cells of the terrain that are drawn, as values of `room.terrain`: not those that rules draw, nor those of a
/// plain colour that have a tile over them.
Array2D<std::uint16_t> shownTerrain(const ResolvedRoom& room, const ResolvedLayer& layer, const Rect& cells);
/// With the sprite of its name, or else in its colour.
void drawTerrainCell(Surface& surface, const ByName<SpriteSheet>& sprites, const TerrainType& type, const Box& cell);

} // namespace rw
