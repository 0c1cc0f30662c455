#pragma once

#include "importers/import_job.h"

namespace rw::tiled {

bool isXml(std::string_view text);
/// A map becomes a room named after its file; a tileset is added by itself.
Result<> importXml(ImportJob& job, const Path& file, std::string text);

bool isWorld(std::string_view text);
/// A world becomes a site and a world named after its file, with its touching maps attached and linked.
Result<> importWorld(ImportJob& job, const Path& file, std::string text);

} // namespace rw::tiled
