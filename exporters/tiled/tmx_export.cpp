#include "core/layout/site_layout.h"
#include "exporters/tiled/tmx_map.h"
#include <set>

namespace rw::tiled {
namespace {

std::string worldText(const Project& project, const Site& site, Dialect dialect)
{
    Json maps = Json::array(Json::Layout::Block);
    for (const auto& [id, instance, bounds] : layOut(project, site)) {
        Json map = Json::object()
                       .add("fileName", instance->room + mapExtension(dialect))
                       .add("x", bounds.x)
                       .add("y", bounds.y);
        maps.push(map.add("width", bounds.width).add("height", bounds.height));
    }
    return toFileText(Json::object(Json::Layout::Block)
                          .add("maps", std::move(maps))
                          .add("onlyShowAdjacentMaps", false)
                          .add("type", "world"));
}

Result<> exportMaps(ExportJob& job, Dialect dialect)
{
    RW_CHECK(job.addImages());
    const ExportedTilesets tilesets = addTilesets(job.files, job.project, dialect);
    const TerrainTileset terrain(job.project, dialect);
    terrain.addFiles(job.files);
    std::string numbering;
    for (const TerrainType& type : terrain.types())
        numbering += type.key + '\n';
    job.forEachRoom([&](const ResolvedRoom& room, Output& output) { addMap(output, room, tilesets, terrain, dialect); },
                    Id{}.derive(numbering).text());
    for (const auto& [name, site] : job.project.sites) {
        job.files.write(name + ".world", worldText(job.project, *site, dialect));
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
