#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "core/store/project_files.h"
#include "editor/actions/standard_actions.h"
#include "editor/issues/issue_views.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/engine/engine.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// On the table's row, the selected object, or the cell at a point of the scene.
Json pinHere(Workspace& app, const std::optional<Vec>& point)
{
    const Project& project = app.document.committed();
    if (app.tabs.showsRegistry())
        return app.table.hasCurrent() ? pinOn(project, app.tabs.registry(), app.table.currentRow()) : Json();
    if (app.isEditingRoom() && !app.inRoom.objects().empty())
        return pinOn(*app.view.selectedRoom(), *app.inRoom.objects().back());
    const SceneRoom* placed = point && app.tabs.showsCanvas() ? app.view.roomAt(*point) : nullptr;
    const Room* room = placed ? project.room(placed->room) : nullptr;
    return room ? pinAt(*room, floorDiv(floored(*point) - placed->bounds.origin(), room->tileSize)) : Json();
}

void reportInPlay(Workspace& app)
{
    const runtime::Body& body = app.play.engine()->state().player().body;
    const SceneRoom placed = app.play.engine()->level().scene().rooms[body.room];
    Issue issue{.title = fmt::format("Seen in {} at frame {}", placed.room, app.play.frame()),
                .labels = {"play"},
                .playtest = fileText(runForIssue(app))};
    if (const Room* room = app.document.committed().room(placed.room))
        issue.pin = pinAt(*room, glm::clamp(floorDiv(floored(body.position) - placed.bounds.origin(), room->tileSize),
                                            Point(0), room->size - 1));
    issue.screenshot = app.issues.takeScreenshot();
    if (app.issues.file(issue) != 0)
        app.layout.showTab("issues");
}

void report(Workspace& app, const std::optional<Vec>& point)
{
    if (app.play.isPlaying() && app.tabs.showsCanvas())
        return reportInPlay(app);
    if (!app.issues.tracker())
        return app.messages.refuse({"save the project first; its issues are kept beside it"});
    app.messages.prompt("What is the issue?", "", [&app, pin = pinHere(app, point)](const std::string& title) {
        if (app.issues.file({.title = title, .pin = pin}) != 0)
            app.layout.showTab("issues");
    });
}

void fixSafely(Workspace& app)
{
    IdSource ids = IdSource::random();
    const Fixed fixed = withSafeFixes(app.document.committed(), ids);
    app.document.apply("Apply the safe fixes", fixed.project);
    app.messages.inform(toQt("Fixed " + countOf(fixed.problems.size(), "problem")));
}

} // namespace

void addIssueActions(Workspace& app)
{
    const auto hasProject = [&app] { return app.document.hasProject(); };
    const auto hasTracker = [&app] { return app.issues.tracker() != nullptr; };
    const auto fromMenu = [&app] { report(app, app.issues.menuPoint.value_or(app.camera.pose().centre)); };
    app.actions.addGroup(
        {{"room.reportIssue", "Report an Issue Here…", "pin", {}, fromMenu, [&app] { return app.isDesigning(); }}});
    app.actions.addGroup({{"edit.selection.reportIssue", "Report an Issue on This Spot…", "pin", {}, fromMenu, [&app] {
                               return app.isEditingRoom();
                           }}});
    app.actions.addGroup({
        {"issues.report", "Report an Issue…", "pin", {"F4"}, [&app] { report(app, app.tools.hovered()); }, hasProject},
        {"issues.undo",
         "Undo the Last Change to an Issue",
         "undo",
         {},
         [&app] { app.issues.undo(); },
         [&app] { return app.issues.canUndo(); }},
        switchAction(app, "issues.pins", "Show Pins", "", {}, Preferences::Switch::Pins),
        {"issues.progress",
         "Chart the Progress",
         "chart",
         {},
         [&app] { app.tabs.showPage(makeProgressPage(app)); },
         hasProject},
    });
    app.actions.addGroup({
        {"issues.scan",
         "Scan a Folder for TODO Comments…",
         "",
         {},
         [&app] { emit app.issueTransfers.askForScan(); },
         hasTracker},
        {"issues.import", "Import Issues…", "", {}, [&app] { emit app.issueTransfers.askForImport(); }, hasTracker},
        {"issues.export", "Export Issues…", "", {}, [&app] { emit app.issueTransfers.askForExport(); }, hasTracker},
    });
    const auto unsilence = [&app] {
        Settings settings = *app.document.committed().settings;
        settings.silenced.clear();
        app.document.apply("Bring back silenced problems", app.document.committed().with(std::move(settings)));
    };
    app.actions.addGroup({
        {"issues.fix", "Apply the Safe Fixes to Problems", "wand", {}, [&app] { fixSafely(app); }, hasProject},
        {"issues.unsilence",
         "Bring Back Silenced Problems",
         "",
         {},
         unsilence,
         [&app] { return !app.document.committed().settings->silenced.empty(); }},
    });
}

} // namespace rw::editor
