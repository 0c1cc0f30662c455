#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

struct InAGame : Designer {
    Scratch scratch;

    explicit InAGame(const Project& project)
    {
        must(createProject(scratch / "game", project));
        app().files.open(qPath(scratch / "game"));
        settle();
    }
    const runtime::State& state() const { return app().play.engine()->state(); }
    bool hasWon() const { return state().outcome == runtime::State::Outcome::Won; }
};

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
        designer.menu("Play", QString("play.show.") + overlay);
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
    QTRY_VERIFY_WITH_TIMEOUT(designer.app().play.progress() == 1, 30'000);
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
        return designer.app().play.trail.shown().stretches.empty()
                   ? Vec()
                   : designer.app().play.trail.shown().stretches.back().back();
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
    const auto line = [&] { return designer.app().panels.playtests->rowAt(0).look.label; };
    QTRY_VERIFY(line().contains("passed"));
    designer.click(designer.at("room", {5, 0}));
    designer.press("B");
    designer.click("terrainTab");
    designer.click("row:stone_wall");
    designer.click(designer.at("room", {5, 1}));
    QTRY_VERIFY(line().contains("in 'room' at 4,1"));
    designer.click("row:" + line());
    QVERIFY(designer.app().play.isPaused());
    QCOMPARE(designer.state().player().body.position.x, 75.0);
}

RW_TEST(aPlanIsWrittenInTheWindow)
{
    const InAGame designer(corridor());
    designer.menu("Play", "play.newPlan");
    designer.answer("east");
    designer.click("button:+ Go To");
    designer.fill("field:Position", "152, 24");
    QTRY_VERIFY(designer.app().panels.playtests->rowAt(0).look.label.contains("passed"));
    designer.choose("Passes on", "collect_count");
    QTRY_COMPARE(designer.app().panels.failedPlaytests(), 1);
}

} // namespace
} // namespace rw::test
