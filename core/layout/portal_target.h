#pragma once

#include "core/layout/scene.h"

namespace rw {

/// Which of the instances of its target room in a scene a portal means; of several, the one in the site instance that
/// it starts from. Null if none.
const SceneRoom* portalTarget(const Project& project, const Subject& subject, const Portal& portal,
                              const SceneRoom& from, std::span<const SceneRoom* const> candidates);

} // namespace rw
