#pragma once

#include "core/registry/bejson.h"

namespace rw {

inline const std::string actorStatsTable = "ActorStats";
inline const std::string objectRulesTable = "ObjectRules";
inline const std::string assetsTable = "Assets";
inline const std::string biomeTable = "Biome";
inline const std::string portalTable = "Portal";
inline const std::string soundsTable = "Sounds";

/// One of the tables that the editor gives a meaning, as a new project has it. Its first column is its key.
struct GameTable {
    std::string file; ///< From the manifest's folder.
    std::string description;
    TableDraft draft;
    bool isOptional = false; ///< A new project has it only once it is asked for.
};

std::vector<GameTable> gameTables();
/// From words such as `name` for a string, or `name:type`.
std::vector<Column> columnsOf(std::string_view outline);
/// The rows of one of those, by the usual names of its columns. A 104 table that has other names, but the usual types
/// in the usual order, is read by position.
Result<std::vector<Json>> gameRecords(const Table& table, std::string_view name);
/// The manifest that lists them.
Table gameManifest(const std::string& databaseName);

} // namespace rw
