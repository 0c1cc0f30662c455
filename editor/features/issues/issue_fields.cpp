#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "core/store/project_files.h"
#include "editor/features/issues/issue_parts.h"
#include "editor/ui/tr.h"
#include "runtime-preview/replay/recording.h"

#include <QDateTime>

#include <ranges>

namespace rw::editor {
namespace {

QStringList severityNames()
{
    return {Tr::tr("1  Trifle"), Tr::tr("2  Minor"), Tr::tr("3  Normal"), Tr::tr("4  Major"), Tr::tr("5  Stops play")};
}

QString dayOf(const std::string& time)
{
    return QDateTime::fromString(toQt(time), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd");
}

void goToPin(EditorContext& editor, const Pinned& pinned)
{
    if (!pinned.table.empty())
        editor.navigator.reveal(CellLocation{pinned.table, pinned.row, 0});
    else if (!pinned.room.empty())
        editor.navigator.reveal(RoomLocation{pinned.room, pinned.position});
}

void replay(EditorContext& editor, const Issue& issue)
{
    const Result<Playtest> run = readPlaytest(issue.playtest, "issue");
    if (!run)
        return editor.messages.refuse(run.error());
    const int frames = runtime::framesOf(run->input);
    editor.navigator.reveal(RunLocation{*run, frames, frames});
}

/// What takes the designer somewhere also changes the selection, which would close the issue.
std::function<void()> keepingOpen(IssueBoard& board, std::function<void()> action)
{
    return [&board, number = board.current()->number, action = std::move(action)] {
        action();
        board.select(number);
    };
}

void addAttachments(Form& form, EditorContext& editor, IssueBoard& board, const Issue& issue)
{
    if (const Pinned pinned = board.placeOf(issue); !pinned.text.empty()) {
        form.fact(Tr::tr("Pinned to"), pinned.text);
        if (!pinned.gone)
            form.addIcon("right", keepingOpen(board, [&editor, pinned] { goToPin(editor, pinned); }));
        form.addIcon("close", [&board] { board.change([](Issue& each) { each.pin = {}; }); });
    }
    if (issue.source.isObject())
        form.fact(Tr::tr("From"), issue.source["file"].text() + ':' + issue.source["line"].text());
    if (!issue.playtest.empty())
        form.button(Tr::tr("Run"), Tr::tr("Replay to the moment"),
                    keepingOpen(board, [&editor, issue] { replay(editor, issue); }));
    else if (editor.viewport.simulation() && editor.viewport.simulation()->run())
        form.button(Tr::tr("Run"), Tr::tr("Attach the last run"),
                    [&editor, &board] { board.change([&](Issue& each) { each.playtest = runForIssue(editor); }); });
    if (!issue.screenshot.empty()) {
        form.add({.look = {.detail = "data:image/png;base64," + QByteArray::fromStdString(issue.screenshot).toBase64(),
                           .control = "picture"}});
        form.addIcon("close", [&board] { board.change([](Issue& each) { each.screenshot.clear(); }); });
    } else if (editor.tabs.canvasIsShown()) {
        form.button(Tr::tr("Screenshot"), Tr::tr("Attach the canvas"), [&editor, &board] {
            board.change([picture = editor.viewport.screenshot()](Issue& each) { each.screenshot = picture; });
        });
    }
}

std::vector<Row> menuOfIssue(EditorContext& editor, IssueBoard& board, int number)
{
    board.select(number);
    std::vector<Row> rows;
    for (const auto& [status, text] :
         {std::pair(Status::Open, Tr::tr("Mark as Open")), std::pair(Status::Doing, Tr::tr("Mark as Doing")),
          std::pair(Status::Closed, Tr::tr("Close"))}) {
        if (board.current() && board.current()->status != status)
            rows.push_back(menuRow(text, [&board, wanted = status] {
                board.change([&](Issue& issue) { issue.setStatus(wanted, timeNow()); });
            }));
    }
    rows.push_back(menuRow(Tr::tr("Assign to Me"),
                           [&board] { board.change([&](Issue& issue) { issue.assignee = board.author(); }); }));
    rows.push_back(editor.actions.rowOf("issues.undo"));
    return rows;
}

} // namespace

std::string runForIssue(const EditorContext& editor)
{
    std::optional<Playtest> run = editor.viewport.simulation() ? editor.viewport.simulation()->run() : std::nullopt;
    if (!run)
        return {};
    run->id = IdSource::random().next();
    return fileText(*run);
}

Row issueRow(EditorContext& editor, IssueBoard& board, int index)
{
    const int number = index < std::ssize(board.listed()) ? board.listed()[index] : 0;
    const Issue issue = board.summary(number);
    QStringList facts{
        toQt(labelsText(issue)), toQt(issue.pin.find("table") ? issue.pin["was"].text() : board.placeOf(issue).text),
        toQt(issue.assignee), toQt(issue.type), issue.status == Status::Open ? "" : toQt(statusWords.of(issue.status))};
    facts.removeAll("");
    return {.look = {.label = QString::number(number) + "   " + toQt(issue.title).simplified(),
                     .detail = facts.join("  ·  "),
                     .swatch = colorOfSeverity(issue.severity),
                     .selected = board.current() && board.current()->number == number,
                     .dimmed = issue.status == Status::Closed},
            .click = [&editor, &board, number] { openIssue(editor, board, number); },
            .menu = [&editor, &board, number] { return menuOfIssue(editor, board, number); }};
}

void openIssue(EditorContext& editor, IssueBoard& board, int number)
{
    board.select(number);
    if (!board.current())
        return;
    keepingOpen(board, [&editor, &board, issue = *board.current()] {
        issue.playtest.empty() ? goToPin(editor, board.placeOf(issue)) : replay(editor, issue);
    })();
}

void addIssueFields(Form& form, EditorContext& editor, IssueBoard& board)
{
    const QStringList severities = severityNames();
    const Issue issue = *board.current();
    const auto field = [&](const QString& label, const std::string& value,
                           const std::function<void(Issue&, const std::string&)>& set, QStringList choices = {},
                           const QString& control = {}) {
        form.add({.look = {.label = label, .detail = toQt(value), .choices = std::move(choices), .control = control},
                  .commit = [&board, set](const QString& typed) {
                      board.change([&](Issue& each) { set(each, typed.toStdString()); });
                  }});
    };
    form.heading(Tr::tr("Issue %1").with(issue.number));
    form.addIcon("close", [&board] { board.select(0); });
    field(Tr::tr("Title"), issue.title, [](Issue& each, const std::string& text) { each.title = text; });
    field(Tr::tr("Status"), std::string(statusWords.of(issue.status)),
          [](Issue& each, const std::string& word) { each.setStatus(*statusWords.parse(word), timeNow()); },
          {"open", "doing", "closed"});
    field(Tr::tr("Type"), issue.type, [](Issue& each, const std::string& text) { each.type = text; });
    field(
        Tr::tr("Severity"), severities.value(issue.severity - 1, QString::number(issue.severity)).toStdString(),
        [](Issue& each, const std::string& text) { each.severity = text[0] - '0'; }, severities);
    field(Tr::tr("Assignee"), issue.assignee,
          [](Issue& each, const std::string& text) { each.assignee = trimmed(text); });
    form.addIcon("actor", [&board] { board.change([&](Issue& each) { each.assignee = board.author(); }); });
    field(Tr::tr("Author"), issue.author, [](Issue& each, const std::string& text) { each.author = trimmed(text); });
    field(Tr::tr("Labels"), labelsText(issue),
          [](Issue& each, const std::string& text) { each.labels = parseLabels(text); });
    field(
        Tr::tr("Description"), issue.description, [](Issue& each, const std::string& text) { each.description = text; },
        {}, "paragraph");
    form.fact(Tr::tr("Filed"), issue.closed.empty()
                                   ? dayOf(issue.created)
                                   : Tr::tr("%1, closed %2").with(dayOf(issue.created), dayOf(issue.closed)));
    addAttachments(form, editor, board, issue);
    form.heading(Tr::tr("Log"));
    field(Tr::tr("Add a line"), "",
          [](Issue& each, const std::string& text) { each.log.push_back({timeNow(), text}); });
    for (const LogEntry& entry : std::views::reverse(issue.log))
        form.add({.look = {.label = dayOf(entry.time) + "  " + toQt(entry.text), .control = "note"}});
}

} // namespace rw::editor
