#pragma once

#include "core/check/problems.h"

namespace rw::editor {

class Workspace;

/// Brings a room to the canvas, and in it a point in its pixels, or an object, which is then selected.
void goToRoom(Workspace& app, const std::string& room, const std::optional<Vec>& position, Id object);
void goToProblem(Workspace& app, const Problem& problem);

} // namespace rw::editor
