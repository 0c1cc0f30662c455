#pragma once

#include "editor/viewport/tool.h"

namespace rw::editor {

/// Waits for a click on an object in any room.
std::unique_ptr<Tool> makeReferenceGesture(const ToolContext& context, std::function<void(Id)> chosen);
/// Waits for a click anywhere, and gives it from the position of the selected object.
std::unique_ptr<Tool> makePointGesture(const ToolContext& context, std::function<void(Vec)> chosen);

} // namespace rw::editor
