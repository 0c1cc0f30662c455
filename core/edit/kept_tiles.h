#pragma once

#include "core/model/project.h"

namespace rw {

/// Follows an edit of one layer. Where terrain has changed, the tiles that were kept from another editor's rules give
/// way to the room's own rules. A cell that has been painted by hand is no longer one of those.
Room withKeptTilesReleased(const Project& project, Room room, const Layer& before, const Layer& after);

/// Hands a layer's kept tiles to its rules, all at once. Cells that were painted by hand stay.
TileLayer withoutKeptTiles(TileLayer tiles);

/// Does that to every layer of the room that has rules.
Result<Project> retileRoom(const Project& project, const std::string& room);

/// The same for each layer whose rules stack, where anything that those read differs from `before`.
Project withStaleStacksReleased(const Project& before, Project after);

} // namespace rw
