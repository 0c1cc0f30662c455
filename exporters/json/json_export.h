#pragma once

#include "core/navigation/navmask.h"
#include "core/resolve/resolved_room.h"
#include "exporters/export_job.h"

namespace rw {

inline constexpr Json::Layout block = Json::Layout::Block;

/// How values are written down.
struct Notation {
    std::string_view extension;
    std::string (*spell)(const Json& value);
};

/// `game`, and a file for each world, site, room, tileset, sprite and registry that it lists.
Result<> exportForGame(ExportJob& job, const Notation& notation);

/// The project's classes and registries, for TypeScript, C# and C++.
void addTypeDefinitions(ExportJob& job);

/// A text for each row, with a hexadecimal digit for each cell.
Json navmaskRows(const Navmask& mask);
/// Each is null if the room has none to speak of.
Json gridForGame(const Room& room);
Json heightsForGame(const Room& room);
Json roomForGame(const ResolvedRoom& room);
/// An object from each property's name to its bare value.
Json propertiesForGame(const Properties& properties);
/// Adds where a tile's pixels are: `image`, `x`, `y`, `width` and `height`.
void addPicture(Json& json, const Tileset* tileset, const TileKey& key);

} // namespace rw
