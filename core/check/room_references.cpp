#include "core/check/checks.h"
#include "core/edit/biome_edits.h"
#include "core/registry/game_tables.h"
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
    const std::vector<Point> furthest = tiles.furthestTiles();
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

void checkRoomReferences(const RoomInProject& checked, Problems& problems)
{
    const auto& [room, project, resolver, registryKeys] = checked;
    const auto report = [&](std::string message, Problem::Severity severity = Problem::Severity::Error) {
        problems.push_back({severity, std::move(message), checked.subject()});
    };
    for (const std::string& tileset : room.usedTilesets()) {
        if (!project.tileset(tileset))
            report(fmt::format("The tileset '{}' is missing", tileset));
    }
    for (const Shared<Layer>& layer : room.layers) {
        const auto* tiles = layer->as<TileLayer>();
        for (const std::string& tileset : tiles ? outgrownTilesets(project, *tiles) : std::set<std::string>())
            report(fmt::format("Layer '{}' has tiles that are not in the tileset '{}'", layer->name, tileset),
                   Problem::Severity::Warning);
        if (tiles && !tiles->rules.empty() && !project.ruleSet(tiles->rules))
            report(fmt::format("The rule set '{}' is missing", tiles->rules));
    }
    if (const std::optional<Biome> biome = findBiome(project, room.biome); !biome && !room.biome.empty())
        report(fmt::format("The biome '{}' is missing", room.biome));
    else if (biome && !biome->fault.empty())
        report(fmt::format("In the biome '{}', {}", room.biome, biome->fault));

    const TerrainLayer& terrain = room.terrain();
    for (std::size_t index = 0; index < terrain.legend.size(); ++index) {
        const std::string& key = terrain.legend[index];
        if (resolver.terrainTypes().contains(key) || project.sprite(key) || !isPainted(terrain, index))
            continue;
        report(fmt::format("The terrain '{}' has no row in ObjectRules", key));
        const auto addRow = [key](const Project& before, IdSource& ids) { return addTerrainType(before, key, ids); };
        problems.back().fix = {"Add a row for it, as open ground", addRow, true};
    }
}

} // namespace rw
