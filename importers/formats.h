#pragma once

#include "importers/import_job.h"

namespace rw {

/// Each format's reader. It is given the file as UTF-8, and is a line in the table in import.cpp.

/// A map becomes a room named after its file; a tileset is added by itself. Either may be XML or JSON.
Result<> importTiled(ImportJob& job, const Path& file, std::string text);
/// A site and a world named after its file, with its touching maps attached and linked.
Result<> importTiledWorld(ImportJob& job, const Path& file, std::string text);
/// The classes, with their enums and defaults, of a project file of Tiled's. A linked one also gives its commands.
Result<> importTiledProject(ImportJob& job, const Path& file, std::string text);

/// The same for the project file that covers this map, if there is one. It is looked for once in each folder.
void importTiledProjectAround(ImportJob& job, const Path& map);

/// Tells a file's format by its content, and reads it.
Result<> importFile(ImportJob& job, const Path& file);

Result<> importLdtk(ImportJob& job, const Path& file, std::string text);
/// A sprite named after the file: one of Aseprite's own, or the JSON that it exports with a sheet.
Result<> importAseprite(ImportJob& job, const Path& file);
Result<> importAsepriteSheet(ImportJob& job, const Path& file, std::string text);
/// A grid of words or numbers becomes the terrain of a room.
Result<> importCsv(ImportJob& job, const Path& file, std::string text);
/// A folder, manifest, zip, package or bundle; or one table.
Result<> importDatabase(ImportJob& job, const Path& path);

} // namespace rw
