#pragma once

#include "core/model/project.h"

namespace rw::editor {

/// A spawn that has a value of its own in place of one from its actor's row.
struct SpawnOverride {
    std::string room;
    Id object;
    std::string label;
    std::string column; ///< Of ActorStats.
    Json value;
};

/// By actor.
std::map<std::string, std::vector<SpawnOverride>> spawnOverridesOf(const Project& project);

} // namespace rw::editor
