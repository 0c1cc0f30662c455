#include "core/edit/paint_edits.h"
#include "core/store/project_folder.h"
#include "editor/features/objects/class_badges.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(eachShapeIsDrawn)
{
    const InTheYard designer;
    for (const char* key : {"Shift+R", "C", "Shift+T", "I"}) {
        designer.press(key);
        designer.drag(designer.pixel(17, 15), designer.pixel(49, 41));
        if (designer.sees("answerField"))
            designer.answer("Exit");
    }
    for (const char* key : {"G", "Shift+G", "U"}) {
        designer.press(key);
        for (const Vec point : {Vec(64, 64), Vec(96, 64), Vec(96, 96)})
            designer.click(designer.at(point));
        designer.press("Return");
    }
    designer.press("T");
    designer.chooseTile(2, 2);
    designer.click(designer.cell(9, 1));
    const std::vector<Object> objects = designer.objects();
    using enum Shape;
    QVERIFY(std::ranges::equal(objects, std::array{Rectangle, Ellipse, Text, Point, Polygon, Polyline, Curve, Tile}, {},
                               &Object::shape));
    QCOMPARE(objects[1].localBox().moved(objects[1].position), (Box{16, 16, 32, 24}));
    QCOMPARE(objects[4].outline(), (std::vector<Vec>{{64, 64}, {96, 64}, {96, 96}}));
    QCOMPARE(objects[6].points.size(), 7U);
    QCOMPARE(designer.colorAt(designer.cell(9, 1)), tileColor(2, 2));
    QCOMPARE(designer.steps(), 8U);
    designer.press("Ctrl+S");
    QVERIFY(must(loadProject(designer.scratch / "game")) == designer.project());
}

RW_TEST(anObjectIsMovedResizedAndRotatedWithSnapping)
{
    const InTheYard designer;
    designer.press("Shift+R");
    designer.drag(designer.pixel(32, 32), designer.pixel(64, 64));
    designer.press("O");
    designer.drag(designer.pixel(48, 48), designer.pixel(65, 49));
    designer.drag(designer.pixel(80, 64), designer.pixel(111, 65));
    QCOMPARE(designer.objects()[0].outline(), (std::vector<Vec>{{48, 32}, {112, 32}, {112, 64}, {48, 64}}));
    designer.drag(designer.pixel(80, 32) - QPoint(0, 20), designer.pixel(130, 50));
    QCOMPARE(designer.objects()[0].outline(), (std::vector<Vec>{{96, 16}, {96, 80}, {64, 80}, {64, 16}}));
    designer.drag(designer.pixel(80, 48), designer.pixel(83.2, 48), Qt::AltModifier);
    designer.press("Shift+Down");
    QCOMPARE(designer.objects()[0].position, Vec(99, 17));
    designer.press("Ctrl+D");
    QCOMPARE(designer.objects().at(1).position, Vec(115, 33));
}

RW_TEST(pointsAreDraggedAddedAndRemoved)
{
    const InTheYard designer;
    designer.press("Shift+G");
    designer.click(designer.pixel(32, 32));
    designer.click(designer.pixel(32, 96));
    designer.press("Ctrl+Z");
    designer.doubleClick(designer.pixel(96, 32));
    designer.press("O");
    designer.drag(designer.pixel(64, 32), designer.pixel(64, 80));
    designer.drag(designer.pixel(96, 32), designer.pixel(128, 48));
    designer.click(designer.pixel(32, 32), Qt::RightButton);
    QCOMPARE(designer.objects().at(0).outline(), (std::vector<Vec>{{64, 80}, {128, 48}}));
}

RW_TEST(aClassGivesManyObjectsFieldsThatSurviveARename)
{
    const InTheYard designer;
    designer.menu("assets.classes");
    designer.click("button:New Class");
    designer.answer("chest");
    designer.choose("Add a field", "int");
    designer.answer("gold");
    designer.fill("field:Default", "5");
    designer.click("tab:keep");
    designer.click("classesTab");
    designer.click("classesList/row:chest");
    for (const int x : {1, 3, 5})
        designer.click(designer.cell(x, 2));
    designer.press("O");
    designer.drag(designer.cell(0, 0), designer.cell(3, 3));
    QCOMPARE(designer.textOf("field:gold"), "5");
    designer.fill("field:gold", "lots");
    VERIFY_CONTAINS(designer.textOf("toast"), "not a whole number");
    designer.fill("field:gold", "40");
    designer.click("tab:Object Classes");
    designer.fill("field:Field name", "coins");
    const Properties coins{{"coins", "int", 40}};
    QVERIFY(std::ranges::equal(designer.objects(), std::array{coins, coins, Properties()}, {}, &Object::properties));
}

