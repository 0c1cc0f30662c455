#include "tests/support/scratch.h"

#include "core/render/images.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QProcess>

#include <fstream>

namespace rw::test {
namespace fs = std::filesystem;

Path Scratch::write(const Path& name, const std::string& bytes) const
{
    Path file = path() / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

Path Scratch::writeSheet(const Path& name, int columns, int rows) const
{
    QImage image(columns * 16, rows * 16, QImage::Format_ARGB32);
    QPainter painter(&image);
    image.fill(Qt::transparent);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            painter.fillRect(column * 16, row * 16, 16, 16, tileColor(column, row));
            painter.fillRect(column * 16, row * 16, 5, 2, Qt::white);
        }
    }
    painter.end();
    return write(name, encodePng(image));
}

Path Scratch::addMarsh() const
{
    fs::copy(fixtures() / "marsh", path() / "marsh", fs::copy_options::recursive);
    writeSheet("marsh/art/marsh.png", 4, 2);
    return path() / "marsh/maps/marsh.world";
}

std::map<Path, std::string> Scratch::contents(const Path& folder) const
{
    std::map<Path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path() / folder))
        files[entry.path().lexically_relative(path() / folder)] = entry.is_regular_file() ? must(readFile(entry)) : "";
    return files;
}

QColor tileColor(int column, int row)
{
    return {(40 + column * 37) % 256, (110 + row * 53) % 256, (90 + (column + row) * 19) % 256};
}

Ran run(const QString& program, const QStringList& arguments, const Path& folder, int mostSeconds)
{
    QProcess process;
    process.setWorkingDirectory(qPath(folder));
    process.start(program, arguments);
    const bool exited = process.waitForFinished(mostSeconds * 1000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString program()
{
    return ROOMWRIGHT_PROGRAM;
}

Ran roomwright(const QStringList& arguments, const Path& folder)
{
    return run(ROOMWRIGHT_PROGRAM, arguments, folder);
}

QImage tiledPicture(const Path& file, const QStringList& options)
{
    const Scratch scratch;
    run("tmxrasterizer", options + QStringList{qPath(file), "picture.png"}, scratch.path());
    return QImage(qPath(scratch / "picture.png")).convertToFormat(QImage::Format_ARGB32);
}

Path fixtures()
{
    return ROOMWRIGHT_FIXTURES;
}

Path corpus()
{
    const std::string folder = qEnvironmentVariable("ROOMWRIGHT_CORPUS").toStdString();
    return folder.empty() ? Path() : realPath(folder);
}

QString qPath(const Path& path)
{
    return QString::fromStdString(path.string());
}

} // namespace rw::test
