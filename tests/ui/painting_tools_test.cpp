#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(aBlockFromThePaletteIsStampedWithoutSmearingInOneStep)
{
    const InTheYard designer;
    designer.drag(designer.tileAt(0, 0), designer.tileAt(1, 1));
    designer.drag(designer.cell(1, 1), designer.cell(5, 1));
    QCOMPARE(designer.rows("Tiles"), "010101/454545");
    QCOMPARE(designer.steps(), 1U);
    designer.press("E");
    designer.click(designer.cell(1, 0));
    designer.click(designer.cell(4, 0), Qt::LeftButton, Qt::ShiftModifier);
    QCOMPARE(designer.rows("Tiles"), "0....1/454545");
}

RW_TEST(theStampIsShownUnderTheMouseAndChangesNothing)
{
    const InTheYard designer;
    designer.chooseTile(2, 1);
    const QColor ground = designer.colorAt(designer.cell(3, 3));
    QTest::mouseMove(&designer.window(), designer.cell(3, 3));
    designer.settle();
    QVERIFY(designer.window().grabWindow().pixelColor(designer.cell(3, 3)) != ground);
    QCOMPARE(designer.rows("Tiles"), "");
}

RW_TEST(linesAndShapesPaintTerrain)
{
    const InTheYard designer;
    designer.click("terrainTab");
    designer.click("row:water");
    designer.press("Shift+L");
    designer.drag(designer.cell(0, 0), designer.cell(2, 2));
    designer.press("P");
    designer.drag(designer.cell(3, 0), designer.cell(5, 2), Qt::AltModifier);
    designer.press("Shift+P");
    designer.drag(designer.cell(7, 0), designer.cell(11, 2), Qt::ShiftModifier);
    QCOMPARE(designer.rows("Terrain"), "w..www..www/.w.w.w.wwwww/..wwww.wwwww/.......wwwww/........www");
    designer.click("row:grass");
    designer.press("F");
    designer.click(designer.cell(4, 1));
    designer.click(designer.cell(9, 2), Qt::LeftButton, Qt::ControlModifier);
    QCOMPARE(designer.rows("Terrain"), "w..www/.w.wgw/..wwww");
    QCOMPARE(designer.steps(), 5U);
}

RW_TEST(aRightDragPicksAStampThatTurnsAndIsStored)
{
    const InTheYard designer;
    designer.drag(designer.tileAt(1, 0), designer.tileAt(2, 0));
    designer.click(designer.cell(1, 0));
    designer.chooseTile(3, 3);
    designer.rightDrag(designer.cell(0, 0), designer.cell(1, 0));
    designer.press("Ctrl+3");
    designer.press("X");
    designer.click(designer.cell(4, 0));
    designer.press("3");
    designer.press("Z");
    designer.click(designer.cell(6, 1));
    QCOMPARE(designer.rows("Tiles"), "12.21.1/......2");
    const Grid<TileCell>& cells = layerNamed(designer.yard(), "Tiles").as<TileLayer>()->cells;
    QCOMPARE(cells.at({3, 0}).flips, flipHorizontal);
    QCOMPARE(cells.at({6, 0}).flips, flipHorizontal | flipDiagonal);
}

RW_TEST(randomModeFollowsTheWeightsOfTheTileset)
{
    const InTheYard designer;
    designer.click(designer.rowAt("tiles:art"));
    designer.click(designer.within("cellPicker", {60, 10}));
    designer.fill("field:Random weight", "0");
    designer.choose("Paints terrain", "water");
    designer.click("tab:keep");
    designer.drag(designer.tileAt(0, 0), designer.tileAt(1, 0));
    designer.click(designer.tileAt(3, 3), Qt::LeftButton, Qt::ControlModifier);
    designer.press("D");
    designer.press("F");
    designer.click(designer.cell(2, 2));
    const QString rows = designer.rows("Tiles");
    QVERIFY2(rows.count('0') > 10 && rows.count('f') > 10 && rows.count('0') + rows.count('f') == 96, qPrintable(rows));
    designer.press("B");
    designer.press("D");
    designer.chooseTile(1, 0);
    designer.click(designer.cell(1, 0));
    QCOMPARE(designer.rows("Terrain"), ".w");
}

