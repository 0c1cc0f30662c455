#include "core/issues/player_reports.h"
#include "core/json/json_scanner.h"
#include "core/store/project_files.h"
#include "core/store/report_file.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

Project pathWithSpikes()
{
    return withRecord(withObject(sketched({"...^...."}), "start", {0, 0}), "ActorStats", "player",
                      R"({"max_health": 1})");
}

RW_TEST(aReportSaysWhereThePlayerWalkedDiedAndStopped)
{
    const Project project = pathWithSpikes();
    const Report report = reportOf(project, {{runtime::Input{.right = true}.keys(), 200}});
    QVERIFY(must(readReport(fileText(report))) == report);
    const Report earlier = reportOf(project, {{runtime::Input{.right = true}.keys(), 5}});
    const HeatMap heat = HeatMap::of(std::vector{earlier, report, reportOf(project, {{0, 10}})});
    const HeatMap::Cells& cells = heat.rooms.begin()->second;
    QCOMPARE(heat.players, 2);
    QCOMPARE(cells.at({0, 0}).walked, 2);
    QCOMPARE(cells.at({1, 0}).walked, 1);
    QCOMPARE(cells.at({0, 0}).gaveUp, 1);
    QCOMPARE(cells.at({2, 0}).died, 1);
    QVERIFY(!cells.contains({5, 0}));
}

RW_TEST(aReportsIssueHasTheRunAndSaysIfTheGameHasChanged)
{
    const Project project = pathWithSpikes();
    Report report = reportOf(project, {{0, 90}});
    std::tie(report.gameVersion, report.note) = std::pair("one", "  Nothing happens\nat all");
    const Issue issue = issueOfReport(project, "one", report);
    QCOMPARE(issue.title, "Nothing happens");
    QVERIFY(must(readPlaytest(issue.playtest, "run")).input == report.run.input);
    VERIFY_CONTAINS(QString::fromStdString(issue.description), "to frame 90");
    QCOMPARE(std::ranges::count(issue.labels, "game-changed"), 0);
    QCOMPARE(std::ranges::count(issueOfReport(project, "two", report).labels, "game-changed"), 1);
}

RW_TEST(aReportOfAnotherGameIsRefusedAndCellsThatAreGoneAreDropped)
{
    const Project project = pathWithSpikes();
    Report report = reportOf(project, {{0, 10}});
    report.footsteps.walked.begin()->second.emplace(50, 0);
    report.game = "its old name";
    QCOMPARE(must(reportFor(project, "one", report)).footsteps.walked.begin()->second.size(), 1U);
    report.footsteps.last.room.room = "elsewhere";
    VERIFY_CONTAINS(errorOf(reportFor(project, "one", report)), "another game");
}

RW_TEST(aStrangersReportHasLimitsAndBringsOnlyKeys)
{
    const Json plain = must(parseJson(fileText(reportOf(pathWithSpikes(), {{0, 10}}))));
    const auto readWith = [&plain](const char* key, const Json& value) {
        return readReport(toText(Json(plain).set(key, value)));
    };
    VERIFY_CONTAINS(errorOf(readWith("note", std::string(longestNote + 1, 'a'))), "note");
    VERIFY_CONTAINS(errorOf(readWith("note", std::string(largestReport, 'a'))), "8 MB");
    VERIFY_CONTAINS(errorOf(readWith("end", Json().add("cell", Vec(1e300, 0)))), "cell");
    VERIFY_CONTAINS(
        errorOf(readWith("walked", Json::array().push(Json().add("cells", Json::array().push(Vec(1e300, 0)))))),
        "cell");
    VERIFY_CONTAINS(
        errorOf(readReport(fileText(Report{.run = {.id = {1}, .input = {{0, mostFrames}, {1, mostFrames}}}}))), "run");

    Report sly;
    sly.run = {.id = {1},
               .place = {.site = "keep"},
               .position = Vec(5),
               .plan = must(parseJson(R"([{"action": "WAIT", "frames": 1}])"))};
    const Playtest run = must(readReport(fileText(sly))).run;
    QVERIFY(run.plan.isNull() && !run.position);

    const Scratch scratch;
    VERIFY_CONTAINS(errorOf(readReportFile(scratch.write("a.report.json", "{\n  \"format\": }"))), "a.report.json:2");
}

} // namespace
} // namespace rw::test
