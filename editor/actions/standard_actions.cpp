#include "editor/actions/standard_actions.h"

#include "core/render/qt_types.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

using Switch = Preferences::Switch;

void addFileActions(Workspace& app)
{
    const auto isOpen = [&app] { return app.document.isOpen(); };
    app.actions.addGroup({
        {"file.new", "New Project…", "plus", {"Ctrl+N"}, [&app] { app.files.chooseNew(); }},
        {"file.open", "Open…", "folder", {"Ctrl+O"}, [&app] { emit app.files.askForFileToOpen(); }},
        {"file.import", "Import…", "import", {"Ctrl+I"}, [&app] { emit app.files.askForFilesToImport(); }},
    });
    app.actions.addGroup({
        {"file.topDown",
         "Open a Copy of the Top-Down Sample",
         "",
         {},
         [&app] { app.files.openSample(Template::TopDown); }},
        {"file.platformer",
         "Open a Copy of the Platformer Sample",
         "",
         {},
         [&app] { app.files.openSample(Template::Platformer); }},
    });
    app.actions.addGroup({
        {"file.save", "Save", "save", {"Ctrl+S"}, [&app] { app.files.save(); }, isOpen},
        {"file.saveAs",
         "Save into Another Folder…",
         "",
         {"Ctrl+Shift+S"},
         [&app] { app.files.chooseSaveFolder(); },
         [&app] { return app.document.hasProject(); }},
        {"file.backups",
         "Restore a Backup…",
         "",
         {},
         [&app] { app.tabs.showPage(makeBackupsPage(app)); },
         [&app] { return app.document.hasProject() && app.document.home(); }},
        {"file.export",
         "Export",
         "export",
         {"Ctrl+E"},
         [&app] { app.exports.exportTargets(); },
         [&app] { return app.document.hasProject(); }},
        {"file.exportAs",
         "Export As…",
         "",
         {"Ctrl+Shift+E"},
         [&app] { app.exports.chooseExport(); },
         [&app] { return app.document.hasProject(); }},
    });
    app.actions.addGroup({
        {"file.closeTab",
         "Close Tab",
         "",
         {"Ctrl+W"},
         [&app] { app.tabs.closeCurrent(); },
         [&app] { return app.tabs.canCloseCurrent(); }},
        {"file.close", "Close Project", "", {"Ctrl+Shift+W"}, [&app] { app.files.close(); }, isOpen},
        {"file.quit", "Quit", "", {"Ctrl+Q"}, [&app] { emit app.quitWanted(); }},
    });
}

/// On a page whose own fields are not in the history, an undo would be taken for one of those.
bool showsEdits(const Workspace& app)
{
    return !app.tabs.page() || app.tabs.page()->editsProject();
}

void addHistoryActions(Workspace& app)
{
    const History& history = app.document.history();
    const auto labelAt = [&history](std::size_t step) { return ' ' + toQt(history.steps()[step].label); };
    app.actions.addGroup({
        {.name = "edit.undo",
         .text = "Undo",
         .icon = "undo",
         .keys = {"Ctrl+Z"},
         .run =
             [&] {
                 if (!app.tools.stepBack() && history.canUndo())
                     app.document.goTo(history.position() - 1);
             },
         .enabled = [&] { return (history.canUndo() || app.tools.isWaiting()) && showsEdits(app); },
         .currentText = [&history,
                         labelAt] { return "Undo" + (history.canUndo() ? labelAt(history.position()) : ""); }},
        {.name = "edit.redo",
         .text = "Redo",
         .icon = "redo",
         .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
         .run = [&] { app.document.goTo(history.position() + 1); },
         .enabled = [&] { return history.canRedo() && showsEdits(app); },
         .currentText = [&history,
                         labelAt] { return "Redo" + (history.canRedo() ? labelAt(history.position() + 1) : ""); }},
    });
}

void addWindowActions(Workspace& app)
{
    const auto notPlaying = [&app] { return !app.play.isRunning(); };
    app.actions.addGroup({
        {"edit.search",
         "Find a Command…",
         "search",
         {"Ctrl+P", "Ctrl+Shift+P"},
         [&app] { app.search.open(Search::Scope::Everything); },
         notPlaying},
        {"edit.searchProject",
         "Search the Project…",
         "search",
         {"Ctrl+Shift+F"},
         [&app] { app.search.open(Search::Scope::Project); },
         [&app] { return app.document.isOpen() && !app.play.isRunning(); }},
        {"edit.keys", "Keyboard Shortcuts…", "", {"Ctrl+K"}, [&app] { emit app.keys.wanted(); }, notPlaying},
    });
    const auto isOpen = [&app] { return app.document.isOpen(); };
    app.actions.addGroup({
        {"view.nextTab", "Next Tab", "", {"Ctrl+Tab"}, [&app] { app.tabs.step(1); }, isOpen},
        {"view.previousTab", "Previous Tab", "", {"Ctrl+Shift+Tab"}, [&app] { app.tabs.step(-1); }, isOpen},
        {"view.history", "Show the History", "", {"Ctrl+H"}, [&app] { app.layout.showTab("history"); }, isOpen},
        {"view.resetPanels", "Reset the Panels", "", {}, [&app] { app.layout.resetPanels(); }, isOpen},
    });
}

