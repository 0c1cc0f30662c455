#pragma once

#include "core/picture/room_drawing.h"

/// The cells of isometric, staggered and hexagonal rooms.
namespace rw {

/// A layer of tiles or of terrain, as it is to be drawn.
struct CellLayerLook {
    const ResolvedLayer* layer;
    double opacity = 1;
    bool isPlain = false; ///< Terrain in colours, whatever art it has.
};

struct CellChoices {
    bool hasCliffs = false;      ///< The faces under lifted cells.
    std::optional<Vec> before{}; ///< Only cells that stand up in front of this point, which is not lifted.
};

/// Cell by cell from the back, each with all of these layers, so that a hill hides all that is behind it.
void drawCells(Surface& surface, const ResolvedRoom& room, std::span<const CellLayerLook> layers, const Rect& area,
               const CellChoices& choices, const Distance& distance = {});

/// With the sprite of its name standing in the cell, or else in its colour.
void drawTerrainOnGrid(Surface& surface, const ByName<SpriteSheet>* sprites, const TerrainType& type,
                       std::span<const Vec> outline);

} // namespace rw
