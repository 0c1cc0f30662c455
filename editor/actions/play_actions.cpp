#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/actions/standard_actions.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"
#include "editor/solver/solver_views.h"
#include "runtime-preview/gameplay/start.h"

namespace rw::editor {
namespace {

void addPlaytest(Workspace& app, const QString& question, const Playtest& made)
{
    app.messages.prompt(
        question, toQt(unusedName("playtest", app.document.project().playtests)),
        [&app, made](const std::string& name) {
            Playtest playtest = made;
            playtest.id = IdSource::random().next();
            playtest.name = name;
            const Project project = app.document.committed();
            if (!app.document.apply("New playtest " + name, checkNewName("playtest", name, project.playtests).map([&] {
                    return project.with(playtest);
                })))
                return;
            app.layout.showTab("playtests");
            if (playtest.plan.isArray())
                app.tabs.showPage(makePlaytestPage(app, playtest.id));
        });
}

void addPlaytestActions(Workspace& app)
{
    const auto save = [&app] {
        app.play.setPaused(true);
        Playtest run = *app.play.run();
        run.input = run.plan.isArray() ? std::vector<InputRun>() : run.input;
        addPlaytest(app, "Save the run as a playtest, named:", run);
    };
    const auto plan = [&app] {
        Playtest run = runtime::runOf(*app.view.subject(), app.view.selected());
        run.plan = Json::array();
        addPlaytest(app, "New plan, named:", run);
    };
    const auto runAll = [&app] {
        app.playtests.runAll();
        app.layout.showTab("playtests");
    };
    app.actions.addGroup({
        {"play.save",
         "Save the Run as a Playtest…",
         "playtest",
         {"Ctrl+F5"},
         save,
         [&app] { return app.play.isPlaying() || app.play.run(); }},
        {"play.newPlan",
         "New Playtest from a Plan…",
         "",
         {},
         plan,
         [&app] { return app.document.hasProject() && app.view.subject(); }},
        {"play.runAll", "Run All Playtests", "", {"F9"}, runAll, [&app] { return app.document.hasProject(); }},
        {"play.clearTrail",
         "Clear the Trail",
         "",
         {"Shift+F5"},
         [&app] { app.play.trail.follow({}); },
         [&app] { return app.isDesigning(); }},
    });
}

void addSolverActions(Workspace& app)
{
    const auto showOrder = [&app] {
        if (!app.preferences.isOn(Preferences::Switch::Reach))
            app.preferences.toggle(Preferences::Switch::Reach);
        app.tabs.showPage(makeKeysPage(app));
    };
    app.actions.addGroup({
        switchAction(app, "play.reach", "Show What Can Be Reached", "route", {"F10"}, Preferences::Switch::Reach),
        {"play.witness",
         "Show Me a Way to Win",
         "",
         {"Shift+F10"},
         [&app] { showRun(app, Playtest(*app.solver.solution()->witness)); },
         [&app] { return app.solver.solution() && app.solver.solution()->witness; }},
        {"play.keys",
         "Show the Order of Keys",
         "",
         {},
         showOrder,
         [&app] { return app.document.hasProject() && app.view.subject(); }},
    });
}

} // namespace

void addPlayActions(Workspace& app)
{
    PlaySession& play = app.play;
    const auto canPlay = [&app] { return app.document.hasProject() && !app.play.isPlaying(); };
    const auto playing = [&play] { return play.isPlaying(); };
    const auto starting = [&app](bool fromCursor) {
        return [&app, fromCursor] {
            app.tabs.showCanvas();
            app.play.start(fromCursor ? app.tools.hovered().value_or(app.camera.pose().centre) : std::optional<Vec>());
        };
    };
    const auto pause = [&app] {
        app.tabs.showCanvas();
        app.play.setPaused(app.play.isRunning());
    };
    app.actions.addGroup({
        {"play.start", "Play", "play", {"F5"}, starting(false), canPlay},
        {"play.fromCursor",
         "Play from Cursor",
         "",
         {"F6"},
         starting(true),
         [&app] { return app.document.hasProject(); }},
        {"play.stop", "Stop", "stop", {"Esc", "F5"}, [&play] { play.stop(); }, playing},
    });
    app.actions.addGroup({
        {"play.pause", "Pause", "pause", {"F7"}, pause, playing, [&play] { return play.isPaused(); }},
        {"play.step", "One Frame On", "step", {"F8"}, [&play] { play.stepBy(1); }, playing},
        {"play.back", "One Frame Back", "back", {"Shift+F8"}, [&play] { play.stepBy(-1); }, playing},
        {"play.slower", "Slower", "minus", {"["}, [&play] { play.setSpeed(play.speed() / 2); }, playing},
        {"play.faster", "Faster", "plus", {"]"}, [&play] { play.setSpeed(play.speed() * 2); }, playing},
    });
    addPlaytestActions(app);
    addSolverActions(app);
    const auto overlay = [&play](const char* name, const char* text, PlaySession::Overlay which) {
        return EditorAction::Definition{name,
                                        text,
                                        "",
                                        {},
                                        [&play, which] { play.toggle(which); },
                                        {},
                                        [&play, which] { return play.shows(which); }};
    };
    using enum PlaySession::Overlay;
    app.actions.addGroup(
        {overlay("play.show.hitboxes", "Show Hitboxes", Hitboxes),
         switchAction(app, "play.show.navmask", "Show the Navmask in Play", "", {}, Preferences::Switch::Navmask),
         overlay("play.show.minds", "Show AI State and Sight", Minds),
         overlay("play.show.paths", "Show Actors' Paths", Paths),
         overlay("play.show.rooms", "Show Live Rooms", LiveRooms),
         overlay("play.show.spawns", "Show Spawn Locks", SpawnLocks)});
}

} // namespace rw::editor
