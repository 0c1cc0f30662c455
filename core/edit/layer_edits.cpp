#include "core/edit/layer_edits.h"

#include "core/base/limits.h"
#include "core/edit/kept_tiles.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/site_edits.h"
#include "core/model/names.h"

#include <ranges>
#include <utility>

namespace rw {
namespace {

using Layers = std::vector<Shared<Layer>>;

/// A room being edited, and the range of its list that holds one layer and its members.
struct Stack {
    Room room;
    std::ptrdiff_t first = 0;
    std::ptrdiff_t end = 0;

    int nestingAt(std::ptrdiff_t index) const
    {
        return index >= 0 && index < std::ssize(room.layers) ? room.layers[index]->nesting : -1;
    }
    std::ptrdiff_t endOf(std::ptrdiff_t index) const
    {
        std::ptrdiff_t next = index + 1;
        while (nestingAt(next) > nestingAt(index))
            ++next;
        return next;
    }
    Layers taken() const { return {room.layers.begin() + first, room.layers.begin() + end}; }
    void erase() { room.layers.erase(room.layers.begin() + first, room.layers.begin() + end); }

    Result<> insert(std::ptrdiff_t index, Layers layers, int nesting)
    {
        if (room.layers.size() + layers.size() > limits::layers)
            return fail("room '{}' is at the limit of {} layers", room.name, limits::layers);
        const int shift = nesting - layers.front()->nesting;
        for (Shared<Layer>& each : layers) {
            Layer layer = *each;
            layer.nesting += shift;
            if (layer.nesting + (layer.as<GroupLayer>() ? 1 : 0) > limits::groupNesting)
                return fail("groups would be nested past the limit of {}", limits::groupNesting);
            each = std::move(layer);
        }
        room.layers.insert(room.layers.begin() + index, layers.begin(), layers.end());
        return {};
    }
};

Result<Stack> stackAt(const Project& project, const std::string& name, Id layer)
{
    RW_TRY(const Room* room, lookUpRoom(project, name));
    Stack stack{*room, std::ranges::find(room->layers, room->layer(layer), &Shared<Layer>::get) - room->layers.begin()};
    if (!room->layer(layer))
        return fail("room '{}' has no layer {}", name, layer.text());
    stack.end = stack.endOf(stack.first);
    return stack;
}

std::string unusedLayerName(const Room& room, const std::string& wanted)
{
    return unusedName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(room.layers, [&](const Shared<Layer>& other) { return other->name == name; });
    });
}

bool holdsTerrain(const Layers& layers)
{
    return std::ranges::any_of(layers, [](const Shared<Layer>& layer) { return layer->as<TerrainLayer>(); });
}

Layer emptied(Layer layer)
{
    layer.locked = false;
    layer.extras = layer.as<UnknownLayer>() ? layer.extras : Json();
    std::visit(
        [](auto& content) {
            if constexpr (requires { content.cells; }) {
                content.cells = {};
                content.legend.clear();
            }
            if constexpr (requires { content.loose; }) {
                content.loose = {};
                content.kept = {};
            }
            if constexpr (requires { content.objects; })
                content.objects = {};
        },
        layer.content);
    return layer;
}

} // namespace

Result<Project> changeLayer(const Project& project, const std::string& room, Id layer,
                            const std::function<Result<>(Layer&)>& change)
{
    RW_TRY(Stack stack, stackAt(project, room, layer));
    Shared<Layer>& slot = stack.room.layers[stack.first];
    Layer copy = *slot;
    RW_CHECK(change(copy));
    assert(copy.content.index() == slot->content.index());
    RW_CHECK(checkPosition(copy.look.offset));
    RW_CHECK(checkPosition(copy.look.parallax));
    if (copy == *slot)
        return project;
    const Shared<Layer> after = std::move(copy);
    const Shared<Layer> before = std::exchange(slot, after);
    return project.with(withKeptTilesReleased(project, std::move(stack.room), *before, *after));
}

Result<Project> addLayer(const Project& project, const std::string& room, Layer layer, Id above)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Stack stack{*old, 0, std::ssize(old->layers)};
    int nesting = 0;
    if (above) {
        RW_TRY(stack, stackAt(project, room, above));
        nesting = stack.nestingAt(stack.first) + (old->layer(above)->as<GroupLayer>() ? 1 : 0);
    }
    RW_CHECK(checkRoomSize(old->cellsOf(layer).size(), old->tileSize));
    layer.name = unusedLayerName(*old, layer.name);
    RW_CHECK(stack.insert(stack.end, {std::move(layer)}, nesting));
    return project.with(std::move(stack.room));
}

Result<Project> removeLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(Stack stack, stackAt(project, room, layer));
    if (holdsTerrain(stack.taken()))
        return fail("a room must keep its terrain layer; hide it instead");
    stack.erase();
    return withLostAnchorsDemoted(project, project.with(std::move(stack.room)), room);
}

Result<Project> duplicateLayer(const Project& project, const std::string& room, Id layer, Id copy)
{
    RW_TRY(Stack stack, stackAt(project, room, layer));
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
    RW_TRY(Stack stack, stackAt(project, room, layer));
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

Result<Project> spreadLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const Stack model, stackAt(project, room, layer));
    Project changed = project;
    for (const auto& entry : project.rooms) {
        const Room& other = *entry.second;
        const auto named = [&](std::ptrdiff_t index) {
            const auto found = std::ranges::find(other.layers, model.room.layers[index]->name,
                                                 [](const Shared<Layer>& each) { return each->name; });
            return found == other.layers.end() ? Id{} : (*found)->id;
        };
        Layer added = emptied(*model.room.layers[model.first]);
        if (named(model.first) || added.as<TerrainLayer>())
            continue;
        // Over the nearest layer below it that the other room has too, or else at the bottom.
        Stack stack{other};
        int nesting = 0;
        for (std::ptrdiff_t below = model.first - 1; below >= 0 && stack.end == 0; --below) {
            if (!named(below) || model.nestingAt(below) > added.nesting)
                continue;
            RW_TRY(stack, stackAt(project, other.name, named(below)));
            const bool inside = model.nestingAt(below) < added.nesting && other.layer(named(below))->as<GroupLayer>();
            nesting = stack.nestingAt(stack.first) + (inside ? 1 : 0);
            stack.end = inside ? stack.first + 1 : stack.end;
        }
        added.id = layer.derive(other.id.text());
        RW_CHECK(checkRoomSize(other.cellsOf(added).size(), other.tileSize));
        RW_CHECK(stack.insert(stack.end, {std::move(added)}, nesting));
        changed = changed.with(std::move(stack.room));
    }
    return changed;
}

Result<Project> adoptDefaultLayers(const Project& project, const std::string& room)
{
    RW_TRY(const Room* model, lookUpRoom(project, room));
    Settings settings = *project.settings;
    settings.layers.clear();
    for (const Shared<Layer>& each : model->layers)
        settings.layers.emplace_back(emptied(*each));
    return project.with(std::move(settings));
}

std::vector<Shared<Layer>> defaultLayers(const Project& project, IdSource& ids)
{
    Layers layers = project.settings->layers;
    if (layers.empty())
        layers = {Layer{.name = "Terrain", .content = TerrainLayer{}}, Layer{.name = "Tiles", .content = TileLayer{}},
                  Layer{.name = "Objects", .content = ObjectLayer{}}};
    for (Shared<Layer>& each : layers) {
        Layer layer = *each;
        layer.id = ids.next();
        each = std::move(layer);
    }
    return layers;
}

} // namespace rw
