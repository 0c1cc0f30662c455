#include "core/edit/project_layers.h"

#include "core/edit/kept_tiles.h"
#include "core/edit/layer_stack.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/rewriting.h"
#include "core/edit/site_edits.h"

namespace rw {
namespace {

const Layer* layerWhere(const Room& room, const std::function<bool(const Layer&)>& test)
{
    const auto found = std::ranges::find_if(room.layers, [&](const Shared<Layer>& each) { return test(*each); });
    return found == room.layers.end() ? nullptr : found->get();
}

const Layer* followerIn(const Room& room, Id definition)
{
    return layerWhere(room, [definition](const Layer& each) { return each.definition == definition; });
}

/// Whether they stand for one another, in two rooms or in a room and the project.
bool corresponds(const Layer& one, const Layer& other)
{
    if (one.content.index() != other.content.index())
        return false;
    if (one.definition && other.definition)
        return one.definition == other.definition;
    return one.as<TerrainLayer>() || one.name == other.name;
}

/// The project's layers as a room in which each follows itself, so that what places layers in rooms places them too.
Room definitionsAsRoom(const Project& project)
{
    Room room{.name = project.settings->name, .layers = project.settings->layers};
    for (Shared<Layer>& each : room.layers) {
        Layer layer = *each;
        layer.definition = layer.id;
        each = std::move(layer);
    }
    return room;
}

Project withDefinitions(const Project& project, const Room& room)
{
    Settings settings = *project.settings;
    settings.layers.clear();
    for (const Shared<Layer>& each : room.layers) {
        Layer layer = emptied(*each);
        layer.definition = {};
        layer.overrides.clear();
        settings.layers.emplace_back(std::move(layer));
    }
    return project.with(std::move(settings));
}

/// Over the nearest layer below the model's that the room has too, or else at the bottom.
Result<Room> placedLike(const Room& room, Layers layers, const LayerStack& model)
{
    const int wanted = model.nestingAt(model.first);
    LayerStack stack{room};
    int nesting = 0;
    for (std::ptrdiff_t below = model.first - 1; below >= 0 && stack.end == 0; --below) {
        const Layer* same =
            layerWhere(room, [&](const Layer& each) { return corresponds(each, *model.room.layers[below]); });
        if (!same || model.nestingAt(below) > wanted)
            continue;
        RW_TRY(stack, LayerStack::at(room, same->id));
        const bool inside = model.nestingAt(below) < wanted && same->as<GroupLayer>();
        nesting = same->nesting + (inside ? 1 : 0);
        stack.end = inside ? stack.first + 1 : stack.end;
    }
    RW_CHECK(stack.insert(stack.end, std::move(layers), nesting));
    return stack.room;
}

Room withLayer(const Project& project, Room room, Layer changed)
{
    Shared<Layer>& slot = *std::ranges::find(room.layers, room.layer(changed.id), &Shared<Layer>::get);
    if (changed == *slot)
        return room;
    const Shared<Layer> after = std::move(changed);
    const Shared<Layer> before = std::exchange(slot, after);
    return withKeptTilesReleased(project, std::move(room), *before, *after);
}

Layer inStepWith(Layer layer, const Layer& definition)
{
    for (const LayerSetting& setting : layerSettings()) {
        if (std::ranges::count(layer.overrides, setting.key) == 0)
            setting.copy(layer, definition);
    }
    return layer;
}

/// Gives a room a layer that follows the one at the model's place, by linking one that it has or adding an empty one.
Result<Room> withFollower(const Project& project, const Room& room, const LayerStack& model, const Layer& definition)
{
    if (followerIn(room, definition.id))
        return room;
    const Layer* own = layerWhere(
        room, [&](const Layer& each) { return !definitionOf(project, each) && corresponds(each, definition); });
    Layer layer = own ? *own : definition;
    layer.definition = definition.id;
    layer.overrides.clear();
    for (const LayerSetting& setting : layerSettings()) {
        if (!setting.agrees(layer, definition))
            layer.overrides.emplace_back(setting.key);
    }
    if (own)
        return withLayer(project, room, std::move(layer));
    layer.id = definition.id.derive(room.id.text());
    RW_CHECK(checkRoomSize(room.cellsOf(layer).size(), room.tileSize));
    return placedLike(room, {std::move(layer)}, model);
}

Result<Project> changeRooms(const Project& project, const std::function<Result<Room>(const Room&)>& change)
{
    Project changed = project;
    for (const auto& entry : project.rooms) {
        RW_TRY(Room room, change(*entry.second));
        if (room != *entry.second)
            changed = changed.with(std::move(room));
    }
    return changed;
}

Result<Project> shareOneLayer(const Project& before, const std::string& room, Id layer)
{
    RW_TRY(const LayerStack model, LayerStack::at(before, room, layer));
    const Layer& shared = *model.room.layers[model.first];
    // The first that is shared brings its room's other layers along, for new rooms to start with.
    Room definitions =
        definitionsAsRoom(before.settings->layers.empty() ? withDefinitions(before, model.room) : before);
    Layer definition = definitionOf(before, shared) ? *definitionOf(before, shared) : emptied(shared);
    definition.definition = {};
    definition.overrides.clear();

    const Layer* known =
        definitionOf(before, shared)
            ? definitions.layer(definition.id)
            : layerWhere(definitions, [&](const Layer& each) { return corresponds(each, definition); });
    if (known) {
        definition = *known;
        definition.definition = {};
    } else {
        definition.id = layer;
        while (definitions.layer(definition.id))
            definition.id = definition.id.derive("project");
        RW_TRY(definitions, placedLike(definitions, {definition}, model));
    }
    Project project = withDefinitions(before, definitions);
    // This very layer follows, though a lower one of the room may have its name too.
    if (Layer own = shared; !followerIn(model.room, definition.id)) {
        own.definition = definition.id;
        own.overrides.clear();
        noteOverrides(project, definition, own);
        project = project.with(withLayer(project, model.room, std::move(own)));
    }
    return changeRooms(project, [&](const Room& other) { return withFollower(project, other, model, definition); });
}

} // namespace

Result<Project> shareLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const LayerStack stack, LayerStack::at(project, room, layer));
    Project changed = project;
    for (const Shared<Layer>& each : stack.taken()) {
        RW_TRY(changed, shareOneLayer(changed, room, each->id));
    }
    return changed;
}

