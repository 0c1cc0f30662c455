#include "core/edit/room_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/foreign/linked.h"
#include "core/model/layer_groups.h"
#include "core/model/names.h"

namespace rw {

Result<Project> newRoom(const Project& project, const std::string& name, Size size, Size tileSize, IdSource& ids)
{
    RW_CHECK(checkNewName("room", name, project.rooms));
    RW_CHECK(checkRoomSize(size, tileSize));
    Room room{.id = ids.next(), .name = name, .size = size, .tileSize = tileSize};
    room.layers = defaultLayers(project, ids);
    for (const Shared<Layer>& layer : room.layers)
        RW_CHECK(checkRoomSize(room.cellsOf(*layer).size(), tileSize));
    return project.with(std::move(room));
}

Result<Project> setEdgeMode(const Project& project, const std::string& room, std::optional<Side> side, EdgeMode mode)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room changed = *old;
    for (const Side each : allSides) {
        if (side.value_or(each) == each)
            changed.edges[static_cast<std::size_t>(each)] = mode;
    }
    return project.with(std::move(changed));
}

Result<Project> placeStart(const Project& project, const std::string& room, Vec position, IdSource& ids)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    std::vector<Id> starts;
    forEachObject(*old, [&](const Layer&, const Object& object) {
        if (object.className == startClass)
            starts.push_back(object.id);
    });
    RW_TRY(const Project without, removeObjects(project, room, starts));
    return addObject(
        without, room,
        {.id = ids.next(), .className = std::string(startClass), .shape = Shape::Point, .position = position}, ids);
}

const Layer* usualObjectLayer(const Room& room, const std::string& className)
{
    const Layer* best = nullptr;
    int bestRank = 0;
    for (const Shared<Layer>& layer : room.layers) {
        if (!layer->as<ObjectLayer>() || isLocked(room, *layer))
            continue;
        bool hasKin = false;
        for (const Shared<Object>& object : layer->as<ObjectLayer>()->objects)
            hasKin = hasKin || object->className == className;
        if (const int rank = hasKin ? 2 : layer->walls ? -1 : 1; rank >= bestRank) {
            best = layer.get();
            bestRank = rank;
        }
    }
    return best;
}

Result<Project> addObject(const Project& project, const std::string& room, const Object& object, IdSource& ids)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    for (const Shared<Layer>& layer : old->layers) {
        if (layer->as<ObjectLayer>() && layer->name.starts_with("Objects") && !layer->locked && layer->nesting == 0
            && layer->look.offset == Vec{})
            return addObject(project, room, layer->id, object);
    }
    // A game may not expect a further layer.
    if (const Layer* usual = isLinked(*old) ? usualObjectLayer(*old, object.className) : nullptr) {
        Object moved = object;
        moved.position -= offsetOf(*old, *usual);
        return addObject(project, room, usual->id, moved);
    }
    const Id layer = ids.next();
    RW_TRY(const Project withLayer,
           addLayer(project, room, {.id = layer, .name = "Objects", .content = ObjectLayer{}}));
    return addObject(withLayer, room, layer, object);
}

} // namespace rw
