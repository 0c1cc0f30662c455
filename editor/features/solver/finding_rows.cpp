#include "core/render/qt_types.h"
#include "editor/api/property_fields.h"
#include "editor/features/solver/solver_views.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/recording.h"

namespace rw::editor {
namespace {

Row rowOf(EditorContext& editor, const std::string& text, const runtime::Location& place, const char* icon,
          const std::optional<Playtest>& run = {})
{
    const auto goThere = [&editor, place] {
        if (const Room* room = editor.document.project().room(place.room))
            editor.navigator.reveal(RoomLocation{place.room, room->relief().centreOf(place.cell), {}, place.key});
    };
    Row row{.look = {.label = toQt(text), .detail = Tr::tr("solver"), .iconName = icon}, .click = goThere};
    std::vector<std::function<void()>> uses;
    const auto offer = [&](const QString& button, const QString& tip, std::function<void()> use) {
        row.look.buttons.append(button);
        row.look.tips.append(tip);
        uses.push_back(std::move(use));
    };
    if (run)
        offer("play", Tr::tr("Show me"), [&editor, run] { showRun(editor, *run); });
    const Problem problem{.severity =
                              row.look.iconName == "error" ? Problem::Severity::Error : Problem::Severity::Warning,
                          .message = text,
                          .subject = Subject{Subject::Kind::Room, place.room},
                          .cell = place.cell,
                          .check = "solver"};
    for (const ProblemAction& action : editor.contributions.problemActions)
        offer(action.icon, action.title, [act = action.run, problem] { act(problem); });
    offer("hidden", Tr::tr("Silence it"), [&document = editor.document, key = runtime::keyOfFinding(text)] {
        document.apply(Tr::tr("Silence a finding"), settingsChanger()(document.committed(), [&key](Settings& settings) {
                           settings.silenced.push_back(key);
                       }));
    });
    row.pressButton = [uses](int button) { uses[button](); };
    return row;
}

} // namespace

void showRun(EditorContext& editor, const Playtest& run)
{
    editor.navigator.reveal(RunLocation{run, runtime::framesOf(run.input), 0, false});
}

std::vector<Row> findingRows(EditorContext& editor, const SolverRunner& solver)
{
    const runtime::Solution* solution = solver.isOn() ? solver.solution() : nullptr;
    std::vector<Row> rows;
    if (!solution)
        return rows;
    if (solution->finishable != true)
        rows.push_back({.look = {.label = solver.verdict(),
                                 .detail = Tr::tr("solver"),
                                 .iconName = solution->finishable.has_value() ? "error" : "warning"},
                        .click = [&editor] { editor.tabs.show("keys"); }});
    for (const runtime::Softlock& each : solution->softlocks)
        rows.push_back(rowOf(editor, each.text(), each.place, "error", each.run));
    for (const runtime::Unreached& each : solution->unreachable)
        rows.push_back(rowOf(editor, each.text(), each.place, "warning"));
    for (const runtime::AbilityGate& each : solution->abilityGates)
        rows.push_back(rowOf(editor, each.text(), each.place, "note"));
    const bool hasDoubts = !solution->softlocks.empty() || !solution->unreachable.empty();
    for (const std::string& unknown : hasDoubts ? solution->unknowns : std::vector<std::string>())
        rows.push_back({.look = {.label = Tr::tr("Those may be wrong, since %1").with(unknown),
                                 .detail = Tr::tr("solver"),
                                 .iconName = "note"}});
    return rows;
}

} // namespace rw::editor
