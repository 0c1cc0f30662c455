#include "editor/features/project/file_watcher.h"

#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/merge/merging.h"
#include "core/render/aseprite.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "editor/document/document.h"
#include "editor/ui/tr.h"
#include "importers/linked/linked_game.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QWindow>

namespace rw::editor {

namespace {

/// A program writes a file in several steps, and only the last leaves it whole.
constexpr int quietMilliseconds = 80;
/// Where the system cannot tell of changes, and while they have to wait.
constexpr int retryMilliseconds = 500;
constexpr int absenceMilliseconds = 3000;

/// A file that has become unreadable is noted as damaged, and stays as it was last read.
Result<Project> withLastGoodFiles(const Project& disk, const Project& saved)
{
    FileTexts texts;
    for (const auto& [file, error] : disk.damaged) {
        if (const FileText text = textOf(saved, file))
            texts[file] = text;
    }
    RW_TRY(Project project, withTexts(disk, texts));
    project.damaged = disk.damaged;
    project.assets = saved.assets;
    return project;
}

/// A room that is linked goes by the game's file.
std::string shownNameOf(const Project& project, const std::string& file)
{
    for (const auto& [name, room] : project.storage ? project.rooms : ByName<Room>()) {
        if (file == "rooms/" + name + ".room.json" && !sourceOf(project, *room).empty())
            return sourceOf(project, *room).filename().string();
    }
    return file;
}

} // namespace

FileWatcher::FileWatcher(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &FileWatcher::startLook);
    connect(new QSocketNotifier(m_watch.descriptor(), QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [this] {
                if (m_watch.takeNews())
                    lookIn(quietMilliseconds);
            });
    // A network drive tells of nothing.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] { lookIn(quietMilliseconds); });
    connect(&document, &Document::replaced, this, [this] { m_folder.clear(); });
    connect(&document, &Document::stateChanged, this, &FileWatcher::followHome);
}

void FileWatcher::followHome()
{
    if (const Path folder = m_document.projectFolder(); std::exchange(m_folder, folder) != folder) {
        m_stamps.clear();
        m_vanished.clear();
        lookIn(quietMilliseconds);
    }
}

void FileWatcher::lookIn(int milliseconds)
{
    if (!m_soon.isActive() || m_soon.remainingTime() > milliseconds)
        m_soon.start(milliseconds);
}

FileWatcher::Look FileWatcher::lookAt(Look look)
{
    if (stampsOf(look.folder, look.saved) != look.stamps)
        look.found = reloadProject(look.folder, look.saved, look.stamps, readGame);
    return look;
}

std::optional<FileWatcher::Look> FileWatcher::nextLook() const
{
    return m_folder.empty() ? std::nullopt : std::optional(Look{m_folder, m_document.home()->saved, m_stamps});
}

void FileWatcher::startLook()
{
    const std::optional<Look> next = nextLook();
    if (!next)
        return;
    if (m_looking.isBusy() || !mayInterrupt())
        return lookIn(m_looking.isBusy() ? quietMilliseconds : retryMilliseconds);
    m_looking.start(
        [this, next](const CancelToken&) {
            Look look = *next;
            // Before the look, so that nothing falls between the two.
            look.isWatched = m_watch.watch(look.folder, look.saved);
            return lookAt(std::move(look));
        },
        [this](const Look& look) {
            if (!look.isWatched)
                lookIn(retryMilliseconds);
            endLook(look);
        });
}

void FileWatcher::endLook(const Look& look)
{
    if (look.folder != m_folder)
        return;
    const bool isGone = !isProjectFolder(m_folder);
    if (m_document.setHomeMissing(isGone) && isGone)
        m_messages.refuse(
            Tr::tr("the project's folder has been moved or deleted; put it back, or save into another folder"));
    if (!look.found || isGone)
        return m_goneFor.invalidate();
    // If anything has been saved or begun meanwhile, the next look is the one to go by.
    if (m_document.home()->saved != look.saved || !mayInterrupt()
        || (*look.found && shouldWaitFor(**look.found, look.saved)))
        return lookIn(retryMilliseconds);
    takeIn(look);
}

bool FileWatcher::shouldWaitFor(const Project& disk, const Project& saved)
{
    const std::vector<std::string> files = changedFiles(saved, disk);
    const bool areOnlyGone = !files.empty() && std::ranges::none_of(files, [&](const std::string& file) {
        return isFile(m_folder / file) || (disk.storage && textOf(disk, file));
    });
    if (areOnlyGone && !m_goneFor.isValid())
        m_goneFor.start();
    if (!areOnlyGone || m_goneFor.hasExpired(absenceMilliseconds))
        m_goneFor.invalidate();
    return m_goneFor.isValid();
}

void FileWatcher::takeInAssets(const ByName<Asset>& assets)
{
    const ByName<Asset> saved = m_document.home()->saved.assets;
    if (saved == assets)
        return;
    std::map<std::string, Size> sizes;
    QStringList contested;
    saved.diff(assets, [&](const std::string& file, const Shared<Asset>* old, const Shared<Asset>* now) {
        if (const Shared<Asset>* own = m_document.committed().assets.find(file);
            own && old && now && *own != *old && *own != *now)
            contested.append(toQt(file));
        if (const Result<Size> size = now ? (*now)->read().and_then(measureImage) : fail(""))
            sizes[file] = *size;
    });
    m_document.amend([&](Project& project, bool isSaved) {
        saved.diff(assets, [&](const std::string& file, const Shared<Asset>* old, const Shared<Asset>* now) {
            // A step in which the designer has replaced or deleted the file keeps that.
            if (const Shared<Asset>* own = project.assets.find(file); own && old ? *own != *old : own != old)
                return;
            project.assets = now ? project.assets.with(file, *now) : project.assets.without(file);
            if (sizes.contains(file) && !isSaved)
                project = withEach(project, &Project::tilesets,
                                   [&](Tileset& tileset) { tileset.noteImageSize(file, sizes.at(file)); });
        });
        if (!isSaved)
            project = withAsepriteFollowed(project);
    });
    if (!contested.isEmpty())
        m_messages.alert(Tr::tr("Changes from outside conflict with yours"),
                         {Tr::tr("Another program has changed %1, and so have you. Saving keeps yours, and backs up "
                                 "theirs. Undo your changes to have theirs.")
                              .with(contested.join(", "))
                              .toStdString()});
}

bool FileWatcher::takeInNow()
{
    m_fault.clear();
    const std::optional<Look> next = nextLook();
    const std::optional<Look> look = next ? std::optional(lookAt(*next)) : std::nullopt;
    // With the project's folder gone or unreadable, the save itself says what is wrong.
    return !look || !look->found || !*look->found || takeIn(*look);
}

bool FileWatcher::takeIn(const Look& look)
{
    if (*look.found)
        takeInAssets((*look.found)->assets);
    const Project saved = m_document.home()->saved;
    const Result<Project> disk =
        look.found->and_then([&](const Project& found) { return withLastGoodFiles(found, saved); });
    FileTexts returned;
    for (const auto& [file, text] : m_vanished) {
        if (disk && textOf(*disk, file) && !textOf(saved, file))
            returned[file] = text;
    }
    IdSource ids = IdSource::random();
    const Result<MergedProject> merged = disk.and_then([&](const Project& theirs) {
        return mergeProjects(withTexts(saved, returned).value_or(saved), m_document.committed(), theirs, ids);
    });
    if (!merged) {
        if (std::exchange(m_fault, merged.error().text()) != m_fault)
            m_messages.refuse(Tr::tr("changes from outside are not taken in: %1").with(m_fault));
        return false;
    }
    m_fault.clear();
    m_stamps = look.stamps;
    if (*disk == saved) {
        // A game's files may have changed only in what means nothing here.
        if (disk->storage.get() != saved.storage.get())
            m_document.markSaved({look.folder, *disk});
        return true;
    }
    const std::vector<std::string> files = changedFiles(saved, *disk);
    for (const std::string& file : files) {
        if (!isFile(m_folder / file) && !(disk->storage && textOf(*disk, file)) && textOf(merged->project, file))
            m_vanished[file] = textOf(saved, file);
    }
    const QString what =
        files.empty() ? Tr::tr("a damaged file")
                      : toQt(files.size() == 1 ? shownNameOf(*disk, files.front()) : countOf(files.size(), "file"));
    m_document.markSaved({look.folder, *disk});
    m_document.takeIn(Tr::tr("Take in %1 from outside").with(what), merged->project);
    if (merged->conflicts.empty()) {
        m_messages.inform(Tr::tr("Took in changes to %1").with(what));
        return true;
    }
    std::string text =
        Tr::tr("Another program has changed what you are editing. Where there are two values, choose under Problems.\n")
            .toStdString();
    for (const std::string& place : merged->conflicts) {
        const std::string file = place.substr(0, place.find(':'));
        text += '\n' + shownNameOf(*disk, file) + place.substr(file.size());
    }
    m_messages.alert(Tr::tr("Changes from outside conflict with yours"), {text});
    return false;
}

} // namespace rw::editor