RW_TEST(aReferenceIsChosenInAnotherRoomAndReportedWhenItsTargetGoes)
{
    const InTheYard designer;
    designer.press("I");
    designer.click(designer.at("shed", {2, 2}));
    designer.click(designer.at("shed", {2, 2}));
    designer.click(designer.cell(2, 2));
    designer.click(designer.cell(2, 2));
    const QColor before = designer.colorAt(designer.cell(7, 2));
    designer.choose("Add a property", "object");
    designer.answer("opens");
    designer.click("button:opens");
    designer.click(designer.at("shed", {2, 2}));
    QCOMPARE(designer.objects().at(0).properties,
             (Properties{{"opens", "object", designer.objects("shed").at(0).id.text()}}));
    QVERIFY(designer.colorAt(designer.cell(7, 2)) != before);
    designer.press("O");
    designer.click(designer.at("shed", {2, 2}));
    designer.click(designer.at("shed", {2, 2}));
    designer.press("Del");
    designer.click("problemsTab");
    designer.item("problemsList/row:'opens' of point refers to an object that is gone");
}

RW_TEST(aSiteAnchorIsDraggedAndDeletedLikeAnyObject)
{
    const InTheYard designer;
    designer.press("K");
    designer.click(designer.pixel(64, 64));
    designer.press("S");
    designer.drag(designer.pixel(64, 64), designer.pixel(96, 64));
    QCOMPARE(designer.context().view.scene().anchors.at(0).position, Point(96, 64));
    designer.press("Del");
    QVERIFY(designer.project().site(keep)->anchors.empty() && designer.project().site(keep)->instance("yard"));
}

} // namespace
RW_TEST(aShapeTakesTheChosenClassAndAClassTakesUpItsTool)
{
    const InTheYard designer;
    designer.click("classesTab");
    designer.click("classesList/row:path");
    designer.press("Shift+G");
    designer.click(designer.pixel(32, 32));
    designer.doubleClick(designer.pixel(96, 32));
    designer.click("classesList/row:platform");
    designer.click(designer.cell(2, 5));
    QVERIFY(std::ranges::equal(designer.objects(), std::array{"path", "platform"}, {}, &Object::className));
    designer.press("T");
    designer.chooseTile(1, 1);
    VERIFY_CONTAINS(designer.shell().hint(), "the palette's tile");
}

RW_TEST(thePalettesListWhatTheProjectUsesFirstAndClassesDifferOnTheCanvas)
{
    Project project = withObject(withObject(sketched({"......", "......"}), "well", {1, 0}), "sign", {4, 0});
    const InAGame designer(must(paintTerrain(project, "room", std::array{Point(0, 1)}, "lava")));
    designer.doubleClick(designer.at("room", {3, 1}));
    designer.click("classesTab");
    QCOMPARE(designer.labelsIn("classes").first(3), (QStringList{"sign", "well", "anchor"}));
    QCOMPARE(designer.labelsIn("terrain").first(), "lava");
    QCOMPARE(designer.labelsIn("terrain").last(), "solid");
    const auto badgeAt = [&](Point cell) { return designer.colorAt(designer.at("room", cell) + QPoint(0, -7)); };
    QCOMPARE(badgeAt({1, 0}).rgb(), editor::colorOfClass(*project.settings, "well").rgb());
    QVERIFY(badgeAt({1, 0}) != badgeAt({4, 0}));
}

RW_TEST(thePalettesDoNotMoveAsTheyAreUsed)
{
    const InTheYard designer;
    designer.click("terrainTab");
    const QStringList types = designer.labelsIn("terrain");
    designer.click("row:stone_wall");
    designer.click(designer.cell(1, 1));
    QCOMPARE(designer.rows("Terrain"), "/.s");
    designer.click("row:water");
    QCOMPARE(designer.labelsIn("terrain"), types);

    designer.click("classesTab");
    const QStringList classes = designer.labelsIn("classes");
    designer.click("row:goal");
    designer.click(designer.cell(3, 3));
    QCOMPARE(designer.objects().at(0).className, "goal");
    designer.click("row:key");
    QCOMPARE(designer.labelsIn("classes"), classes);
}

RW_TEST(theHistoryOpensAtTheCurrentStep)
{
    const InTheYard designer;
    designer.click("terrainTab");
    designer.click("row:stone_wall");
    for (int column = 0; column < 12; ++column)
        designer.click(designer.cell(column, 1));
    QVERIFY(designer.steps() >= 12);
    designer.click("historyTab");
    QTRY_VERIFY(designer.item("historyList").property("contentY").toDouble() > 0);
}

} // namespace rw::test
