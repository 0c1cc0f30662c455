#pragma once

#include "core/store/files.h"

#include <QString>

namespace rw::editor {

/// A path as a designer types it: `~` is the home folder, and a relative one starts there too.
Path typedPath(const QString& typed);
QString shownPath(const Path& path);
/// With `~` for the home folder.
QString briefPath(const QString& path);

/// A folder of about this name, not yet there, where the designer keeps documents.
QString suggestedFolder(const std::string& name);

enum class PathKind { Project, Table, Foreign };
PathKind kindOf(const Path& path);

} // namespace rw::editor