Result<Project> shareAllLayers(const Project& project, const std::string& room)
{
    RW_TRY(const Room* model, lookUpRoom(project, room));
    Project changed = project;
    for (const Shared<Layer>& each : model->layers) {
        RW_TRY(changed, shareOneLayer(changed, room, each->id));
        // Where the project had the layer already, this room's settings become the project's.
        const Layer own = *changed.room(room)->layer(each->id);
        if (own.overrides.empty())
            continue;
        const auto adopt = [&](Layer& definition) {
            for (const LayerSetting& setting : layerSettings())
                setting.copy(definition, own);
        };
        RW_TRY(changed, changeProjectLayer(changed, own.definition, adopt));
        RW_TRY(changed, resetOverrides(changed, room, own.id));
    }
    return changed;
}

Result<Project> unshareLayer(const Project& project, Id definition)
{
    RW_TRY(LayerStack stack, LayerStack::at(definitionsAsRoom(project), definition));
    const Layers taken = stack.taken();
    if (holdsTerrain(taken))
        return fail("every room has a terrain layer, so the project keeps that one");
    stack.erase();
    return withEachLayer(withDefinitions(project, stack.room), [&](Layer& layer) {
        if (std::ranges::any_of(taken, [&](const Shared<Layer>& each) { return each->id == layer.definition; })) {
            layer.definition = {};
            layer.overrides.clear();
        }
    });
}

