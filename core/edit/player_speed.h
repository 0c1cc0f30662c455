#pragma once

#include "core/model/project.h"

namespace rw {

/// In tiles a second. It is the `speed` of the player's row of ActorStats, which is in pixels.
double playerSpeed(const Project& project);
/// The row is added if there is none.
Result<Project> setPlayerSpeed(const Project& project, double tilesPerSecond, IdSource& ids);

} // namespace rw
