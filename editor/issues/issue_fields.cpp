#include "core/render/qt_types.h"
#include "core/store/project_files.h"
#include "editor/issues/issue_views.h"
#include "editor/panels/row_menu.h"
#include "editor/shell/going.h"
#include "editor/shell/workspace.h"
#include "runtime-preview/replay/recording.h"

#include <QDateTime>

#include <ranges>

namespace rw::editor {
namespace {

const QStringList severities{"1  Trifle", "2  Minor", "3  Normal", "4  Major", "5  Stops play"};

QString dayOf(const std::string& time)
{
    return QDateTime::fromString(toQt(time), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd");
}

void goToPin(Workspace& app, const Pinned& pinned)
{
    if (!pinned.table.empty())
        app.showCell(pinned.table, pinned.row, 0);
    else if (!pinned.room.empty())
        goToRoom(app, pinned.room, pinned.position, {});
}

void replay(Workspace& app, const Issue& issue)
{
    const Result<Playtest> run = readPlaytest(issue.playtest, "issue");
    if (!run)
        return app.messages.refuse(run.error());
    const int frames = runtime::framesOf(run->input);
    app.tabs.showCanvas();
    app.play.open(*run, frames, frames);
}

/// What takes the designer somewhere also changes the selection, which would close the issue.
std::function<void()> keepingOpen(Workspace& app, std::function<void()> action)
{
    return [&app, number = app.issues.current()->number, action = std::move(action)] {
        action();
        app.issues.select(number);
    };
}

void addAttachments(Form& form, Workspace& app, const Issue& issue)
{
    IssueBoard& board = app.issues;
    if (const Pinned pinned = board.placeOf(issue); !pinned.text.empty()) {
        form.fact("Pinned to", pinned.text);
        if (!pinned.gone)
            form.addIcon("right", keepingOpen(app, [&app, pinned] { goToPin(app, pinned); }));
        form.addIcon("close", [&board] { board.change([](Issue& each) { each.pin = {}; }); });
    }
    if (issue.source.isObject())
        form.fact("From", issue.source["file"].text() + ':' + issue.source["line"].text());
    if (!issue.playtest.empty())
        form.button("Run", "Replay to the moment", keepingOpen(app, [&app, issue] { replay(app, issue); }));
    else if (app.play.run())
        form.button("Run", "Attach the last run",
                    [&app] { app.issues.change([&](Issue& each) { each.playtest = fileText(runForIssue(app)); }); });
    if (!issue.screenshot.empty()) {
        form.add({.look = {.detail = "data:image/png;base64," + QByteArray::fromStdString(issue.screenshot).toBase64(),
                           .control = "picture"}});
        form.addIcon("close", [&board] { board.change([](Issue& each) { each.screenshot.clear(); }); });
    } else if (app.tabs.showsCanvas()) {
        form.button("Screenshot", "Attach the canvas", [&board] {
            board.change([picture = board.takeScreenshot()](Issue& each) { each.screenshot = picture; });
        });
    }
}

std::vector<Row> menuOfIssue(Workspace& app, int number)
{
    app.issues.select(number);
    std::vector<Row> rows;
    for (const auto& [status, text] : {std::pair(Status::Open, "Mark as Open"),
                                       std::pair(Status::Doing, "Mark as Doing"), std::pair(Status::Closed, "Close")}) {
        if (app.issues.current() && app.issues.current()->status != status)
            rows.push_back(menuRow(text, [&app, wanted = status] {
                app.issues.change([&](Issue& issue) { issue.setStatus(wanted, timeNow()); });
            }));
    }
    rows.push_back(actionRow(app, "issues.undo"));
    return rows;
}

} // namespace

Playtest runForIssue(const Workspace& app)
{
    Playtest run = *app.play.run();
    run.id = IdSource::random().next();
    return run;
}

Row issueRow(Workspace& app, int index)
{
    const int number = index < std::ssize(app.issues.listed()) ? app.issues.listed()[index] : 0;
    const Issue issue = app.issues.summary(number);
    QStringList facts{toQt(labelsText(issue)),
                      toQt(issue.pin.find("table") ? issue.pin["was"].text() : app.issues.placeOf(issue).text),
                      toQt(issue.type), issue.status == Status::Open ? "" : toQt(statusWords.of(issue.status))};
    facts.removeAll("");
    return {.look = {.label = QString::number(number) + "   " + toQt(issue.title).simplified(),
                     .detail = facts.join("  ·  "),
                     .swatch = colorOfSeverity(issue.severity),
                     .selected = app.issues.current() && app.issues.current()->number == number,
                     .dimmed = issue.status == Status::Closed},
            .click = [&app, number] { openIssue(app, number); },
            .menu = [&app, number] { return menuOfIssue(app, number); }};
}

void openIssue(Workspace& app, int number)
{
    app.issues.select(number);
    if (!app.issues.current())
        return;
    keepingOpen(app, [&app, issue = *app.issues.current()] {
        issue.playtest.empty() ? goToPin(app, app.issues.placeOf(issue)) : replay(app, issue);
    })();
}

void addIssueFields(Form& form, Workspace& app)
{
    IssueBoard& board = app.issues;
    const Issue issue = *board.current();
    const auto field = [&](const QString& label, const std::string& value,
                           const std::function<void(Issue&, const std::string&)>& set, QStringList choices = {},
                           const QString& control = {}) {
        form.add({.look = {.label = label, .detail = toQt(value), .choices = std::move(choices), .control = control},
                  .commit = [&board, set](const QString& typed) {
                      board.change([&](Issue& each) { set(each, typed.toStdString()); });
                  }});
    };
    form.heading(QString("Issue %1").arg(issue.number));
    form.addIcon("close", [&board] { board.select(0); });
    field("Title", issue.title, [](Issue& each, const std::string& text) { each.title = text; });
    field("Status", std::string(statusWords.of(issue.status)),
          [](Issue& each, const std::string& word) { each.setStatus(*statusWords.parse(word), timeNow()); },
          {"open", "doing", "closed"});
    field("Type", issue.type, [](Issue& each, const std::string& text) { each.type = text; });
    field(
        "Severity", severities.value(issue.severity - 1, QString::number(issue.severity)).toStdString(),
        [](Issue& each, const std::string& text) { each.severity = text[0] - '0'; }, severities);
    field("Labels", labelsText(issue), [](Issue& each, const std::string& text) { each.labels = parseLabels(text); });
    field(
        "Description", issue.description, [](Issue& each, const std::string& text) { each.description = text; }, {},
        "paragraph");
    form.fact("Filed",
              (dayOf(issue.created) + (issue.closed.empty() ? "" : ", closed " + dayOf(issue.closed))).toStdString());
    addAttachments(form, app, issue);
    form.heading("Log");
    field("Add a line", "", [](Issue& each, const std::string& text) { each.log.push_back({timeNow(), text}); });
    for (const LogEntry& entry : std::views::reverse(issue.log))
        form.add({.look = {.label = dayOf(entry.time) + "  " + toQt(entry.text), .control = "note"}});
}

} // namespace rw::editor
