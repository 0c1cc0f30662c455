#pragma once

#include "editor/viewport/tool.h"

/// What all that points at objects has in common.
namespace rw::editor {

inline constexpr Switch snapSwitch{"tools/snap", true};

/// To half a tile of the room being edited, unless Alt is held or snapping is off; then to a pixel.
Vec snapped(const ToolContext& context, Vec inLayer, Qt::KeyboardModifiers modifiers);

/// The point of the floor of the room being edited that is seen at a point, which differs where cells are lifted.
Vec onTheFloor(const ToolContext& context, Vec inLayer);

/// The topmost object of a room that is near a point of the scene, or none. A small one wins over a large one that it
/// is in.
Id objectAt(const ToolContext& context, const SceneRoom& room, Vec scene, bool evenIfLocked = false);

/// `origin` is where its layer's 0,0 is in the scene.
void outlineObject(const OverlayPainter& overlay, const Object& object, Vec origin, const QColor& color, double width);
void drawObjectGhost(const OverlayPainter& overlay, const ToolContext& context, const Object& object, Vec origin);

} // namespace rw::editor