RW_TEST(theWandAndSameTileSelectAndConfinePainting)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    designer.drag(designer.cell(0, 0), designer.cell(1, 0));
    designer.click(designer.cell(4, 0));
    designer.press("W");
    designer.click(designer.cell(0, 0));
    designer.chooseTile(2, 0);
    designer.drag(designer.cell(0, 0), designer.cell(8, 0));
    QCOMPARE(designer.rows("Tiles"), "22..1");
    designer.press("Esc");
    designer.click(designer.cell(7, 0));
    designer.press("Shift+W");
    designer.click(designer.cell(1, 0));
    designer.press("Del");
    QCOMPARE(designer.rows("Tiles"), "....1");
}

RW_TEST(aRectangleIsMovedAndPastedIntoAnotherRoomWithItsTerrainAndObjects)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    designer.click(designer.cell(0, 0));
    designer.click("terrainTab");
    designer.click("row:path");
    designer.click(designer.cell(1, 0));
    designer.press("I");
    designer.click(designer.cell(1, 0));
    designer.press("R");
    designer.drag(designer.cell(0, 0), designer.cell(1, 0));
    designer.drag(designer.cell(0, 0), designer.cell(2, 1));
    QCOMPARE(designer.rows("Tiles") + ' ' + designer.rows("Terrain"), "/..1 /...p");
    QCOMPARE(designer.objects().at(0).position, Vec(56, 24));
    designer.press("Ctrl+X");
    QVERIFY(designer.rows("Tiles").isEmpty() && designer.objects().empty());
    designer.press("Ctrl+V");
    designer.click(designer.at("shed", {2, 0}));
    designer.click(designer.at("shed", {2, 0}));
    QCOMPARE(designer.rows("Tiles", "shed") + ' ' + designer.rows("Terrain", "shed"), ".1 ..p");
    QCOMPARE(designer.objects("shed").at(0).position, Vec(40, 8));
    QCOMPARE(designer.steps(), 6U);
}

RW_TEST(aNudgedSelectionLeavesWhatItPassedOverAndAPasteCanBeFlipped)
{
    const InTheYard designer;
    designer.drag(designer.tileAt(1, 0), designer.tileAt(3, 0));
    designer.click(designer.cell(1, 0));
    designer.press("R");
    designer.drag(designer.cell(0, 0), designer.cell(1, 0));
    for (const char* key : {"Right", "Up", "Down", "Left"})
        designer.press(key);
    QCOMPARE(designer.rows("Tiles"), "123");
    designer.press("Ctrl+C");
    designer.click(designer.rowAt("tiles:art"));
    designer.fill("field:Name", "sheet");
    designer.click("tab:keep");
    designer.press("Ctrl+V");
    designer.press("X");
    designer.click(designer.cell(1, 1));
    QCOMPARE(designer.rows("Tiles"), "123/21");
    QCOMPARE(designer.yard().usedTilesets(), std::vector<std::string>{"sheet"});
}

RW_TEST(aCommandInTheMiddleOfAStrokeCancelsIt)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    designer.beginDrag(designer.cell(0, 0), designer.cell(3, 0));
    designer.press("PgUp");
    designer.release(designer.cell(5, 0));
    QCOMPARE(designer.rows("Tiles"), "");
}

