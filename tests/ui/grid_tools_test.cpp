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

RW_TEST(aRuleLayerIsForTheGridOfItsRoom)
{
    const GridGeometry grid = slantedGrids()[2];
    const InAGame designer(must(setGrid(loadSample("top-down"), "farm", grid.style, grid.tile)));
    const auto ruleLayersOf = [&](const std::string& room) {
        return std::ranges::count_if(designer.context().document.resolver().room(room)->layers,
                                     [](const ResolvedLayer& layer) { return layer.tiler != nullptr; });
    };
    const auto before = ruleLayersOf("ruins");
    QCOMPARE(ruleLayersOf("farm"), 0);
    designer.ask("farm");
    designer.menu("layer.add.rules");
    QVERIFY(designer.project().ruleSet("rules")->lattice == grid.lattice());
    QCOMPARE(ruleLayersOf("farm"), 1);
    QCOMPARE(ruleLayersOf("ruins"), before);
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

RW_TEST(aPlayerBehindATreeShowsOnlyFaintly)
{
    const Project sample = loadSample("top-down");
    const auto lookAtPlayerIn = [&](Point cell, QColor& found, QColor& bare) {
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
        const Point inPicture = Point(seen) + Point(0, empty.height() - sample.room("tarn")->pixelSize().y - 9);
        found = designer.colorAt(designer.at(seen + Vec(0.25, -8.75)));
        bare = empty.pixelColor(inPicture.x, inPicture.y);
    };
    QColor player;
    QColor leaves;
    QColor behind;
    lookAtPlayerIn({9, 8}, player, leaves);
    QVERIFY(player != leaves);
    lookAtPlayerIn({8, 6}, behind, leaves);
    QVERIFY(std::abs(player.blue() - leaves.blue()) > 50);
    QVERIFY(std::abs(behind.blue() - std::lerp(leaves.blue(), player.blue(), 0.35)) < 3);
}

} // namespace
} // namespace rw::test
