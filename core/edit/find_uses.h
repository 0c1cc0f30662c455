#pragma once

#include "core/model/project.h"

namespace rw {

// What can be looked for throughout a project, besides a Tile, whose flips do not count.
struct TerrainUse {
    std::string key;
};
struct ClassUse {
    std::string name;
};
struct ValueUse {
    std::string property; ///< With none, any.
    std::string value;    ///< As it is typed. An item of a list counts.
};
using UseQuery = std::variant<Tile, TerrainUse, ClassUse, ValueUse>;

/// The uses in one layer of a room, in one object, or in one other thing.
struct FoundUse {
    enum class Holder { Room, Tileset, RuleSet, Biome, Stamp, Class, ProjectLayer };

    Holder holder = Holder::Room;
    std::string name; ///< Of the holder.
    std::string part; ///< The layer, object, tile or field.
    std::size_t count = 1;
    std::optional<Vec> position; ///< Of the first, in the room's pixels.
    Id object;
    Id layer;

    bool operator==(const FoundUse&) const = default;
};

std::vector<FoundUse> findUses(const Project& project, const UseQuery& query);

struct ReplacedUses {
    Project project;
    std::vector<FoundUse> uses;
};
/// Changes just what findUses() finds. The two must be of one kind. A tile keeps its flips, and a value its property's
/// type: if the new one does not fit that anywhere, nothing is replaced.
Result<ReplacedUses> replaceUses(const Project& project, const UseQuery& query, const UseQuery& replacement);

} // namespace rw
