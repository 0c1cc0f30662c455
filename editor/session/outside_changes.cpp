#include "editor/session/outside_changes.h"

#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/merge/merging.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "editor/session/document.h"
#include "editor/session/messages.h"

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

} // namespace

OutsideChanges::OutsideChanges(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &OutsideChanges::startLook);
    connect(new QSocketNotifier(m_watch.descriptor(), QSocketNotifier::Read, this), &QSocketNotifier::activated, this,
            [this] {
                if (m_watch.takeNews())
                    lookIn(quietMilliseconds);
            });
    // A network drive tells of nothing.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] { lookIn(quietMilliseconds); });
    connect(&document, &Document::replaced, this, [this] { m_folder.clear(); });
    connect(&document, &Document::stateChanged, this, &OutsideChanges::followHome);
}

void OutsideChanges::followHome()
{
    if (const Path folder = m_document.projectFolder(); std::exchange(m_folder, folder) != folder) {
        m_stamps.clear();
        m_vanished.clear();
        lookIn(quietMilliseconds);
    }
}

void OutsideChanges::lookIn(int milliseconds)
{
    if (!m_soon.isActive() || m_soon.remainingTime() > milliseconds)
        m_soon.start(milliseconds);
}

OutsideChanges::Look OutsideChanges::lookAt(Look look)
{
    if (stampsOf(look.folder, look.saved) != look.stamps)
        look.found = reloadProject(look.folder, look.saved, look.stamps);
    return look;
}

std::optional<OutsideChanges::Look> OutsideChanges::nextLook() const
{
    return m_folder.empty() ? std::nullopt : std::optional(Look{m_folder, m_document.home()->saved, m_stamps});
}

void OutsideChanges::startLook()
{
    const std::optional<Look> next = nextLook();
    if (!next)
        return;
    if (m_looking || !mayInterrupt())
        return lookIn(m_looking ? quietMilliseconds : retryMilliseconds);
    m_looking = true;
    m_pool.start([this, next] {
        // Before the look, so that nothing falls between the two.
        const bool isWatched = m_watch.watch(next->folder, next->saved);
        QMetaObject::invokeMethod(this, [this, isWatched, look = lookAt(*next)] {
            m_looking = false;
            if (!isWatched)
                lookIn(retryMilliseconds);
            endLook(look);
        });
    });
}

void OutsideChanges::endLook(const Look& look)
{
    if (look.folder != m_folder)
        return;
    const bool isGone = !isProjectFolder(m_folder);
    if (m_document.setHomeMissing(isGone) && isGone)
        m_messages.refuse({"the project's folder has been moved or deleted; put it back, or save into another folder"});
    if (!look.found || isGone)
        return m_goneFor.invalidate();
    // If anything has been saved or begun meanwhile, the next look is the one to go by.
    if (m_document.home()->saved != look.saved || !mayInterrupt()
        || (*look.found && shouldWaitFor(**look.found, look.saved)))
        return lookIn(retryMilliseconds);
    takeIn(look);
}

bool OutsideChanges::shouldWaitFor(const Project& disk, const Project& saved)
{
    const std::vector<std::string> files = changedFiles(saved, disk);
    const bool areOnlyGone =
        !files.empty() && std::ranges::none_of(files, [&](const std::string& file) { return isFile(m_folder / file); });
    if (areOnlyGone && !m_goneFor.isValid())
        m_goneFor.start();
    if (!areOnlyGone || m_goneFor.hasExpired(absenceMilliseconds))
        m_goneFor.invalidate();
    return m_goneFor.isValid();
}

void OutsideChanges::takeInAssets(const ByName<Asset>& assets)
{
    const ByName<Asset> saved = m_document.home()->saved.assets;
    if (saved == assets)
        return;
    std::map<std::string, Size> sizes;
    saved.diff(assets, [&](const std::string& file, const Shared<Asset>*, const Shared<Asset>* now) {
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
    });
}

bool OutsideChanges::takeInNow()
{
    m_fault.clear();
    const std::optional<Look> next = nextLook();
    const std::optional<Look> look = next ? std::optional(lookAt(*next)) : std::nullopt;
    // With the project's folder gone or unreadable, the save itself says what is wrong.
    return !look || !look->found || !*look->found || takeIn(*look);
}

bool OutsideChanges::takeIn(const Look& look)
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
            m_messages.refuse({"changes from outside are not taken in: " + m_fault});
        return false;
    }
    m_fault.clear();
    m_stamps = look.stamps;
    if (*disk == saved)
        return true;
    const std::vector<std::string> files = changedFiles(saved, *disk);
    for (const std::string& file : files) {
        if (!isFile(m_folder / file) && textOf(merged->project, file))
            m_vanished[file] = textOf(saved, file);
    }
    const std::string what = files.empty()       ? "which files are damaged"
                             : files.size() == 1 ? files.front()
                                                 : countOf(files.size(), "file");
    m_document.markSaved({look.folder, *disk});
    m_document.apply("Take in " + what + " from outside", merged->project);
    if (merged->conflicts.empty()) {
        m_messages.inform(toQt("Took in changes to " + what));
        return true;
    }
    std::string text =
        "Another program has changed what you are editing. Where there are two values, choose under Problems.\n";
    for (const std::string& place : merged->conflicts)
        text += '\n' + place;
    m_messages.alert("Changes from outside conflict with yours", {text});
    return false;
}

} // namespace rw::editor
