#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/edit/room_origin.h"
#include "core/edit/room_resize.h"
#include "core/edit/wall_edits.h"
#include "core/foreign/game_layout.h"
#include "core/foreign/tiled_conventions.h"
#include "importers/linked/own_parts.h"

namespace rw::linked {
namespace {

// Keys in the extras of an own part.
const std::string aliasesKey = "ids";
const std::string objectNamesKey = "objectNames";
const std::string placeKey = "place";
const std::string orderKey = "ownOrder";

/// Copies what the format cannot hold of a layer that it does hold.
void copyOwnSettings(Format format, Layer& to, const Layer& from)
{
    to.look.inFront = from.look.inFront;
    if (format == Format::Tiled)
        return;
    to.locked = from.locked;
    to.className = from.className;
    to.properties = from.properties;
    to.look.tint = from.look.tint;
    if (linkOf(to)["isUnderTiles"].isTrue() || linkOf(to)["part"] == "background")
        to.look.visible = from.look.visible;
    if (format == Format::Mfdb) {
        to.look = from.look;
        to.name = from.name;
    }
}

/// As they are read: the terrain, the cells' objects, and the actors.
bool hasUsualMfdbLayers(const Room& room)
{
    return std::ranges::is_sorted(room.layers, {}, [](const Shared<Layer>& layer) {
        return isOwnLayer(*layer) ? 3 : layer->as<ObjectLayer>() ? 2 : layer->as<DataLayer>() ? 1 : 0;
    });
}

bool hasOwnSettings(Format format, const Layer& layer)
{
    Layer plain = layer;
    const bool isHidden = linkOf(layer)["isUnderTiles"].isTrue() && layer.as<TerrainLayer>();
    const std::string name = layer.as<TerrainLayer>()  ? "Terrain"
                             : layer.as<ObjectLayer>() ? "Objects"
                                                       : mfdb::objectTypeLayer;
    copyOwnSettings(format, plain,
                    {.name = name, .look = {.visible = !isHidden, .inFront = tiled::isNamedAsInFront(layer.name)}});
    return plain != layer;
}

void copyOwnSettings(Format format, Room& to, const Room& from)
{
    to.noise = from.noise;
    to.biomeAcrossSite = from.biomeAcrossSite;
    to.biomeOffset = from.biomeOffset;
    to.seed = from.seed;
    to.edges = from.edges;
    if (format != Format::Mfdb) {
        to.biome = from.biome;
        to.victory = from.victory;
    }
    if (format != Format::Tiled)
        to.className = from.className;
}

bool isBlankTerrain(const Room& room, Layer layer)
{
    if (auto* terrain = std::get_if<TerrainLayer>(&layer.content); terrain && terrain->cells.empty())
        terrain->legend.clear();
    return layer == blankTerrainOf(room.id);
}

void applyAliases(Room& room, const Json& aliases, const Json& names)
{
    std::map<std::string, Id> newIds;
    for (std::size_t index = 0; index < aliases.keys().size(); ++index) {
        if (const std::optional<Id> id = Id::parse(aliases.items()[index].text()))
            newIds[aliases.keys()[index]] = *id;
    }
    const auto follow = [&](auto& thing) {
        if (const auto alias = newIds.find(thing.id.text()); alias != newIds.end())
            thing.id = alias->second;
        followNewIds(thing.properties, newIds);
    };
    followNewIds(room.properties, newIds);
    for (Shared<Layer>& slot : room.layers) {
        Layer layer = *slot;
        follow(layer);
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        for (std::size_t index = 0; content && index < content->objects.size(); ++index) {
            Object object = *content->objects[index];
            follow(object);
            object.name = names.find(object.id.text()) ? names[object.id.text()].text() : object.name;
            content->objects = content->objects.replaced(index, std::move(object));
        }
        slot = std::move(layer);
    }
}

void insertOwnLayer(Room& room, Layer layer)
{
    const std::span<const Json> place = layer.extras[placeKey].items();
    const auto wanted = [&](std::size_t part) { return part < place.size() ? place[part].integer().value_or(0) : 0; };
    const auto isTerrain = [](const Shared<Layer>& each) { return each->as<TerrainLayer>() != nullptr; };
    if (layer.as<TerrainLayer>() && !isOwnLayer(room.terrainLayer()))
        return;
    if (layer.as<TerrainLayer>())
        std::erase_if(room.layers, isTerrain);
    const auto at = room.layers.begin() + std::clamp<long long>(wanted(0), 0, std::ssize(room.layers));
    const int deepest = at == room.layers.begin() ? 0 : at[-1]->nesting + (at[-1]->as<GroupLayer>() ? 1 : 0);
    layer.nesting =
        static_cast<int>(std::clamp<long long>(wanted(1), at == room.layers.end() ? 0 : (*at)->nesting, deepest));
    layer.extras.remove(placeKey);
    room.layers.emplace(at, std::move(layer));
}

} // namespace

std::optional<Room> ownPartOf(const Room& room, const IdAliases& aliases, bool hasOwnExtent)
{
    const Format format = formatOf(room).value_or(Format::Tiled);
    const Room blank{.id = naturalIdOf("room", room.name),
                     .name = linkOf(room)["name"].text(),
                     .size = room.size,
                     .tileSize = room.tileSize,
                     .trim = room.trim};
    Room part = blank;
    part.id = room.id;
    part.name = room.name;
    copyOwnSettings(format, part, room);
    part.heights = room.heights;
    const bool hasOwnOrder = format == Format::Mfdb && !hasUsualMfdbLayers(room);

    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        Layer layer = *room.layers[index];
        if (isOwnLayer(layer) ? index + 1 == room.layers.size() && isBlankTerrain(room, layer)
                              : !hasOwnSettings(format, layer) && !hasOwnOrder)
            continue;
        if (isOwnLayer(layer)) {
            layer.extras.set(placeKey, Point(index, std::exchange(layer.nesting, 0)));
        } else {
            layer = {
                .id = layer.id, .name = layer.name, .content = GroupLayer{}, .look = {.visible = layer.look.visible}};
            copyOwnSettings(format, layer, *room.layers[index]);
        }
        part.layers.emplace_back(std::move(layer));
    }

