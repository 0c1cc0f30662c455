#include "core/resolve/baking.h"

#include "core/base/parallel.h"
#include "core/model/names.h"
#include "core/resolve/auto_tiles.h"
#include "core/resolve/resolver.h"

#include <set>

namespace rw {
namespace {

ObjectLayer withFields(const ResolvedRoom& room, ObjectLayer layer, BuiltInFields builtIn)
{
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        const std::string& className = room.classOf(*layer.objects[index]);
        const ObjectClass* kind = room.settings->classNamed(className);
        if (!kind || kind->fields.empty()
            || (builtIn == BuiltInFields::Left && !room.settings->classes.contains(className)))
            continue;
        Object object = *layer.objects[index];
        for (const Property& property : room.propertiesOf(object)) {
            if (!property.value.isNull() && kind->field(property.name)
                && !findProperty(object.properties, property.name))
                object.properties.push_back(property);
        }
        layer.objects = layer.objects.replaced(index, std::move(object));
    }
    return layer;
}

Room bakedRoom(const ResolvedRoom& resolved, BuiltInFields builtIn)
{
    Room room = *resolved.room;
    room.biome.clear();
    for (const ResolvedLayer& each : resolved.layers) {
        Layer layer = *each.layer;
        if (layer.as<TileLayer>())
            layer.content = bakedTiles(resolved, each);
        else if (layer.as<TerrainLayer>())
            layer.content = TerrainLayer{resolved.terrainKeys()};
        else if (const auto* objects = layer.as<ObjectLayer>())
            layer.content = withFields(resolved, *objects, builtIn);
        // A prefab may have brought it.
        const auto own = std::ranges::find(room.layers, layer.id, [](const Shared<Layer>& other) { return other->id; });
        (own == room.layers.end() ? room.layers.emplace_back() : *own) = std::move(layer);
    }
    return room;
}

struct Placing {
    std::string site;
    std::string instance;
    std::shared_ptr<const ResolvedRoom> room;
};

/// The instances of rooms that their surroundings can change, and then each room that has no such instance, by itself.
std::vector<Placing> placingsOf(const Project& project)
{
    const Resolver resolver(project);
    std::vector<Placing> placings;
    std::set<std::string> placed;
    bool mayVary = !project.ruleSets.empty();
    for (const auto& [name, room] : project.rooms)
        mayVary = mayVary || room->biomeAcrossSite;
    for (const auto& [name, site] : mayVary ? project.sites : ByName<Site>()) {
        const Scene scene = sceneOf(project, {Subject::Kind::Site, name}).value();
        for (const SceneRoom& each : scene.rooms) {
            if (const auto room = resolver.room(scene, each);
                room && (room->reach >= 0 || room->room->biomeAcrossSite)) {
                placings.push_back({name, each.key.instance, room});
                placed.insert(each.room);
            }
        }
    }
    for (const auto& [name, room] : project.rooms) {
        if (!placed.contains(name))
            placings.push_back({"", "", resolver.room(name)});
    }
    return placings;
}

} // namespace

Project baked(const Project& project, BuiltInFields builtIn)
{
    const std::vector<Placing> placings = placingsOf(project);
    std::map<const ResolvedRoom*, Room> rooms;
    std::vector<const ResolvedRoom*> distinct;
    for (const Placing& placing : placings) {
        if (rooms.try_emplace(placing.room.get()).second)
            distinct.push_back(placing.room.get());
    }
    forEachInParallel(distinct.size(),
                      [&](std::size_t index) { rooms.at(distinct[index]) = bakedRoom(*distinct[index], builtIn); });

    Project result = project;
    std::map<std::string, std::vector<std::string>> variants;
    for (const auto& [siteName, id, resolved] : placings) {
        Room room = rooms.at(resolved.get());
        const std::string original = room.name;
        std::vector<std::string>& names = variants[original];
        const auto same = std::ranges::find_if(
            names, [&](const std::string& name) { return result.room(name)->layers == room.layers; });
        room.name = same != names.end() ? *same
                    : names.empty()     ? original
                                        : unusedName(usableName(original), result.rooms);
        if (room.name != original) {
            room.id = room.id.derive(room.name);
            room.extras.set(variantOfKey, original);
            Site site = *result.site(siteName);
            Instance instance = *site.instance(id);
            instance.room = room.name;
            site.instances = site.instances.with(id, std::move(instance));
            result = result.with(std::move(site));
        }
        if (same == names.end()) {
            names.push_back(room.name);
            result = result.with(std::move(room));
        }
    }
    return result;
}

} // namespace rw
