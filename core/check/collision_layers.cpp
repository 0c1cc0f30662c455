#include "core/terrain/collision_layers.h"
#include "core/check/checks.h"
#include "core/edit/wall_edits.h"

namespace rw {

void checkCollisionLayers(const RoomInProject& checked, Problems& problems)
{
    const Room& room = checked.room;
    for (const Shared<Layer>& layer : room.layers) {
        if (!isCollisionName(layer->name) || layer->walls || layer->as<DataLayer>() || !canGiveWalls(*layer))
            continue;
        const std::optional<Point> open = firstOpenCellUnder(room, *layer);
        const auto take = [name = room.name, id = layer->id](const Project& project, IdSource&) {
            return setLayerWalls(project, name, id, true);
        };
        if (open)
            problems.push_back(
                {.severity = Problem::Severity::Warning,
                 .message = fmt::format(
                     "The layer '{}' covers cells that are open in the terrain, which is what play reads", layer->name),
                 .subject = checked.subject(),
                 .cell = open,
                 .fix = {"Make it the walls", take}});
    }
}

} // namespace rw
