#include "editor/session/file_commands.h"

#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/blank_project.h"
#include "core/issues/tracker.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "core/samples/templates.h"
#include "core/store/backups.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "editor/session/outside_changes.h"
#include "editor/session/paths.h"
#include "importers/import.h"

#include <QDateTime>

namespace rw::editor {
namespace {

/// By Template.
constexpr struct {
    const char* title;
    const char* folder;
} offeredTemplates[] = {{"Blank", "my-game"},
                        {"Emberwood, the top-down sample", "emberwood"},
                        {"Skylark Peak, the platformer sample", "skylark-peak"}};

std::vector<Path> pathsOf(const QList<QUrl>& urls)
{
    std::vector<Path> paths;
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    }
    return paths;
}

} // namespace

FileCommands::FileCommands(Document& document, Task& task, Messages& messages, Preferences& preferences,
                           OutsideChanges& outside)
    : m_document(document), m_task(task), m_messages(messages), m_preferences(preferences), m_outside(outside)
{
    connect(&document, &Document::replaced, this, [this] { setReport({}); });
}

QStringList FileCommands::templates()
{
    QStringList names;
    for (const auto& offered : offeredTemplates)
        names.append(offered.title);
    return names;
}

void FileCommands::chooseNew()
{
    whenSafe([this] { emit askForNewFolder(suggestedFolder("my-game")); });
}

QString FileCommands::obstacleIn(const QString& folder)
{
    const Path path = typedPath(folder);
    return isProjectFolder(path) ? "There is already a project in this folder."
           : isFile(path)        ? "This is a file, not a folder."
                                 : "";
}

QUrl FileCommands::nearestFolder(const QString& folder)
{
    Path path = typedPath(folder);
    while (!isFolder(path) && path != path.parent_path())
        path = path.parent_path();
    return QUrl::fromLocalFile(shownPath(path));
}

void FileCommands::create(const QString& folder, int templateIndex)
{
    const Path path = typedPath(folder);
    if (const Result<> made = createFromTemplate(path, static_cast<Template>(templateIndex)); !made)
        return m_messages.alert("The project was not made", made.error());
    load(path, Document::Kind::Project);
}

void FileCommands::openSample(Template kind)
{
    whenSafe([this, templateIndex = static_cast<int>(kind)] {
        const QString folder = suggestedFolder(offeredTemplates[templateIndex].folder);
        create(folder, templateIndex);
        if (isProjectFolder(typedPath(folder)))
            m_messages.inform("This copy is yours, in " + briefPath(folder) + ". Try Play, at the top");
    });
}

void FileCommands::open(const QString& path)
{
    whenSafe([this, real = realPath(path.toStdString())] {
        const PathKind kind = kindOf(real);
        if (kind == PathKind::Foreign)
            importPaths({real}, true);
        else if (kind == PathKind::Table)
            load(real, Document::Kind::Registries);
        else
            load(isFolder(real) ? real : real.parent_path(), Document::Kind::Project);
    });
}

void FileCommands::load(const Path& path, Document::Kind kind)
{
    m_task.start("Opening " + shownPath(path.filename()), Task::Cancel::Allowed, [this, path, kind]() -> Task::Finish {
        const bool lone = kind == Document::Kind::Registries;
        return [this, path, kind, loaded = lone ? loadDatabase(path) : loadProject(path)] {
            if (!loaded)
                return m_messages.alert("It could not be opened", loaded.error());
            m_document.reset(kind, {"Open", withImagesMeasured(*loaded)}, Document::Home{path, *loaded});
            m_preferences.addRecent(shownPath(path));
        };
    });
}

void FileCommands::importUrls(const QList<QUrl>& urls)
{
    const std::vector<Path> files = pathsOf(urls);
    if (files.empty())
        return;
    if (m_document.hasProject())
        importPaths(files, false);
    else
        whenSafe([this, files] { importPaths(files, true); });
}

void FileCommands::drop(const QList<QUrl>& urls)
{
    const std::vector<Path> files = pathsOf(urls);
    if (!files.empty() && kindOf(files.front()) != PathKind::Foreign)
        open(shownPath(files.front()));
    else
        importUrls(urls);
}

