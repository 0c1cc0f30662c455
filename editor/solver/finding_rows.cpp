#include "core/render/qt_types.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"
#include "editor/solver/solver_views.h"
#include "runtime-preview/replay/recording.h"

namespace rw::editor {
namespace {

Row rowOf(Workspace& app, const std::string& text, const runtime::Location& place, const char* icon)
{
    const auto goThere = [&app, place] {
        const SceneRoom* placed = app.view.scene().find(place.key);
        const Room* room = app.document.project().room(place.room);
        if (!room)
            return;
        const Point corner = place.cell * room->tileSize;
        if (!placed || placed->room != place.room)
            return goToRoom(app, place.room, Vec(corner), {});
        app.play.stop();
        app.tabs.showCanvas();
        app.view.lookAt(place.key,
                        Rect::at(placed->bounds.origin() + corner, room->tileSize).grown(2 * room->tileSize.x));
    };
    return {.look = {.label = toQt(text), .detail = "solver", .iconName = icon}, .click = goThere};
}

void offerRun(Row& row, Workspace& app, const std::optional<Playtest>& run)
{
    if (!run)
        return;
    row.look.buttons = QStringList{"play"};
    row.look.tips = QStringList{"Show me"};
    row.pressButton = [&app, run](int) { showRun(app, *run); };
}

} // namespace

void showRun(Workspace& app, const Playtest& run)
{
    app.tabs.showCanvas();
    app.play.open(run, runtime::framesOf(run.input), 0);
    if (app.play.isPlaying())
        app.play.setPaused(false);
}

std::vector<Row> findingRows(Workspace& app)
{
    const runtime::Solution* solution = app.solver.isOn() ? app.solver.solution() : nullptr;
    std::vector<Row> rows;
    if (!solution)
        return rows;
    if (solution->finishable != true)
        rows.push_back({.look = {.label = app.solver.verdict(),
                                 .detail = "solver",
                                 .iconName = solution->finishable.has_value() ? "error" : "warning"},
                        .click = [&app] { app.tabs.showPage(makeKeysPage(app)); }});
    for (const runtime::Softlock& each : solution->softlocks)
        offerRun(rows.emplace_back(rowOf(app, each.text(), each.place, "error")), app, each.run);
    for (const runtime::Unreached& each : solution->unreachable)
        rows.push_back(rowOf(app, each.text(), each.place, "warning"));
    return rows;
}

} // namespace rw::editor
