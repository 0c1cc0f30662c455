#include "core/edit/object_edits.h"
#include "core/render/qt_types.h"
#include "editor/panels/panel_rows.h"
#include "editor/session/words.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"
#include "editor/solver/solver_views.h"

#include <QFileInfo>

namespace rw::editor {
namespace {

Json pinFor(const Project& project, const Problem& problem)
{
    if (const Registry* registry = project.registry(problem.table);
        registry && problem.row < registry->table.rows.size())
        return pinOn(project, problem.table, problem.row);
    const Site* site =
        problem.subject && problem.subject->kind == Subject::Kind::Site ? project.site(problem.subject->name) : nullptr;
    const Instance* instance = site ? site->instance(problem.instance) : nullptr;
    const Room* room = instance ? project.room(instance->room)
                       : problem.subject && problem.subject->kind == Subject::Kind::Room
                           ? project.room(problem.subject->name)
                           : nullptr;
    if (!room)
        return {};
    const Object* object = findObject(*room, problem.object).object;
    return object ? pinOn(*room, *object) : pinAt(*room, problem.cell.value_or(room->size / 2));
}

Row rowOf(Workspace& app, const Problem& problem)
{
    const bool isError = problem.severity == Problem::Severity::Error;
    Row row{.look = {.label = toQt(problem.message),
                     .detail = problem.subject ? toQt(problem.subject->name) : "",
                     .iconName = isError ? "error" : "warning"},
            .click = [&app, problem] { goToProblem(app, problem); }};
    std::vector<std::function<void()>> uses;
    const auto offer = [&](const char* icon, const QString& tip, std::function<void()> use) {
        row.look.buttons.append(icon);
        row.look.tips.append(tip);
        uses.push_back(std::move(use));
    };
    const bool isChoice = !problem.otherFix.name.empty();
    for (const Fix* fix : {&problem.fix, &problem.otherFix}) {
        if (!fix->name.empty())
            offer("wand", toQt(fix->name), [&app, chosen = *fix] {
                IdSource ids = IdSource::random();
                app.document.apply(chosen.name, chosen.apply(app.document.committed(), ids));
            });
    }
    if (app.document.hasProject() && !isChoice) {
        offer("pin", "Make it an issue", [&app, problem, isError] {
            app.issues.file({.title = problem.message,
                             .severity = isError ? 4 : 2,
                             .labels = {problem.check},
                             .pin = pinFor(app.document.committed(), problem)});
        });
        offer("hidden", "Silence it", [&app, problem] {
            app.document.apply("Silence a problem", withSilenced(app.document.committed(), problem));
        });
    }
    row.look.captioned = isChoice;
    row.pressButton = [uses](int button) { uses[button](); };
    return row;
}

} // namespace

std::vector<Row> problemRows(Workspace& app)
{
    std::vector<Row> rows = findingRows(app);
    if (const std::optional<Error>& fault = app.issues.fault())
        rows.push_back({.look = {.label = toQt(fault->text()), .iconName = "error"}});
    for (const int number : app.issues.inConflict())
        rows.push_back({.look = {.label = QString("A merge could not choose in issue %1: its log has the other values. "
                                                  "Remove its label when it is right")
                                              .arg(number),
                                 .iconName = "error"},
                        .click = [&app, number] { app.issues.select(number); }});
    for (const Problem& problem : app.problemWatch.problems())
        rows.push_back(rowOf(app, problem));
    Warnings reported = app.files.report();
    reported.insert(reported.end(), app.exports.report().begin(), app.exports.report().end());
    for (Error& warning : reported) {
        const QString cause = toQt(std::exchange(warning.cause, {}));
        const QString file = QFileInfo(toQt(warning.file)).fileName();
        rows.push_back(
            {.look = {.label = capitalised(cause),
                      .detail = warning.line > 0 ? QString("%1:%2").arg(file, QString::number(warning.line)) : file,
                      .iconName = "note"}});
    }
    return rows;
}

} // namespace rw::editor
