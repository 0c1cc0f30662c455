#pragma once

#include "importers/import_job.h"

namespace rw {

/// Each format's reader. It is given the file as UTF-8, and is a line in the table in import.cpp.

/// A map becomes a room named after its file; a tileset is added by itself. Either may be XML or JSON.
Result<> importTiled(ImportJob& job, const Path& file, std::string text);
/// A site and a world named after its file, with its touching maps attached and linked.
Result<> importTiledWorld(ImportJob& job, const Path& file, std::string text);
Result<> importLdtk(ImportJob& job, const Path& file, std::string text);
/// A grid of words or numbers becomes the terrain of a room.
Result<> importCsv(ImportJob& job, const Path& file, std::string text);
/// A folder, manifest, zip, package or bundle; or one table.
Result<> importDatabase(ImportJob& job, const Path& path);

} // namespace rw
