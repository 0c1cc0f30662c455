#include "editor/features/solver/solver_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/solver/keys_page.h"
#include "editor/features/solver/solver_views.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

/// Plays a way to win as soon as the solver has one, which may mean turning it on first.
class WitnessPlayer : public QObject {
public:
    WitnessPlayer(EditorContext& editor, const SolverRunner& solver) : m_editor(editor), m_solver(solver)
    {
        connect(&solver, &SolverRunner::changed, this, &WitnessPlayer::playIfReady, Qt::QueuedConnection);
    }

    void ask()
    {
        m_isWanted = true;
        m_editor.preferences.set(reachSwitch, true);
        if (m_solver.isBusy())
            m_editor.messages.inform(Tr::tr("Looking for a way to win…"));
        playIfReady();
    }

private:
    void playIfReady()
    {
        if (m_solver.isBusy() || !std::exchange(m_isWanted, false) || !m_solver.isOn())
            return;
        if (m_solver.solution() && m_solver.solution()->witness)
            showRun(m_editor, Playtest(*m_solver.solution()->witness));
        else
            m_editor.messages.refuse(Tr::tr("There is no run to show. %1").with(m_solver.verdict()));
    }

    EditorContext& m_editor;
    const SolverRunner& m_solver;
    bool m_isWanted = false;
};

} // namespace

void registerSolver(Registrar& add, EditorContext& editor)
{
    auto& solver = add.own<SolverRunner>(editor.document, editor.view, editor.preferences);
    auto& witness = add.own<WitnessPlayer>(editor, solver);
    QObject::connect(&solver, &SolverRunner::changed, &editor.viewport, &Viewport::changed);
    QObject::connect(&solver, &SolverRunner::changed, &editor.contributions, &Contributions::problemsChanged);
    QObject::connect(&solver, &SolverRunner::changed, &editor, [&editor, &solver] {
        for (TabPage* page : std::vector(editor.tabs.pages())) {
            if (qobject_cast<KeysPage*>(page))
                solver.isOn() ? page->update() : editor.tabs.close(*page);
        }
    });

    add.overlay(
        {.id = "reach",
         .order = 100,
         .kind = Overlay::Kind::Live,
         .paint =
             [&](const OverlayPainter& overlay) {
                 if (!editor.viewport.isPlaying())
                     drawReach(overlay, editor, solver);
             }},
        Toggle{{Menu::Play, 30}, "play.reach", Tr::tr("Show What Can Be Reached"), "key", {"F10"}, reachSwitch});
    const Requirement hasScene = Needs(editor).project && Requirement(Tr::tr("Make a room first"), [&editor] {
                                     return editor.view.subject().has_value();
                                 });
    const auto showOrder = [&editor] {
        editor.preferences.set(reachSwitch, true);
        editor.tabs.show("keys");
    };
    add.actions({Menu::Play, 31}, {{.id = "play.witness",
                                    .text = Tr::tr("Show Me a Way to Win"),
                                    .keys = {"Shift+F10"},
                                    .run = [&witness] { witness.ask(); },
                                    .needs = hasScene,
                                    .repeats = false},
                                   {"play.keys", Tr::tr("Show the Order of Keys"), "", {}, showOrder, hasScene}});
    add.toolbarButtons(40, {"play.reach"}, [&editor] { return editor.viewport.mode() == Mode::Arrange; });
    add.problemSource([&] { return findingRows(editor, solver); });
    add.tab({.kind = "keys",
             .icon = "route",
             .qml = "KeysTab.qml",
             .make = [&](const std::string&) { return std::make_unique<KeysPage>(editor, solver); },
             .help = "solver.md",
             .reopens = false});
}

} // namespace rw::editor
