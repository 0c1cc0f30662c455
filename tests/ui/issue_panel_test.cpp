#include "core/edit/paint_edits.h"
#include "core/issues/issue.h"
#include "core/store/project_folder.h"
#include "editor/features/problems/check_runner.h"
#include "editor/features/solver/solver_runner.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/games.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(oneKeyInPlayFilesAnIssueThatReplays)
{
    const InAGame designer(twoRooms());
    designer.press("F5");
    QTest::keyPress(&designer.window(), Qt::Key_Right);
    QTRY_VERIFY(designer.play().frame() > 20);
    QTest::keyRelease(&designer.window(), Qt::Key_Right);
    designer.press("F4");
    QVERIFY(designer.play().isPaused());
    const runtime::State then = designer.state(); // NOLINT(performance-unnecessary-copy-initialization): it changes.
    designer.answer("It sticks");
    QCOMPARE(designer.issues().current().value().title, "It sticks");
    const Issue issue = designer.issues().current().value();
    QVERIFY(QImage::fromData(QByteArray::fromStdString(issue.screenshot)).width() > 300);
    QVERIFY(!designer.issues().placeOf(issue).room.empty());
    designer.press("Esc");
    QVERIFY(!designer.play().isPlaying() && !designer.context().document.isModified());

    designer.click("issuesTab");
    designer.click("issuesList/row:1   " + QString::fromStdString(issue.title));
    QVERIFY(designer.play().isPaused());
    QCOMPARE(designer.play().engine()->state().hash(), then.hash());
    designer.fill("field:Title", "The slime is rude");
    designer.fill("field:Add a line", "Asked it to stop");
    VERIFY_CONTAINS(roomwright({"-C", "game", "issue", "show", "1"}, designer.scratch.path()).out, "Asked it to stop");
    designer.menu("issues.undo");
    QVERIFY(designer.issues().current()->log.empty() && designer.issues().current()->title == "The slime is rude");
}

RW_TEST(pinsSearchAndChangesFromOutside)
{
    const InAGame designer(twoRooms());
    const std::string room = designer.context().view.scene().rooms[0].key.instance;
    designer.click(designer.at(room, {4, 4}), Qt::RightButton);
    designer.click("menu:room.reportIssue");
    designer.answer("A <b>gap</b>");
    QCOMPARE(designer.issues().placeOf(*designer.issues().current()).text, room + " at 4,4");
    designer.click("inspector:Issue 1/button:close");
    QVERIFY(!designer.issues().current());
    designer.click(designer.at(room, {4, 4}) - QPoint(0, 15));
    QCOMPARE(designer.issues().current().value().title, "A <b>gap</b>");

    QCOMPARE(roomwright({"-C", "game", "issue", "add", "From outside"}, designer.scratch.path()).status, 0);
    QTRY_COMPARE(designer.issues().listed(), (std::vector{2, 1}));
    designer.fill("issueSearch", "\"outs");
    QCOMPARE(designer.issues().listed(), std::vector{2});
    designer.menu("issues.progress");
    QVERIFY(designer.context().tabs.page());
}

RW_TEST(aProblemCanBeFixedSilencedOrMadeAnIssue)
{
    const InAGame designer(twoRooms());
    const std::string room = designer.project().rooms.entry(0).first;
    designer.context().document.apply("Paint",
                                      paintTerrain(designer.project(), room, std::vector<Point>{{2, 2}}, "lava"));
    const QString row = "problemsList/row:The terrain 'lava' has no row in ObjectRules/";
    designer.click(row + "button:pin");
    QCOMPARE(designer.issues().current().value().labels, std::vector<std::string>{"room-reference"});
    for (const char* button : {"button:hidden", "button:wand"}) {
        designer.click(row + button);
        QTRY_VERIFY(designer.part<editor::CheckRunner>().problems().empty());
        designer.press("Ctrl+Z");
        QTRY_COMPARE(designer.part<editor::CheckRunner>().problems().size(), 1U);
    }
}

RW_TEST(theSolverFollowsEditsAndShowsAWayToWin)
{
    const InAGame designer(twoRooms(Movement::Platformer));
    const editor::SolverRunner& solver = designer.part<editor::SolverRunner>();
    designer.press("F10");
    QTRY_COMPARE(solver.verdict(), "Finishable, with no softlock");
    designer.press("Shift+F10");
    designer.play().seekTo(1);
    QCOMPARE(designer.play().engine()->state().outcome, runtime::State::Outcome::Won);
    const runtime::Body body = designer.play().engine()->state().home;
    designer.press("Esc");
    QVERIFY(solver.arcsAt(body.position).size() > 6);

    Settings settings = *designer.project().settings;
    settings.physics.jumpHeight = 0.2;
    designer.context().document.apply("Lower the jump", designer.project().with(settings));
    QVERIFY(designer.item("problemsList/row:Not finishable: no route to a win was found").isVisible());
    designer.menu("play.keys");
    QVERIFY(!designer.item("button:Show Me").isEnabled());
    designer.press("F10");
}

} // namespace
RW_TEST(aWayToWinIsShownThoughTheOverlayWasOff)
{
    const InAGame designer(twoRooms(Movement::Platformer));
    designer.press("Shift+F10");
    QTRY_VERIFY_WITH_TIMEOUT(designer.play().isPlaying(), 30'000);
}

RW_TEST(anIssueHasAnAuthorAndIsAssigned)
{
    const InAGame designer(twoRooms());
    for (const char* title : {"Mine", "Theirs"}) {
        designer.press("F4");
        designer.answer(title);
    }
    designer.fill("field:Assignee", "Robin");
    designer.rightClick("issuesList/row:1   Mine");
    designer.click("menu:Assign to Me");
    QCOMPARE(designer.issues().summary(2).assignee, "Robin");
    QCOMPARE(designer.issues().summary(2).author, designer.issues().author());
    designer.click("issueAssignee");
    designer.click("option:Mine");
    QCOMPARE(designer.issues().listed(), std::vector{1});
}

RW_TEST(aSearchSaysWhenOnlyClosedIssuesFitAndEndsWithTheProject)
{
    const InASample designer;
    designer.click("issuesTab");
    designer.rightClick("issuesList/row:4   The king needs a second attack");
    designer.click("menu:Close");
    designer.fill("issueSearch", "second attack");
    VERIFY_CONTAINS(designer.item("issuesList").property("emptyText").toString(), "Closed ones that do: 1");
    must(createProject(designer.scratch / "next", twoRooms()));
    designer.open(designer.scratch / "next");
    QCOMPARE(designer.textOf("issueSearch"), "");
}

RW_TEST(tablesByThemselvesHaveNeitherTheIssuesTabNorItsPane)
{
    const InASample designer;
    designer.click("issuesTab");
    designer.open(designer.scratch.write("loot.bejson", tableText("104", R"("Loot")", {"id:string"}, R"(["old"])")));
    QVERIFY(!designer.sees("issuesTab") && !designer.sees("issuesList") && designer.sees("problemsList"));
}

} // namespace rw::test
