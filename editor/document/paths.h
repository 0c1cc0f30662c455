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

/// Each folder among them is replaced by the files in it and below it that have one of these suffixes.
std::vector<Path> withFoldersListed(const std::vector<Path>& paths, const QStringList& suffixes);

} // namespace rw::editor
