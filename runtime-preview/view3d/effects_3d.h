#pragma once

#include "core/mesh/camera_3d.h"
#include "runtime-preview/presentation/figures.h"

namespace rw::runtime {

/// As drawEffects(), over what the player sees. The surface is the camera's viewport.
void drawEffectsIn3d(Surface& surface, const Game& game, const Camera3d& camera, double blend,
                     const std::deque<LoggedEvent>& log, double scale = 1);

} // namespace rw::runtime
