#pragma once

#include "core/resolve/resolved_room.h"

#include <map>

namespace rw {

/// The terrain that a game has put into a room, by row and column. No key empties a cell.
using TerrainEdits = std::map<std::pair<int, int>, std::string>;
ResolvedRoom withTerrainEdits(ResolvedRoom room, const TerrainEdits& edits, const TerrainTypes& types);

/// Whether play may move an object or take it away, and so draws it apart from its room.
bool isLive(const Project& project, const Layer& layer, const Object& object);
/// The room's picture without those. Null if it has none.
std::shared_ptr<const ResolvedRoom> withoutLiveTiles(const Project& project, const ResolvedRoom& room);

/// The tile that is shown for one at a time, in milliseconds.
TileKey tileAt(const Tileset& tileset, const TileKey& key, long long time);
/// The last time at or before this, and the first after it, at which a tile of these tilesets changes. Nothing if none
/// is animated.
std::optional<std::pair<long long, long long>>
stillSpanAround(const ResolvedRoom& room, const std::vector<std::string>& tilesets, long long time);
/// The part of an area in which a room's tiles look other than at another time.
Rect animatedArea(const ResolvedRoom& room, const Rect& area, long long otherTime);

} // namespace rw
