#include "core/edit/paint_edits.h"
#include "core/store/project_folder.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

struct InAGame : Designer {
    Scratch scratch;

    explicit InAGame(Movement kind = Movement::TopDown)
    {
        must(createProject(scratch / "game", twoRooms(kind)));
        open(scratch / "game/project.roomwright");
    }
    editor::IssueBoard& issues() const { return app().issues; }
};

RW_TEST(oneKeyInPlayFilesAnIssueThatReplays)
{
    const InAGame designer;
    designer.press("F5");
    QTest::keyPress(&designer.window(), Qt::Key_Right);
    QTRY_VERIFY(designer.app().play.frame() > 20);
    QTest::keyRelease(&designer.window(), Qt::Key_Right);
    designer.press("F7");
    const runtime::State then = designer.app().play.engine()->state();
    designer.press("F4");
    const Issue issue = designer.issues().current().value();
    QVERIFY(QImage::fromData(QByteArray::fromStdString(issue.screenshot)).width() > 300);
    QVERIFY(!designer.issues().placeOf(issue).room.empty());
    designer.press("Esc");
    QVERIFY(!designer.app().play.isPlaying() && !designer.app().document.isModified());

    designer.click("issueList/row:1   " + QString::fromStdString(issue.title));
    QVERIFY(designer.app().play.isPaused());
    QCOMPARE(designer.app().play.engine()->state().hash(), then.hash());
    designer.fill("field:Title", "The slime is rude");
    designer.fill("field:Add a line", "Asked it to stop");
    VERIFY_CONTAINS(roomwright({"-C", "game", "issue", "show", "1"}, designer.scratch.path()).out, "Asked it to stop");
    designer.menu("Issues", "issues.undo");
    QVERIFY(designer.issues().current()->log.empty() && designer.issues().current()->title == "The slime is rude");
}

RW_TEST(pinsSearchAndChangesFromOutside)
{
    const InAGame designer;
    const std::string room = designer.app().view.scene().rooms[0].key.instance;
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
    designer.menu("Issues", "issues.progress");
    QVERIFY(designer.app().tabs.showsPage());
}

RW_TEST(aProblemCanBeFixedSilencedOrMadeAnIssue)
{
    const InAGame designer;
    const std::string room = designer.project().rooms.entry(0).first;
    designer.app().document.apply("Paint", paintTerrain(designer.project(), room, std::vector<Point>{{2, 2}}, "lava"));
    const QString row = "problemList/row:The terrain 'lava' has no row in ObjectRules/";
    designer.click(row + "button:pin");
    QCOMPARE(designer.issues().current().value().labels, std::vector<std::string>{"room-reference"});
    for (const char* button : {"button:hidden", "button:wand"}) {
        designer.click(row + button);
        QTRY_VERIFY(designer.app().problemWatch.problems().empty());
        designer.press("Ctrl+Z");
        QTRY_COMPARE(designer.app().problemWatch.problems().size(), 1U);
    }
}

RW_TEST(theSolverFollowsEditsAndShowsAWayToWin)
{
    const InAGame designer(Movement::Platformer);
    const editor::SolverWatch& solver = designer.app().solver;
    designer.press("F10");
    QTRY_COMPARE(solver.verdict(), "Finishable, with no softlock");
    designer.press("Shift+F10");
    designer.app().play.seekTo(1);
    QCOMPARE(designer.app().play.engine()->state().outcome, runtime::State::Outcome::Won);
    const runtime::Body body = designer.app().play.engine()->state().home;
    designer.press("Esc");
    QVERIFY(solver.arcsAt(body.position).size() > 6);

    Settings settings = *designer.project().settings;
    settings.physics.jumpHeight = 0.2;
    designer.app().document.apply("Lower the jump", designer.project().with(settings));
    QVERIFY(designer.item("problemList/row:Not finishable: no route to a win was found").isVisible());
    designer.menu("Play", "play.keys");
    QVERIFY(!designer.item("button:Show Me").isEnabled());
    designer.press("F10");
}

} // namespace
} // namespace rw::test
