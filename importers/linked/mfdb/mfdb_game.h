#pragma once

#include "importers/import_job.h"
#include "importers/linked/game_edit.h"
#include "importers/linked/own_parts.h"

/// An MFDB game. Its tables are the project's registries, and its rooms are made from those, and kept in step with
/// them.
namespace rw::linked {

/// The whole path of the manifest of a database that is in a folder and has levels; otherwise empty.
Path manifestOfGame(const Path& path);

/// Adds rooms, a site and sprites for the tables that the job's project has.
Result<> readDatabaseGame(ImportJob& job, const Path& manifest, bool readsSprites = true);

/// The game has no table of biomes, so the project's folder may have one that the manifest does not list.
Project withOwnBiomes(const Path& folder, Project own);

IdAliases mfdbAliasesOf(const Room& room);

/// Makes the change to a room in the tables. Either may be null.
Result<> writeLevelTables(GameEdit& edit, const Room* old, const Room* room);

} // namespace rw::linked
