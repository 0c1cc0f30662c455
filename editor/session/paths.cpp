#include "editor/session/paths.h"

#include "core/database/database.h"
#include "core/model/names.h"
#include "core/store/project_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace rw::editor {

Path typedPath(const QString& typed)
{
    const QString text = typed.trimmed();
    return realPath(
        QDir::home().absoluteFilePath(text == "~" || text.startsWith("~/") ? text.mid(2) : text).toStdString());
}

QString shownPath(const Path& path)
{
    return QString::fromStdString(path.string());
}

QString briefPath(const QString& path)
{
    const QString home = QDir::homePath();
    return (path + '/').startsWith(home + '/') ? '~' + path.mid(home.size()) : path;
}

QString suggestedFolder(const std::string& name)
{
    const Path documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdString();
    const Path parent = isFolder(documents) ? documents : Path(QDir::homePath().toStdString());
    return shownPath(parent / unusedName(usableName(name), [&](const std::string& each) {
                         return isFolder(parent / each) || isFile(parent / each);
                     }));
}

PathKind kindOf(const Path& path)
{
    if (path.filename() != projectFileName && isDatabase(path))
        return PathKind::Table;
    return isFolder(path) || path.filename() == projectFileName ? PathKind::Project : PathKind::Foreign;
}

} // namespace rw::editor
