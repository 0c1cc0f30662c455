#include "editor/features/project/recovery.h"

#include "core/base/text.h"
#include "core/merge/merging.h"
#include "core/render/qt_types.h"
#include "core/store/lock_file.h"
#include "core/store/project_files.h"
#include "core/store/project_folder.h"
#include "core/store/recovery.h"
#include "editor/document/document.h"
#include "editor/document/task.h"
#include "editor/ui/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>
#include <Qt>

namespace rw::editor {

namespace {

/// Holds the whole of a project that has no folder, so that each copy after it need hold only the edits.
Path beginningOf(Path file)
{
    return file.replace_extension(".beginning");
}

bool removeCopy(const Path& file)
{
    std::error_code ignored;
    const bool removed = std::filesystem::remove(file, ignored);
    std::filesystem::remove(beginningOf(file), ignored);
    return removed;
}

} // namespace

Recovery::Recovery(Document& document, Messages& messages, const Task& task)
    : m_document(document), m_messages(messages), m_task(task)
{

    m_soon.setSingleShot(true);
    m_soon.setInterval(700);
    connect(&m_soon, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::stateChanged, this, &Recovery::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        discard();
        m_place.clear();
    });
    // Once whatever the window was started with is open.
    connect(&task, &Task::changed, this, &Recovery::offerUnsavedProjects, Qt::QueuedConnection);
    QTimer::singleShot(0, this, &Recovery::offerUnsavedProjects);
}

Recovery::~Recovery()
{
    discard();
}

void Recovery::discard()
{
    m_soon.stop();
    m_writing.cancel();
    m_writing.wait();
    if (m_lock && !removeCopy(m_file))
        m_outdated.insert(m_file);
    m_lock.reset();
    m_beginning.reset();
}

Path Recovery::placeOfDocument() const
{
    const std::optional<Document::Home>& home = m_document.home();
    return !m_document.isOpen()                  ? Path()
           : !home || m_document.isHomeMissing() ? recoveryFolderOfUnsaved()
           : m_document.hasProject()             ? recoveryFolder(home->folder)
                                                 : recoveryFolderOfTables(home->folder);
}

void Recovery::followDocument()
{
    if (const Path place = placeOfDocument(); std::exchange(m_place, place) != place) {
        discard();
        m_file = place / (IdSource::random().next().text() + ".edits");
        if (!place.empty() && place != recoveryFolderOfUnsaved())
            offer(place);
    }
    // Not started again, or steady work would put it off for ever.
    if (!m_place.empty() && !m_soon.isActive() && (m_lock || m_document.isModified()))
        m_soon.start();
}

void Recovery::write()
{
    const bool isWhole = m_place == recoveryFolderOfUnsaved();
    const Path folder = isWhole ? Path() : m_document.projectFolder();
    if (m_place.empty() || (!folder.empty() && !isFolder(folder)))
        return;
    if (!m_lock)
        m_lock = std::make_unique<LockFile>(m_file);
    if (isWhole && !m_beginning)
        m_beginning = m_document.committed();
    m_writing.start(
        [isWhole, folder, file = m_file, saved = isWhole ? *m_beginning : m_document.home()->saved,
         edited = m_document.committed()](const CancelToken&) {
            return isWhole ? writeWholeRecovery(beginningOf(file), file, saved, edited)
                           : writeRecovery(folder, file, saved, edited);
        },
        [this](const Result<>& done) {
            if (!std::exchange(m_failed, !done) && !done)
                m_messages.refuse(Tr::tr("unsaved edits are not safe from a crash: %1").with(done.error().text()));
        },
        Older::Finish);
}

void Recovery::offerUnsavedProjects()
{
    if (!m_task.isRunning() && !std::exchange(m_hasOffered, true))
        offer(recoveryFolderOfUnsaved());
}

void Recovery::offer(const Path& place)
{
    std::vector<Path> names = listFiles(place).value_or(std::vector<Path>());
    std::ranges::sort(names, std::greater(), [&](const Path& name) { return stampOf(place / name).changed; });
    for (const Path& name : names) {
        const Path file = place / name;
        if (m_outdated.contains(file) && removeCopy(file))
            continue;
        if (name.extension() != ".edits" || !LockFile(file).isHeld())
            continue;
        const Result<UnsavedEdits> edits = readRecovery(file);
        if (!edits) {
            m_messages.refuse(Tr::tr("unsaved edits were left, but cannot be read: %1").with(edits.error().text()));
            continue;
        }
        const bool isWhole = place == recoveryFolderOfUnsaved();
        const auto settings = edits->edited.find(projectFileName.string());
        const QString what = isWhole && settings != edits->edited.end()
                                 ? Tr::tr("the project '%1', which was not saved anywhere.")
                                       .with(readSettings(settings->second.value_or("")).value_or(Settings()).name)
                                 : Tr::tr("edits to %1 that were not saved. Bringing them back can be undone.")
                                       .with(countOf(edits->edited.size(), "file"));
        const QString when = QLocale().toString(QFileInfo(toQt(file.string())).lastModified(), QLocale::ShortFormat);
        const auto drop = [this, file] {
            if (removeCopy(file))
                offer(file.parent_path());
        };
        m_messages.confirm(
            {isWhole ? Tr::tr("Bring back an unsaved project?") : Tr::tr("Bring back unsaved edits?"),
             Tr::tr("Roomwright stopped at %1 with %2 If you cancel, you are asked again next time.").with(when, what),
             Tr::tr("Bring Back"), [this, file] { restore(file); }, drop});
        m_hasOffered = true;
        return;
    }
}

Result<> Recovery::restoreEdits(const Path& file)
{
    const Project now = m_document.committed();
    RW_TRY(const UnsavedEdits edits, readRecovery(file));
    RW_TRY(const Project saved, withTexts(now, edits.saved));
    RW_TRY(const Project edited, withTexts(now, edits.edited));
    IdSource ids = IdSource::random();
    RW_TRY(const MergedProject merged, mergeProjects(saved, edited, now, ids));
    if (!m_document.apply(Tr::tr("Bring back unsaved edits"), merged.project))
        return failure(Tr::tr("they do not fit the project as it is now"));
    if (!merged.conflicts.empty())
        m_messages.refuse(Tr::tr("some conflict with what was saved since, as in %1").with(merged.conflicts.front()));
    return {};
}

Result<> Recovery::restoreProject(const Path& file)
{
    RW_TRY(const Project project, readWholeRecovery(beginningOf(file), file));
    m_document.reset(Document::Kind::Project, {Tr::tr("Bring back an unsaved project").toStdString(), project});
    return {};
}

void Recovery::restore(const Path& file)
{
    const bool isWhole = file.parent_path() == recoveryFolderOfUnsaved();
    if (const Result<> restored = isWhole ? restoreProject(file) : restoreEdits(file); !restored)
        return m_messages.alert(Tr::tr("The edits could not be brought back, and are kept"), restored.error());
    // They are this window's now, and are never without a copy.
    write();
    m_writing.wait();
    if ((isFile(m_file) || !m_document.isModified()) && removeCopy(file) && !isWhole)
        offer(file.parent_path());
}

} // namespace rw::editor
