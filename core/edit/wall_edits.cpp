#include "core/edit/wall_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/paint_edits.h"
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
    const Room& own = *marked.room(room);
    std::vector<Point> doubled;
    withWalls({}, own, *own.layer(layer), [](const std::string&) {
        return false;
    }).cells.forEachIn(own.cells(), [&](Point cell, std::uint16_t) {
        if (walls && own.terrain().at(cell) == solidTerrain)
            doubled.push_back(cell);
    });
    return doubled.empty() ? marked : paintTerrain(marked, room, doubled, "");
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
