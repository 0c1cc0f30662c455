#pragma once

#include "editor/canvas/overlay_painter.h"
#include "editor/canvas/scene_view.h"

namespace rw::editor {

/// The names of a room's objects, and arrows to the objects and points that their properties refer to.
void drawObjectNotes(const OverlayPainter& overlay, const SceneView& view, const Project& project,
                     const SceneRoom& placed);

} // namespace rw::editor
