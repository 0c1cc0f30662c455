#include "editor/session/file_commands.h"

#include "core/base/text.h"
#include "core/database/database.h"
#include "core/edit/templates.h"
#include "core/issues/tracker.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "core/store/file_batch.h"
#include "core/store/keepsakes.h"
#include "core/store/project_folder.h"
#include "core/store/save_journal.h"
#include "editor/session/outside_changes.h"
#include "editor/session/paths.h"
#include "exporters/export.h"
#include "importers/import.h"

#include <QDateTime>

namespace rw::editor {
namespace {

constexpr std::pair<Template, const char*> offeredTemplates[] = {
    {Template::TopDown, "Top-down starter"}, {Template::Platformer, "Platformer starter"}, {Template::Blank, "Blank"}};

std::vector<Path> pathsOf(const QList<QUrl>& urls)
{
    std::vector<Path> paths;
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            paths.emplace_back(url.toLocalFile().toStdString());
    }
    return paths;
}

QString withWarnings(const std::string& done, const Warnings& warnings)
{
    return toQt(
        warnings.empty() ? done : fmt::format("{}, with {} under Problems", done, countOf(warnings.size(), "warning")));
}

/// With the files of its old folder, if it had one, that are not held in memory: the issues, and what is damaged.
Result<> copyProject(const Path& from, const Document::Home& home)
{
    std::vector<Path> files{trackerFileName};
    for (const auto& [file, error] : home.saved.damaged)
        files.emplace_back(file);
    FileBatch rest;
    for (const Path& file : files) {
        if (from.empty() || !isFile(from / file) || textOf(home.saved, file.generic_string()))
            continue;
        if (isFile(home.folder / file))
            return inFile<void>((home.folder / file).string(),
                                fail("the project would replace this file; choose another folder"));
        RW_TRY(std::string bytes, readFile(from / file));
        rest.write(file, std::move(bytes));
    }
    RW_CHECK(createProject(home.folder, home.saved));
    RW_CHECK(rest.commit(home.folder, FileBatch::Durability::Flushed));
    return {};
}

} // namespace

FileCommands::FileCommands(Document& document, Task& task, Messages& messages, Preferences& preferences,
                           OutsideChanges& outside)
    : m_document(document),
      m_task(task),
      m_messages(messages),
      m_preferences(preferences),
      m_outside(outside),
      m_exporter(std::make_shared<Exporter>())
{
    connect(&document, &Document::replaced, this, [this] {
        m_exportFolder.clear();
        setReport({});
    });
}

QStringList FileCommands::templates()
{
    QStringList names;
    for (const auto& [kind, name] : offeredTemplates)
        names.append(name);
    return names;
}

QStringList FileCommands::formats()
{
    QStringList names;
    for (const ExportFormat& format : exportFormats())
        names.append(toQt(format.description));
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
    IdSource ids = IdSource::random();
    const Project project =
        projectFromTemplate(path.filename().string(), offeredTemplates[templateIndex].first, {}, ids);
    if (const Result<> made = createProject(path, project); !made)
        return m_messages.alert("The project was not made", made.error());
    m_document.reset(Document::Kind::Project, {"New project", project}, Document::Home{path, project});
    m_preferences.addRecent(shownPath(path));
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
                         m_messages.inform(
                             withWarnings("Imported " + countOf(result->rooms.size(), "room"), result->warnings));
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
    const std::function<void()> next = std::exchange(m_next, {});
    const Path folder = m_document.home()->folder;
    const FolderLock lock(isFolder(folder) ? folder : folder.parent_path());
    if (!m_outside.takeInNow())
        return;
    const Document::Home home = *m_document.home();
    const Project project = m_document.committed();
    // A disk too full for a backup may still have room for the save.
    const bool backedUp =
        !m_document.hasProject() || writeBackup(home.folder, home.saved, project, QDateTime::currentMSecsSinceEpoch());
    const Result<> saved = (m_document.hasProject() ? saveProject : saveDatabase)(home.folder, home.saved, project);
    if (!saved) {
        std::error_code ignored;
        if (const std::vector<Backup> backups = listBackups(folder);
            backedUp && m_document.hasProject() && !backups.empty() && !changedFiles(home.saved, project).empty()
            && !hasUnfinishedSave(folder))
            std::filesystem::remove(backups.front().file, ignored);
        return m_messages.alert("It was not saved; your edits are still here", saved.error());
    }
    m_document.markSaved({home.folder, project});
    m_messages.inform(backedUp ? "Saved" : "Saved, but without a backup");
    if (next)
        next();
}

void FileCommands::saveInto(const QString& folder)
{
    const Document::Home home{typedPath(folder), m_document.committed()};
    const Path from = m_document.home() && m_document.hasProject() ? m_document.home()->folder : Path();
    m_task.start("Saving", Task::Cancel::Refused,
                 [this, home, from, next = std::exchange(m_next, {})]() -> Task::Finish {
                     return [this, home, next, made = copyProject(from, home)] {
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

void FileCommands::chooseExport()
{
    const std::optional<Document::Home>& home = m_document.home();
    if (m_exportFolder.isEmpty())
        m_exportFolder = home ? shownPath(home->folder / "export")
                              : suggestedFolder(m_document.project().settings->name + "-export");
    emit askForExportFolder(m_exportFolder, home.has_value());
}

void FileCommands::exportInto(const QString& folder, int formatIndex, bool remember)
{
    m_exportFolder = folder;
    ExportTarget target{std::string(exportFormats()[formatIndex].name), typedPath(folder).string()};
    if (const std::optional<Document::Home>& home = m_document.home(); remember && home) {
        target.folder = Path(target.folder).lexically_proximate(realPath(home->folder)).generic_string();
        Settings settings = *m_document.committed().settings;
        if (std::ranges::count(settings.exports, target) == 0)
            settings.exports.push_back(target);
        m_document.apply("Add an export target", m_document.committed().with(std::move(settings)));
    }
    runExports({target});
}

void FileCommands::exportTargets()
{
    const std::vector<ExportTarget> targets = m_document.committed().settings->exports;
    targets.empty() || !m_document.home() ? chooseExport() : runExports(targets);
}

void FileCommands::runExports(const std::vector<ExportTarget>& targets)
{
    const Path base = m_document.home() ? m_document.home()->folder : Path();
    m_task.start(
        "Exporting", Task::Cancel::Refused, [this, targets, base, project = m_document.committed()]() -> Task::Finish {
            Warnings warnings;
            std::size_t written = 0;
            for (const ExportTarget& target : targets) {
                m_task.report(toQt(target.folder));
                const Result<Exported> result = m_exporter->run(project, target, base);
                if (!result)
                    return [this, error = result.error(), folder = target.folder] {
                        m_messages.alert(toQt("Nothing was exported to " + folder), error);
                    };
                std::ranges::copy_if(result->warnings, std::back_inserter(warnings),
                                     [&](const Error& each) { return std::ranges::count(warnings, each) == 0; });
                written += result->files.written;
            }
            const std::string where = targets.size() == 1 ? (base / targets[0].folder).lexically_normal().string()
                                                          : countOf(targets.size(), "folder");
            return [this, warnings,
                    done = written == 0 ? "Nothing had changed in " + where
                                        : fmt::format("Wrote {} to {}", countOf(written, "file"), where)] {
                setReport(warnings);
                m_messages.inform(withWarnings(done, warnings));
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
