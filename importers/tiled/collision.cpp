#include "core/base/limits.h"
#include "core/geometry/shapes.h"
#include "importers/tiled/tmx_map.h"

#include <glm/geometric.hpp>

namespace rw::tiled {
namespace {

using Draft = Grid<std::uint16_t>::Draft;

/// Twice the area over the perimeter, which for a wall of any course is about its thickness.
double thicknessOf(const std::vector<Vec>& outline)
{
    double twiceArea = 0;
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec a = outline[index];
        const Vec b = outline[(index + 1) % outline.size()];
        twiceArea += a.x * b.y - b.x * a.y;
        perimeter += glm::distance(a, b);
    }
    return std::abs(twiceArea) / perimeter;
}

/// Marks each cell in which an edge has the shape's inside next to it.
void markEdges(Draft& solid, const std::vector<Vec>& outline, const Room& room)
{
    const Vec tile(room.tileSize);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec from = outline[index];
        const Vec run = outline[(index + 1) % outline.size()] - from;
        const auto steps = static_cast<int>(std::min(std::ceil(4 * glm::length(run / tile)), 8.0 * limits::roomSide));
        for (int step = 0; step < steps; ++step) {
            const Vec aside = Vec(-run.y, run.x) * (0.01 / glm::length(run));
            const Vec along = from + run * ((step + 0.5) / steps);
            const Point cell =
                floored((polygonContains(outline, along + aside) ? along + aside : along - aside) / tile);
            if (room.cells().contains(cell))
                solid.set(cell, 1);
        }
    }
}

/// Marks the cells whose centres are inside. A shape thinner than a cell is widened to one, or it would block nothing.
void markShape(Draft& solid, std::vector<Vec> outline, const Room& room)
{
    const Vec tile(room.tileSize);
    const Box bounds = boundsOf(outline);
    const bool thin = bounds.width < tile.x || bounds.height < tile.y;
    if (thin) {
        const Vec half = Vec(std::max(bounds.width, tile.x), std::max(bounds.height, tile.y)) / 2.0;
        const Vec centre = bounds.centre();
        outline = {centre - half, centre + Vec(half.x, -half.y), centre + half, centre + Vec(-half.x, half.y)};
    }
    if (!thin && thicknessOf(outline) < std::min(tile.x, tile.y) / 2 - 0.01)
        markEdges(solid, outline, room);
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

TerrainLayer withCollision(MapReading& map, std::optional<TerrainLayer> exported)
{
    const std::string chosen = foldCase(map.job.options.collisionLayer);
    Draft usual;
    Draft wanted;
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
            markLayer(map, isChosen || !exported ? wanted : usual, *layer, offsets.back());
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
