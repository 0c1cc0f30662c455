#include "core/resolve/prefabs.h"

#include "core/edit/layer_stack.h"
#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"

namespace rw {
namespace {

template <class Content>
void layKeys(Content& into, const Content& from, const Rect& own, Point at, const Rect& cells)
{
    Grid<std::uint16_t>::Draft draft(into.cells);
    from.cells.forEachIn(own.intersected(cells.moved(-at)), [&](Point cell, std::uint16_t value) {
        draft.set(cell + at, into.cellFor(from.legend[value - 1]).value_or(0));
    });
    into.cells = draft.finish();
}

void layTiles(TileLayer& into, const TileLayer& from, const Rect& own, Point at, const Rect& cells, Size cellSize)
{
    Grid<TileCell>::Draft draft(into.cells);
    from.cells.forEachIn(own.intersected(cells.moved(-at)), [&](Point cell, TileCell tile) {
        draft.set(cell + at, into.cellFor(from.tileOf(tile)).value_or(TileCell{}));
    });
    into.cells = draft.finish();
    for (const LooseTile& each : from.loose) {
        if (const Result<TileCell> tile = into.cellFor(from.tileOf(each.tile)))
            into.loose = into.loose.inserted(into.loose.size(), {*tile, each.position + at * cellSize, each.alpha});
    }
}

void layCells(Room& room, const Room& prefab, const Layer& part, Vec corner)
{
    const Size cellSize = prefab.cellSizeOf(part);
    auto slot = std::ranges::find_if(room.layers, [&](const Shared<Layer>& layer) {
        return layer->content.index() == part.content.index()
               && (part.as<TerrainLayer>() || (layer->name == part.name && room.cellSizeOf(*layer) == cellSize));
    });
    if (slot == room.layers.end()) {
        Layer added = emptied(part);
        added.id = room.id.derive(part.id.text());
        added.nesting = 0;
        added.definition = {};
        added.overrides.clear();
        std::visit(
            [&](auto& content) {
                if constexpr (requires { content.cellSize; })
                    content.cellSize = cellSize == room.tileSize ? std::nullopt : std::optional(cellSize);
            },
            added.content);
        slot = room.layers.emplace(room.layers.end(), std::move(added));
    }
    Layer layer = **slot;
    const Point at = rounded(corner / Vec(room.cellSizeOf(layer)));
    if (auto* tiles = std::get_if<TileLayer>(&layer.content))
        layTiles(*tiles, *part.as<TileLayer>(), prefab.cellsOf(part), at, room.cellsOf(layer), cellSize);
    else if (auto* data = std::get_if<DataLayer>(&layer.content))
        layKeys(*data, *part.as<DataLayer>(), prefab.cellsOf(part), at, room.cellsOf(layer));
    else
        layKeys(std::get<TerrainLayer>(layer.content), prefab.terrain(), prefab.cells(), at, room.cells());
    *slot = std::move(layer);
}

/// Lays the cells, and returns the objects. Each has an id of its own for this instance.
std::vector<Object> layPrefab(Room& room, const Room& prefab, const Object& instance, Vec layerOffset)
{
    const Vec corner = instance.position + instance.localBox().origin();
    for (const Shared<Layer>& part : prefab.layers) {
        const auto* tiles = part->as<TileLayer>();
        if (part->as<TerrainLayer>() || part->as<DataLayer>()
            || (tiles && (!tiles->cells.empty() || !tiles->loose.empty())))
            layCells(room, prefab, *part, corner + layerOffset);
    }
    std::vector<Object> objects;
    std::map<std::string, Id> ids;
    forEachObject(prefab, [&](const Layer& layer, const Object& object) {
        Object& placed = objects.emplace_back(object);
        placed.id = ids[object.id.text()] = instance.id.derive(object.id.text());
        placed.position += corner + offsetOf(prefab, layer);
    });
    for (Object& object : objects)
        followNewIds(object.properties, ids);
    return objects;
}

/// `sourceOf` gives the room that an instance stands for, or null to leave it alone.
Room withInstancesLaid(Room room, bool keepsInstances, const std::function<const Room*(const Object&)>& sourceOf)
{
    for (std::size_t index = 0, count = room.layers.size(); index < count; ++index) {
        Layer layer = *room.layers[index];
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        if (!content)
            continue;
        const Vec offset = offsetOf(room, *room.layers[index]);
        std::vector<Shared<Object>> objects;
        for (const Shared<Object>& object : content->objects) {
            const Room* source = object->prefab.empty() ? nullptr : sourceOf(*object);
            if (!source) {
                objects.push_back(object);
                continue;
            }
            Object frame = *object;
            frame.prefab.clear();
            if (keepsInstances)
                objects.emplace_back(std::move(frame));
            for (Object& part : layPrefab(room, *source, *object, offset))
                objects.emplace_back(std::move(part));
        }
        content->objects = PersistentList(std::move(objects));
        room.layers[index] = std::move(layer);
    }
    return room;
}

/// `laid` has each prefab that is done, and nothing for those that are under way.
Room withAllLaid(const Project& project, const Room& room, std::map<std::string, std::optional<Room>>& laid)
{
    laid[room.name];
    return withInstancesLaid(room, true, [&](const Object& instance) -> const Room* {
        const Room* source = project.room(instance.prefab);
        if (source && !laid.contains(source->name)) {
            Room done = withAllLaid(project, *source, laid);
            laid[source->name] = std::move(done);
        }
        return source && laid[source->name] ? &*laid[source->name] : nullptr;
    });
}

} // namespace

std::optional<Room> withPrefabsLaid(const Project& project, const Room& room)
{
    bool hasAny = false;
    forEachObject(room, [&](const Layer&, const Object& object) { hasAny = hasAny || !object.prefab.empty(); });
    std::map<std::string, std::optional<Room>> laid;
    return hasAny ? std::optional(withAllLaid(project, room, laid)) : std::nullopt;
}

Room withPrefabsUnpacked(const Project& project, const Room& room, const std::vector<Id>& instances)
{
    return withInstancesLaid(room, false, [&](const Object& instance) {
        return std::ranges::count(instances, instance.id) > 0 ? project.room(instance.prefab) : nullptr;
    });
}

} // namespace rw
