#include "editor/features/play/play_feature.h"

#include "editor/features/play/game_panel.h"
#include "editor/features/play/hud.h"
#include "editor/features/play/play_sound.h"
#include "editor/features/play/playtest_page.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

void addPlayInspector(Registrar& add, EditorContext& editor, PlaySession& play)
{
    Selection& selection = editor.selection;
    const auto inGame = [](const Selection& now) { return now.hasItem("actor") || now.hasItem("player"); };
    add.inspector({20, inGame, [&](Form& form) {
                       play.selectedActor() ? addActorFields(form, editor, play)
                                            : addMovementFields(form, editor.document.project());
                   }});
    add.inspector({20, whenSelected({Selection::Kind::Nothing}),
                   [&editor](Form& form) { addMovementFields(form, editor.document.project()); }});
    QObject::connect(&play, &PlaySession::glanced, &editor, [&editor, &selection, &play, showed = false]() mutable {
        // While the game runs, the inspector is for tuning it.
        if (editor.viewport.tools.current().worksInPlay && selection.hasItem("player"))
            selection.selectItem({});
        else if (play.isRunning() && editor.tabs.showsCanvas() && !selection.item()
                 && !editor.viewport.tools.current().worksInPlay)
            selection.selectItem(Selection::Item{"player"});
        // Only while it shows an actor, or has just lost it, so that a field that is being typed in is left alone.
        if (std::exchange(showed, play.selectedActor() != nullptr) || showed)
            emit editor.contributions.inspectorChanged();
    });
}

void addPlaytests(Registrar& add, EditorContext& editor, PlaytestRunner& playtests)
{
    auto& rows = add.own<RowModel>([&] { return playtestRows(editor, playtests); })
                     .refreshOn(editor.document, &Document::stateChanged)
                     .refreshOn(playtests, &PlaytestRunner::changed);
    QObject::connect(&playtests, &PlaytestRunner::changed, &editor.docks, &Docks::badgesChanged);
    add.panel(
        {.id = "playtests",
         .title = Tr::tr("Playtests"),
         .icon = "playtest",
         .rows = &rows,
         .emptyText = Tr::tr("Play, then choose Save the Run as a Playtest. Playtests are run again after every edit."),
         .actions = {"play.runAll"},
         .badge =
             [&playtests] {
                 return playtests.failing() > 0 ? Tr::tr("%1 failing").with(playtests.failing()) : QString();
             },
         .isAvailable = [&editor] { return editor.document.hasProject(); },
         .help = "play.md"});
    add.tab({.kind = "playtest",
             .icon = "playtest",
             .qml = "PlaytestTab.qml",
             .make = [&](const std::string& name) { return std::make_unique<PlaytestPage>(editor, playtests, name); },
             .help = "play.md"});
    add.projectSection({60,
                        "Playtests",
                        Tr::tr("Playtests"),
                        Tr::tr("playtest"),
                        [&editor] {
                            std::vector<Row> all;
                            for (const auto& [name, playtest] : editor.document.project().playtests)
                                all.push_back(tabRow(editor, "playtest", name, playtest->id.text(), "playtest"));
                            return all;
                        },
                        {"play.newPlan", "play.runAll"}});
}

} // namespace

void registerPlay(Registrar& add, EditorContext& editor)
{
    auto& play = add.own<PlaySession>(editor);
    auto& playtests = add.own<PlaytestRunner>(editor.document);
    editor.viewport.setSimulation(play);
    add.keys(Tr::tr("In the game"), GameKeys::definitions());
    addPlayActions(add, editor, play, playtests);
    addPlayInspector(add, editor, play);
    addPlaytests(add, editor, playtests);

    QObject::connect(&play.trail, &TrailRunner::changed, &editor.viewport, &Viewport::changed);
    add.overlay({.id = "trail", .order = 110, .kind = Overlay::Kind::Live, .paint = [&](const OverlayPainter& overlay) {
                     drawTrail(overlay, editor.view, play);
                 }});
    add.overlay({.id = "game",
                 .order = 120,
                 .kind = Overlay::Kind::Live,
                 .paint =
                     [&play](const OverlayPainter& overlay) {
                         if (play.isPlaying())
                             drawPlayOverlay(overlay, play);
                     },
                 .inPlay = true});

    add.decoration({Decoration::Place::OverCanvas, "HudView.qml", &add.own<Hud>(editor, play)});
    add.decoration({Decoration::Place::UnderCanvas, "TimelineBar.qml", &play});
    auto& panel = add.own<GamePanel>(editor, play);
    add.panel({.id = "console",
               .title = Tr::tr("Console"),
               .icon = "code",
               .qml = "ConsolePanel.qml",
               .backend = &panel,
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .help = "editor-scripts.md"});
    add.panel({.id = "game",
               .title = Tr::tr("Game"),
               .icon = "play",
               .modes = {Mode::Play},
               .qml = "GameLists.qml",
               .backend = &panel,
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .help = "play.md"});
    add.toggle({{Menu::Play, 41}, "play.sound", Tr::tr("Sound"), "sound", {}, soundSwitch});
    add.destination<RunLocation>([&](const RunLocation& moment) {
        editor.tabs.showCanvas();
        play.open(moment.run, moment.frames, moment.frame);
        if (play.isPlaying() && !moment.paused)
            play.setPaused(false);
        return play.isPlaying();
    });
}

} // namespace rw::editor
