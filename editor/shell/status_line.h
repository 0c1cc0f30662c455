#pragma once

#include <QString>

namespace rw::editor {

class Workspace;

/// What the mouse and keys do now.
QString statusHint(const Workspace& app);
/// The room, cell and terrain under the mouse or the player, and the zoom.
QString statusPlace(const Workspace& app);

} // namespace rw::editor
