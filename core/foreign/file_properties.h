#pragma once

#include "core/json/json.h"

/// The files that `file` properties name are copied into the project, and exported with it.
namespace rw {

/// Those under here keep the path that their game knows them by, and an export puts them at that path.
inline constexpr std::string_view gameFilesFolder = "assets/files/";

/// False for a path that leaves an export's folder, or that an export may need for a file of its own.
bool canKeepPath(const std::string& path);

/// Where an asset goes in an export.
std::string exportedPath(const std::string& asset);
/// With that for each such asset in it.
Json withExportedPaths(const Json& value);

/// Whether it names a map of Tiled's, which is not copied: it stands for a room.
bool isMapPath(const std::string& path);

} // namespace rw
