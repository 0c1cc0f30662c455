#include "runtime-preview/engine/engine.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

void lookAround(const Designer& designer)
{
    QCOMPARE(designer.context().view.scene().rooms.size(), 3U);
    const QRect canvas = designer.item("canvas").mapRectToScene(designer.item("canvas").boundingRect()).toRect();
    QVERIFY(canvas.contains(designer.at({0, 0})) && canvas.contains(designer.at({288, 288})));
    QCOMPARE(designer.colorAt(designer.at("islet", {3, 2})), tileColor(3, 0));

    const QPoint anchor = designer.at("islet", {3, 2});
    const double zoom = designer.context().viewport.camera.zoom();
    designer.scroll(anchor, -1);
    QVERIFY(designer.context().viewport.camera.zoom() < zoom);
    QVERIFY((designer.at("islet", {3, 2}) - anchor).manhattanLength() <= 2);
    QTest::keyPress(&designer.window(), Qt::Key_Space);
    designer.drag(designer.at({60, 250}), designer.at({60, 250}) + QPoint(-40, 30));
    QTest::keyRelease(&designer.window(), Qt::Key_Space);
    QVERIFY((designer.at("islet", {3, 2}) - anchor - QPoint(-40, 30)).manhattanLength() <= 2);
}

void compose(const Designer& designer)
{
    designer.press("N");
    designer.drag(designer.at({2, 130}), designer.at({95, 190}));
    QCOMPARE(designer.boundsOf("room"), (Rect{0, 128, 96, 64}));
    designer.fill("field:Name", "shed");

    designer.drag(designer.at("shed", {2, 2}), designer.at({192 + 43, 128 + 41}));
    QCOMPARE(designer.project().site("marsh")->instance("shed")->attachment,
             (Attachment{"boathouse", Side::Bottom, Align::End}));

    designer.press("L");
    designer.drag(designer.at("shed", {2, 2}), designer.at("islet", {2, 2}));
    QVERIFY(designer.project().site("marsh")->links.contains(linkKey("shed", "islet")));
    designer.press("Esc");
}

void paint(const Designer& designer)
{
    designer.doubleClick(designer.at("shed", {1, 1}));
    QVERIFY(designer.context().selection.isEditing());
    designer.chooseTile(2, 1);
    designer.drag(designer.at("shed", {0, 2}), designer.at("shed", {5, 2}));
    designer.press("E");
    designer.click(designer.at("shed", {3, 2}));
    for (int x = 0; x < 6; ++x)
        QCOMPARE(designer.colorAt(designer.at("shed", {x, 2})) == tileColor(2, 1), x != 3);

    designer.click("terrainTab");
    designer.click("terrainList/row:solid");
    designer.drag(designer.at("shed", {0, 3}), designer.at("shed", {5, 3}));
    designer.press("E");
    designer.click(designer.at("shed", {1, 3}));
    QCOMPARE(solidCells(*designer.project().room("shed")), "....../....../....../#.####");
}

void editACell(const Designer& designer)
{
    designer.click("projectList/row:ActorStats");
    designer.click(designer.tableCell(0, 4));
    designer.type("400");
    designer.press("Return");
    QCOMPARE(designer.project().registry("ActorStats")->table.record(0)["speed"], Json(400));
    designer.click("tab:marsh");
}

void undoAndRedoEverything(const Designer& designer, const Project& imported)
{
    const Project edited = designer.project();
    constexpr int steps = 9;
    for (int step = 0; step < steps; ++step) {
        QVERIFY(!(designer.project() == imported));
        designer.press("Ctrl+Z");
    }
    QVERIFY(designer.project() == imported);
    for (int step = 0; step < steps; ++step)
        designer.press("Ctrl+Shift+Z");
    QVERIFY(designer.project() == edited);
}

void play(const Designer& designer)
{
    const Project before = designer.project();
    designer.press("F5");
    const runtime::Engine* game = designer.play().engine();
    QVERIFY(game);
    QCOMPARE(game->state().player().body.position, Vec(40, 72));

    QTest::keyPress(&designer.window(), Qt::Key_Right);
    const double atTheWall = 160 + 5 * 16 - 5;
    QTRY_COMPARE_WITH_TIMEOUT(game->state().player().body.position.x, atTheWall, 30'000);
    const int arrived = game->state().frame;
    QTRY_VERIFY(game->state().frame > arrived + 10);
    QTest::keyRelease(&designer.window(), Qt::Key_Right);
    QCOMPARE(game->state().player().body.position, Vec(atTheWall, 72));
    VERIFY_CONTAINS(designer.textOf("place"), "boathouse");
    QCOMPARE(designer.colorAt(designer.at({atTheWall, 75})), QColor("#ffd257"));

    designer.press("Esc");
    QVERIFY(!designer.play().isPlaying());
    QVERIFY(designer.project() == before);
}

RW_TEST(importComposePaintEditPlaySaveAndReopen)
{
    const Scratch scratch;
    std::optional<Designer> designer(std::in_place);
    designer->import(scratch.addMarsh());
    const Project imported = designer->project();
    const auto undoAndRedo = [&](const Designer& user) { undoAndRedoEverything(user, imported); };
    for (const auto& step :
         std::vector<std::function<void(const Designer&)>>{lookAround, compose, paint, editACell, undoAndRedo, play}) {
        step(*designer);
        if (QTest::currentTestFailed())
            return;
    }

    designer->press("Ctrl+S");
    designer->giveFolder(scratch / "game");
    QVERIFY(!designer->window().title().contains('*'));
    const Project saved = designer->project();
    designer->press("Ctrl+Q");
    QVERIFY(!designer->window().isVisible());

    std::filesystem::remove_all(scratch / "marsh");
    designer.emplace(Designer::Visit::Again);
    designer->click("recentList/row:game");
    QVERIFY(designer->project() == saved);
    QCOMPARE(designer->colorAt(designer->at("shed", {2, 2})), tileColor(2, 1));
}

} // namespace
} // namespace rw::test
