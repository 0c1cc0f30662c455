#include "exporters/tiled/tmx_export.h"

#include "core/base/parallel.h"
#include "core/layout/site_layout.h"
#include "exporters/export.h"
#include "exporters/tiled/tmx_map.h"

namespace rw::tiled {
namespace {

std::string worldText(const Project& project, const Site& site)
{
    Json maps = Json::array(Json::Layout::Block);
    for (const auto& [id, instance, bounds] : layOut(project, site)) {
        Json map = Json::object().add("fileName", instance->room + ".tmx").add("x", bounds.x).add("y", bounds.y);
        maps.push(map.add("width", bounds.width).add("height", bounds.height));
    }
    return toFileText(Json::object(Json::Layout::Block)
                          .add("maps", std::move(maps))
                          .add("onlyShowAdjacentMaps", false)
                          .add("type", "world"));
}

} // namespace

Result<FileBatch> exportTmx(const Project& project, Warnings& warnings)
{
    FileBatch files;
    RW_CHECK(addImages(files, project));
    const ExportedTilesets tilesets = addTilesets(files, project);
    const TerrainTileset terrain(project);
    terrain.addFiles(files);

    const TerrainTypes types(project);
    std::vector<std::string> maps(project.rooms.size());
    std::vector<Warnings> mapWarnings(maps.size());
    forEachInParallel(maps.size(), [&](std::size_t index) {
        maps[index] =
            mapText(resolve(project, project.rooms.entry(index).second, types), tilesets, terrain, mapWarnings[index]);
    });
    for (std::size_t index = 0; index < maps.size(); ++index) {
        files.write(project.rooms.entry(index).first + ".tmx", std::move(maps[index]));
        warnings.insert(warnings.end(), mapWarnings[index].begin(), mapWarnings[index].end());
    }
    for (const auto& [name, site] : project.sites)
        files.write(name + ".world", worldText(project, *site));
    return files;
}

} // namespace rw::tiled
