#include "core/terrain/collision_layers.h"
#include "importers/tiled/tmx_map.h"

namespace rw::tiled {

TerrainLayer withCollision(MapReading& map, std::optional<TerrainLayer> exported)
{
    const std::string chosen = foldCase(map.job.options.collisionLayer);
    using Draft = Grid<std::uint16_t>::Draft;
    Draft usual;
    Draft wanted;
    for (const Shared<Layer>& layer : map.room.layers) {
        if (!layer->as<TileLayer>() && !layer->as<ObjectLayer>())
            continue;
        const std::string name = foldCase(trimmed(layer->name));
        const bool isChosen = !chosen.empty() && name == trimmed(chosen);
        map.job.sawCollisionLayer = map.job.sawCollisionLayer || isChosen;
        if ((isChosen || isCollisionName(name))
            && !markCovered(isChosen || !exported ? wanted : usual, map.room, *layer))
            map.warnOfMany(map.file.root(),
                           "lines and points in a collision layer are kept as objects, but make no cell solid");
    }
    TerrainLayer terrain = std::move(exported).value_or(TerrainLayer{});
    Draft cells(terrain.cells);
    wanted.finish().forEachIn(map.room.cells(), [&](Point cell, std::uint16_t) {
        cells.set(cell, terrain.cellFor(std::string(solidTerrain)).value_or(0));
    });
    terrain.cells = cells.finish();
    // The designer may have cleared these cells on purpose, in Roomwright, or marked them since, in Tiled.
    usual.finish().forEachIn(map.room.cells(), [&](Point cell, std::uint16_t) {
        if (terrain.at(cell).empty())
            map.warnOfMany(map.file.root(), "cells of the collision layer are open in the map's own terrain layer, "
                                            "which is kept; name the layer with --collision-layer to make them solid");
    });
    return terrain;
}

} // namespace rw::tiled
