#include "core/edit/wall_edits.h"
#include "core/terrain/collision_layers.h"
#include "importers/tiled/tmx_map.h"

namespace rw::tiled {

void markWallLayers(MapReading& map, bool hasExportedTerrain)
{
    Room& room = map.room;
    const std::string chosen = foldCase(trimmed(map.job.options.collisionLayer));
    for (Shared<Layer>& slot : room.layers) {
        const bool isChosen = !chosen.empty() && foldCase(trimmed(slot->name)) == chosen;
        if (slot->as<DataLayer>() || !canGiveWalls(*slot) || !(isChosen || isCollisionName(slot->name)))
            continue;
        map.job.sawCollisionLayer = map.job.sawCollisionLayer || isChosen;
        // The designer may have cleared these cells on purpose, in Roomwright, or marked them since, in Tiled.
        if (hasExportedTerrain && !isChosen && firstOpenCellUnder(room, *slot)) {
            map.warnOfMany(map.file.root(), "cells of the collision layer are open in the map's own terrain layer, "
                                            "which is kept; name the layer with --collision-layer to make them solid");
            continue;
        }
        Layer layer = *slot;
        layer.walls = true;
        slot = std::move(layer);
    }
    room = withoutDoubledWalls(std::move(room));
}

} // namespace rw::tiled
