#include "core/edit/wall_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/resolve/terrain_types.h"
#include "core/terrain/collision_layers.h"

namespace rw {

bool canGiveWalls(const Layer& layer)
{
    const auto* tiles = layer.as<TileLayer>();
    return tiles ? tiles->rules.empty() && tiles->kept.empty() : layer.as<ObjectLayer>() || layer.as<DataLayer>();
}

Result<Project> setLayerWalls(const Project& project, const std::string& room, Id layer, bool walls)
{
    RW_TRY(const Project marked, changeLayer(project, room, layer, [&](Layer& changed) -> Result<> {
               changed.walls = walls;
               return !walls || canGiveWalls(changed)
                          ? Result<>()
                          : fail("only a layer of objects, data or painted tiles can give the walls");
           }));
    return walls ? marked.with(withoutDoubledWalls(*marked.room(room))) : marked;
}

Room withoutDoubledWalls(Room room)
{
    Layer layer = room.terrainLayer();
    auto& terrain = std::get<TerrainLayer>(layer.content);
    KeyGrid walls;
    for (const Shared<Layer>& each : terrain.cells.empty() ? std::span<const Shared<Layer>>() : room.layers) {
        if (each->walls)
            walls = withWalls(std::move(walls), room, *each, [](const std::string&) { return false; });
    }
    Grid<std::uint16_t>::Draft cells(terrain.cells);
    walls.cells.forEachIn(room.cells(), [&](Point cell, std::uint16_t) {
        if (terrain.at(cell) == solidTerrain)
            cells.set(cell, 0);
    });
    terrain.cells = cells.finish();
    if (layer != room.terrainLayer())
        *std::ranges::find(room.layers, &room.terrainLayer(), &Shared<Layer>::get) = std::move(layer);
    return room;
}

std::optional<Point> firstOpenCellUnder(const Room& room, const Layer& layer)
{
    Grid<std::uint16_t>::Draft covered;
    markCovered(covered, room, layer);
    std::optional<Point> open;
    covered.finish().forEachIn(room.cells(), [&](Point cell, std::uint16_t) {
        if (!open && room.terrain().at(cell).empty())
            open = cell;
    });
    return open;
}

Result<Project> makeWallsOf(const Project& project, const std::string& layerName)
{
    Project changed = project;
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            if (layer->name == layerName && canGiveWalls(*layer)) {
                RW_TRY(changed, setLayerWalls(changed, name, layer->id, true));
            }
        }
    }
    return changed;
}

bool hasNoWalls(const Project& project)
{
    const TerrainTypes types(project);
    for (const auto& [name, room] : project.rooms) {
        if (!room->biome.empty()
            || std::ranges::any_of(room->layers, [](const Shared<Layer>& layer) { return layer->walls; })
            || std::ranges::any_of(room->terrain().legend,
                                   [&](const std::string& key) { return types[key].isSolid(); }))
            return false;
    }
    return true;
}

} // namespace rw
