#include "core/edit/wall_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/paint_edits.h"
#include "core/terrain/collision_layers.h"

namespace rw {

bool canGiveWalls(const Room& room, const Layer& layer)
{
    const auto* tiles = layer.as<TileLayer>();
    return tiles ? tiles->rules.empty() && tiles->kept.empty() && room.cellSizeOf(layer) == room.tileSize
                 : layer.as<ObjectLayer>() != nullptr;
}

Result<Project> takeWallsFrom(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    const Layer* source = own->layer(layer);
    if (!source || !canGiveWalls(*own, *source))
        return fail("only a layer of objects or of painted tiles can give the walls");
    Grid<std::uint16_t>::Draft draft;
    for (const Shared<Layer>& each : own->layers) {
        if (each->id == layer || (isCollisionName(each->name) && canGiveWalls(*own, *each)))
            markCovered(draft, *own, *each);
    }
    const Grid<std::uint16_t> covered = draft.finish();
    std::vector<Point> walls;
    covered.forEachIn(own->cells(), [&](Point cell, std::uint16_t) {
        if (own->terrain().at(cell).empty())
            walls.push_back(cell);
    });
    std::vector<Point> openings;
    own->terrain().cells.forEachIn(own->cells(), [&](Point cell, std::uint16_t) {
        if (covered.at(cell) == 0 && own->terrain().at(cell) == solidTerrain)
            openings.push_back(cell);
    });
    RW_TRY(const Project opened, paintTerrain(project, room, openings, ""));
    return paintTerrain(opened, room, walls, std::string(solidTerrain));
}

} // namespace rw
