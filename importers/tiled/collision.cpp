#include "core/geometry/shapes.h"
#include "importers/tiled/tmx_map.h"

namespace rw::tiled {
namespace {

using Draft = Grid<std::uint16_t>::Draft;

/// Marks the cells whose centres are inside. A shape thinner than a cell is widened to one, or it would block nothing.
void markShape(Draft& solid, std::vector<Vec> outline, const Room& room)
{
    const Vec tile(room.tileSize);
    const Box bounds = boundsOf(outline);
    if (bounds.width < tile.x || bounds.height < tile.y) {
        const Vec half = Vec(std::max(bounds.width, tile.x), std::max(bounds.height, tile.y)) / 2.0;
        const Vec centre = bounds.centre();
        outline = {centre - half, centre + Vec(half.x, -half.y), centre + half, centre + Vec(-half.x, half.y)};
    }
    const Rect cells = cellsUnder(enclosing(boundsOf(outline)), room.tileSize).intersected(room.cells());
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (polygonContains(outline, (Vec(x, y) + 0.5) * tile))
                solid.set({x, y}, 1);
        }
    }
}

void markLayer(MapReading& map, Draft& solid, const Layer& layer, Vec offset)
{
    const Room& room = map.room;
    if (const auto* tiles = layer.as<TileLayer>()) {
        const Point shift = rounded(offset / Vec(room.tileSize));
        tiles->cells.forEachIn(room.cells(), [&](Point cell, TileCell) {
            if (room.cells().contains(cell + shift))
                solid.set(cell + shift, 1);
        });
        return;
    }
    for (const Shared<Object>& object : layer.as<ObjectLayer>()->objects) {
        std::vector<Vec> outline = object->outline();
        for (Vec& corner : outline)
            corner += offset;
        if (object->shape == Shape::Polyline || boundsOf(outline).empty())
            map.warnOfMany(map.file.root(),
                           "lines and points in a collision layer are kept as objects, but make no cell solid");
        else
            markShape(solid, std::move(outline), room);
    }
}

} // namespace

TerrainLayer terrainFromCollision(MapReading& map)
{
    const std::string chosen = foldCase(map.job.options.collisionLayer);
    Draft solid;
    std::vector<Vec> offsets(1);
    for (const Shared<Layer>& layer : map.room.layers) {
        offsets.resize(layer->nesting + 1);
        offsets.push_back(offsets.back() + layer->look.offset);
        if (!layer->as<TileLayer>() && !layer->as<ObjectLayer>())
            continue;
        const std::string name = foldCase(trimmed(layer->name));
        const bool isChosen = !chosen.empty() && name == trimmed(chosen);
        map.job.sawCollisionLayer = map.job.sawCollisionLayer || isChosen;
        if (isChosen || name == "collision" || name == "collisions")
            markLayer(map, solid, *layer, offsets.back());
    }
    TerrainLayer terrain;
    terrain.cells = solid.finish();
    if (!terrain.cells.empty())
        terrain.legend.emplace_back(solidTerrain);
    return terrain;
}

} // namespace rw::tiled
