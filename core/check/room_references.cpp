#include "core/check/problems.h"
#include "core/resolve/terrain_types.h"
#include "core/terrain/biome.h"

#include <set>

namespace rw {
namespace {

bool isPainted(const TerrainLayer& terrain, std::size_t legendIndex)
{
    for (const auto& [key, chunk] : terrain.cells.chunks()) {
        if (std::ranges::find(*chunk, legendIndex + 1) != chunk->end())
            return true;
    }
    return false;
}

/// The tilesets that have tiles in the layer at places that they do not have.
std::set<std::string> outgrownTilesets(const Project& project, const TileLayer& tiles)
{
    std::vector<Point> furthest(tiles.legend.size() + 1, Point(-1));
    for (const auto& [key, chunk] : tiles.cells.chunks()) {
        for (const TileCell cell : *chunk)
            furthest[cell.source] = {std::max<int>(furthest[cell.source].x, cell.column),
                                     std::max<int>(furthest[cell.source].y, cell.row)};
    }
    std::set<std::string> names;
    for (std::size_t index = 0; index < tiles.legend.size(); ++index) {
        const Tileset* tileset = furthest[index + 1].x < 0 ? nullptr : project.tileset(tiles.legend[index].tileset);
        if (tileset
            && (tileset->isCollection() ? !tileset->details({.image = tiles.legend[index].image})
                                        : project.assets.contains(tileset->file)
                                              && !Rect::at({}, tileset->gridSize()).contains(furthest[index + 1])))
            names.insert(tileset->name);
    }
    return names;
}

} // namespace

void checkRoomReferences(const Project& project, Problems& problems)
{
    const TerrainTypes types(project);
    for (const auto& [name, room] : project.rooms) {
        const Subject subject{Subject::Kind::Room, name};
        for (const std::string& tileset : room->usedTilesets()) {
            if (!project.tileset(tileset))
                problems.push_back(
                    {Problem::Severity::Error, fmt::format("The tileset '{}' is missing", tileset), subject});
        }
        for (const Shared<Layer>& layer : room->layers) {
            const auto* tiles = layer->as<TileLayer>();
            for (const std::string& tileset : tiles ? outgrownTilesets(project, *tiles) : std::set<std::string>())
                problems.push_back(
                    {Problem::Severity::Warning,
                     fmt::format("Layer '{}' has tiles that are not in the tileset '{}'", layer->name, tileset),
                     subject});
            if (tiles && !tiles->rules.empty() && !project.ruleSet(tiles->rules))
                problems.push_back(
                    {Problem::Severity::Error, fmt::format("The rule set '{}' is missing", tiles->rules), subject});
        }
        if (!room->biome.empty() && !findBiome(project, room->biome))
            problems.push_back(
                {Problem::Severity::Error, fmt::format("The biome '{}' is missing", room->biome), subject});
        if (const std::optional<Biome> biome = findBiome(project, room->biome); biome && !biome->fault.empty())
            problems.push_back(
                {Problem::Severity::Error, fmt::format("In the biome '{}', {}", room->biome, biome->fault), subject});
        const TerrainLayer& terrain = room->terrain();
        for (std::size_t index = 0; index < terrain.legend.size(); ++index) {
            if (!types.contains(terrain.legend[index]) && !project.sprite(terrain.legend[index])
                && isPainted(terrain, index))
                problems.push_back({Problem::Severity::Error,
                                    fmt::format("The terrain '{}' has no row in ObjectRules", terrain.legend[index]),
                                    subject});
        }
    }
}

} // namespace rw
