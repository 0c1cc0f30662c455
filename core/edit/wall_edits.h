#pragma once

#include "core/model/project.h"

namespace rw {

/// Whether the layer's own tiles or shapes could say where the walls are.
bool canGiveWalls(const Room& room, const Layer& layer);
/// Empty cells of the terrain that the layer covers become `solid`, and `solid` ones that it does not cover are
/// emptied. Other terrain stays. Layers that are named as collision layers count with it.
Result<Project> takeWallsFrom(const Project& project, const std::string& room, Id layer);

} // namespace rw
