#include "core/render/qt_types.h"
#include "editor/features/solver/solver_views.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/recording.h"

namespace rw::editor {
namespace {

Row rowOf(EditorContext& editor, const std::string& text, const runtime::Location& place, const char* icon)
{
    const auto goThere = [&editor, place] {
        if (const Room* room = editor.document.project().room(place.room))
            editor.navigator.reveal(
                RoomLocation{place.room, (Vec(place.cell) + 0.5) * Vec(room->tileSize), {}, place.key});
    };
    return {.look = {.label = toQt(text), .detail = Tr::tr("solver"), .iconName = icon}, .click = goThere};
}

void offerRun(Row& row, EditorContext& editor, const std::optional<Playtest>& run)
{
    if (!run)
        return;
    row.look.buttons = QStringList{"play"};
    row.look.tips = QStringList{Tr::tr("Show me")};
    row.pressButton = [&editor, run](int) { showRun(editor, *run); };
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
        offerRun(rows.emplace_back(rowOf(editor, each.text(), each.place, "error")), editor, each.run);
    for (const runtime::Unreached& each : solution->unreachable)
        rows.push_back(rowOf(editor, each.text(), each.place, "warning"));
    return rows;
}

} // namespace rw::editor
