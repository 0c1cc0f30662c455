#include "editor/features/project/project_feature.h"

#include "editor/api/property_fields.h"
#include "editor/api/registrar.h"
#include "editor/document/paths.h"
#include "editor/features/project/backups_page.h"
#include "editor/features/project/file_commands.h"
#include "editor/features/project/file_watcher.h"
#include "editor/features/project/project_panel.h"
#include "editor/features/project/recovery.h"
#include "editor/features/project/session_state.h"
#include "editor/ui/tr.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace rw::editor {

namespace {

std::vector<Row> recentRows(Preferences& preferences, FileCommands& files)
{
    std::vector<Row> rows;
    for (const QString& path : preferences.recent()) {
        const QFileInfo info(path);
        const auto forget = [&preferences, path] { preferences.removeRecent(path); };
        rows.push_back({.look = {.label = info.fileName(),
                                 .detail = info.exists() ? briefPath(info.path()) : Tr::tr("not found"),
                                 .iconName = info.isFile() ? "table" : "folder",
                                 .dimmed = !info.exists()},
                        .click = [&files, path] { files.open({path.toStdString()}); },
                        .menu = [forget] { return std::vector{menuRow(Tr::tr("Remove from This List"), forget)}; }});
    }
    return rows;
}

std::vector<Row> damagedRows(EditorContext& editor)
{
    std::vector<Row> rows;
    for (const auto& [file, error] : editor.document.project().damaged)
        rows.push_back({.look = {.label = toQt(file), .iconName = "error"}, .click = [&editor, cause = error] {
                            editor.messages.alert(Tr::tr("This file cannot be read"), cause);
                        }});
    return rows;
}

void addProjectFields(Form& form, const Settings& settings)
{
    form.heading(Tr::tr("Project"));
    form.text(Tr::tr("Name"), settings.name, Tr::tr("Rename the project"),
              [](const Project& project, const std::string& name) {
                  return name.empty() ? failure(Tr::tr("a name cannot be empty"))
                                      : setting(settingsChanger(), &Settings::name)(project, name);
              });
    for (const int axis : {0, 1}) {
        form.integer(axis == 0 ? Tr::tr("Tile width") : Tr::tr("Tile height"), settings.tileSize[axis],
                     Tr::tr("Change the tile size"), [axis](const Project& project, int side) -> Result<Project> {
                         Size tileSize = project.settings->tileSize;
                         tileSize[axis] = side;
                         RW_CHECK(checkRoomSize({1, 1}, tileSize));
                         return setting(settingsChanger(), &Settings::tileSize)(project, tileSize);
                     });
    }
}

void addFileActions(Registrar& add, EditorContext& editor, FileCommands& files)
{
    const Needs need(editor);
    add.actions({Menu::File, 0},
                {{"file.new", Tr::tr("New Project…"), "plus", {"Ctrl+N"}, [&files] { files.chooseNew(); }},
                 {"file.open", Tr::tr("Open…"), "folder", {"Ctrl+O"}, [&files] { files.chooseToOpen(); }},
                 {"file.import", Tr::tr("Import…"), "import", {"Ctrl+I"}, [&files] { files.chooseToImport(); }}});
    add.actions({Menu::File, 10},
                {{"file.topDown",
                  Tr::tr("Open a Copy of the Top-Down Sample"),
                  "",
                  {},
                  [&files] { files.openSample(Template::TopDown); }},
                 {"file.platformer",
                  Tr::tr("Open a Copy of the Platformer Sample"),
                  "",
                  {},
                  [&files] { files.openSample(Template::Platformer); }},
                 {"file.metroidvania",
                  Tr::tr("Open a Copy of the Metroidvania Sample"),
                  "",
                  {},
                  [&files] { files.openSample(Template::Metroidvania); }},
                 {"file.crawler", Tr::tr("Open a Copy of the Dungeon Crawler Sample"), "", {}, [&files] {
                      files.openSample(Template::Crawler);
                  }}});
    add.actions({Menu::File, 20},
                {{"file.save", Tr::tr("Save"), "save", {"Ctrl+S"}, [&files] { files.save(); }, need.document},
                 {"file.saveAs",
                  Tr::tr("Save into Another Folder…"),
                  "",
                  {"Ctrl+Shift+S"},
                  [&files] { files.chooseSaveFolder(); },
                  need.project},
                 {"file.backups",
                  Tr::tr("Restore a Backup…"),
                  "",
                  {},
                  [&editor] { editor.tabs.show("backups"); },
                  need.project && Requirement(Tr::tr("Save the project first; each save makes a backup"), [&editor] {
                      return editor.document.home().has_value();
                  })}});
    add.actions(
        {Menu::File, 81},
        {{"file.close", Tr::tr("Close Project"), "", {"Ctrl+Shift+W"}, [&files] { files.close(); }, need.document}});
}

} // namespace

void registerProject(Registrar& add, EditorContext& editor)
{
    add.own<Recovery>(editor.document, editor.messages, editor.task);
    auto& watcher = add.own<FileWatcher>(editor.document, editor.messages);
    watcher.mayInterrupt = [&editor] {
        return !editor.task.isRunning() && !editor.viewport.tools.isDragging()
               && QGuiApplication::mouseButtons() == Qt::NoButton;
    };
    auto& files = add.own<FileCommands>(editor, watcher);
    addFileActions(add, editor, files);
    add.quitGuard([&files](const std::function<void()>& quit) { return files.mayQuit(quit); });
    add.destination<FilesLocation>([&files](const FilesLocation& location) {
        location.dropped ? files.drop(location.paths) : files.open(location.paths);
        return true;
    });

    auto& panel = add.own<ProjectPanel>(editor);
    add.own<SessionState>(editor, panel);
    add.panel({.id = "project",
               .title = Tr::tr("Project"),
               .icon = "folder",
               .place = {Dock::Left, 10},
               .rows = &panel.rows,
               .emptyText = Tr::tr("The project is empty."),
               .help = "editor.md"});
    add.projectSection({0,
                        "Damaged files",
                        Tr::tr("Damaged files"),
                        Tr::tr("damaged file"),
                        [&editor] { return damagedRows(editor); },
                        {"file.backups"}});
    add.inspector({10, whenSelected({Selection::Kind::Nothing}),
                   [&editor](Form& form) { addProjectFields(form, *editor.document.project().settings); }});
    add.tab({.kind = "backups",
             .icon = "undo",
             .qml = "BackupsTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<BackupsPage>(editor); },
             .help = "safety.md",
             .reopens = false});

    auto& recent = add.own<RowModel>([&] { return recentRows(editor.preferences, files); })
                       .refreshOn(editor.preferences, &Preferences::changed);
    recent.refresh();
    add.decoration({Decoration::Place::StartPage, "StartPage.qml", &recent});
}

} // namespace rw::editor
