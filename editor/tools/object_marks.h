#pragma once

#include "editor/tools/room_selection.h"
#include "editor/tools/tool.h"

/// What the object tools have in common.
namespace rw::editor {

/// To half a tile of the room being edited, unless Alt is held or snapping is off; then to a pixel.
Vec snapped(const ToolContext& context, Vec inLayer, Qt::KeyboardModifiers modifiers);

/// The topmost object of a room that is near a point of the scene, or none. A small one wins over a large one that it
/// is in.
Id objectAt(const ToolContext& context, const SceneRoom& room, Vec scene, bool evenIfLocked = false);

/// `origin` is where its layer's 0,0 is in the scene.
void outlineObject(const OverlayPainter& overlay, const Object& object, Vec origin, const QColor& color, double width);
void drawObjectGhost(const OverlayPainter& overlay, const ToolContext& context, const Object& object, Vec origin);

/// Of the palette's class, and with a new id.
Object newObject(const ToolContext& context, Shape shape);
/// Adds it to the current layer, or to the room's Objects if that holds none, and selects it.
void commitObject(const ToolContext& context, const Object& object);
/// Where the 0,0 of that layer is in the scene.
Vec originForNewObjects(const ToolContext& context);

/// Waits for a click on an object in any room.
std::unique_ptr<Tool> makeReferenceGesture(const ToolContext& context, std::function<void(Id)> chosen);

/// Waits for a click anywhere, and gives it from the position of the selected object.
std::unique_ptr<Tool> makePointGesture(const ToolContext& context, std::function<void(Vec)> chosen);

} // namespace rw::editor
