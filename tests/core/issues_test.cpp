#include "core/edit/object_edits.h"
#include "core/edit/references.h"
#include "core/edit/room_resize.h"
#include "core/edit/subject_edits.h"
#include "core/issues/issue_files.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QProcess>
#include <QTest>

#include <SQLiteCpp/SQLiteCpp.h>

namespace rw::test {
namespace {

struct Tracked {
    Scratch scratch;
    Tracker tracker{scratch / "game" / trackerFileName};

    Tracked() { must(createProject(scratch / "game", sketched({"....", "...."}))); }

    std::vector<Issue> all(const IssueQuery& query = {.among = IssueQuery::Among::All})
    {
        std::vector<Issue> issues;
        must(tracker.read([&](const Tracker::Session& session) {
            issues = session.issues(query, Tracker::Attachments::Read);
            return Result<>();
        }));
        return issues;
    }
    QString numbers(const IssueQuery& query)
    {
        QString text;
        for (const Issue& issue : all(query))
            text += QString::number(issue.number);
        return text;
    }
    Ran run(const QStringList& arguments) const
    {
        return roomwright(QStringList{"-C", "game", "issue"} + arguments, scratch.path());
    }
};

RW_TEST(databasesOfEachVersionAreSearchedUnchangedAndWrittenWhole)
{
    for (const char* version : {"version-1", "issues-version-2"}) {
        Tracked game;
        const Path file =
            game.scratch.write("game" / trackerFileName, must(readFile(fixtures() / version / trackerFileName)));
        std::vector<Issue> before = game.all();
        VERIFY_CONTAINS(game.run({"list", "--all", "--search", "DAMP"}).out, "The floor is damp");
        QVERIFY(must(readFile(file)) == must(readFile(fixtures() / version / trackerFileName)));
        QCOMPARE(game.run({"add", "Damper"}).status, 0);
        QCOMPARE(game.run({"list", "--all", "--search", "damp"}).out.count(QRegularExpression("[Dd]amp")), 2);
        before.push_back(game.all().back());
        QVERIFY(game.all() == before);
    }
}

RW_TEST(anIssueIsKeptWholeAndLeavesNoSideFiles)
{
    Tracked game;
    const auto before = game.scratch.contents();
    QVERIFY(game.all().empty());
    QVERIFY(!game.tracker.add({.title = " "}) && !game.tracker.change(4, [](Issue&) {}));
    QVERIFY(game.scratch.contents() == before);

    const Issue filed = must(game.tracker.add({.title = "'); DROP TABLE issues; --",
                                               .labels = {"a \"b\""},
                                               .description = "two\nlines",
                                               .log = {{timeNow(), "x"}},
                                               .pin = Json().add("table", "T"),
                                               .screenshot = std::string("\x89\0PNG", 5),
                                               .playtest = "{}"}));
    QVERIFY(filed.number == 1 && game.all() == std::vector{filed});
    const Issue closed =
        must(game.tracker.change(1, [](Issue& issue) { issue.setStatus(Status::Closed, "2030-01-02T00:00:00Z"); }));
    QVERIFY(closed.id == filed.id && game.all() == std::vector{closed} && game.all({}).empty());
    QCOMPARE(game.scratch.contents().size(), before.size() + 1);
}

RW_TEST(whateverIsTypedIsTakenAsWords)
{
    Tracked game;
    must(game.tracker.add({.title = "The bat sticks NEAR the wall", .severity = 2, .labels = {"combat"}}));
    must(game.tracker.add(
        {.title = "Café door won't open", .type = "art", .severity = 5, .log = {{timeNow(), "tried the key"}}}));
    must(game.tracker.add({.title = "洞窟の扉が開かない ???"}));
    const std::pair<const char*, const char*> searches[] = {
        {"wall BA", "1"}, {"cafe", "2"},       {"won't", "2"},      {"key", "2"},   {"combat", "1"},  {"NEAR", "1"},
        {"\"bat", "1"},   {"the NOT bat", ""}, {"bat OR door", ""}, {"-bat*", "1"}, {"text:bat", ""}, {"(the", "12"},
        {"扉", "3"},      {"???", "3"},        {"%", ""},           {"  ", "123"}};
    for (const auto& [words, numbers] : searches)
        QCOMPARE(game.numbers({words}), numbers);
    QCOMPARE(game.numbers({.order = IssueQuery::Order::Severity}), "231");
    QCOMPARE(game.numbers({.type = "art"}) + game.numbers({.label = "combat"}) + game.numbers({.leastSeverity = 3}),
             "2123");
    must(game.tracker.change(1, [](Issue& issue) { issue.title = "Moth"; }));
    QCOMPARE(game.numbers({"bat"}) + '/' + game.numbers({"moth"}), "/1");
}

RW_TEST(manyProcessesWriteAtOnceAndLoseNothing)
{
    Tracked game;
    for (const bool logs : {false, true}) {
        std::array<QProcess, 12> writers;
        for (int index = 0; QProcess & writer : writers) {
            const QString text = QString::number(index++);
            writer.start(program(), QStringList{"-C", qPath(game.scratch / "game"), "issue"}
                                        + (logs ? QStringList{"log", "1", text} : QStringList{"add", text}));
        }
        must(logs ? game.tracker.change(1, [](Issue& issue) { issue.severity = 5; })
                  : game.tracker.add({.title = "here"}));
        for (QProcess& writer : writers)
            QVERIFY2(writer.waitForFinished() && writer.exitCode() == 0, writer.readAllStandardError());
    }
    QCOMPARE(game.all().back().number, 13);
    QCOMPARE(game.all().size(), 13U);
    QVERIFY(game.all()[0].log.size() == 12 && game.all()[0].severity == 5);
}

RW_TEST(aDamagedForeignOrNewerDatabaseIsNeverWritten)
{
    const std::pair<const char*, void (*)(const Tracked&)> cases[] = {
        {"newer Roomwright",
         [](const Tracked& game) {
             SQLite::Database(game.tracker.file().string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
         }},
        {"not of Roomwright",
         [](const Tracked& game) {
             SQLite::Database(game.tracker.file().string(), SQLite::OPEN_READWRITE).exec("PRAGMA application_id = 1");
         }},
        {"damaged",
         [](const Tracked& game) {
             game.scratch.write("game/issues.sqlite", "<<<<<<< this is not a database, though it is long enough to be");
         }},
        {"damaged", [](const Tracked& game) { std::filesystem::resize_file(game.tracker.file(), 9000); }}};
    for (const auto& [cause, spoil] : cases) {
        Tracked game;
        must(game.tracker.add({.title = "one"}));
        spoil(game);
        const auto before = game.scratch.contents();
        for (const QStringList& command : {QStringList{"add", "two"}, QStringList{"list"}}) {
            const Ran ran = game.run(command);
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, cause);
        }
        QVERIFY(game.scratch.contents() == before && loadProject(game.scratch / "game"));
    }
}

RW_TEST(aPinFollowsItsTargetAndSaysWhenThatIsGone)
{
    const Project project = withObject(sketched({"....", "...."}), "goal", {1, 1}, "{}", "room", {Id{7}});
    const Json cell = pinAt(*project.room("room"), {2, 1});
    const Json object = pinOn(*project.room("room"), *findObject(project, Id{7}).object);
    const Json row = pinOn(project, "Items", 1);
    Project moved =
        must(rename(must(moveRoomEdges(project, "room", {-3, 0, 7, 2})), {Subject::Kind::Room, "room"}, "hall"));
    moved = must(setCellAndUses(must(deleteRows(moved, "Items", {0})), "Items", 0, 0, "gold"));
    QCOMPARE(PinFinder(moved).find(cell).text, "hall at 5,1");
    QCOMPARE(PinFinder(moved).find(object).position, Vec(72, 24));
    QCOMPARE(PinFinder(moved).find(row).text, "gold of Items");

    const PinFinder lost(must(
        deleteRows(must(removeObjects(must(resizeRoom(project, "room", {2, 2})), "room", {Id{7}})), "Items", {1})));
    QCOMPARE(lost.find(cell).text, "room at 2,1, which is gone");
    QVERIFY(lost.find(object).gone && lost.find(row).gone);
}

RW_TEST(onlyCommentsAreTodos)
{
    QVERIFY(
        findTodos(
            "a = \"// TODO no\"; // TODO 2: it's slow\n/* x\n * TODO 3D models */ TODO(); // TODOS\n//TODO(4) cache\n",
            "a.cpp")
        == (std::vector<Todo>{{1, "it's slow", 2}, {3, "3D models", {}}, {4, "cache", 4}}));
    QVERIFY(findTodos("x = 7 // 2 -- TODO 1 round\r\n--[[\r\nTODO: later\r\n]] print('-- TODO no')", "a.lua")
            == (std::vector<Todo>{{1, "round", 1}, {3, "later", {}}}));
}

RW_TEST(aScanFollowsCommentsAndClosesThoseThatAreGone)
{
    Tracked game;
    const auto scan = [&] { return must(scanTodos(game.tracker, game.scratch / "src")).text(); };
    game.scratch.write("src/a.lua", "-- TODO 5 jump\n-- TODO tidy\n-- TODO tidy\n");
    game.scratch.write("other/b.py", "# TODO elsewhere");
    QCOMPARE(scan(), "3 added, 0 changed, 0 closed");
    must(scanTodos(game.tracker, game.scratch / "other"));
    QCOMPARE(scan(), "0 added, 0 changed, 0 closed");
    QCOMPARE(game.all()[0].severity, 5);

    game.scratch.write("src/a.lua", "\n\n-- TODO tidy\n");
    game.scratch.write("src/deep/c.lua", "\n-- TODO 5 jump");
    QCOMPARE(scan(), "0 added, 1 changed, 1 closed");
    QCOMPARE(toText(game.all()[0].source),
             R"({"file": "../src/deep/c.lua", "line": 2, "text": "jump", "priority": 5})");
    QCOMPARE(game.numbers({}), "134");
    game.scratch.write("src/a.lua", "\n\n-- TODO tidy\n-- TODO tidy\n");
    scan();
    QCOMPARE(game.numbers({}), "1234");
}

RW_TEST(luaFilesAreReadAndNeverRun)
{
    Tracked game;
    game.scratch.write("old/0007.lua", "local i = {}\r\ni.status = 'Closed' -- at last\r\ni.name = \"Say "
                                       "\\\"hi\\\"\\33\" .. ' now'\r\ni.date = \"2020/05/14\"\r\n"
                                       "i.type = 'task'; i.sev = 2\r\ni.desc = [==[\r\na ]] b]==]\r\ni.log = "
                                       "{'2020/06/01 began', \"ended\",}\r\nos.exit(3)\r\nreturn i");
    const IssueChanges changes = must(importIssues(game.tracker, game.scratch / "old"));
    VERIFY_CONTAINS(QString::fromStdString(changes.warnings.at(0).text()), "0007.lua:9:1: this is not an assignment");
    const Issue issue = game.all().at(0);
    QCOMPARE(fmt::format("{} {} {} {} {} {}", issue.number, issue.title, issue.type, issue.severity, issue.description,
                         issue.closed),
             "7 Say \"hi\"! now task 2 a ]] b 2020-05-14T00:00:00Z");
    QVERIFY(issue.log
            == (std::vector<LogEntry>{{"2020-06-01T00:00:00Z", "2020/06/01 began"}, {issue.created, "ended"}}));
    QCOMPARE(must(importIssues(game.tracker, game.scratch / "old")).text(), "0 added, 0 changed, 0 closed");

    game.scratch.write("old/1.lua", "i.name = 'fine'");
    game.scratch.write("old/8.lua", "i.name = 'a'\ni.desc = io.read()");
    VERIFY_CONTAINS(errorOf(importIssues(game.tracker, game.scratch / "old")),
                    "8.lua:2:10: i.desc must be given a string");
    QCOMPARE(game.all().size(), 1U);
}

RW_TEST(theCommandsExportTextAsTextAndImportItAgain)
{
    Tracked game;
    QCOMPARE(
        game.run({"add", "=SUM(1) <b>*x*", "--at", "room:3,1", "--severity", "4", "--description", "# one\n\"two\""})
            .out,
        "Filed issue 1\n");
    QCOMPARE(game.run({"add", "far", "--at", "room:9,9"}).status, 1);
    QCOMPARE(game.run({"add", "odd", "--at", "room"}).status, 2);
    QCOMPARE(game.run({"close", "1", "done"}).status, 0);
    QCOMPARE(game.run({"list", "--json"}).out, "[]\n");
    QCOMPARE(game.run({"reopen", "1"}).status, 0);
    const Json listed = must(parseJson(game.run({"list", "--search", "sum", "--json"}).out.toStdString())).items()[0];
    QCOMPARE(listed["number"].text() + listed["status"].text() + listed["place"].text(), "1openroom at 3,1");
    VERIFY_CONTAINS(game.run({"show", "1"}).out, "At: room at 3,1");
    VERIFY_CONTAINS(game.run({"export", "--format", "csv"}).out,
                    "\n1,'=SUM(1) <b>*x*,open,bug,4,,\"# one\n\"\"two\"\"\",");
    VERIFY_CONTAINS(game.run({"export", "--format", "markdown"}).out, R"(## 1. \=SUM(1) &lt;b&gt;\*x\*)");

    must(game.tracker.change(1, [](Issue& issue) { issue.screenshot = std::string("\0\1", 2); }));
    QCOMPARE(game.run({"export", "all.json"}).status, 0);
    Tracked other;
    must(importIssues(other.tracker, game.scratch / "all.json"));
    QVERIFY(other.all() == game.all());
    Tracked busy;
    must(busy.tracker.add({.title = "first"}));
    QCOMPARE(must(importIssues(busy.tracker, game.scratch / "all.json")).warnings.size(), 1U);
    QCOMPARE(busy.numbers({"sum"}), "2");
}

RW_TEST(daysCountIssuesAndSize)
{
    Tracked game;
    must(game.tracker.add(
        {.title = "a", .status = Status::Closed, .created = "2020-01-01T10:00:00Z", .closed = "2020-01-03T10:00:00Z"}));
    must(game.tracker.add({.title = "b", .created = "2020-01-01T11:00:00Z"}));
    std::string text;
    must(game.tracker.write([&](Tracker::Session& session) {
        session.noteSize("2020-01-02", 4, 9);
        session.noteSize("2020-01-05", 4, 9);
        for (const Day& day : session.days())
            text +=
                fmt::format("{} {} {} {}, ", day.date.back(), day.open, day.closed, day.size ? day.size->second : -1);
        return Result<>();
    }));
    QCOMPARE(text, "1 2 0 -1, 2 2 0 9, 3 1 1 9, ");
}

} // namespace
} // namespace rw::test