void FileCommands::importPaths(std::vector<Path> files, bool intoNewProject)
{
    const std::string label =
        "Import " + (files.size() == 1 ? files.front().filename().string() : countOf(files.size(), "file"));
    const Project base = intoNewProject ? blankProject(files.front().stem().string()) : m_document.committed();
    const Path folder = !intoNewProject && m_document.home() ? m_document.home()->folder : Path();
    m_task.start(toQt(label), Task::Cancel::Allowed,
                 [this, label, base, folder, intoNewProject, files = std::move(files)]() -> Task::Finish {
                     const ImportOptions options{.projectFolder = folder, .onFile = [this](const Path& file) {
                                                     return m_task.report(shownPath(file.filename()));
                                                 }};
                     return [this, label, intoNewProject, result = importFiles(base, files, options)] {
                         if (!result)
                             return m_messages.alert("Nothing was imported", result.error());
                         if (intoNewProject)
                             m_document.reset(Document::Kind::Project, {label, result->project});
                         else
                             m_document.apply(label, result->project);
                         setReport(result->warnings);
                         if (result->subject)
                             emit imported(*result->subject);
                         m_messages.inform("Imported " + countOf(result->rooms.size(), "room"), result->warnings);
                     };
                 });
}

void FileCommands::chooseSaveFolder()
{
    emit askForSaveFolder(suggestedFolder(m_document.project().settings->name));
}

void FileCommands::save()
{
    if (!m_document.home())
        return chooseSaveFolder();
    const Path folder = m_document.home()->folder;
    if (m_document.hasProject() && !isProjectFolder(folder)) {
        m_document.setHomeMissing(true);
        return m_messages.confirm(
            "The project's folder is gone",
            QString(
                "%1 has been moved or deleted, so nothing was saved. Your edits are still here. Put the "
                "folder back, or save the project into another. Its issues and backups are only in the old folder, and "
                "would not come along.")
                .arg(shownPath(folder)),
            "Save As…", [this] { chooseSaveFolder(); });
    }
    const std::function<void()> next = std::exchange(m_next, {});
    const FolderLock lock(isFolder(folder) ? folder : folder.parent_path());
    if (!m_outside.takeInNow())
        return;
    const Document::Home home = *m_document.home();
    const Project project = m_document.committed();
    // A disk too full for a backup may still have room for the save.
    const Result<Path> backup = m_document.hasProject()
                                    ? writeBackup(folder, home.saved, project, QDateTime::currentMSecsSinceEpoch())
                                    : Path();
    const Result<> saved = (m_document.hasProject() ? saveProject : saveDatabase)(folder, home.saved, project);
    if (!saved) {
        if (std::error_code ignored; backup)
            std::filesystem::remove(*backup, ignored);
        return m_messages.alert("It was not saved; your edits are still here", saved.error());
    }
    m_document.markSaved({home.folder, project});
    if (const Warnings warnings = warningsOfSave(folder); !warnings.empty())
        m_messages.alert("It was saved, but not finished", warnings.front());
    else
        m_messages.inform(backup ? "Saved" : "Saved, but without a backup");
    if (next)
        next();
}

void FileCommands::saveInto(const QString& folder)
{
    // A large asset that went with the old folder must not keep all the rest from being saved.
    Project whole = m_document.committed();
    std::string lost;
    for (const auto& [file, asset] : m_document.isHomeMissing() ? m_document.committed().assets : ByName<Asset>()) {
        if (!asset->read()) {
            whole.assets = whole.assets.without(file);
            lost += '\n' + file;
        }
    }
    if (!lost.empty())
        return m_messages.confirm("Save without these files?", toQt("They went with the project's folder:\n" + lost),
                                  "Save", [this, whole, folder] {
                                      if (m_document.apply("Drop the assets that are gone", whole))
                                          saveInto(folder);
                                  });
    const Document::Home home{typedPath(folder), whole};
    const Path from = m_document.projectFolder();
    m_task.start("Saving", Task::Cancel::Refused,
                 [this, home, from, next = std::exchange(m_next, {})]() -> Task::Finish {
                     const Result<> made = from.empty() ? createProject(home.folder, home.saved)
                                                        : copyProject(from, home.folder, home.saved, {trackerFileName});
                     return [this, home, next, made] {
                         if (!made)
                             return m_messages.alert("It was not saved; your edits are still here", made.error());
                         m_document.markSaved(home);
                         m_preferences.addRecent(shownPath(home.folder));
                         m_messages.inform("Saved in " + shownPath(home.folder));
                         if (next)
                             next();
                     };
                 });
}

void FileCommands::close()
{
    whenSafe([this] { m_document.reset(Document::Kind::None); });
}

bool FileCommands::mayQuit()
{
    if (m_quitting || !m_document.isModified())
        return true;
    whenSafe([this] {
        m_quitting = true;
        emit quitReady();
    });
    return false;
}

void FileCommands::discardAndGoOn()
{
    if (const std::function<void()> next = std::exchange(m_next, {}))
        next();
}

void FileCommands::whenSafe(std::function<void()> next)
{
    if (m_task.isRunning())
        return;
    m_next = std::move(next);
    if (m_document.isModified())
        emit askAboutUnsaved();
    else
        discardAndGoOn();
}

void FileCommands::setReport(Warnings warnings)
{
    m_report = std::move(warnings);
    emit reportChanged();
}

} // namespace rw::editor
