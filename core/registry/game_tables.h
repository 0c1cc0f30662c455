#pragma once

#include "core/registry/bejson.h"

namespace rw {

inline const std::string actorStatsTable = "ActorStats";
inline const std::string objectRulesTable = "ObjectRules";
inline const std::string assetsTable = "Assets";
inline const std::string biomeTable = "Biome";
inline const std::string portalTable = "Portal";

/// One of the tables that the editor gives a meaning, as a new project has it. Its first column is its key.
struct GameTable {
    std::string file; ///< From the manifest's folder.
    std::string description;
    TableDraft draft;
};

std::vector<GameTable> gameTables();
/// The manifest that lists them.
Table gameManifest(const std::string& databaseName);

} // namespace rw
