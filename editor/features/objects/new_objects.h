#pragma once

#include "editor/viewport/tool.h"

namespace rw::editor {

/// Of the palette's class, and with a new id.
Object newObject(const ToolContext& context, Shape shape);
/// For a hint: "an object of class door".
QString describeNewObject(const ToolContext& context);
/// Adds it to the current layer, or to the room's Objects if that holds none, and selects it.
void commitObject(const ToolContext& context, const Object& object);
/// Where the 0,0 of that layer is in the scene.
Vec originForNewObjects(const ToolContext& context);

} // namespace rw::editor
