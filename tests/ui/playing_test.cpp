#include "core/edit/player_speed.h"
#include "core/store/project_folder.h"
#include "editor/features/play/playtest_runner.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

Project corridor()
{
    return withObject(withObject(sketched({"..........", "..........", ".........."}), "start", {0, 1}), "goal",
                      {9, 1});
}

RW_TEST(theHudShowsWhatIsFoundAndSaidAndAnActorCanBeInspected)
{
    Project project =
        withRecord(withObject(corridor(), "pickup", {1, 1}, R"({"item": "coin"})"), "Events", "villager_talk",
                   R"({"script": [["SET_DIALOG", "<b>Hello</b>"], ["START_QUEST", "q"]]})");
    project =
        withRecord(withRecord(project, "Quests", "q", R"({"title": "Leave", "objectives": [{"text": "go east"}]})"),
                   "ActorStats", "villager", R"({"speed": 0})");
    const InAGame designer(withObject(project, "spawn", {3, 1}, R"({"actor": "villager"})"));
    const Project before = designer.project();
    designer.press("F5");
    designer.holdUntil(Qt::Key_D, [&] { return designer.state().player().body.position.x > 40; });
    designer.holdUntil(Qt::Key_E, [&] { return !designer.state().dialogue.empty(); });
    QCOMPARE(designer.textOf("hudDialogue"), "<b>Hello</b>");
    QCOMPARE(designer.textOf("hudQuest"), "Leave: go east");
    VERIFY_CONTAINS(designer.textOf("hudItems"), "Coin");
    for (const char* overlay : {"hitboxes", "minds", "paths", "rooms", "spawns"})
        designer.menu(QString("play.show.") + overlay);
    designer.press("F7");
    designer.click(designer.at({56, 24}));
    QVERIFY(designer.sees("inspector:villager"));
    designer.press("Esc");
    QVERIFY(designer.project() == before);
}

RW_TEST(aRunIsWoundBackAndGoesOnWithAnEdit)
{
    const InAGame designer(corridor());
    designer.press("F5");
    designer.holdUntil(Qt::Key_Right, [&] { return designer.hasWon(); });
    QCOMPARE(designer.textOf("hudEnding"), "You win");
    designer.click(designer.item("timeline").mapToScene({2, 10}).toPoint());
    QCOMPARE(designer.state().frame, 0);
    designer.press("F8");
    QCOMPARE(designer.state().frame, 1);
    designer.click(designer.at("room", {5, 0}));
    designer.press("B");
    designer.click("terrainTab");
    designer.click("row:stone_wall");
    designer.click(designer.at("room", {5, 1}));
    designer.press("F7");
    QTRY_VERIFY_WITH_TIMEOUT(designer.play().progress() == 1, 30'000);
    QCOMPARE(designer.state().player().body.position.x, 75.0);
}

RW_TEST(theTrailFollowsTheJumpHeight)
{
    const InAGame designer(
        withObject(fromTheSide(sketched({"......", "......", "......", "...###", "...###", "...###", "######"})),
                   "start", {2, 5}));
    designer.press("F5");
    designer.holdUntil(Qt::Key_Right, [&] { return designer.state().frame > 10; });
    QTest::keyPress(&designer.window(), Qt::Key_Right);
    designer.holdUntil(Qt::Key_Space, [&] { return designer.state().player().body.position == Vec(90, 36); });
    QTest::keyRelease(&designer.window(), Qt::Key_Right);
    designer.press("Esc");
    const auto end = [&] {
        return designer.play().trail.shown().stretches.empty() ? Vec()
                                                               : designer.play().trail.shown().stretches.back().back();
    };
    QTRY_COMPARE(end(), Vec(90, 36));
    designer.fill("field:Jump height", "2");
    QTRY_COMPARE(end(), Vec(42, 84));
}

RW_TEST(aSavedRunFailsAfterAnEditAndOpensWhereItFails)
{
    const InAGame designer(corridor());
    designer.press("F5");
    designer.holdUntil(Qt::Key_Right, [&] { return designer.hasWon(); });
    designer.press("Esc");
    designer.press("Ctrl+F5");
    designer.answer("east");
    const auto line = [&] { return designer.panel("playtests").rowAt(0).look.label; };
    QTRY_VERIFY(line().contains("passed"));
    designer.click(designer.at("room", {5, 0}));
    designer.press("B");
    designer.click("terrainTab");
    designer.click("row:stone_wall");
    designer.click(designer.at("room", {5, 1}));
    QTRY_VERIFY(line().contains("in 'room' at 4,1"));
    designer.click("playtestsTab");
    designer.click("row:" + line());
    QVERIFY(designer.play().isPaused());
    QCOMPARE(designer.state().player().body.position.x, 75.0);
}

RW_TEST(aPlanIsWrittenInTheWindow)
{
    const InAGame designer(corridor());
    designer.menu("play.newPlan");
    designer.answer("east");
    designer.click("button:+ Go To");
    designer.fill("field:Position", "152, 24");
    QTRY_VERIFY(designer.panel("playtests").rowAt(0).look.label.contains("passed"));
    designer.choose("Passes on", "collect_count");
    QTRY_COMPARE(designer.part<editor::PlaytestRunner>().failing(), 1);
}

} // namespace
RW_TEST(aTableIsTunedBesideTheRunningGame)
{
    const InAGame designer(corridor());
    designer.click(designer.rowAt("table:ActorStats"));
    designer.press("Ctrl+\\");
    designer.press("F5");
    QVERIFY(designer.areaOf("canvas").right() < designer.areaOf("table").left());
    designer.click(designer.tableCell(0, 1));
    designer.type("77");
    designer.press("Return");
    QVERIFY(designer.play().isRunning());
    QCOMPARE(designer.play().engine()->stage()->rules().actors[0].health, 77);
}

