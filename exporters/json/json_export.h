#pragma once

#include "core/resolve/resolved_room.h"
#include "core/store/file_batch.h"

namespace rw {

/// `game.json`, and a file for each world, site, room, tileset and registry that it lists.
Result<FileBatch> exportJson(const Project& project, Warnings& warnings);

Json roomForGame(const ResolvedRoom& room);
/// An object from each property's name to its bare value.
Json propertiesForGame(const Properties& properties);
/// Adds where a tile's pixels are: `image`, `x`, `y`, `width` and `height`.
void addPicture(Json& json, const Tileset* tileset, const TileKey& key);

} // namespace rw