    Json ids = Json::object(Json::Layout::Block);
    for (const auto& [natural, id] : aliases)
        ids.addUnless(natural.text(), natural.text(), id.text());
    Json names = Json::object(Json::Layout::Block);
    forEachObject(room, [&](const Layer&, const Object& object) {
        if (format == Format::Ldtk)
            names.addUnless("", object.id.text(), object.name);
    });
    Json extras = room.extras;
    extras.remove(linkKeyName);
    extras.remove(tiled::notesKey);
    // Where an infinite map begins is in its file.
    const bool needsOrigin =
        !linkOf(room)["infinite"].isTrue() || !part.layers.empty() || !part.heights.cells.empty() || hasOwnExtent;
    if (!needsOrigin)
        extras.remove("movedOrigin");
    part.extras = Json()
                      .addMissing(extras)
                      .addUnless(false, ownExtentKey, hasOwnExtent)
                      .addUnless(false, orderKey, hasOwnOrder)
                      .addUnless(Json::object(), aliasesKey, std::move(ids))
                      .addUnless(Json::object(), objectNamesKey, std::move(names));
    if (part == blank)
        return std::nullopt;

    part.extras.set(linkKeyName, linkOf(room));
    if (std::ranges::none_of(part.layers, [](const Shared<Layer>& layer) { return layer->as<TerrainLayer>(); }))
        part.layers.emplace_back(Layer{.id = room.id.derive("no terrain"), .content = TerrainLayer{}});
    return part;
}

Room withOwnPart(Room room, const Room& part)
{
    const Format format = formatOf(room).value_or(Format::Tiled);
    copyOwnSettings(format, room, part);
    if (part.extras.find(aliasesKey) || part.extras.find(objectNamesKey))
        applyAliases(room, part.extras[aliasesKey], part.extras[objectNamesKey]);

    // The map may have been resized in another editor.
    const bool isInfinite = linkOf(room)["infinite"].isTrue();
    Room stored = part;
    stored.tileSize = room.tileSize;
    const Result<Project> fitted =
        moveRoomEdges(Project().with(stored), part.name,
                      Rect::at(isInfinite ? movedOrigin(room) - movedOrigin(part) : Point{}, room.size));
    room.heights = fitted ? fitted->room(part.name)->heights : Heights();
    for (const Shared<Layer>& own : (fitted ? *fitted->room(part.name) : part).layers) {
        const auto slot = std::ranges::find(room.layers, own->id, [](const Shared<Layer>& layer) { return layer->id; });
        if (isOwnLayer(*own) && (fitted || part.size == room.size)
            && (slot == room.layers.end() || own->as<TerrainLayer>())) {
            insertOwnLayer(room, *own);
        } else if (!isOwnLayer(*own) && slot != room.layers.end()) {
            Layer layer = **slot;
            copyOwnSettings(format, layer, *own);
            *slot = std::move(layer);
        }
    }
    if (part.extras[orderKey].isTrue())
        std::ranges::stable_sort(room.layers, {}, [&](const Shared<Layer>& layer) {
            return std::ranges::find(part.layers, layer->id, [](const Shared<Layer>& own) { return own->id; })
                   - part.layers.begin();
        });
    Json extras = part.extras;
    for (const std::string& key :
         {aliasesKey, objectNamesKey, orderKey, ownExtentKey, std::string(isInfinite ? "movedOrigin" : "")})
        extras.remove(key);
    room.extras.addMissing(extras);
    return room;
}

Room withWallsMarked(Room room, const LinkedGame& game)
{
    for (Shared<Layer>& slot : room.layers) {
        const bool walls =
            linkOf(*slot)["isTerrain"].isTrue()
            || (canGiveWalls(*slot) && std::ranges::count(game.wallLayers, foldCase(trimmed(slot->name))) > 0);
        if (slot->walls == walls)
            continue;
        Layer layer = *slot;
        layer.walls = walls;
        slot = std::move(layer);
    }
    return room;
}

} // namespace rw::linked
