#include "exporters/json/json_export.h"

#include "core/foreign/file_properties.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/layout/site_json.h"
#include "core/model/names.h"
#include "core/registry/bejson.h"
#include "core/resolve/resolver.h"
#include "core/store/common_fields.h"
#include "export_schema.h"
#include "exporters/atlas/atlas_export.h"
#include "exporters/export.h"
#include "exporters/image/png_stream.h"
#include "exporters/tiled_notes.h"

#include <set>

#include <QPainter>
#include <cmath>

namespace rw {
namespace {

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
        tile.addUnless(1, "weight", details.weight);
        Json shapes = Json::array();
        for (const Object& shape : details.shapes) {
            Json points = Json::array();
            for (const Vec corner : shape.outline())
                points.push(
                    Json::object().add("x", std::round(corner.x * 64) / 64).add("y", std::round(corner.y * 64) / 64));
            const Box box = boundsOf(shape.outline());
            shapes.push(Json::object()
                            .add("shape", shapeWords.of(shape.shape))
                            .add("x", box.x)
                            .add("y", box.y)
                            .add("width", box.width)
                            .add("height", box.height)
                            .add("points", std::move(points))
                            .addUnless("", "name", shape.name)
                            .addUnless("", "class", shape.className)
                            .addUnless(Json::object(), "properties", propertiesForGame(shape.properties)));
        }
        tile.addUnless(Json::array(), "collision", std::move(shapes));
        tiles.push(tile.add("properties", propertiesForGame(details.properties)));
    }
    Json json = named(tileset.id, tileset.name, tileset.properties);
    json.add("image", tileset.isCollection() ? Json() : Json(tileset.file));
    json.add("tileWidth", tileset.tileSize.x).add("tileHeight", tileset.tileSize.y);
    json.add("offsetX", tileset.offset.x).add("offsetY", tileset.offset.y);
    json.add("transparent", writeColor(tileset.transparent)).addUnless("", "class", tileset.className);
    json.addUnless(0, "margin", tileset.margin).addUnless(0, "spacing", tileset.spacing);
    json.addUnless(false, "fitsGrid", tiled::fitsGrid(tileset))
        .addUnless(false, "keepsAspect", tiled::keepsAspect(tileset));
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
        Json times = Json::array();
        for (const int time : animation.times.empty() ? animation.times : animation.allTimes())
            times.push(time);
        animations.add(animation.name, Json::object()
                                           .add("milliseconds", animation.milliseconds)
                                           .addUnless(Json::array(), "times", std::move(times))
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

/// With the navmask of each instance whose neighbours make it differ from its room's own.
Json siteForGame(const Resolver& resolver, const Site& site)
{
    Json json = named(site.id, site.name, site.properties).addMissing(layoutAsJson(resolver.project(), site));
    const Scene scene = sceneOf(resolver.project(), {Subject::Kind::Site, site.name}).value();
    Json rooms = Json::array(block);
    for (Json room : json["rooms"].items()) {
        const SceneRoom* placed = scene.find({"", room["id"].text()});
        Json rows;
        if (placed && !placed->touching.empty() && resolver.project().room(placed->room)) {
            const Navmask mask(resolver, scene, *placed);
            rows = navmaskRows(mask);
            rows = rows == navmaskRows(Navmask(mask.ground(), {})) ? Json() : rows;
        }
        rooms.push(room.add("navmask", std::move(rows)));
    }
    return json.set("rooms", std::move(rooms));
}

Json terrainForGame(const Project& project)
{
    const TerrainTypes types(project);
    Json terrain = Json::object(block);
    for (const TerrainType& type : types.all()) {
        Json json = Json::object().add("solid", type.isSolid()).add("shape", terrainShapeWords.of(type.shape));
        terrain.add(type.key, json.add("damage", type.damage).add("speed", type.speed).add("color", type.color.text()));
    }
    return terrain;
}

Json portalsForGame(const Project& project)
{
    Json portals = Json::array(block);
    for (const Portal& each : project.portals()) {
        Json json =
            Json::object().add("id", each.id).add("room", each.room).add("column", each.cell.x).add("row", each.cell.y);
        json.add("targetRoom", each.targetRoom)
            .add("targetColumn", each.targetCell.x)
            .add("targetRow", each.targetCell.y);
        portals.push(json.add("targetWorld", each.target.world)
                         .add("targetSite", each.target.site)
                         .add("targetInstance", each.target.instance));
    }
    return portals;
}

/// The sprites, and the tiles that are used, on a few pages. A project that cannot be packed still exports.
Json atlasForGame(ExportJob& job, const Notation& notation)
{
    Json pages = Json::array();
    ImageLibrary images;
    const Result<Atlas> atlas = packAtlas(job.project, {.extrusion = 1, .largestSide = 4096, .usedOnly = true}, images);
    if (!atlas && atlas.error().cause != nothingToPack)
        job.warnings.push_back({"there is no atlas: " + atlas.error().cause});
    for (const AtlasPage& page : atlas ? atlas->pages : std::vector<AtlasPage>()) {
        Path file = "atlas" / Path(page.description["meta"]["image"].text());
        std::string png;
        streamPng(
            {page.image.width(), page.image.height()},
            [&](QImage& part, Point origin) { QPainter(&part).drawImage(-origin.x, -origin.y, page.image); },
            [&](std::string_view bytes) { png += bytes; });
        job.files.write(file, std::move(png));
        job.files.write(file.replace_extension(notation.extension), notation.spell(page.description));
        pages.push(file.generic_string());
    }
    return pages;
}

} // namespace

Result<> exportForGame(ExportJob& job, const Notation& notation)
{
    const Project& project = job.project;
    // Writes a file for each thing, and returns an object from each name to its file.
    const auto addFiles = [&](std::string_view folder, const auto& things, const auto& convert) {
        Json index = Json::object(block);
        FileNames names;
        for (const auto& [name, thing] : things) {
            const std::string file = fmt::format("{}/{}{}", folder, names.stemFor(name), notation.extension);
            job.files.write(file, notation.spell(convert(*thing)));
            index.add(name, file);
        }
        return index;
    };
    Json rooms = Json::object(block);
    FileNames names;
    for (const auto& [name, room] : project.rooms)
        rooms.add(name, fmt::format("rooms/{}{}", names.stemFor(name), notation.extension));
    job.forEachRoom([&](const ResolvedRoom& room, Output& output) {
        output.files.write(rooms[room.room->name].text(), notation.spell(roomForGame(room)));
    });

    const Settings& settings = *project.settings;
    const Resolver resolver(project);
    Json game = Json::object(block).add("format", "roomwright.export").add("version", 1).add("name", settings.name);
    game.add("movement", movementWords.of(settings.movement)).add("player", settings.player);
    game.add("tileWidth", settings.tileSize.x)
        .add("tileHeight", settings.tileSize.y)
        .add("terrain", terrainForGame(project));
    game.add("worlds",
             addFiles("worlds", project.worlds, [&](const World& world) { return worldForGame(project, world); }));
    game.add("sites", addFiles("sites", project.sites, [&](const Site& site) { return siteForGame(resolver, site); }));
    game.add("rooms", std::move(rooms)).add("portals", portalsForGame(project));
    game.add("tilesets", addFiles("tilesets", project.tilesets, tilesetForGame));
    game.add("sprites", addFiles("sprites", project.sprites, spriteForGame)).add("atlas", atlasForGame(job, notation));
    game.add("registries", addFiles("registries", project.registries,
                                    [](const Registry& registry) { return tableAsJson(registry.table); }));
    job.files.write(fmt::format("game{}", notation.extension), notation.spell(game));
    warnOfTiledNotes(project,
                     {"renderorder", "tilerendersize", "fillmode", "opacity", "halign", "valign", "bold", "italic",
                      "underline", "strikeout"},
                     job.warnings);
    return job.addImages();
}

Result<> exportJson(ExportJob& job)
{
    job.files.write("schema.json", exportSchema);
    addTypeDefinitions(job);
    return exportForGame(job, {".json", toFileText});
}

Json propertiesForGame(const Properties& properties)
{
    Json json = Json::object();
    for (const Property& property : properties)
        json.add(property.name, withExportedPaths(property.value));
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
