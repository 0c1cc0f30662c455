#pragma once

#include "core/layout/scene.h"
#include "editor/viewport/camera.h"

namespace rw::editor {

/// In the screen's pixels.
struct LinkArrow {
    Vec from;
    Vec to;
};

/// A short arrow across the seam of rooms that touch, and a long one between rooms that do not.
/// Nothing if the rooms are too small on the screen to carry one.
std::optional<LinkArrow> arrowOf(const Camera& camera, const Scene& scene, const SceneLink& link);

} // namespace rw::editor
