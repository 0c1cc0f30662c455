#pragma once

#include "core/resolve/terrain_types.h"

namespace rw {

struct ResolvedLayer {
    Shared<Layer> layer;
    LayerLook look; ///< Its own, combined with that of the groups that it is in.
    Size cellSize;
    Rect cells;
};

/// A room as it is seen and played. Drawing, play and export all read this, so they cannot disagree.
/// It holds all that it refers to, and so can be handed to another thread.
struct ResolvedRoom {
    Shared<Room> room;
    std::vector<ResolvedLayer> layers; ///< From the bottom up, without the groups.
    Grid<std::uint16_t> terrain;
    std::vector<TerrainType> terrainTypes; ///< By cell value, less one.
    ByName<Tileset> tilesets;
    ByName<Asset> assets;
    int overhang = 0; ///< How far a tile's picture can reach past its cell, in pixels.
    Rect extent;      ///< The room, and any tiles that reach outside it.

    /// A tile object has its tile's class unless it has its own, and its tile's properties under its own.
    const std::string& classOf(const Object& object) const;
    Properties propertiesOf(const Object& object) const;

    /// Null for an empty cell.
    const TerrainType* terrainAt(Point cell) const
    {
        const std::uint16_t value = terrain.at(cell);
        return value == 0 ? nullptr : &terrainTypes[value - 1];
    }
};

ResolvedRoom resolve(const Project& project, const Shared<Room>& room, const TerrainTypes& types);

/// The areas, in the room's pixels, outside which the two look the same.
std::vector<Rect> changedAreas(const ResolvedRoom& before, const ResolvedRoom& after);

} // namespace rw
