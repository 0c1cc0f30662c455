#include "exporters/json/json_export.h"

#include "core/layout/site_json.h"
#include "core/model/names.h"
#include "core/registry/bejson.h"
#include "core/store/common_fields.h"
#include "exporters/export.h"

#include <set>

namespace rw {
namespace {

constexpr Json::Layout block = Json::Layout::Block;

Json named(Id id, const std::string& name, const Properties& properties)
{
    return Json::object(block).add("id", id.text()).add("name", name).add("properties", propertiesForGame(properties));
}

Json worldForGame(const Project& project, const World& world)
{
    return named(world.id, world.name, world.properties).addMissing(layoutAsJson(project, world));
}

Json tilesetForGame(const Tileset& tileset)
{
    Json tiles = Json::array(block);
    for (const auto& [key, details] : tileset.tiles) {
        Json frames = Json::array();
        for (const AnimationFrame& frame : details.frames) {
            Json json = Json::object();
            addPicture(json, &tileset, frame.tile);
            frames.push(json.add("milliseconds", frame.milliseconds));
        }
        Json tile = Json::object();
        addPicture(tile, &tileset, key);
        tile.add("class", details.className).add("terrain", details.terrain).add("frames", std::move(frames));
        tiles.push(tile.add("properties", propertiesForGame(details.properties)));
    }
    Json json = named(tileset.id, tileset.name, tileset.properties);
    json.add("image", tileset.isCollection() ? Json() : Json(tileset.file));
    json.add("tileWidth", tileset.tileSize.x).add("tileHeight", tileset.tileSize.y);
    json.add("offsetX", tileset.offset.x).add("offsetY", tileset.offset.y);
    json.add("transparent", writeColor(tileset.transparent));
    return json.add("tiles", std::move(tiles));
}

Json spriteForGame(const SpriteSheet& sprite)
{
    const auto rectOf = [](const Rect& rect) {
        return Json::object().add("x", rect.x).add("y", rect.y).add("width", rect.width).add("height", rect.height);
    };
    Json animations = Json::object(block);
    for (const Animation& animation : sprite.animations) {
        Json frames = Json::array();
        for (const Point frame : animation.frames)
            frames.push(rectOf(sprite.regionOf(frame)));
        animations.add(animation.name, Json::object()
                                           .add("milliseconds", animation.milliseconds)
                                           .add("loop", animation.loops)
                                           .add("frames", std::move(frames)));
    }
    const Vec origin = -sprite.boxAt({}).origin();
    Json json = Json::object(block).add("id", sprite.id.text()).add("name", sprite.name).add("image", sprite.file);
    json.add("frameWidth", sprite.frameSize.x)
        .add("frameHeight", sprite.frameSize.y)
        .add("originX", origin.x)
        .add("originY", origin.y);
    return json.add("hitbox", sprite.hitbox.empty() ? Json() : rectOf(sprite.hitbox))
        .add("animations", std::move(animations));
}

/// Writes a file for each thing, and returns an object from each name to its file.
template <class T, class Convert>
Json addFiles(FileBatch& files, std::string_view folder, const ByName<T>& things, Convert convert)
{
    Json index = Json::object(block);
    std::set<std::string> taken;
    for (const auto& [name, thing] : things) {
        // A registry's name comes from a manifest, and can be any text.
        const std::string stem = unusedName(checkName(name) ? name : usableName(name), [&](const std::string& other) {
            return !taken.insert(foldCase(other)).second;
        });
        const std::string file = fmt::format("{}/{}.json", folder, stem);
        files.write(file, toFileText(convert(thing)));
        index.add(name, file);
    }
    return index;
}

} // namespace

Result<FileBatch> exportJson(const Project& project, Warnings& /*warnings*/)
{
    const TerrainTypes types(project);
    Json terrain = Json::object(block);
    for (const TerrainType& type : types.all())
        terrain.add(type.key, Json::object()
                                  .add("solid", type.isSolid())
                                  .add("shape", terrainShapeWords.of(type.shape))
                                  .add("damage", type.damage)
                                  .add("speed", type.speed)
                                  .add("color", type.color.text()));

    FileBatch files;
    const Settings& settings = *project.settings;
    Json game = Json::object(block).add("format", "roomwright.export").add("version", 1).add("name", settings.name);
    game.add("movement", movementWords.of(settings.movement)).add("player", settings.player);
    game.add("tileWidth", settings.tileSize.x)
        .add("tileHeight", settings.tileSize.y)
        .add("terrain", std::move(terrain));
    game.add("worlds", addFiles(files, "worlds", project.worlds,
                                [&](const auto& world) { return worldForGame(project, *world); }));
    game.add("sites", addFiles(files, "sites", project.sites, [&](const auto& site) {
                 return named(site->id, site->name, site->properties).addMissing(layoutAsJson(project, *site));
             }));
    game.add("rooms", addFiles(files, "rooms", project.rooms,
                               [&](const auto& room) { return roomForGame(resolve(project, room, types)); }));
    game.add("tilesets", addFiles(files, "tilesets", project.tilesets,
                                  [](const auto& tileset) { return tilesetForGame(*tileset); }));
    game.add("sprites",
             addFiles(files, "sprites", project.sprites, [](const auto& sprite) { return spriteForGame(*sprite); }));
    game.add("registries", addFiles(files, "registries", project.registries,
                                    [](const auto& registry) { return tableAsJson(registry->table); }));
    files.write("game.json", toFileText(game));
    RW_CHECK(addImages(files, project));
    return files;
}

Json propertiesForGame(const Properties& properties)
{
    Json json = Json::object();
    for (const Property& property : properties)
        json.add(property.name, property.value);
    return json;
}

void addPicture(Json& json, const Tileset* tileset, const TileKey& key)
{
    const std::optional<TilePicture> picture = tileset ? tileset->pictureOf(key) : std::nullopt;
    const Rect region = picture ? picture->region : Rect{};
    json.add("image", picture ? Json(picture->file) : Json()).add("x", region.x).add("y", region.y);
    json.add("width", region.width).add("height", region.height);
}

} // namespace rw
