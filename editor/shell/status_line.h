#pragma once

#include <QStringList>

namespace rw::editor {

class EditorContext;

/// What the mouse and keys do now.
QString statusHint(const EditorContext& editor);
/// The room, cell and terrain under the mouse or the player, and the zoom.
QString statusPlace(const EditorContext& editor);
/// The ids of the actions that are the tools of the present mode, with `-` between their groups.
QStringList toolbarOf(const EditorContext& editor);

} // namespace rw::editor
