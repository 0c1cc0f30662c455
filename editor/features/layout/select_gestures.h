#pragma once

#include "editor/viewport/tool.h"

/// The Select tool is one of these, by what the button goes down on.
namespace rw::editor {

/// On a room: selects it, and moves the selection.
std::unique_ptr<Tool> makeMoveGesture(const ToolContext& context);
/// On a room, with Ctrl: moves its site within the world.
std::unique_ptr<Tool> makeSiteGesture(const ToolContext& context);
/// On the background: selects the rooms that a box touches.
std::unique_ptr<Tool> makeBoxGesture(const ToolContext& context);

/// A grip on the border of the selected room.
struct Handle {
    Point edges; ///< For each axis: -1 moves the near edge, 1 the far one, and 0 neither.
    Vec screen;
};

/// None unless one room is selected, and is large enough on the screen to be told from its handles.
std::vector<Handle> handlesOf(const ToolContext& context);
std::unique_ptr<Tool> makeResizeGesture(const ToolContext& context, Point edges);

} // namespace rw::editor
