#include "core/store/project_folder.h"
#include "editor/features/solver/solver_runner.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

// docs/tutorial.md, a function for each part. Change the two together.

namespace rw::test {
namespace {

struct Learner : Designer {
    Scratch scratch;
    Path folder = scratch / "my-game";

    void pick(const QString& tab, const QString& row) const
    {
        click(tab == "Terrain" ? "terrainTab" : "classesTab");
        const QString list = tab == "Terrain" ? "terrainList" : "classesList";
        const QPoint middle = item(list).mapToScene(item(list).boundingRect().center()).toPoint();
        for (int turn = 0; turn < 40 && !sees(list + "/row:" + row); ++turn)
            scroll(middle, turn < 20 ? -1 : 1);
        click(list + "/row:" + row);
    }
    bool isFinishable(bool wanted) const
    {
        return QTest::qWaitFor(
            [&] {
                return part<editor::SolverRunner>().solution()
                       && part<editor::SolverRunner>().solution()->finishable == wanted;
            },
            30'000);
    }
};

void drawTheRooms(const Learner& user)
{
    user.click("start:file.new");
    user.giveFolder(user.folder);
    Vec corner(-304, -80);
    for (const char* name : {"yard", "hall", "vault"}) {
        user.press("N");
        user.drag(user.at(corner), user.at(corner + Vec(192, 160)));
        user.press("F2");
        user.answer(name);
        corner.x += 192;
    }
    QCOMPARE(user.project().site("main")->links.size(), 2U);
}

void paintThem(const Learner& user)
{
    user.doubleClick(user.at("yard", {5, 5}));
    user.press("Ctrl+/");
    user.pick("Terrain", "grass");
    user.press("F");
    user.click(user.at("yard", {5, 5}));
    for (const char* room : {"hall", "vault"}) {
        user.click(user.at(room, {1, 5}));
        user.pick("Terrain", "floor");
        user.click(user.at(room, {1, 5}));
    }
    user.pick("Terrain", "stone_wall");
    user.press("B");
    user.drag(user.at("vault", {6, 0}), user.at("vault", {6, 9}));
    user.pick("Terrain", "floor");
    user.click(user.at("vault", {6, 5}));
    QCOMPARE(user.project().room("hall")->terrain().at({11, 9}), "floor");
    QCOMPARE(user.project().room("vault")->terrain().at({6, 4}), "stone_wall");
}

void placeThings(const Learner& user)
{
    const auto place = [&](const QString& kind, const std::string& room, Point cell) {
        user.pick("Objects", kind);
        if (user.context().selection.room()->name != room)
            user.click(user.at(room, cell));
        user.click(user.at(room, cell));
    };
    place("door", "vault", {6, 5});
    place("goal", "vault", {9, 5});
    place("key", "hall", {8, 5});
    place("spawn", "hall", {5, 1});
    user.choose("actor", "slime");
    place("start", "yard", {8, 5});
    if (qEnvironmentVariableIsSet("ROOMWRIGHT_MANUAL")) {
        user.context().selection.setEditing(false);
        user.settle();
        QVERIFY(user.window()
                    .grabWindow()
                    .convertToFormat(QImage::Format_RGB32)
                    .save(qEnvironmentVariable("ROOMWRIGHT_MANUAL") + "/images/tutorial.png", "png", 0));
        user.context().selection.setEditing(true);
    }
}

void play(const Learner& user)
{
    user.press("F5");
    const runtime::State& state = user.play().engine()->state();
    const double doorway = state.player().body.position.y;
    user.holdUntil(Qt::Key_Right, [&] {
        // The slime may knock the player out of line.
        const double below = state.player().body.position.y - doorway;
        QTest::keyEvent(below > 2 ? QTest::Press : QTest::Release, &user.window(), Qt::Key_Up);
        QTest::keyEvent(below < -2 ? QTest::Press : QTest::Release, &user.window(), Qt::Key_Down);
        return state.outcome == runtime::State::Outcome::Won;
    });
    user.press("Esc");
}

void breakIt(const Learner& user)
{
    user.press("F10");
    QVERIFY(user.isFinishable(true));
    user.click(user.at("vault", {2, 2}));
    user.pick("Terrain", "stone_wall");
    user.press("B");
    user.click(user.at("vault", {5, 5}));
    QVERIFY(user.isFinishable(false));
    user.press("F4");
    user.answer("The vault is walled up");
    QCOMPARE(user.issues().placeOf(user.issues().current().value()).text, "vault at 5,5");
    user.press("Ctrl+Z");
    QVERIFY(user.isFinishable(true));
    user.press("F10");
}

void changeYourMind(const Learner& user)
{
    for (int presses = 0; presses < 3 && user.context().selection.isEditing(); ++presses)
        user.press("Esc");
    QVERIFY2(user.colorAt(user.at("vault", {9, 5})) != user.colorAt(user.at("vault", {9, 2})), "the goal is not drawn");
    user.click(user.at("yard", {2, 2}));
    const Rect yard = user.boundsOf("yard");
    const Vec handle(yard.right(), yard.centre().y);
    user.drag(user.at(handle), user.at(handle + Vec(48, 0)));
    QCOMPARE(user.boundsOf("vault").x, yard.right() + 48 + 192);
}

void saveAndExport(const Learner& user)
{
    for (const char* keys : {"Ctrl+E", "Return", "Ctrl+S"})
        user.press(keys);
    QVERIFY(isFile(user.folder / "export/game.json"));
    for (const char* command : {"check", "solve --site main", "export"}) {
        const Ran ran = roomwright(QString(command).split(' '), user.folder);
        QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
    }
}

RW_TEST(itCanBeFollowedToTheLetter)
{
    const Learner user;
    user.window().resize(1280, 720);
    for (const auto part : {drawTheRooms, paintThem, placeThings, play, breakIt, changeYourMind, saveAndExport}) {
        part(user);
        if (QTest::currentTestFailed())
            return;
    }
}

} // namespace
} // namespace rw::test
