#include "editor/document/paths.h"

#include "core/model/names.h"
#include "core/store/project_folder.h"

#include <QDir>
#include <QStandardPaths>
#include <Qt>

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

std::vector<Path> withFoldersListed(const std::vector<Path>& paths, const QStringList& suffixes)
{
    std::vector<Path> files;
    for (const Path& path : paths) {
        if (!isFolder(path)) {
            files.push_back(path);
            continue;
        }
        for (const Path& file : listFiles(path).value_or(std::vector<Path>())) {
            if (suffixes.contains(shownPath(file.extension()).mid(1), Qt::CaseInsensitive))
                files.push_back(path / file);
        }
    }
    return files;
}

} // namespace rw::editor
