#pragma once

#include "core/layout/scene.h"

namespace rw {

/// What a game is, to a player: the world, or else the site or room, that has a start; failing that, the first there
/// is.
Result<Subject> gameOf(const Project& project);

} // namespace rw