Result<Project> changeProjectLayer(const Project& project, Id definition, const std::function<void(Layer&)>& change)
{
    RW_TRY(LayerStack stack, LayerStack::at(definitionsAsRoom(project), definition));
    Layer changed = *stack.room.layers[stack.first];
    change(changed);
    RW_CHECK(checkPosition(changed.look.offset));
    RW_CHECK(checkPosition(changed.look.parallax));
    stack.room.layers[stack.first] = changed;
    return changeRooms(withDefinitions(project, stack.room), [&](const Room& room) {
        const Layer* follower = followerIn(room, definition);
        return follower ? withLayer(project, room, inStepWith(*follower, changed)) : room;
    });
}

Result<Project> resetOverrides(const Project& project, const std::string& room, Id layer, std::string_view key)
{
    RW_TRY(const LayerStack stack, LayerStack::at(project, room, layer));
    Layer changed = *stack.room.layers[stack.first];
    const Layer* definition = definitionOf(project, changed);
    if (!definition)
        return fail("'{}' is not one of the project's layers", changed.name);
    std::erase_if(changed.overrides, [key](const std::string& each) { return key.empty() || each == key; });
    return project.with(withLayer(project, stack.room, inStepWith(changed, *definition)));
}

Result<Project> removeProjectLayer(const Project& project, Id definition)
{
    RW_TRY(Project changed, unshareLayer(project, definition));
    for (const auto& [name, room] : project.rooms) {
        if (const Layer* follower = followerIn(*room, definition)) {
            RW_TRY(LayerStack stack, LayerStack::at(changed, name, follower->id));
            if (holdsTerrain(stack.taken()))
                return fail("in room '{}' it holds the terrain layer, which must stay", name);
            stack.erase();
            RW_TRY(changed, withLostAnchorsDemoted(changed, changed.with(std::move(stack.room)), name));
        }
    }
    return changed;
}

Result<Project> orderProjectLayer(const Project& project, const std::string& room, Id layer)
{
    RW_TRY(const LayerStack model, LayerStack::at(project, room, layer));
    const Layer* definition = definitionOf(project, *model.room.layers[model.first]);
    const auto reordered = [&](const Room& other) -> Result<Room> {
        const Layer* follower = definition && other.id != model.room.id ? followerIn(other, definition->id) : nullptr;
        if (!follower)
            return other;
        RW_TRY(LayerStack stack, LayerStack::at(other, follower->id));
        Layers moved = stack.taken();
        stack.erase();
        return placedLike(stack.room, std::move(moved), model);
    };
    RW_TRY(const Room definitions, reordered(definitionsAsRoom(project)));
    return changeRooms(withDefinitions(project, definitions), reordered);
}

std::vector<std::string> roomsUsingLayer(const Project& project, Id definition)
{
    std::vector<std::string> names;
    const auto isEmpty = [](const Shared<Layer>& layer) {
        return layer->overrides.empty()
               && std::visit(
                   [](const auto& content) {
                       if constexpr (requires { content.loose; })
                           return content.cells.empty() && content.loose.empty();
                       else if constexpr (requires { content.cells; })
                           return content.cells.empty();
                       else if constexpr (requires { content.objects; })
                           return content.objects.empty();
                       else
                           return true;
                   },
                   layer->content);
    };
    for (const auto& [name, room] : project.rooms) {
        const Layer* follower = followerIn(*room, definition);
        if (follower && !std::ranges::all_of(LayerStack::at(*room, follower->id)->taken(), isEmpty))
            names.push_back(name);
    }
    return names;
}

Result<Project> updateLayersOf(const Project& project, const std::string& room)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    Room changed = *old;
    for (const Shared<Layer>& each : old->layers) {
        Layer layer = *each;
        if (const Layer* definition = definitionOf(project, layer)) {
            layer = inStepWith(layer, *definition);
        } else {
            layer.definition = {};
            layer.overrides.clear();
        }
        changed = withLayer(project, std::move(changed), std::move(layer));
    }
    const Room definitions = definitionsAsRoom(project);
    for (const Shared<Layer>& definition :
         followsProjectLayers(project, changed) ? project.settings->layers : Layers()) {
        RW_TRY(const LayerStack model, LayerStack::at(definitions, definition->id));
        RW_TRY(changed, withFollower(project, changed, model, *definition));
    }
    return changed == *old ? project : project.with(std::move(changed));
}

} // namespace rw
