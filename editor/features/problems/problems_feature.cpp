#include "editor/features/problems/problems_feature.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/render/qt_types.h"
#include "editor/api/property_fields.h"
#include "editor/api/registrar.h"
#include "editor/api/script_host.h"
#include "editor/features/problems/check_runner.h"
#include "editor/scripting/tools.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

#include <QFileInfo>

namespace rw::editor {
namespace {

Row rowOf(EditorContext& editor, const Problem& problem)
{
    const bool isError = problem.severity == Problem::Severity::Error;
    Row row{.look = {.label = toQt(problem.message),
                     .detail = problem.subject ? toQt(problem.subject->name) : "",
                     .iconName = isError ? "error" : "warning"},
            .click = [&editor, problem] { editor.navigator.reveal(problem); }};
    std::vector<std::function<void()>> uses;
    const auto offer = [&](const QString& icon, const QString& tip, std::function<void()> use) {
        row.look.buttons.append(icon);
        row.look.tips.append(tip);
        uses.push_back(std::move(use));
    };
    const bool isChoice = !problem.otherFix.name.empty();
    for (const Fix* fix : {&problem.fix, &problem.otherFix}) {
        if (!fix->name.empty())
            offer("wand", toQt(fix->name), [&editor, chosen = *fix] {
                IdSource ids = IdSource::random();
                editor.document.apply(toQt(chosen.name), chosen.apply(editor.document.committed(), ids));
            });
    }
    if (editor.document.hasProject() && !isChoice) {
        for (const ProblemAction& action : editor.contributions.problemActions)
            offer(action.icon, action.title, [run = action.run, problem] { run(problem); });
        offer("hidden", Tr::tr("Silence it"), [&editor, problem] {
            editor.document.apply(Tr::tr("Silence a problem"), withSilenced(editor.document.committed(), problem));
        });
    }
    row.look.captioned = isChoice;
    row.pressButton = [uses](int button) { uses[button](); };
    return row;
}

void addReport(std::vector<Row>& rows, Messages& messages, const Messages::Report& report)
{
    rows.push_back({.look = {.label = report.title,
                             .detail = toQt(countOf(report.warnings.size(), "warning")),
                             .heading = true,
                             .buttons = {"close"},
                             .tips = {Tr::tr("Dismiss")}},
                    .pressButton = [&messages, title = report.title](int) { messages.dismissReport(title); }});
    for (const Error& warning : report.warnings) {
        const QString file = QFileInfo(toQt(warning.file)).fileName();
        rows.push_back({.look = {.label = capitalised(toQt(warning.cause)),
                                 .detail = warning.line > 0 ? Phrase("%1:%2").with(file, warning.line) : file,
                                 .iconName = "note"}});
    }
}

std::vector<Row> problemRows(EditorContext& editor, const CheckRunner& checks)
{
    std::vector<Row> rows;
    for (const auto& source : editor.contributions.problemSources)
        std::ranges::move(source(), std::back_inserter(rows));
    for (const Problem& problem : checks.problems())
        rows.push_back(rowOf(editor, problem));
    for (const Messages::Report& report : editor.messages.reports())
        addReport(rows, editor.messages, report);
    return rows;
}

void addProblemActions(Registrar& add, EditorContext& editor)
{
    Document& document = editor.document;
    const auto fixSafely = [&editor] {
        const auto work = [&editor, before = editor.document.committed(),
                           host = scriptHostOf(editor)]() -> Task::Finish {
            IdSource ids = IdSource::random();
            return [&editor, before, fixed = tools::withToolFixes(withSafeFixes(before, ids), host)] {
                if (editor.document.committed() != before)
                    editor.messages.refuse(Tr::tr("the project's files changed meanwhile, so nothing was fixed"));
                else if (editor.document.apply(Tr::tr("Apply the safe fixes"), fixed.project))
                    editor.messages.inform(Tr::tr("Fixed %1").with(countOf(fixed.problems.size(), "problem")));
            };
        };
        editor.task.start(Tr::tr("Applying the safe fixes"), Task::Cancel::Allowed, work);
    };
    const auto unsilence = [&document] {
        document.apply(Tr::tr("Bring back silenced problems"),
                       settingsChanger()(document.committed(), [](Settings& settings) { settings.silenced.clear(); }));
    };
    add.actions(
        {Menu::Data, 60},
        {{"issues.fix", Tr::tr("Apply the Safe Fixes to Problems"), "wand", {}, fixSafely, Needs(editor).project},
         {"issues.unsilence",
          Tr::tr("Bring Back Silenced Problems"),
          "",
          {},
          unsilence,
          Requirement(Tr::tr("None is silenced"),
                      [&document] { return !document.committed().settings->silenced.empty(); })}});
}

} // namespace

void registerProblems(Registrar& add, EditorContext& editor)
{
    auto& checks = add.own<CheckRunner>(editor.document);
    auto& rows = add.own<RowModel>([&] { return problemRows(editor, checks); })
                     .refreshOn(checks, &CheckRunner::changed)
                     .refreshOn(editor.contributions, &Contributions::problemsChanged)
                     .refreshOn(editor.messages, &Messages::reportsChanged);
    const auto badge = [&editor, &rows] {
        const int count = rows.count() - static_cast<int>(editor.messages.reports().size());
        return count > 0 ? QString::number(count) : QString();
    };
    QObject::connect(&rows, &RowModel::rowsChanged, &editor.docks, &Docks::badgesChanged);
    add.panel(
        {.id = "problems",
         .title = Tr::tr("Problems"),
         .icon = "warning",
         .rows = &rows,
         .emptyText = Tr::tr("No problems. Overlapping rooms and anything missing will be listed here as you work."),
         .actions = {"issues.fix"},
         .badge = badge,
         .help = "checks.md"});
    addProblemActions(add, editor);
}

} // namespace rw::editor
