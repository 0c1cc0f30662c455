#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

#include <glm/geometric.hpp>

namespace rw::test {
namespace {

RW_TEST(aRoomDraggedFromTheProjectAttachesAndIsEditedThroughEitherInstance)
{
    const InTheMarsh designer;
    designer.dragIn("room:islet", designer.at({50, 163}));
    QCOMPARE(designer.site().instance("islet-2")->attachment, (Attachment{"jetty", Side::Bottom, Align::Start}));
    QCOMPARE(designer.steps(), 1U);
    designer.fill("field:Rows", "5");
    QCOMPARE(designer.boundsOf("islet").height, 80);
    designer.menu("room.unique");
    designer.fill("field:Rows", "2");
    QCOMPARE(designer.boundsOf("islet").height, 80);
}

RW_TEST(aDragThatIsCancelledOrEndsOutsideTheCanvasPlacesNothing)
{
    const InTheMarsh designer;
    designer.beginDrag(designer.rowAt("room:islet"), designer.at({50, 200}));
    designer.settle();
    QVERIFY(designer.context().viewport.tools.isDragging());
    designer.press("Esc");
    QTest::mouseMove(&designer.window(), designer.at({60, 200}));
    designer.release(designer.at({60, 200}));
    designer.dragIn("room:islet", QPoint(1400, 500));
    QCOMPARE(designer.steps(), 0U);
}

RW_TEST(boxSelectMoveNudgeAndDuplicate)
{
    const InTheMarsh designer;
    designer.drag(designer.at({170, 260}), designer.at({220, 100}));
    QCOMPARE(designer.context().selection.instanceIds(), (std::vector<std::string>{"boathouse", "islet"}));
    designer.drag(designer.at("islet", {1, 1}), designer.at("islet", {3, 1}));
    QCOMPARE(designer.boundsOf("boathouse").x, 192);
    designer.press("Up");
    designer.press("Shift+Left");
    QCOMPARE(designer.boundsOf("islet").origin(), Point(223, 208));
    QCOMPARE(designer.steps(), 3U);
    designer.press("Ctrl+D");
    QCOMPARE(designer.context().selection.instanceIds(), (std::vector<std::string>{"boathouse-2", "islet-2"}));
    QCOMPARE(designer.boundsOf("islet-2").origin() - designer.boundsOf("boathouse-2").origin(), Point(32, 224));
}

RW_TEST(copyAndPasteIntoAnotherSiteKeepsAttachmentsAndLinks)
{
    const InTheMarsh designer;
    designer.press("Ctrl+A");
    designer.press("Ctrl+C");
    designer.menu("site.new");
    designer.fill("field:Site name", "fen");
    designer.press("Ctrl+V");
    const Site fen = *designer.project().site("fen");
    QCOMPARE(fen.instances.size(), 3U);
    QCOMPARE(fen.instance("boathouse")->attachment->parent, "jetty");
    QCOMPARE(fen.links.size(), 1U);
}

RW_TEST(aHandleResizesFromItsEdgeAndEscCancels)
{
    const InTheMarsh designer;
    designer.click(designer.at("jetty", {4, 4}));
    designer.beginDrag(designer.at({0, 64}), designer.at({-32, 64}));
    designer.press("Esc");
    designer.release(designer.at({-32, 64}));
    QCOMPARE(designer.steps(), 0U);
    designer.drag(designer.at({0, 64}), designer.at({32, 64}));
    QCOMPARE(designer.boundsOf("jetty"), (Rect{32, 0, 128, 128}));
    designer.drag(designer.at({160, 128}), designer.at({176, 160}));
    QCOMPARE(designer.boundsOf("boathouse").origin(), Point(176, 0));
    QCOMPARE(designer.steps(), 2U);
}

RW_TEST(draggingAChildAlongItsEdgeChangesTheOffset)
{
    const InTheMarsh designer;
    designer.drag(designer.at("boathouse", {4, 2}), designer.at("boathouse", {4, 5}));
    QCOMPARE(designer.site().instance("boathouse")->attachment, (Attachment{"jetty", Side::Right, Align::Start, 48}));
}

RW_TEST(aClickedLinkCanBeTurnedSplitAndRemoved)
{
    const InTheMarsh designer;
    designer.click(designer.at({160, 64}));
    designer.click("choice:jetty");
    designer.click("option:only from it");
    QCOMPARE(**designer.site().links.find(linkKey("jetty", "boathouse")), (Link{"jetty", "boathouse", false}));
    designer.menu("room.insert");
    QCOMPARE(designer.boundsOf("boathouse").x, 160 + 128);
    designer.press("Esc");
    designer.click(designer.at({160, 64}));
    designer.press("Del");
    QCOMPARE(designer.site().links.size(), 1U);
    designer.menu("site.infer");
    QCOMPARE(designer.site().links.size(), 2U);
}

RW_TEST(roomsAtOtherDepthsAreGhostedAndIgnored)
{
    const InTheMarsh designer;
    designer.click(designer.at("islet", {1, 1}));
    designer.press("PgUp");
    designer.fill("field:Depth", "2");
    QCOMPARE(designer.context().view.depth(), 2);
    designer.press("PgDown");
    QVERIFY(designer.colorAt(designer.at("islet", {3, 2})) != tileColor(3, 0));
    designer.click(designer.at("islet", {3, 2}));
    QVERIFY(!designer.context().selection.placed());
    designer.press("Home");
    QCOMPARE(designer.colorAt(designer.at("islet", {3, 2})), tileColor(3, 0));
}

RW_TEST(deletingARoomSaysWhatUsesIt)
{
    const InTheMarsh designer;
    designer.click(designer.at("jetty", {4, 4}));
    designer.press("Shift+Del");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "site 'marsh'");
    designer.click("agreeButton");
    QVERIFY(!designer.project().room("jetty"));
    QCOMPARE(designer.boundsOf("boathouse").origin(), Point(160, 0));
}

RW_TEST(sitesAreJoinedByAnchorsAndLinkedByGateways)
{
    const InTheMarsh designer;
    designer.press("K");
    designer.click(designer.at({2, 33}));
    designer.click(designer.at({286, 31}));
    QCOMPARE(designer.site().anchors.size(), 2U);
    designer.scroll(designer.at({0, 0}), -2);

    designer.dragIn("site:marsh", designer.at({144 + 288 + 50, 144}));
    QVERIFY(!designer.project().world("marsh")->sites.find("marsh-2")->join);
    const Vec grip(designer.context().view.scene().find({"marsh-2", "jetty"})->bounds.origin() + 40);
    designer.drag(designer.at(grip), designer.at({288 + 43, 38}), Qt::ControlModifier);
    QCOMPARE(designer.project().world("marsh")->sites.find("marsh-2")->join, (Join{"anchor", "marsh", "anchor-2"}));

    designer.press("L");
    designer.drag(designer.at({200, 100}), designer.at({340, 100}));
    QVERIFY(designer.site().instance("jetty")->gateway);
    QCOMPARE(designer.project().world("marsh")->links.size(), 1U);
    designer.press("S");
    designer.drag(designer.at({340, 100}), designer.at({340, 200}));
    VERIFY_CONTAINS(designer.textOf("toast"), "held by its site's join");
    QCOMPARE(designer.steps(), 5U);
}

RW_TEST(aPortalIsDraggedFromCellToCell)
{
    const InTheMarsh designer;
    designer.press("J");
    designer.drag(designer.at("jetty", {2, 3}), designer.at("islet", {4, 1}));
    QCOMPARE(designer.project().portals(),
             std::vector{Portal({"jetty-to-islet", "jetty", {2, 3}, "islet", {4, 1}, {"marsh", "marsh", "islet"}})});
    designer.press("Ctrl+Z");
    QVERIFY(designer.context().view.scene().portals.empty());
}

RW_TEST(aClickedPortalIsEditedAndDeleted)
{
    const InTheMarsh designer;
    designer.press("J");
    designer.drag(designer.at("jetty", {2, 3}), designer.at("islet", {4, 1}));
    designer.press("S");
    designer.click(designer.at("jetty", {2, 3}));
    designer.fill("field:To column", "40");
    VERIFY_CONTAINS(designer.textOf("toast"), "outside 'islet'");
    designer.fill("field:To column", "1");
    QCOMPARE(designer.project().portals().at(0).targetCell, Point(1, 1));
    designer.press("Del");
    QVERIFY(designer.project().portals().empty());
}

RW_TEST(anInstanceStaysSelectedWhenItsIdChanges)
{
    const InTheMarsh designer;
    designer.click(designer.at("jetty", {4, 4}));
    designer.fill("field:Id", "pier");
    QCOMPARE(designer.site().instance("boathouse")->attachment->parent, "pier");
    QCOMPARE(designer.context().selection.instanceIds(), std::vector<std::string>{"pier"});
}

RW_TEST(aDistantViewIsTheSameWhetherPannedToOrDrawnAfresh)
{
    const InTheMarsh designer;
    designer.context().viewport.camera.jumpTo({{2000, 1300}, 1.0 / 3});
    for (const Vec by : {Vec(170, 60), Vec(300, 310), Vec(-33, 21), Vec(7, -90)}) {
        designer.settle();
        designer.context().viewport.camera.panBy(by);
    }
    QVERIFY(designer.colorAt(designer.at("islet", {3, 2})) != designer.colorAt(designer.at({100, 220})));
    const QImage panned = designer.window().grabWindow();
    emit designer.context().viewport.lookChanged();
    designer.settle();
    QCOMPARE(designer.window().grabWindow(), panned);
}

RW_TEST(tuxemonsLargestWorldOpensAndCanBeRearranged)
{
    NEED_CORPUS();
    const Designer designer;
    designer.open(corpus() / "tuxemon/mods/tuxemon/maps/spyder.world");
    const Scene before = designer.context().view.scene();
    QCOMPARE(before.rooms.size(), 107U);
    const SceneRoom& largest = *std::ranges::max_element(
        before.rooms, {}, [](const SceneRoom& room) { return room.bounds.width * room.bounds.height; });
    const Vec grip = largest.bounds.centre() + 100.0;
    designer.drag(designer.at(grip), designer.at(grip) + QPoint(40, 0), Qt::AltModifier);
    QVERIFY(designer.context().view.scene().find(largest.key)->bounds.x > largest.bounds.x);
    designer.press("Ctrl+Z");
    QCOMPARE(designer.context().view.scene().areas, before.areas);
}

RW_TEST(theMinimapAppearsWhenRoomsAreOutOfViewAndGoesThere)
{
    const InTheMarsh designer;
    QVERIFY(!designer.sees("minimap"));
    designer.click(designer.at("islet", {1, 1}));
    designer.press("Ctrl+.");
    QCOMPARE(designer.context().viewport.camera.pose().centre, Vec(240, 256));
    designer.click("minimap");
    QVERIFY(glm::distance(designer.context().viewport.camera.pose().centre, Vec(144, 144)) < 4);
}

} // namespace
} // namespace rw::test
