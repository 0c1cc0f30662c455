#include "core/edit/layer_edits.h"

#include "core/base/limits.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/layer_stack.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/project_layers.h"
#include "core/edit/site_edits.h"
#include "core/model/names.h"

#include <ranges>
#include <utility>

namespace rw {

Result<Project> changeLayer(const Project& project, const std::string& room, Id layer,
                            const std::function<Result<>(Layer&)>& change)
{
    RW_TRY(LayerStack stack, LayerStack::at(project, room, layer));
    Shared<Layer>& slot = stack.room.layers[stack.first];
    Layer copy = *slot;
    RW_CHECK(change(copy));
    assert(copy.content.index() == slot->content.index());
    RW_CHECK(checkPosition(copy.look.offset));
    RW_CHECK(checkPosition(copy.look.parallax));
    noteOverrides(project, *slot, copy);
    if (copy == *slot)
        return project;
    const Shared<Layer> after = std::move(copy);
    const Shared<Layer> before = std::exchange(slot, after);
    return project.with(withKeptTilesReleased(project, std::move(stack.room), *before, *after));
}

Result<Project> addLayer(const Project& project, const std::string& room, Layer layer, Id above)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    LayerStack stack{*old, 0, std::ssize(old->layers)};
    int nesting = 0;
    if (above) {
        RW_TRY(stack, LayerStack::at(project, room, above));
        nesting = stack.nestingAt(stack.first) + (old->layer(above)->as<GroupLayer>() ? 1 : 0);
    }
    RW_CHECK(checkRoomSize(old->cellsOf(layer).size(), old->tileSize));
    layer.name = unusedLayerName(*old, layer.name);
    RW_CHECK(stack.insert(stack.end, {std::move(layer)}, nesting));
    return project.with(std::move(stack.room));
}

Result<Project> removeLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(LayerStack stack, LayerStack::at(project, room, layer));
    if (holdsTerrain(stack.taken()))
        return fail("a room must keep its terrain layer; hide it instead");
    if (std::ranges::any_of(stack.taken(), [&](const Shared<Layer>& each) { return definitionOf(project, *each); }))
        return fail("this is one of the project's layers; hide it here, or delete it from every room");
    stack.erase();
    return withLostAnchorsDemoted(project, project.with(std::move(stack.room)), room);
}

Result<Project> duplicateLayer(const Project& project, const std::string& room, Id layer, Id copy)
{
    RW_TRY(LayerStack stack, LayerStack::at(project, room, layer));
    Layers layers = stack.taken();
    if (holdsTerrain(layers))
        return fail("a room has only one terrain layer");
    std::map<std::string, Id> newIds;
    forEachObject({.layers = layers}, [&](const Layer&, const Object& object) {
        newIds[object.id.text()] = copy.derive(object.id.text());
    });
    for (Shared<Layer>& each : layers) {
        Layer made = *each;
        made.id = made.id == layer ? copy : copy.derive(made.id.text());
        made.definition = {};
        made.overrides.clear();
        made.name = unusedLayerName(stack.room, made.name);
        auto* objects = std::get_if<ObjectLayer>(&made.content);
        for (std::size_t index = 0; objects && index < objects->objects.size(); ++index) {
            Object object = *objects->objects[index];
            object.id = newIds.at(object.id.text());
            followNewIds(object.properties, newIds);
            objects->objects = objects->objects.replaced(index, std::move(object));
        }
        each = std::move(made);
    }
    RW_CHECK(stack.insert(stack.end, layers, layers.front()->nesting));
    return project.with(std::move(stack.room));
}

Result<Project> moveLayer(const Project& project, const std::string& room, Id layer, int direction)
{
    RW_TRY(LayerStack stack, LayerStack::at(project, room, layer));
    const Layers layers = stack.taken();
    int nesting = layers.front()->nesting;
    stack.erase();
    std::ptrdiff_t index = stack.first;
    const auto isGroup = [&](std::ptrdiff_t at) { return stack.room.layers[at]->as<GroupLayer>() != nullptr; };
    // A group is listed before its members, and so below them, though it is shown above.
    if (direction > 0 && stack.nestingAt(index) == nesting) {
        nesting += isGroup(index++) ? 1 : 0;
    } else if (direction > 0) {
        --nesting;
    } else if (stack.nestingAt(index - 1) > nesting || (stack.nestingAt(index - 1) == nesting && isGroup(index - 1))) {
        ++nesting;
    } else {
        nesting = stack.nestingAt(--index);
    }
    if (nesting < 0)
        return project;
    RW_CHECK(stack.insert(index, layers, nesting));
    return project.with(std::move(stack.room));
}

Result<Project> moveLayerTo(const Project& project, const std::string& room, Id layer, LayerPlace place, Id other)
{
    RW_TRY(LayerStack stack, LayerStack::at(project, room, layer));
    const Layers layers = stack.taken();
    stack.erase();
    if (!stack.room.layer(other))
        return layer == other ? Result<Project>(project) : fail("a group cannot go inside itself");
    RW_TRY(stack, LayerStack::at(stack.room, other));
    const bool inside = place == LayerPlace::Inside && stack.room.layer(other)->as<GroupLayer>();
    RW_CHECK(stack.insert(place == LayerPlace::Below ? stack.first : stack.end, layers,
                          stack.nestingAt(stack.first) + (inside ? 1 : 0)));
    return stack.room == *project.room(room) ? project : project.with(std::move(stack.room));
}

std::vector<Shared<Layer>> defaultLayers(const Project& project, IdSource& ids)
{
    Layers layers = project.settings->layers;
    if (layers.empty())
        layers = {Layer{.name = "Terrain", .content = TerrainLayer{}}, Layer{.name = "Tiles", .content = TileLayer{}},
                  Layer{.name = "Objects", .content = ObjectLayer{}}};
    for (Shared<Layer>& each : layers) {
        Layer layer = *each;
        layer.definition = layer.id;
        layer.id = ids.next();
        each = std::move(layer);
    }
    return layers;
}

} // namespace rw
