#pragma once

#include "core/model/project.h"

namespace rw {

/// Follows an edit of one layer. Where terrain has changed, the tiles that were kept from another editor's rules give
/// way to the room's own rules. A cell that has been painted by hand is no longer one of those.
Room withKeptTilesReleased(const Project& project, Room room, const Layer& before, const Layer& after);

} // namespace rw
