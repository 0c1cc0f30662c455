#include "editor/features/project/file_commands.h"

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
#include "editor/document/paths.h"
#include "editor/features/project/file_watcher.h"
#include "editor/ui/tr.h"
#include "importers/import.h"
#include "importers/linked/linked_game.h"

#include <QDateTime>

namespace rw::editor {
namespace {

enum class PathKind { Project, Table, Foreign };

/// What is imported from a folder. Tilesets and images come with the maps that use them.
const QStringList mapSuffixes{"world", "tmx", "tmj", "ldtk"};

PathKind kindOf(const Path& path)
{
    if (path.filename() != projectFileName && isDatabase(path))
        return PathKind::Table;
    if (!isFolder(path))
        return path.filename() == projectFileName ? PathKind::Project : PathKind::Foreign;
    return isProjectFolder(path) || withFoldersListed({path}, mapSuffixes).empty() ? PathKind::Project
                                                                                   : PathKind::Foreign;
}

QString obstacleIn(const QString& folder)
{
    const Path path = typedPath(folder);
    return isProjectFolder(path) ? Tr::tr("There is already a project in this folder.")
           : isFile(path)        ? Tr::tr("This is a file, not a folder.")
                                 : "";
}

Prompt::Field folderField(const QString& suggestion)
{
    return {"folderField", Tr::tr("Folder"), Prompt::Field::Kind::Folder, suggestion};
}

} // namespace

FileCommands::FileCommands(EditorContext& editor, FileWatcher& watcher)
    : m_document(editor.document),
      m_task(editor.task),
      m_messages(editor.messages),
      m_preferences(editor.preferences),
      m_navigator(editor.navigator),
      m_actions(editor.actions),
      m_watcher(watcher)
{
}

void FileCommands::chooseNew()
{
    static constexpr std::pair<Template, Movement> templates[] = {
        {Template::Blank, Movement::TopDown},         {Template::Blank, Movement::Platformer},
        {Template::Blank, Movement::GridSteps},       {Template::TopDown, Movement::TopDown},
        {Template::Platformer, Movement::Platformer}, {Template::Metroidvania, Movement::Platformer},
        {Template::Crawler, Movement::GridSteps}};
    whenSafe([this] {
        m_messages.prompt(
            {Tr::tr("New project"),
             Tr::tr("A project is a folder of text files, ready for git. It takes the folder's name."),
             Tr::tr("Create"),
             {{"choice:Template",
               Tr::tr("Template"),
               Prompt::Field::Kind::Choice,
               {},
               {Tr::tr("Empty top-down game"), Tr::tr("Empty platformer"), Tr::tr("Empty dungeon crawler"),
                Tr::tr("Emberwood, the top-down sample"), Tr::tr("Skylark Peak, the platformer sample"),
                Tr::tr("Lanternfall, the metroidvania sample"), Tr::tr("Hollow Keep, the dungeon crawler sample")}},
              folderField(suggestedFolder("my-game"))},
             [this](const QStringList& answers) {
                 create(answers[1], templates[answers[0].toInt()].first, templates[answers[0].toInt()].second);
             },
             [](const QStringList& answers) { return obstacleIn(answers[1]); }});
    });
}

void FileCommands::chooseToOpen()
{
    m_messages.chooseFiles({Tr::tr("Open"), FileRequest::Mode::FilesOrFolder, Tr::tr("Projects, maps and tables"),
                            mapSuffixes + QStringList{"tiled-project", "roomwright", "bejson", "zip", "json"},
                            [this](const std::vector<Path>& paths) { open(paths); }});
}

void FileCommands::chooseToImport()
{
    m_messages.chooseFiles(
        {Tr::tr("Import"), FileRequest::Mode::FilesOrFolder, Tr::tr("Tiled, LDtk, MFDB, CSV and Aseprite"),
         mapSuffixes + QStringList{"tsx", "tsj", "json", "bejson", "zip", "csv", "tsv", "ase", "aseprite"},
         [this](const std::vector<Path>& paths) { import(paths); }});
}

void FileCommands::create(const QString& folder, Template kind, std::optional<Movement> movement)
{
    const Path path = typedPath(folder);
    if (const Result<> made = createFromTemplate(path, kind, movement); !made)
        return m_messages.alert(Tr::tr("The project was not made"), made.error());
    load(path, Document::Kind::Project);
}

void FileCommands::openSample(Template kind)
{
    whenSafe([this, kind] {
        const QString folder = suggestedFolder(std::string(templateFolders.of(kind)));
        create(folder, kind, {});
        if (isProjectFolder(typedPath(folder)))
            m_messages.inform(Tr::tr("This copy is yours, in %1. Try Play, at the top").with(briefPath(folder)));
    });
}

void FileCommands::open(const std::vector<Path>& paths)
{
    whenSafe([this, paths, real = realPath(paths.front())] {
        const PathKind kind = kindOf(real);
        if (!isProjectFolder(real) && std::ranges::all_of(paths, canLink))
            link(paths.size() > 1 ? paths : std::vector{real});
        else if (kind == PathKind::Foreign || paths.size() > 1)
            importPaths(paths.size() > 1 ? paths : std::vector{real}, true);
        else if (kind == PathKind::Table)
            load(real, Document::Kind::Registries);
        else
            load(isFolder(real) ? real : real.parent_path(), Document::Kind::Project);
    });
}

void FileCommands::load(const Path& path, Document::Kind kind)
{
    m_task.start(Tr::tr("Opening %1").with(shownPath(path.filename())), Task::Cancel::Allowed,
                 [this, path, kind]() -> Task::Finish {
                     const bool lone = kind == Document::Kind::Registries;
                     return [this, path, kind, loaded = lone ? loadDatabase(path) : openProject(path)] {
                         if (!loaded)
                             return m_messages.alert(Tr::tr("It could not be opened"), loaded.error());
                         m_document.reset(kind, {Tr::tr("Open").toStdString(), withImagesMeasured(*loaded)},
                                          Document::Home{path, *loaded});
                         m_preferences.addRecent(shownPath(path));
                     };
                 });
}

void FileCommands::import(const std::vector<Path>& files)
{
    if (m_document.hasProject())
        importPaths(files, false);
    else
        whenSafe([this, files] { importPaths(files, true); });
}

void FileCommands::drop(const std::vector<Path>& paths)
{
    if (kindOf(paths.front()) != PathKind::Foreign)
        return open({paths.front()});
    m_document.hasProject() ? import(paths) : open(paths);
}

void FileCommands::importPaths(std::vector<Path> files, bool intoNewProject)
{
    const QString label =
        Tr::tr("Import %1").with(files.size() == 1 ? files.front().filename().string() : countOf(files.size(), "file"));
    const Project base = intoNewProject ? blankProject(files.front().stem().string()) : m_document.committed();
    const Path folder = !intoNewProject && m_document.home() ? m_document.home()->folder : Path();
    std::vector<Path> listed;
    for (const Path& path : files)
        std::ranges::copy(isFolder(path) && isDatabase(path) ? std::vector{path}
                                                             : withFoldersListed({path}, mapSuffixes),
                          std::back_inserter(listed));
    if (listed.empty())
        return m_messages.alert(Tr::tr("Nothing was imported"),
                                {Tr::tr("there is no Tiled or LDtk file in that folder").toStdString()});
    files = std::move(listed);
    m_task.start(label, Task::Cancel::Allowed,
                 [this, label, base, folder, intoNewProject, files = std::move(files)]() -> Task::Finish {
                     const ImportOptions options{.projectFolder = folder, .onFile = [this](const Path& file) {
                                                     return m_task.report(shownPath(file.filename()));
                                                 }};
                     return [this, label, intoNewProject, result = importFiles(base, files, options)] {
                         if (!result)
                             return m_messages.alert(Tr::tr("Nothing was imported"), result.error());
                         if (intoNewProject)
                             m_document.reset(Document::Kind::Project, {label.toStdString(), result->project});
                         else
                             m_document.apply(label, result->project);
                         if (result->subject)
                             m_navigator.reveal(*result->subject);
                         else if (!result->sprites.empty())
                             m_navigator.reveal(TabLocation{"sprite", result->sprites.front()});
                         m_messages.inform(Tr::tr("Imported %1")
                                               .with(result->rooms.empty() && !result->sprites.empty()
                                                         ? countOf(result->sprites.size(), "sprite")
                                                         : countOf(result->rooms.size(), "room")),
                                           {label, result->warnings});
                     };
                 });
}

void FileCommands::chooseSaveFolder()
{
    m_messages.prompt({Tr::tr("Save the project"),
                       m_document.project().storage
                           ? Tr::tr("Choose a folder for what only Roomwright knows: attachments, playtests and "
                                    "issues. The game's files stay where they are.")
                           : Tr::tr("Choose a folder for it. Its images are copied there, and the files that you "
                                    "imported stay as they are."),
                       Tr::tr("Save"),
                       {folderField(suggestedFolder(m_document.project().settings->name))},
                       [this](const QStringList& answers) { saveInto(answers[0]); },
                       [](const QStringList& answers) { return obstacleIn(answers[0]); },
                       [this] { m_next = {}; }});
}

void FileCommands::save()
{
    if (!m_document.home())
        return chooseSaveFolder();
    const Path folder = m_document.home()->folder;
    if (m_document.hasProject() && !isProjectFolder(folder)) {
        m_document.setHomeMissing(true);
        return m_messages.confirm({Tr::tr("The project's folder is gone"),
                                   Tr::tr("%1 has been moved or deleted, so nothing was saved. Your edits are still "
                                          "here. Put the folder back, or save the project into another. Its issues and "
                                          "backups are only in the old folder, and would not come along.")
                                       .with(shownPath(folder)),
                                   Tr::tr("Save As…"),
                                   [this] { chooseSaveFolder(); },
                                   {},
                                   [this] { m_next = {}; }});
    }
    const std::function<void()> next = std::exchange(m_next, {});
    const FolderLock lock(isFolder(folder) ? folder : folder.parent_path());
    if (!m_watcher.takeInNow())
        return;
    const Document::Home home = *m_document.home();
    Project project = m_document.committed();
    // A disk too full for a backup may still have room for the save.
    const Result<Path> backup = m_document.hasProject()
                                    ? writeBackup(folder, home.saved, project, QDateTime::currentMSecsSinceEpoch())
                                    : Path();
    const Result<Project> saved = m_document.hasProject()
                                      ? savedProject(folder, home.saved, project)
                                      : saveDatabase(folder, home.saved, project).map([&] { return project; });
    if (!saved) {
        if (std::error_code ignored; backup)
            std::filesystem::remove(*backup, ignored);
        return m_messages.alert(Tr::tr("It was not saved; your edits are still here"), saved.error());
    }
    m_document.markSaved({home.folder, *saved});
    if (const Warnings warnings = warningsOfSave(folder); !warnings.empty())
        m_messages.alert(Tr::tr("It was saved, but not finished"), warnings.front());
    else
        m_messages.inform(backup ? Tr::tr("Saved") : Tr::tr("Saved, but without a backup"));
    if (next)
        next();
}

void FileCommands::saveInto(const QString& folder)
{
    if (m_document.home() && m_document.home()->saved.storage)
        return moveLinkedInto(typedPath(folder));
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
        return m_messages.confirm({Tr::tr("Save without these files?"),
                                   Tr::tr("They went with the project's folder:\n%1").with(lost), Tr::tr("Save"),
                                   [this, whole, folder] {
                                       if (m_document.apply(Tr::tr("Drop the assets that are gone"), whole))
                                           saveInto(folder);
                                   }});
    const Document::Home home{typedPath(folder), whole};
    const Path from = m_document.projectFolder();
    m_task.start(Tr::tr("Saving"), Task::Cancel::Refused,
                 [this, home, from, next = std::exchange(m_next, {})]() -> Task::Finish {
                     const Result<> made = from.empty() ? createProject(home.folder, home.saved)
                                                        : copyProject(from, home.folder, home.saved, {trackerFileName});
                     return [this, home, next, made] {
                         if (!made)
                             return m_messages.alert(Tr::tr("It was not saved; your edits are still here"),
                                                     made.error());
                         m_document.markSaved(home);
                         m_preferences.addRecent(shownPath(home.folder));
                         m_messages.inform(Tr::tr("Saved in %1").with(shownPath(home.folder)));
                         if (next)
                             next();
                     };
                 });
}

void FileCommands::close()
{
    whenSafe([this] { m_document.reset(Document::Kind::None); });
}

bool FileCommands::mayQuit(const std::function<void()>& quit)
{
    if (m_quitting || !m_document.isModified())
        return true;
    whenSafe([this, quit] {
        m_quitting = true;
        quit();
    });
    return false;
}

void FileCommands::goOn()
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
        m_messages.confirm({Tr::tr("Save your changes?"), Tr::tr("They will be lost otherwise."), Tr::tr("Save"),
                            [this] { save(); }, [this] { goOn(); }, [this] { m_next = {}; }});
    else
        goOn();
}

} // namespace rw::editor