RW_TEST(layersAreAddedOrderedStyledAndPassedToNewRooms)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    designer.click(designer.cell(2, 2));
    designer.click("layer.add.");
    designer.click("menu:layer.add.tiles");
    designer.fill("field:Layer name", "Top");
    designer.chooseTile(2, 0);
    designer.click(designer.cell(2, 2));
    QCOMPARE(designer.colorAt(designer.cell(2, 2)), tileColor(2, 0));
    designer.menu("layer.lower");
    QCOMPARE(designer.colorAt(designer.cell(2, 2)), tileColor(1, 0));
    designer.press("H");
    QVERIFY(designer.colorAt(designer.cell(2, 2)) != tileColor(1, 0));
    designer.press("H");
    designer.fill("field:Layer offset", "16, 0");
    QCOMPARE(designer.colorAt(designer.cell(3, 2)), tileColor(2, 0));
    designer.fill("field:Opacity", "50");
    designer.click("check:In front of actors");
    designer.menu("layer.adopt");
    designer.press("N");
    designer.drag(designer.pixel(0, 130), designer.pixel(64, 160));
    const Layer top = *designer.project().room("room")->layers.at(1);
    QCOMPARE(top.name, "Top");
    QCOMPARE(top.look, (LayerLook{.inFront = true, .opacity = 0.5, .offset = {16, 0}}));
    QCOMPARE(designer.rows("Top", "room"), "");
}

RW_TEST(theWizardsRulesFollowTerrainAcrossASeamAndYieldToAPaintedTile)
{
    const InTheYard designer;
    designer.menu("layer.add.rules");
    designer.click("terrainTab");
    designer.click("row:water");
    designer.chooseTile(1, 1);
    designer.click("card:16 tiles, 4 by 4");
    designer.click("button:Wizard");
    designer.chooseTile(0, 0);
    designer.click("card:16 tiles, 4 by 4");
    designer.click("tab:keep");
    designer.click("terrainTab");
    designer.drag(designer.cell(10, 3), designer.cell(11, 3));
    QCOMPARE(designer.colorAt(designer.cell(10, 3)), tileColor(1, 3));
    QCOMPARE(designer.colorAt(designer.cell(11, 3)), tileColor(3, 3));
    designer.click(designer.at("shed", {0, 3}));
    designer.click(designer.at("shed", {0, 3}));
    designer.click(designer.cell(5, 5));
    QCOMPARE(designer.colorAt(designer.cell(11, 3)), tileColor(2, 3));
    designer.click("layersList/row:rules");
    designer.chooseTile(0, 1);
    designer.click(designer.cell(10, 3));
    QCOMPARE(designer.colorAt(designer.cell(10, 3)), tileColor(0, 1));
}

RW_TEST(aRuleIsDrawnInTheEditor)
{
    const InTheYard designer;
    designer.menu("assets.newRules");
    designer.click("button:New Rule");
    designer.rightClick("pattern:0, -1");
    designer.drag(designer.tileAt(0, 0), designer.tileAt(0, 1));
    designer.click("card:Add them as one stamp");
    designer.fill("field:Chance", "25 %");
    designer.click("check:Mirror across");
    const Rule rule = *designer.project().ruleSet("rules")->rules.at(0);
    QCOMPARE(rule.conditions, (std::vector<Condition>{{{}, {"solid"}}, {{0, -1}, {"solid"}, true}}));
    QCOMPARE(rule.outcomes.at(0).tiles, (std::vector<PlacedTile>{{{0, -1}, {"art"}}, {{}, {"art", {.row = 1}}}}));
    QVERIFY(rule.chance == 0.25 && rule.mirrorX);
    for (std::size_t step = designer.steps(); step > 0; --step)
        designer.press("Ctrl+Z");
    QVERIFY(!designer.sees("tab:rules") && designer.sees("canvas"));
}

} // namespace
RW_TEST(theBucketFillsEverySelectedCell)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    for (const int x : {0, 2, 4})
        designer.click(designer.cell(x, 0));
    designer.press("Shift+W");
    designer.click(designer.cell(0, 0));
    designer.chooseTile(2, 0);
    designer.press("F");
    designer.click(designer.cell(2, 0));
    QCOMPARE(designer.rows("Tiles"), "2.2.2");
}

} // namespace rw::test
