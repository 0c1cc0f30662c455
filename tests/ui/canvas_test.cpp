#include "editor/features/problems/check_runner.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(draggingAParentCarriesItsChildAndEscCancels)
{
    const InTheMarsh designer;
    designer.beginDrag(designer.at("jetty", {4, 4}), designer.at("jetty", {2, 5}));
    QCOMPARE(designer.boundsOf("boathouse").origin(), Point(128, 16));
    QTest::keyClick(&designer.window(), Qt::Key_Escape);
    designer.release(designer.at("jetty", {2, 5}));
    QCOMPARE(designer.boundsOf("boathouse").origin(), Point(160, 0));
    QCOMPARE(designer.steps(), 0U);
}

RW_TEST(draggingAChildAwayDetachesItAndAnOverlapIsReported)
{
    const InTheMarsh designer;
    const Problems before = findProblems(designer.project());
    designer.drag(designer.at("boathouse", {4, 4}), designer.at("boathouse", {1, 5}));
    QVERIFY(!designer.site().instance("boathouse")->attachment);
    QCOMPARE(designer.steps(), 1U);
    designer.click("problemsList/row:'boathouse' overlaps 'jetty' at the same depth");
    designer.press("Ctrl+Z");
    QTRY_VERIFY(designer.part<editor::CheckRunner>().problems() == before);
    QVERIFY(std::ranges::count(before, "overlap", &Problem::check) == 0);
}

RW_TEST(theInspectorResizesAlignsAndRefuses)
{
    const InTheMarsh designer;
    designer.click("projectList/row:jetty");
    designer.fill("field:Rows", "12");
    designer.fill("field:Columns", "0");
    VERIFY_CONTAINS(designer.textOf("toast"), "at least 1x1");
    QCOMPARE(designer.textOf("field:Columns"), "10");

    designer.click("projectList/row:boathouse");
    designer.click("choice:Align");
    designer.click("option:bottom");
    QCOMPARE(designer.boundsOf("boathouse").origin(), Point(160, 64));
    QCOMPARE(designer.steps(), 2U);
}

RW_TEST(shiftLinksOneWayAndDeleteRemoves)
{
    const InTheMarsh designer;
    designer.click("site.link");
    designer.drag(designer.at("islet", {1, 1}), designer.at("jetty", {1, 1}), Qt::ShiftModifier);
    QCOMPARE(**designer.site().links.find(linkKey("islet", "jetty")), (Link{"islet", "jetty", false}));
    designer.press("Del");
    QVERIFY(!designer.site().instance("islet"));
    QVERIFY(designer.project().room("islet"));
}

RW_TEST(aClickOnANeighbourMovesOnWithoutPainting)
{
    const InTheMarsh designer;
    designer.click(designer.at("jetty", {4, 4}));
    designer.press("B");
    designer.click("layersList/row:Ground");
    designer.click(designer.at("jetty", {1, 6}), Qt::RightButton);
    QCOMPARE(designer.context().viewport.palette.tile(), (Tile{"marsh", {.column = 1}}));
    designer.click(designer.at("boathouse", {2, 2}));
    QCOMPARE(designer.steps(), 0U);
    QCOMPARE(designer.context().selection.layer()->name, "Ground");
    designer.click(designer.at("boathouse", {2, 2}));
    QCOMPARE(designer.colorAt(designer.at("boathouse", {2, 2})), tileColor(1, 0));
}

RW_TEST(undoMidStrokeOnlyCancelsAndUndoingARenameStaysInTheRoom)
{
    const InTheMarsh designer;
    designer.doubleClick("projectList/row:islet");
    designer.fill("field:Name", "isle");
    designer.chooseTile(0, 1);
    designer.beginDrag(designer.at("isle", {0, 0}), designer.at("isle", {3, 0}));
    designer.press("Ctrl+Z");
    designer.release(designer.at("isle", {3, 0}));
    QCOMPARE(designer.context().document.history().steps().size(), 2U);
    QCOMPARE(designer.steps(), 1U);
    designer.press("Ctrl+Z");
    QVERIFY(designer.context().selection.isEditing());
    QCOMPARE(designer.context().selection.room()->name, "islet");
}

RW_TEST(aHiddenLayerIsNeitherDrawnNorPainted)
{
    const InTheMarsh designer;
    designer.doubleClick("projectList/row:islet");
    designer.chooseTile(0, 1);
    designer.click("layersList/row:Ground/button:shown");
    QVERIFY(designer.colorAt(designer.at("islet", {3, 2})) != tileColor(3, 0));
    designer.click(designer.at("islet", {3, 2}));
    VERIFY_CONTAINS(designer.textOf("toast"), "'Ground' is hidden");
    designer.click("historyTab");
    designer.click("historyList/row:Import marsh.world");
    QCOMPARE(designer.colorAt(designer.at("islet", {3, 2})), tileColor(3, 0));
}

RW_TEST(aBlankProjectGetsASiteWithItsFirstRoomAndPlaysFromItsStart)
{
    const Scratch scratch;
    const Designer designer;
    designer.click("start:file.new");

    designer.giveFolder(scratch / "game");
    designer.press("F5");
    VERIFY_CONTAINS(designer.textOf("toast"), "no room to play in");

    designer.press("N");
    designer.drag(designer.at({-64, -32}), designer.at({64, 32}));
    QCOMPARE(designer.project().site("main")->instance("room")->position, Point(-64, -32));
    designer.menu("object.start");
    designer.click(designer.at("room", {1, 2}));
    designer.click("playButton");
    QCOMPARE(designer.play().engine()->state().player().body.position, Vec(-40, 8));
    designer.press("F5");
    QVERIFY(!designer.play().isPlaying());
}

} // namespace
RW_TEST(anEmptyPlatformerIsOffered)
{
    const Scratch scratch;
    const Designer designer;
    designer.click("start:file.new");
    designer.choose("Template", "Empty platformer");
    designer.giveFolder(scratch / "game");
    QCOMPARE(designer.project().settings->movement, Movement::Platformer);
    QVERIFY(designer.project().rooms.empty() && designer.sees("slider:Jump height"));
}

RW_TEST(anEmptyWorldAsksForSitesAndAnEmptySiteForRooms)
{
    const InTheMarsh designer;
    designer.menu("site.newWorld");
    VERIFY_CONTAINS(designer.textOf("canvasNote"), "no sites yet");
    designer.menu("site.new");
    VERIFY_CONTAINS(designer.textOf("canvasNote"), "no rooms here yet");
}

} // namespace rw::test
