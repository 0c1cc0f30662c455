#pragma once

#include "core/model/project.h"
#include "core/terrain/biome.h"

/// A biome is a row of the Biome registry, and each of these changes only the characters that it must.
namespace rw {

struct ResolvedRoom;

/// One entry of a biome's `clusters` or `scatter`.
struct BiomeEntry {
    std::string biome;
    std::string list;
    std::size_t index = 0;
};

/// With a rule of each kind, made from the project's own types. The registry is added if need be.
Result<Project> newBiome(const Project& project, const std::string& id, IdSource& ids);
Result<Project> setBiomeCell(const Project& project, const std::string& biome, std::string_view column,
                             const Json& value);
Result<Project> insertBiomeEntry(const Project& project, const BiomeEntry& entry, const std::string& type);
Result<Project> setInBiomeEntry(const Project& project, const BiomeEntry& entry, std::string_view key,
                                const Json& value);
Result<Project> moveBiomeEntry(const Project& project, const BiomeEntry& entry, std::size_t to);
Result<Project> removeBiomeEntry(const Project& project, const BiomeEntry& entry);
/// Gives it a row of ObjectRules, as open ground.
Result<Project> addTerrainType(const Project& project, const std::string& type, IdSource& ids);

/// Gives a room another seed. Rooms that its terrain runs on into get the same.
Result<Project> rerollRoom(const Project& project, const std::string& room, int seed);
/// Makes the terrain that is seen the room's own, and takes its biome away.
Result<Project> bakeBiome(const Project& project, const ResolvedRoom& room);

} // namespace rw
