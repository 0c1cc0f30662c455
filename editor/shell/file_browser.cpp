#include "editor/shell/file_browser.h"

#include "core/edit/asset_edits.h"
#include "core/render/images.h"
#include "editor/document/paths.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QCollator>
#include <QFileInfo>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QTimer>

namespace rw::editor {

namespace {

bool isPictureFile(const QFileInfo& file)
{
    return file.isFile() && assetTypeOf(file.fileName().toStdString()) == "image";
}

/// Null if the file is no picture, or too large to be worth waiting for.
QImage thumbnailOf(const QString& path)
{
    constexpr int side = 192;
    constexpr qint64 largestFile = 32 << 20;
    const QImage image = QFileInfo(path).size() > largestFile
                             ? QImage()
                             : readFile(path.toStdString()).and_then(decodeImage).value_or(QImage());
    return image.width() > side || image.height() > side
               ? image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

} // namespace

FileBrowser::FileBrowser(Messages& messages, const Document& document) : m_document(document)
{
    connect(&messages, &Messages::filesWanted, this, &FileBrowser::begin);
}

void FileBrowser::begin(const FileRequest& request)
{
    m_request = request;
    m_showsAll = false;
    std::vector<Row> rows;
    const auto offer = [&](const QString& label, const QString& path) {
        if (QFileInfo(path).isDir())
            rows.push_back({.look = {.label = label, .iconName = "folder"}, .click = [this, path] { goTo(path); }});
    };
    const QString project = shownPath(m_document.projectFolder());
    offer(Tr::tr("This project"), project);
    offer(Tr::tr("Home"), QDir::homePath());
    for (const auto place : {QStandardPaths::DesktopLocation, QStandardPaths::DocumentsLocation,
                             QStandardPaths::DownloadLocation, QStandardPaths::PicturesLocation})
        offer(QStandardPaths::displayName(place), QStandardPaths::writableLocation(place));
    offer(Tr::tr("Computer"), QDir::rootPath());
    m_places.setRows(std::move(rows));

    Path start = !request.start.empty() ? request.start
                 : m_hasBeenUsed        ? m_folder.filesystemAbsolutePath()
                                        : Path((project.isEmpty() ? QDir::homePath() : project).toStdString());
    while (!isFolder(start) && start != start.parent_path())
        start = start.parent_path();
    goTo(shownPath(start));
    emit wanted();
}

bool FileBrowser::takesFolder() const
{
    return m_request.mode == FileRequest::Mode::Folder || m_request.mode == FileRequest::Mode::FilesOrFolder;
}

QString FileBrowser::verb() const
{
    return m_request.mode == FileRequest::Mode::NewFile            ? Tr::tr("Save")
           : takesFolder() && m_chosen.empty() && m_name.isEmpty() ? Tr::tr("Choose This Folder")
                                                                   : Tr::tr("Choose");
}

QString FileBrowser::advice() const
{
    return m_chosen.size() > 1 ? Tr::tr("%1 chosen").with(m_chosen.size())
           : m_request.mode == FileRequest::Mode::FilesOrFolder
               ? Tr::tr("Ctrl or Shift chooses several; or choose a whole folder")
               : QString();
}

QString FileBrowser::resolved(const QString& typed) const
{
    return typed.startsWith('~') ? shownPath(typedPath(typed)) : QDir::cleanPath(m_folder.absoluteFilePath(typed));
}

void FileBrowser::goTo(const QString& path)
{
    const QFileInfo target(resolved(path));
    if (!target.isDir() || !target.isReadable()) {
        m_fault =
            (target.isDir() ? Tr::tr("%1 cannot be read") : Tr::tr("There is no folder %1")).with(target.filePath());
        emit changed();
        return;
    }
    m_folder.setPath(target.filePath());
    m_name.clear();
    m_loading.cancel();
    m_thumbnails.clear();
    m_wantedThumbnails.clear();
    list();
}

void FileBrowser::list()
{
    m_listed = m_folder.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::NoSort);
    m_listed.removeIf([this](const QFileInfo& each) {
        return !each.isDir()
               && (m_request.mode == FileRequest::Mode::Folder
                   || !(m_showsAll || m_request.suffixes.isEmpty()
                        || m_request.suffixes.contains(each.suffix(), Qt::CaseInsensitive)));
    });
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(m_listed, [&](const QFileInfo& a, const QFileInfo& b) {
        return a.isDir() != b.isDir() ? a.isDir() : collator(a.fileName(), b.fileName());
    });
    m_hasPictures = std::ranges::any_of(m_listed, isPictureFile);
    m_chosen.clear();
    m_anchor = 0;
    m_fault.clear();
    show();
}

void FileBrowser::show()
{
    m_entries.setRows(static_cast<int>(m_listed.size()), -1, [this](int index) { return rowAt(index); });
    emit changed();
}

Row FileBrowser::rowAt(int index)
{
    const QFileInfo file = m_listed.value(index);
    Row row{.look = {.label = file.fileName(),
                     .iconName = file.isDir()          ? "folder"
                                 : isPictureFile(file) ? "image"
                                                       : "file",
                     .selected = m_chosen.contains(index)},
            .click = [this, index] { choose(index); },
            .doubleClick = [this, file] { file.isDir() ? goTo(file.filePath()) : finish({file.filePath()}); }};
    if (!isPictureFile(file))
        return row;
    if (const auto [known, isNew] = m_thumbnails.try_emplace(file.filePath()); isNew) {
        m_wantedThumbnails.append(file.filePath());
        QTimer::singleShot(0, this, &FileBrowser::loadThumbnails);
    } else if (!known->second.isNull()) {
        row.look.iconName.clear();
        row.drawing = {
            [image = known->second](const PaintContext& context, const Box& box) { context.drawFitted(box, image); }};
    }
    return row;
}

void FileBrowser::loadThumbnails()
{
    constexpr qsizetype atOnce = 12;
    if (m_loading.isBusy() || m_wantedThumbnails.isEmpty())
        return;
    // The last that were asked for are the ones in view.
    const QStringList paths = m_wantedThumbnails.last(std::min(atOnce, m_wantedThumbnails.size()));
    m_wantedThumbnails.resize(m_wantedThumbnails.size() - paths.size());
    m_loading.start(
        [paths](const CancelToken&) {
            Thumbnails loaded;
            for (const QString& path : paths)
                loaded[path] = thumbnailOf(path);
            return loaded;
        },
        [this](const Thumbnails& loaded) {
            for (const auto& [path, image] : loaded)
                m_thumbnails[path] = image;
            show();
            loadThumbnails();
        });
}

void FileBrowser::choose(int index)
{
    const Qt::KeyboardModifiers held =
        m_request.mode == FileRequest::Mode::FilesOrFolder ? QGuiApplication::keyboardModifiers() : Qt::NoModifier;
    if (!held.testFlag(Qt::ControlModifier))
        m_chosen.clear();
    if (held.testFlag(Qt::ShiftModifier)) {
        for (int each = std::min(m_anchor, index); each <= std::max(m_anchor, index); ++each)
            m_chosen.insert(each);
    } else {
        m_anchor = index;
        if (m_chosen.erase(index) == 0)
            m_chosen.insert(index);
    }
    m_name = m_chosen.size() == 1 ? m_listed[*m_chosen.begin()].fileName() : QString();
    m_fault.clear();
    show();
}

void FileBrowser::chooseAll()
{
    for (int index = 0; m_request.mode == FileRequest::Mode::FilesOrFolder && index < m_listed.size(); ++index) {
        if (m_listed[index].isFile())
            m_chosen.insert(index);
    }
    show();
}

void FileBrowser::setName(const QString& name)
{
    m_name = name;
    m_chosen.clear();
    m_fault.clear();
    show();
}

void FileBrowser::setShowsAll(bool all)
{
    m_showsAll = all;
    list();
}

void FileBrowser::accept()
{
    QStringList paths;
    for (const int index : m_chosen)
        paths.append(m_listed[index].filePath());
    if (paths.size() > 1)
        return finish(paths);

    const QFileInfo target(paths.isEmpty() ? resolved(m_name.trimmed()) : paths.front());
    const bool isNew = m_request.mode == FileRequest::Mode::NewFile;
    if (target.isDir())
        return takesFolder() && !m_name.endsWith('/') ? finish({target.filePath()}) : goTo(target.filePath());
    if (isNew && target.dir().exists())
        return finish(
            {target.suffix().isEmpty() ? target.filePath() + '.' + m_request.suffixes.value(0) : target.filePath()});
    if (target.exists() && m_request.mode != FileRequest::Mode::Folder)
        return finish({target.filePath()});
    m_fault = isNew || target.exists() ? Tr::tr("There is no folder %1").with(isNew ? target.path() : target.filePath())
                                       : Tr::tr("There is no file or folder %1").with(target.filePath());
    emit changed();
}

void FileBrowser::finish(const QStringList& paths)
{
    std::vector<Path> chosen;
    for (const QString& path : paths)
        chosen.emplace_back(path.toStdString());
    m_folder.setPath(QFileInfo(paths.front()).path());
    m_hasBeenUsed = true;
    emit finished();
    if (const auto action = std::exchange(m_request.chosen, {}))
        action(chosen);
}

} // namespace rw::editor
