#include "core/model/names.h"
#include "editor/features/play/play_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/gameplay/start.h"

namespace rw::editor {

namespace {

void askToKeep(EditorContext& editor, const QString& question, const Playtest& made)
{
    editor.messages.prompt(question, toQt(unusedName("playtest", editor.document.project().playtests)),
                           [&editor, made](const std::string& name) {
                               Playtest playtest = made;
                               playtest.id = IdSource::random().next();
                               playtest.name = name;
                               const Project project = editor.document.committed();
                               if (!editor.document.apply(Tr::tr("New playtest %1").with(name),
                                                          checkNewName("playtest", name, project.playtests).map([&] {
                                                              return project.with(playtest);
                                                          })))
                                   return;
                               editor.docks.show("playtests");
                               if (playtest.plan.isArray())
                                   editor.tabs.show("playtest", name);
                           });
}

void addPlaytestActions(Registrar& add, EditorContext& editor, PlaySession& play, PlaytestRunner& playtests)
{
    const Needs need(editor);
    const auto save = [&] {
        play.setPaused(true);
        Playtest run = *play.run();
        run.input = run.plan.isArray() ? std::vector<InputRun>() : run.input;
        askToKeep(editor, Tr::tr("Save the run as a playtest, named:"), run);
    };
    const auto plan = [&editor] {
        Playtest run = runtime::runOf(*editor.view.subject(), editor.selection.placed());
        run.plan = Json::array();
        askToKeep(editor, Tr::tr("New plan, named:"), run);
    };
    const auto runAll = [&] {
        playtests.runAll();
        editor.docks.show("playtests");
    };
    add.actions(
        {Menu::Play, 20},
        {{.id = "play.save",
          .text = Tr::tr("Save the Run as a Playtest…"),
          .icon = "playtest",
          .keys = {"Ctrl+F5"},
          .run = save,
          .needs = Requirement(Tr::tr("Play first"), [&play] { return play.isPlaying() || play.run(); }),
          .repeats = false},
         {"play.newPlan",
          Tr::tr("New Playtest from a Plan…"),
          "",
          {},
          plan,
          need.project
              && Requirement(Tr::tr("Make a room first"), [&editor] { return editor.view.subject().has_value(); })},
         {.id = "play.runAll",
          .text = Tr::tr("Run All Playtests"),
          .icon = "play",
          .keys = {"F9"},
          .run = runAll,
          .needs = need.project,
          .repeats = false},
         {"play.clearTrail",
          Tr::tr("Clear the Trail"),
          "",
          {"Shift+F5"},
          [&play] { play.trail.follow({}); },
          need.designing}});
}

void addOverlayActions(Registrar& add, EditorContext& editor, PlaySession& play)
{
    const auto aid = [&play](const char* id, const QString& text, const char* icon, PlaySession::Aid which) {
        return ActionDefinition{.id = id,
                                .text = text,
                                .icon = icon,
                                .run = [&play, which] { play.toggle(which); },
                                .checked = [&play, which] { return play.shows(which); },
                                .repeats = false};
    };
    using enum PlaySession::Aid;
    ActionDefinition map = aid("play.show.map", Tr::tr("Show the Map in Place of the First Person"), "world", Map);
    map.keys = {"Shift+F7"};
    add.actions({Menu::Play, 40, Tr::tr("Overlays")},
                {aid("play.show.hitboxes", Tr::tr("Show Hitboxes"), "box", Hitboxes),
                 aid("play.show.minds", Tr::tr("Show AI State and Sight"), "shown", AiState),
                 aid("play.show.paths", Tr::tr("Show Actors' Paths"), "route", Paths),
                 aid("play.show.rooms", Tr::tr("Show Live Rooms"), "room", LiveRooms),
                 aid("play.show.spawns", Tr::tr("Show Spawn Locks"), "actor", SpawnLocks), map});

    const auto inPlay = [&editor] { return editor.viewport.mode() == Mode::Play; };
    add.toolbarButtons(
        20, {"play.show.hitboxes", "play.show.minds", "play.show.paths", "play.show.rooms", "play.show.spawns"},
        inPlay);
    add.toolbarButtons(21, {"play.show.map"}, [&editor, inPlay] {
        return inPlay() && isFirstPerson(editor.document.project().settings->movement);
    });
}

} // namespace

void addPlayActions(Registrar& add, EditorContext& editor, PlaySession& play, PlaytestRunner& playtests)
{
    const Needs need(editor);
    const Requirement playing(Tr::tr("Play first"), [&play] { return play.isPlaying(); });
    const auto starting = [&](bool fromCursor) {
        return [&editor, &play, fromCursor] {
            editor.tabs.showCanvas();
            play.start(fromCursor ? editor.viewport.tools.hovered().value_or(editor.viewport.camera.pose().centre)
                                  : std::optional<Vec>());
        };
    };
    const auto pause = [&] {
        editor.tabs.showCanvas();
        play.setPaused(play.isRunning());
    };
    add.actions(
        {Menu::Play, 0},
        {{.id = "play.start",
          .text = Tr::tr("Play"),
          .icon = "play",
          .keys = {"F5"},
          .run = starting(false),
          .needs = need.project && Requirement(Tr::tr("It is playing already"), [&play] { return !play.isPlaying(); }),
          .repeats = false},
         {.id = "play.fromCursor",
          .text = Tr::tr("Play from Cursor"),
          .icon = "start",
          .keys = {"F6"},
          .run = starting(true),
          .needs = need.project,
          .repeats = false},
         {.id = "play.stop",
          .text = Tr::tr("Stop"),
          .icon = "stop",
          .keys = {"Esc", "F5"},
          .run = [&play] { play.stop(); },
          .needs = playing,
          .repeats = false}});
    add.actions({Menu::Play, 10},
                {{.id = "play.pause",
                  .text = Tr::tr("Pause"),
                  .icon = "pause",
                  .keys = {"F7"},
                  .run = pause,
                  .needs = playing,
                  .checked = [&play] { return play.isPaused(); },
                  .repeats = false},
                 {"play.step", Tr::tr("One Frame On"), "step", {"F8"}, [&play] { play.stepBy(1); }, playing},
                 {"play.back", Tr::tr("Rewind One Frame"), "back", {"Shift+F8"}, [&play] { play.stepBy(-1); }, playing},
                 {.id = "play.slower",
                  .text = Tr::tr("Slower"),
                  .icon = "minus",
                  .keys = {"["},
                  .run = [&play] { play.setSpeed(play.speed() / 2); },
                  .needs = playing,
                  .repeats = false},
                 {.id = "play.faster",
                  .text = Tr::tr("Faster"),
                  .icon = "plus",
                  .keys = {"]"},
                  .run = [&play] { play.setSpeed(play.speed() * 2); },
                  .needs = playing,
                  .repeats = false}});
    addPlaytestActions(add, editor, play, playtests);
    addOverlayActions(add, editor, play);
    add.toolbarButtons(30, {"play.save"}, [&editor] { return editor.viewport.mode() == Mode::Play; });
}

} // namespace rw::editor