void addRoomActions(Workspace& app)
{
    const auto hasRoom = [&app] { return app.isDesigning() && app.view.selectedRoom(); };
    app.actions.addGroup({
        {"room.edit",
         "Edit Room",
         "brush",
         {"Return"},
         [&app] { app.tools.editRoom(app.view.selected()->key); },
         [&app, hasRoom] { return hasRoom() && !app.view.isEditing(); }},
        {"room.leave",
         "Leave Room or Cancel",
         "",
         {"Esc"},
         [&app] { app.tools.escape(); },
         [&app] { return app.isDesigning() && !app.play.isPlaying(); }},
    });
}

void addViewActions(Workspace& app)
{
    const auto onCanvas = [&app] { return app.tabs.showsCanvas(); };
    const auto zoomBy = [&app](int steps) {
        return [&app, steps] { app.camera.zoomBy(steps, app.camera.viewport() / 2.0); };
    };
    app.actions.addGroup({
        {"view.zoomIn", "Zoom In", "", {"Ctrl++", "Ctrl+="}, zoomBy(1), onCanvas},
        {"view.zoomOut", "Zoom Out", "", {"Ctrl+-"}, zoomBy(-1), onCanvas},
        {"view.actualSize",
         "Actual Size",
         "",
         {"Ctrl+0"},
         [&app] { app.camera.glideTo({app.camera.pose().centre, 1}); },
         onCanvas},
        {"view.fitSelection",
         "Fit Selection",
         "",
         {"Ctrl+."},
         [&app] { app.camera.glideToFit(app.view.selectionBounds()); },
         [&app] { return app.isDesigning() && app.view.selected(); }},
        {"view.fit",
         "Fit Everything",
         "fit",
         {"Ctrl+/"},
         [&app] { app.camera.glideToFit(app.view.scene().bounds); },
         [&app] { return app.isDesigning(); }},
    });
    const auto designing = [&app] { return app.isDesigning(); };
    app.actions.addGroup({
        {"view.depthUp", "Next Depth Up", "", {"PgUp"}, [&app] { app.view.stepDepth(1); }, designing},
        {"view.depthDown", "Next Depth Down", "", {"PgDown"}, [&app] { app.view.stepDepth(-1); }, designing},
        {"view.allDepths",
         "All Depths",
         "",
         {"Home"},
         [&app] { app.view.setDepth({}); },
         designing,
         [&app] { return !app.view.depth(); }},
    });
    app.actions.addGroup({
        switchAction(app, "view.show.grid", "Show Grid", "grid", {"Ctrl+G"}, Switch::Grid),
        switchAction(app, "view.show.terrain", "Show Terrain over the Art", "terrain", {"Ctrl+T"}, Switch::Terrain),
        switchAction(app, "view.show.navmask", "Show the Navmask", "navmask", {"Ctrl+M"}, Switch::Navmask),
        switchAction(app, "view.show.objects", "Show Objects of All Rooms", "objects", {}, Switch::Objects),
        switchAction(app, "view.show.links", "Show Links and Portals", "arrows", {}, Switch::Links),
    });
    app.actions.addGroup({switchAction(app, "view.minimap", "Minimap", "", {}, Switch::Minimap),
                          switchAction(app, "view.lightTheme", "Light Theme", "", {}, Switch::LightTheme)});
}

} // namespace

EditorAction::Definition switchAction(Workspace& app, const char* name, const char* text, const char* icon,
                                      QStringList keys, Switch which)
{
    return {name,
            text,
            icon,
            std::move(keys),
            [&app, which] { app.preferences.toggle(which); },
            {},
            [&app, which] { return app.preferences.isOn(which); }};
}

void addStandardActions(Workspace& app)
{
    for (const auto add : {addFileActions, addHistoryActions, addSelectionActions, addRoomActions, addToolActions,
                           addLayoutActions, addLayerActions, addTerrainActions, addAssetActions, addTableActions,
                           addViewActions, addWindowActions, addPlayActions, addIssueActions})
        add(app);
}

} // namespace rw::editor
