#include "core/check/problems.h"
#include "core/resolve/terrain_types.h"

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
            if (const auto* tiles = layer->as<TileLayer>();
                tiles && !tiles->rules.empty() && !project.ruleSet(tiles->rules))
                problems.push_back(
                    {Problem::Severity::Error, fmt::format("The rule set '{}' is missing", tiles->rules), subject});
        }
        const TerrainLayer& terrain = room->terrain();
        for (std::size_t index = 0; index < terrain.legend.size(); ++index) {
            if (!types.contains(terrain.legend[index]) && isPainted(terrain, index))
                problems.push_back({Problem::Severity::Error,
                                    fmt::format("The terrain '{}' has no row in ObjectRules", terrain.legend[index]),
                                    subject});
        }
    }
}

} // namespace rw
