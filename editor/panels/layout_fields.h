#pragma once

#include "editor/canvas/scene_view.h"
#include "editor/panels/form.h"

namespace rw::editor {

/// The inspector's fields for the selected link, or for where the selected room is placed and what it is linked to.
void addLayoutFields(Form& form, const SceneView& view);
/// Those for the selected room's anchors and portals, whether it is a gateway, and where its site is in the world.
void addWorldFields(Form& form, const Project& project, SceneView& view);

} // namespace rw::editor
