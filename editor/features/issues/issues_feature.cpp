#include "editor/features/issues/issues_feature.h"

#include "editor/api/registrar.h"
#include "editor/features/issues/issue_parts.h"
#include "editor/features/issues/progress_page.h"
#include "editor/ui/tr.h"

namespace rw::editor {

namespace {

void addIssueActions(Registrar& add, EditorContext& editor, IssueBoard& board)
{
    const Needs need(editor);
    const Requirement tracker = need.project
                                && Requirement(Tr::tr("Save the project first; its issues are kept beside it"),
                                               [&board] { return board.tracker() != nullptr; });
    const auto fromMenu = [&] {
        reportIssue(editor, board, editor.viewport.menuPoint.value_or(editor.viewport.camera.pose().centre));
    };
    add.actions({Menu::Room, 80},
                {{"room.reportIssue", Tr::tr("Report an Issue Here…"), "pin", {}, fromMenu, need.designing}});
    add.actions({Menu::Edit, 40}, {{"edit.selection.reportIssue",
                                    Tr::tr("Report an Issue on This Spot…"),
                                    "pin",
                                    {},
                                    fromMenu,
                                    need.editedRoom}});
    const MenuPlace menu{Menu::Data, 51, Tr::tr("Issues")};
    add.actions({Menu::Data, 50}, {{.id = "issues.report",
                                    .text = Tr::tr("Report an Issue…"),
                                    .icon = "pin",
                                    .keys = {"F4"},
                                    .run = [&] { reportIssue(editor, board, editor.viewport.tools.hovered()); },
                                    .needs = tracker,
                                    .repeats = false}});
    add.actions(
        menu,
        {{"issues.undo",
          Tr::tr("Undo the Last Change to an Issue"),
          "undo",
          {},
          [&board] { board.undo(); },
          Requirement(Tr::tr("No issue has been changed"), [&board] { return board.canUndo(); })},
         {"issues.progress",
          Tr::tr("Chart the Progress"),
          "chart",
          {},
          [&editor] { editor.tabs.show("progress"); },
          need.project},
         {"issues.scan",
          Tr::tr("Scan a Folder for TODO Comments…"),
          "",
          {},
          [&] { askToScanForIssues(editor, board); },
          tracker},
         {"issues.import", Tr::tr("Import Issues…"), "", {}, [&] { askToImportIssues(editor, board); }, tracker},
         {"issues.export", Tr::tr("Export Issues…"), "", {}, [&] { askToExportIssues(editor, board); }, tracker}});
    add.toolbarButtons(31, {"issues.report"}, [&editor] { return editor.viewport.mode() == Mode::Play; });
}

std::vector<Row> troubleRows(IssueBoard& board)
{
    std::vector<Row> rows;
    if (const std::optional<Error>& fault = board.fault())
        rows.push_back({.look = {.label = toQt(fault->text()), .iconName = "error"}});
    for (const int number : board.inConflict())
        rows.push_back({.look = {.label = Tr::tr("A merge could not choose in issue %1: its log has the other values. "
                                                 "Remove its label when it is right")
                                              .with(number),
                                 .iconName = "error"},
                        .click = [&board, number] { board.select(number); }});
    return rows;
}

std::vector<Row> matchingRows(EditorContext& editor, IssueBoard& board, const QString& words)
{
    constexpr std::size_t most = 20;
    const std::vector<int> numbers = board.find(words);
    std::vector<Row> rows;
    for (const int number : std::span(numbers).first(std::min(most, numbers.size())))
        rows.push_back({.look = {.label = toQt(board.summary(number).title).simplified(),
                                 .detail = Tr::tr("issue %1").with(number),
                                 .iconName = "pin"},
                        .click = [&editor, &board, number] { openIssue(editor, board, number); }});
    return rows;
}

} // namespace

void registerIssues(Registrar& add, EditorContext& editor)
{
    auto& board = add.own<IssueBoard>(editor.document, editor.selection, editor.messages);
    QObject::connect(&board, &IssueBoard::changed, &editor, [&editor, &board] {
        const std::vector<int>& listed = board.listed();
        const auto current = board.current() ? std::ranges::find(listed, board.current()->number) : listed.end();
        board.rows.setRows(static_cast<int>(listed.size()),
                           current == listed.end() ? -1 : static_cast<int>(current - listed.begin()),
                           [&editor, &board](int row) { return issueRow(editor, board, row); });
        emit editor.contributions.problemsChanged();
        editor.refresh();
    });
    QObject::connect(&board, &IssueBoard::currentChanged, &editor.contributions, &Contributions::inspectorChanged);

    addIssueActions(add, editor, board);
    addPlayerReports(add, editor, board);
    add.panel({.id = "issues",
               .title = Tr::tr("Issues"),
               .icon = "pin",
               .qml = "IssuesPanel.qml",
               .backend = &board,
               .actions = {"issues.report", "issues.progress"},
               .badge = [&board] { return board.openCount() > 0 ? QString::number(board.openCount()) : QString(); },
               .isAvailable = [&editor] { return editor.document.hasProject(); },
               .help = "issues.md"});
    add.inspector({0, [&board](const Selection& selection) { return selection.hasItem("issue") && board.current(); },
                   [&](Form& form) { addIssueFields(form, editor, board); }});
    add.overlay({.id = "pins",
                 .order = 130,
                 .kind = Overlay::Kind::Live,
                 .paint = [&](const OverlayPainter& overlay) { drawIssuePins(overlay, editor, board); },
                 .press = [&](const PointerEvent& pointer) { return pressIssuePin(editor, board, pointer.screen); }},
                Toggle{{Menu::View, 27}, "issues.pins", Tr::tr("Show Issues' Pins"), "", {}, {"view/pins", true}});
    add.tab({.kind = "progress",
             .icon = "chart",
             .qml = "ProgressTab.qml",
             .make = [&](const std::string&) { return std::make_unique<ProgressPage>(editor, board); },
             .help = "issues.md"});
    add.problemSource([&board] { return troubleRows(board); });
    add.problemAction(
        {"pin", Tr::tr("Make it an issue"), [&](const Problem& problem) { fileProblem(editor, board, problem); }});
    add.searchSource([&](const QString& words) { return matchingRows(editor, board, words); });
}

} // namespace rw::editor
