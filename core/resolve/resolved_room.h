#pragma once

#include "core/resolve/terrain_types.h"
#include "core/terrain/auto_tiler.h"

namespace rw {

struct ResolvedLayer {
    Shared<Layer> layer;
    LayerLook look; ///< Its own, combined with that of the groups that it is in.
    Size cellSize;
    Rect cells;
    std::shared_ptr<const AutoTiler> tiler; ///< Of a tile layer with rules. Read its cells through shownTiles().

    GridGeometry grid{};

    /// An area in its own pixels, with its offset applied.
    Rect inRoom(const Rect& area) const { return enclosing(toBox(area).moved(look.offset)); }
};

/// A room that touches the one being resolved.
struct Neighbour {
    KeyGrid terrain;
    Size tileSize;
    Rect bounds; ///< From the other's top left.
    GridGeometry grid{};
};

/// A room as it is seen and played. Drawing, play and export all read this, so they cannot disagree.
/// It holds all that it refers to, and so can be handed to another thread.
struct ResolvedRoom {
    Shared<Room> room;
    /// From the bottom up, without the groups. They hold what prefabs and rules that stack put in them.
    std::vector<ResolvedLayer> layers;
    Grid<std::uint16_t> terrain;
    std::vector<TerrainType> terrainTypes; ///< By cell value, less one.
    ByName<Tileset> tilesets;
    ByName<SpriteSheet> sprites;
    ByName<Asset> assets;
    Shared<Settings> settings;
    std::vector<Neighbour> neighbours;
    Id variant;       ///< Stands for its surroundings. None if they make no difference.
    int reach = -1;   ///< How many cells away the terrain can change a tile; -1 if it has no rules.
    int overhang = 0; ///< How far a tile's picture can reach past its cell, in pixels.
    Rect extent;      ///< The room, and any tiles that reach outside it.

    Grid<std::uint8_t> fences; ///< The sides of each cell that a line of a layer of walls closes, a bit for each.

    long long time = 0; ///< In milliseconds. It chooses the frames of animated tiles.
    /// The TerrainShape that tiles' collision shapes give each cell. It counts where the terrain is open.
    Grid<std::uint8_t> tileWalls{};
    /// Those and the fences, without what the tiles of rules add, which follows the terrain.
    Grid<std::uint8_t> fixedWalls{};
    Grid<std::uint8_t> fixedFences{};

    int lift = 0; ///< How far its highest cell is lifted, in pixels.

    /// A tile object has its tile's class unless it has its own, and under its own properties it has its
    /// tile's, and under those the fields of its class.
    const std::string& classOf(const Object& object) const;
    Properties propertiesOf(const Object& object) const { return propertiesOf(object, tilesets, *settings); }
    static Properties propertiesOf(const Object& object, const ByName<Tileset>& tilesets, const Settings& settings);

    /// Whether rules give every cell of this type a tile that can be seen.
    bool isDrawnByRules(const std::string& terrainKey) const;

    /// Null for an empty cell.
    const TerrainType* terrainAt(Point cell) const
    {
        const std::uint16_t value = terrain.at(cell);
        return value == 0 ? nullptr : &terrainTypes[value - 1];
    }
    TerrainShape shapeAt(Point cell) const
    {
        const TerrainType* type = terrainAt(cell);
        return type && type->shape != TerrainShape::Open ? type->shape : static_cast<TerrainShape>(tileWalls.at(cell));
    }
    Array2D<TerrainShape> shapesIn(const Rect& cells) const;
    /// The terrain, as a layer would hold it.
    KeyGrid terrainKeys() const;
};

using AutoTilers = std::map<std::string, std::shared_ptr<const AutoTiler>>;

/// The tilers are by rule set. `grown` is the terrain with its biome. A project that has been baked needs neither.
ResolvedRoom resolve(const Project& project, const Shared<Room>& room, const TerrainTypes& types,
                     const AutoTilers& tilers = {}, const KeyGrid* grown = nullptr);

/// The areas, in the room's pixels, outside which the two look the same.
std::vector<Rect> changedAreas(const ResolvedRoom& before, const ResolvedRoom& after);

} // namespace rw
