#pragma once

#include "core/layout/scene.h"

#include <set>

namespace rw {

std::set<std::string> roomsWithStarts(const Project& project);

/// What a game is, to a player: the world, or else the site or room, that has a start; failing that, the first there
/// is.
Result<Subject> gameOf(const Project& project);

} // namespace rw
