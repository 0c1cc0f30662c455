#include "core/edit/cell_search.h"
#include "core/edit/room_edits.h"
#include "core/geometry/grid_shapes.h"
#include "tests/support/games.h"
#include "tests/support/grids.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

QPoint pointOf(const Designer& designer, Point cell, const std::string& room = "room")
{
    return designer.at(Vec(designer.boundsOf(room).origin()) + designer.project().room(room)->relief().centreOf(cell));
}

RW_TEST(aRoomIsGivenAGridPaintedRaisedAndUndone)
{
    for (const char* word : {"isometric", "staggered", "hexagonal"}) {
        const InAGame designer(siteOf({{"room", {8, 8}}}));
        const auto room = [&] { return *designer.project().room("room"); };
        designer.click(designer.at("room", {1, 1}));
        designer.choose("Grid", word);
        QCOMPARE(orientationWords.of(room().grid.orientation), word);
        designer.settle();
        designer.doubleClick(pointOf(designer, {4, 4}));
        designer.settle();
        designer.context().viewport.camera.jumpTo({room().geometry().centreOf({4, 4}), 2});
        designer.click("terrainTab");
        designer.press("Shift+L");
        designer.drag(pointOf(designer, {1, 2}), pointOf(designer, {5, 5}));
        QCOMPARE(sameCells(room(), room().terrainLayer(), {1, 2}),
                 CellSet::of(cellsAlong(room().geometry(), {1, 2}, {5, 5})));

        const QPoint flat = pointOf(designer, {5, 5});
        designer.press("Shift+H");
        for (int times = 0; times < 3; ++times)
            designer.drag(pointOf(designer, {5, 5}), pointOf(designer, {5, 5}) + QPoint(1, 0));
        designer.click(pointOf(designer, {5, 5}), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(room().heights.cells.at({5, 5}), 2);
        QVERIFY(pointOf(designer, {5, 5}).y() < flat.y());
        for (int times = 0; times < 4; ++times)
            designer.press("Ctrl+Z");
        QVERIFY(room().heights.cells.empty());
    }
}

RW_TEST(aRoomDrawnBesideAnIsometricOneIsIsometricAndAttached)
{
    const GridGeometry grid = slantedGrids()[0];
    const InAGame designer(siteOnGrid(grid));
    designer.context().viewport.camera.jumpTo({grid.centreOf({7, 3}), 1});
    designer.menu("site.room");
    designer.drag(pointOf(designer, {7, 1}), pointOf(designer, {10, 3}));
    const Project project = designer.project();
    QCOMPARE(project.rooms.size(), 2U);
    const Instance& added = *project.site(keep)->instances.entry(1).second;
    QVERIFY(project.room(added.room)->geometry() == (GridGeometry{grid.style, grid.tile, {4, 3}}));
    QVERIFY(added.attachment && added.attachment->side == Side::Right && added.attachment->offset == 16);
}

RW_TEST(aTreeHidesThePlayerWhoIsBehindItAndNotOneInFront)
{
    const Project sample = loadSample("top-down");
    const auto lookAtPlayerIn = [&](Point cell) {
        IdSource ids(1);
        const Vec foot = sample.room("tarn")->geometry().centreOf(cell);
        const InAGame designer(must(placeStart(sample, "tarn", foot, ids)));
        designer.ask("highlands");
        designer.press("F5");
        QTRY_VERIFY(designer.play().frame() > 5);
        designer.press("F7");
        designer.settle();
        const Vec seen = Vec(designer.boundsOf("tarn").origin()) + sample.room("tarn")->relief().centreOf(cell);
        const QImage empty = rendered(sample, {Subject::Kind::Room, "tarn"}, {.tilesOnly = true});
        const Point inPicture = Point(seen) + Point(0, empty.height() - sample.room("tarn")->pixelSize().y - 7);
        QCOMPARE(designer.colorAt(designer.at(seen + Vec(0.25, -6.75))) == empty.pixelColor(inPicture.x, inPicture.y),
                 cell == Point(8, 6));
    };
    lookAtPlayerIn({8, 6});
    lookAtPlayerIn({10, 8});
}

} // namespace
} // namespace rw::test
