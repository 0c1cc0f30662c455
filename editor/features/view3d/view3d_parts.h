#pragma once

#include "editor/api/registrar.h"
#include "editor/features/view3d/view_3d.h"

/// The parts of this feature, each of which is a file.
namespace rw::editor {

/// The camera on the canvas, where it can be dragged and turned.
void addCameraOverlay(Registrar& add, View3d& view);
/// For terrain types, rooms and objects, in a game in the first person or while the tab is open.
void addLookSections(Registrar& add, View3d& view);

} // namespace rw::editor
