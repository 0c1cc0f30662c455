#pragma once

#include "core/store/files.h"

#include <QImage>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace rw::test {

/// A folder that is removed when the test ends.
class Scratch {
public:
    Path path() const { return m_folder.path().toStdString(); }
    Path operator/(const Path& name) const { return path() / name; }

    Path write(const Path& name, const std::string& bytes) const;
    /// A sheet of 16 px tiles, each of its own colour and marked so that no flip or turn looks like another.
    Path writeSheet(const Path& name, int columns, int rows) const;
    /// Copies the marsh, a small Tiled world, and returns its `.world` file.
    Path addMarsh() const;

    /// The bytes of every file in a folder and below it, hidden ones included.
    std::map<Path, std::string> contents(const Path& folder = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The colour of most of that tile in any sheet of Scratch::writeSheet().
QColor tileColor(int column, int row);

struct Ran {
    int status = -1;
    QString out;
    QString err;
};

Ran run(const QString& program, const QStringList& arguments, const Path& folder, int mostSeconds = 120);
/// The built `roomwright`.
QString program();
Ran roomwright(const QStringList& arguments, const Path& folder);
/// What Tiled's own renderer makes of a map or world; null if it fails.
QImage tiledPicture(const Path& file, const QStringList& options = {});

Path fixtures();
/// The folder of real games' files; empty if ROOMWRIGHT_CORPUS is not set.
Path corpus();
QString qPath(const Path& path);

} // namespace rw::test

#define NEED_CORPUS()                                                                                                  \
    if (rw::test::corpus().empty())                                                                                    \
    QSKIP("ROOMWRIGHT_CORPUS is not set")

#define NEED_TILED()                                                                                                   \
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())                                                     \
    QSKIP("Tiled's tmxrasterizer is not installed")