RW_TEST(theKeysGoBackToTheGameAfterAFieldAndItsSpeedEndsWithTheRun)
{
    const InAGame designer(
        withObject(fromTheSide(sketched({"..........", "..........", "##########"})), "start", {1, 1}));
    designer.press("F5");
    designer.fill("field:Jump height", "2");
    QCOMPARE(designer.project().settings->physics.jumpHeight, 2.0);
    designer.holdUntil(Qt::Key_Right, [&] { return designer.state().player().body.position.x > 40; });
    designer.fill("field:Run speed", "9");
    QCOMPARE(playerSpeed(designer.project()), 9.0);
    QVERIFY(designer.sees("slider:Run speed"));
    for (int press = 0; press < 3; ++press)
        designer.press("]");
    QCOMPARE(designer.play().speed(), 8.0);
    designer.press("Esc");
    designer.press("F5");
    QCOMPARE(designer.play().speed(), 1.0);
}

RW_TEST(namesOfRoomsKeepBelowTheHud)
{
    const InAGame designer(corridor());
    designer.press("F5");
    designer.press("F7");
    QCOMPARE(designer.context().viewport.coveredTop,
             designer.areaOf("hudPlate").bottom() + 1 - designer.areaOf("canvas").top());
    designer.press("Esc");
    QCOMPARE(designer.context().viewport.coveredTop, 0);
}

RW_TEST(aGamesKeyIsRebound)
{
    const InAGame designer(corridor());
    designer.press("Ctrl+K");
    designer.type("game right");
    designer.click("keyList/row:In the game ▸ Right");
    designer.press("L");
    designer.click("closeKeys");
    designer.press("F5");
    QVERIFY(!designer.play().usesKey(Qt::Key_Right));
    designer.holdUntil(Qt::Key_L, [&] { return designer.hasWon(); });
    QVERIFY(!designer.context().document.isModified());
}

} // namespace rw::test
