#include "core/edit/object_edits.h"
#include "core/foreign/tiled_conventions.h"
#include "core/layout/site_layout.h"
#include "exporters/tiled/tmx_map.h"
#include <set>

namespace rw::tiled {
namespace {

/// Those of the site, and under them those of each world that is that site alone.
Json worldProperties(ExportJob& job, const Site& site, Dialect dialect)
{
    Properties properties = site.properties;
    for (const auto& [name, world] : job.project.worlds) {
        if (world->sites.size() == 1 && world->sites.entry(0).second.site == site.name)
            std::ranges::copy_if(world->properties, std::back_inserter(properties),
                                 [&](const Property& each) { return !findProperty(properties, each.name); });
    }
    std::set<std::string> losses;
    XmlDocument document;
    addProperties(document.root("world"), properties, losses);
    document.placeFileProperties(job.project, 0, dialect, losses);
    addLosses(job.warnings, losses, site.name + ".world");
    return asTiledJson(document.node())["properties"];
}

std::string worldText(ExportJob& job, const Site& site, Dialect dialect)
{
    Json maps = Json::array(Json::Layout::Block);
    for (const auto& [id, instance, bounds] : layOut(job.project, site)) {
        Json map = Json::object()
                       .add("fileName", instance->room + mapExtension(dialect))
                       .add("x", bounds.x)
                       .add("y", bounds.y);
        maps.push(map.add("width", bounds.width).add("height", bounds.height));
    }
    return toFileText(Json::object(Json::Layout::Block)
                          .add("maps", std::move(maps))
                          .addMissing(site.extras[notesKey])
                          .addMissing(Json().add("onlyShowAdjacentMaps", false))
                          .addUnless({}, "properties", worldProperties(job, site, dialect))
                          .add("type", "world"));
}

/// The tile that is the picture of a class, if that is stretched over its objects, as Tiled stretches a tile object.
std::optional<Tile> stretchedTileOf(const Project& project, const std::string& className)
{
    const ObjectClass* kind = project.settings->classNamed(className);
    const SpriteSheet* sprite = kind && kind->fit == SpriteFit::Stretch ? project.sprite(kind->sprite) : nullptr;
    for (const auto& [name, tileset] : sprite ? project.tilesets : ByName<Tileset>()) {
        const Rect region = sprite->regionOf(sprite->stillFrame());
        const Point cell = (region.origin() - tileset->margin) / (tileset->tileSize + tileset->spacing);
        if (const TileKey key{.row = cell.y, .column = cell.x};
            tileset->file == sprite->file && tileset->pictureOf(key)->region == region)
            return Tile{name, key};
    }
    return std::nullopt;
}

ResolvedRoom withStretchedTiles(const Project& project, ResolvedRoom resolved)
{
    std::map<std::string, std::optional<Tile>> tiles;
    std::vector<Id> pictured;
    forEachObject(*resolved.room, [&](const Layer&, const Object& object) {
        if (!tiles.contains(object.className))
            tiles[object.className] = stretchedTileOf(project, object.className);
        if (tiles[object.className] && object.shape == Shape::Rectangle && !object.localBox().empty())
            pictured.push_back(object.id);
    });
    const Result<Project> changed =
        pictured.empty() ? project : changeObjects(project, resolved.room->name, pictured, [&](Object& object) {
            object.shape = Shape::Tile;
            object.tile = *tiles[object.className];
        });
    if (changed && !pictured.empty())
        resolved.room = *changed->rooms.find(resolved.room->name);
    return resolved;
}

Result<> exportMaps(ExportJob& job, Dialect dialect)
{
    RW_CHECK(job.addImages());
    const ExportedTilesets tilesets = addTilesets(job, job.project, dialect);
    const TerrainTileset terrain(job.project, dialect);
    terrain.addFiles(job.files);
    std::string numbering;
    for (const TerrainType& type : terrain.types())
        numbering += type.key + '\n';

    job.forEachRoom(
        [&](const ResolvedRoom& room, Output& output) {
            addMap(output, job.project, withStretchedTiles(job.project, room), tilesets, terrain, dialect);
        },
        numbering);
    for (const auto& [name, site] : job.project.sites) {
        job.files.write(name + ".world", worldText(job, *site, dialect));
        std::set<int> depths;
        for (const auto& [id, instance] : site->instances)
            depths.insert(instance->depth);
        if (depths.size() > 1)
            job.warnings.push_back({"Tiled has no depths, so all the rooms of this site are at one", name + ".world"});
    }
    for (const auto& [name, world] : job.project.worlds) {
        if (world->sites.size() > 1)
            job.warnings.push_back(
                {fmt::format("the world '{}' has several sites, and Tiled gets a .world file for each", name)});
    }
    if (!job.project.portals().empty())
        job.warnings.push_back({"Tiled's format has no place for portals"});
    return {};
}

} // namespace
} // namespace rw::tiled

namespace rw {

Result<> exportTmx(ExportJob& job)
{
    return tiled::exportMaps(job, tiled::Dialect::Xml);
}

Result<> exportTmj(ExportJob& job)
{
    return tiled::exportMaps(job, tiled::Dialect::Json);
}

} // namespace rw
