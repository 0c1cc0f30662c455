#include "core/edit/room_edits.h"

#include "core/base/limits.h"
#include "core/edit/lookup.h"
#include "core/model/names.h"

namespace rw {
namespace {

Result<> appendLayer(Room& room, Layer layer)
{
    if (room.layers.size() >= limits::layers)
        return fail("room '{}' is at the limit of {} layers", room.name, limits::layers);
    layer.name = unusedName(layer.name, [&](const std::string& name) {
        return std::ranges::any_of(room.layers, [&](const Shared<Layer>& other) { return other->name == name; });
    });
    room.layers.emplace_back(std::move(layer));
    return {};
}

Room withoutStarts(Room room)
{
    for (Shared<Layer>& shared : room.layers) {
        const auto* objects = shared->as<ObjectLayer>();
        for (std::size_t index = objects ? objects->objects.size() : 0; index-- > 0;) {
            if (shared->as<ObjectLayer>()->objects[index]->className != startClass)
                continue;
            Layer layer = *shared;
            auto& list = std::get<ObjectLayer>(layer.content).objects;
            list = list.erased(index);
            shared = std::move(layer);
        }
    }
    return room;
}

} // namespace

Result<Project> newRoom(const Project& project, const std::string& name, Size size, Size tileSize, IdSource& ids)
{
    RW_CHECK(checkNewName("room", name, project.rooms));
    RW_CHECK(checkRoomSize(size, tileSize));
    Room room{.id = ids.next(), .name = name, .size = size, .tileSize = tileSize};
    room.layers.emplace_back(Layer{.id = ids.next(), .name = "Terrain", .content = TerrainLayer{}});
    room.layers.emplace_back(Layer{.id = ids.next(), .name = "Tiles", .content = TileLayer{}});
    room.layers.emplace_back(Layer{.id = ids.next(), .name = "Objects", .content = ObjectLayer{}});
    return project.with(std::move(room));
}

Result<Project> changeLayer(const Project& project, const std::string& room, Id layer,
                            const std::function<Result<>(Layer&)>& change)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room changed = *old;
    const auto slot = std::ranges::find(changed.layers, layer, [](const Shared<Layer>& each) { return each->id; });
    if (slot == changed.layers.end())
        return fail("room '{}' has no layer {}", room, layer.text());
    Layer copy = **slot;
    RW_CHECK(change(copy));
    assert(copy.content.index() == (*slot)->content.index());
    if (copy == **slot)
        return project;
    *slot = std::move(copy);
    return project.with(std::move(changed));
}

Result<Project> addTileLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room changed = *old;
    RW_CHECK(appendLayer(changed, {.id = layer, .name = "Tiles", .content = TileLayer{}}));
    return project.with(std::move(changed));
}

Result<Project> placeStart(const Project& project, const std::string& room, Vec position, IdSource& ids)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room target = withoutStarts(*old);
    return addObject(
        project.with(std::move(target)), room,
        {.id = ids.next(), .className = std::string(startClass), .shape = Shape::Point, .position = position}, ids);
}

Result<Project> addObject(const Project& project, const std::string& room, const Object& object, IdSource& ids)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room target = *old;
    const auto found = std::ranges::find_if(target.layers, [](const Shared<Layer>& layer) {
        return layer->as<ObjectLayer>() && layer->name.starts_with("Objects") && !layer->locked && layer->nesting == 0
               && layer->look.offset == Vec{};
    });
    const Id layerId = found == target.layers.end() ? ids.next() : (*found)->id;
    if (found == target.layers.end())
        RW_CHECK(appendLayer(target, {.id = layerId, .name = "Objects", .content = ObjectLayer{}}));
    return changeLayer(project.with(std::move(target)), room, layerId, [&](Layer& layer) -> Result<> {
        auto& objects = std::get<ObjectLayer>(layer.content).objects;
        objects = objects.inserted(objects.size(), object);
        return {};
    });
}

} // namespace rw
