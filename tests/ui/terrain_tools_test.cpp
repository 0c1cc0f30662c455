#include "core/edit/grid_edits.h"
#include "core/render/qt_types.h"
#include "core/terrain/biome.h"
#include "editor/features/navigation/navigation_view.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

QPoint along(const Designer& designer, const QString& slider, double share)
{
    const QQuickItem& item = designer.item(slider);
    return item.mapToScene({6 + (item.width() - 12) * share, item.height() / 2}).toPoint();
}

void paintWall(const InTheYard& designer, Point from, Point to)
{
    designer.click("terrainTab");
    designer.click("row:stone_wall");
    designer.drag(designer.cell(from.x, from.y), designer.cell(to.x, to.y));
}

RW_TEST(thePreviewFollowsASliderAndTheDragIsOneStep)
{
    const InTheYard designer;
    designer.menu("terrain.newBiome");
    designer.answer("heath");
    const std::size_t steps = designer.steps();
    const QPoint inside = designer.within("biomePreview", {100, 100});
    const QColor tree = toQt(designer.context().document.resolver().terrainTypes()["tree"].color);
    designer.beginDrag(along(designer, "slider:Threshold", 0.7), along(designer, "slider:Threshold", 0.99));
    QVERIFY(designer.window().grabWindow().pixelColor(inside) != tree);
    QTest::mouseMove(&designer.window(), along(designer, "slider:Threshold", 0.01));
    QCOMPARE(designer.window().grabWindow().pixelColor(inside), tree);
    QCOMPARE(designer.steps(), steps);
    designer.release(along(designer, "slider:Threshold", 0));
    QCOMPARE(designer.steps(), steps + 1);
    QCOMPARE(findBiome(designer.project(), "heath")->clusters[0].threshold, 0.0);
    designer.click(designer.within("biomeFaults", {designer.item("biomeFaults").width() - 30, 16}));
    QCOMPARE(findBiome(designer.project(), "heath")->clusters[0].threshold, 0.7);
}

RW_TEST(aRoomShowsItsBiomeAndBakesIt)
{
    const InTheYard designer;
    designer.menu("terrain.newBiome");
    designer.answer("heath");
    designer.click("tab:keep");
    designer.press("S");
    designer.choose("Biome", "heath");
    const QColor seen = toQt(designer.context().document.resolver().room("yard")->terrainAt({5, 5})->color);
    QCOMPARE(designer.colorAt(designer.cell(5, 5)), seen);
    QCOMPARE(designer.rows("Terrain"), "");
    designer.menu("terrain.bake");
    QCOMPARE(designer.rows("Terrain").size(), 13 * 8 - 1);
    QCOMPARE(designer.colorAt(designer.cell(5, 5)), seen);
}

RW_TEST(heightsGrowOnlyFromABiome)
{
    const InTheYard designer;
    VERIFY_CONTAINS(designer.context().actions.named("paint.growHeights")->obstacle(), "biome");
    designer.menu("terrain.newBiome");
    designer.answer("heath");
    designer.click("tab:keep");
    designer.press("S");
    designer.choose("Biome", "heath");
    designer.menu("paint.growHeights");
    designer.answer("3");
    QCOMPARE(designer.project(), must(growHeights(designer.project(), "yard", 3)));
    QVERIFY(!designer.yard().heights.cells.empty());
    designer.press("Ctrl+Z");
    QVERIFY(designer.yard().heights.cells.empty());
}

RW_TEST(anEdgeBadgeChangesItsModeAndAClickFixesTheLeak)
{
    const InTheYard designer;
    paintWall(designer, {9, 6}, {11, 6});
    designer.press("M");
    const QPoint top = designer.pixel(192, 0);
    const QPoint badge = top + QPoint(-35, (designer.pixel(192, 128).y() - top.y() - 18) * 3 / 10 + 9);
    const QPoint side = designer.pixel(192, 104) - QPoint(1, 0);
    const QColor flagged = designer.colorAt(designer.pixel(168, 96) + QPoint(0, 1));
    QCOMPARE(designer.colorAt(side - QPoint(1, 0)), flagged);
    designer.click(badge);
    QCOMPARE(designer.yard().edges[1], EdgeMode::Open);
    designer.click(badge);
    QCOMPARE(designer.yard().edges[1], EdgeMode::Clamp);
    QVERIFY(designer.colorAt(side - QPoint(1, 0)) != flagged);
    designer.click(side - QPoint(60, 0));
    QCOMPARE(designer.yard().edges[1], EdgeMode::Neighbor);
}

RW_TEST(theSeamInspectorOpensAWalledUpLink)
{
    const InTheYard designer;
    paintWall(designer, {11, 0}, {11, 7});
    designer.press("Shift+M");
    designer.click(designer.cell(9, 3));
    designer.click(designer.at("shed", {1, 3}));
    QVERIFY(!designer.part<editor::NavigationView>().route());
    designer.press("M");
    designer.click("button:Open a doorway");
    QCOMPARE(designer.part<editor::NavigationView>().route().value().length, 4.0);
}

RW_TEST(aDungeonIsMadeAsItIsPreviewed)
{
    const InTheYard designer;
    designer.menu("terrain.dungeon");
    designer.fill("field:Locks", "40");
    QVERIFY(!designer.item("button:Make a Room…").isEnabled());
    designer.fill("field:Locks", "2");
    designer.click("button:Make a Room…");
    designer.answer("crypt");
    QCOMPARE(std::ranges::count(designer.objects("crypt"), "door", &Object::className), 2);
    QCOMPARE(designer.steps(), 1U);
}

} // namespace
} // namespace rw::test
