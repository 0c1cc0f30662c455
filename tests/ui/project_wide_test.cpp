#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

// What is kept or changed for the whole project from the room that is open: layers, stamps, and replacing.

namespace rw::test {
namespace {

QStringList layersOf(const Designer& designer, const std::string& room)
{
    QStringList names;
    for (const Shared<Layer>& layer : designer.context().document.project().room(room)->layers)
        names.append(toQt(layer->name));
    return names;
}

RW_TEST(aProjectsLayerIsEditedOnceAndOverriddenInOneRoom)
{
    const InTheYard designer;
    const auto opacityIn = [&](const char* room) {
        return layerNamed(*designer.project().room(room), "Tiles").look.opacity;
    };
    designer.menu("layer.adopt");
    designer.click("layersList/row:Tiles");
    designer.fill("field:Opacity", "50");
    QCOMPARE(opacityIn("shed"), 0.5);

    designer.choose("Edits are for", "This room only");
    designer.fill("field:Opacity", "20");
    QCOMPARE(std::pair(opacityIn("yard"), opacityIn("shed")), std::pair(0.2, 0.5));
    designer.menu("layer.add.image");
    QVERIFY(layersOf(designer, "yard").contains("Image") && !layersOf(designer, "shed").contains("Image"));
    designer.press("Ctrl+S");
    QVERIFY(must(loadProject(designer.scratch / "game")) == designer.project());

    designer.click("layersList/row:Tiles");
    designer.click("inspector:Opacity/button:undo");
    QCOMPARE(opacityIn("yard"), 0.5);
}

RW_TEST(aLayerIsDraggedToAnotherPlaceInEveryRoom)
{
    const InTheYard designer;
    designer.menu("layer.adopt");
    const std::size_t steps = designer.steps();
    designer.drag(designer.centreOf("layersList/row:Objects"),
                  designer.centreOf("layersList/row:Terrain") + QPoint(0, 8));
    QCOMPARE(layersOf(designer, "yard"), (QStringList{"Objects", "Terrain", "Tiles"}));
    QCOMPARE(layersOf(designer, "shed"), layersOf(designer, "yard"));
    QCOMPARE(designer.steps(), steps + 1);
}

RW_TEST(aStampIsSavedWithTheProject)
{
    const InTheYard designer;
    designer.drag(designer.tileAt(1, 0), designer.tileAt(2, 1));
    designer.menu("stamp.tile.save");
    designer.answer("bush");
    designer.press("Ctrl+S");
    designer.open(designer.scratch / "game");
    designer.doubleClick(designer.cell(6, 6));
    designer.click("stampsTab");
    designer.click("stampsList/row:bush");
    designer.click(designer.cell(1, 1));
    QCOMPARE(designer.rows("Tiles"), "12/56");
}

RW_TEST(aTileIsFoundInEveryRoomAndReplacedInOneStep)
{
    const InTheYard designer;
    designer.chooseTile(1, 0);
    for (const QPoint cell :
         {designer.cell(0, 0), designer.cell(2, 0), designer.at("shed", {1, 0}), designer.at("shed", {1, 0})})
        designer.click(cell);
    const Project before = designer.project();
    designer.press("Ctrl+Shift+H");
    QTRY_COMPARE(designer.textOf("useCount"), "3 uses, in 2 places");
    designer.click("usesList/row:yard  ▸  Tiles");
    QCOMPARE(designer.context().selection.room()->name, "yard");

    designer.chooseTile(2, 0);
    designer.click("replacementTile");
    QTRY_VERIFY(designer.item("replaceAll").isEnabled());
    designer.click("replaceAll");
    QCOMPARE(designer.rows("Tiles") + ' ' + designer.rows("Tiles", "shed"), "2.2 .2");
    QCOMPARE(designer.textOf("useCount"), "Replaced 3 uses, in 2 places");
    designer.press("Ctrl+Z");
    QVERIFY(designer.project() == before);
}

RW_TEST(aValueIsReplacedWhereverItIs)
{
    const InAGame designer(withObject(withObject(sketched({"...."}), "pickup", {0, 0}, R"({"item": "coin"})"), "pickup",
                                      {2, 0}, R"({"item": "coin"})"));
    designer.click("usesTab");
    designer.choose("Find", "Property value");
    designer.fill("findProperty", "item");
    designer.fill("soughtValue", "coin");
    designer.fill("replacementValue", "potion");
    QTRY_VERIFY(designer.item("replaceAll").isEnabled());
    designer.click("replaceAll");
    QCOMPARE(findUses(designer.project(), ValueUse{"item", "potion"}).size(), 2U);
}

RW_TEST(aTerrainsColourDoesNotShowThroughItsTile)
{
    const InTheYard designer;
    QImage art(64, 64, QImage::Format_ARGB32);
    art.fill(Qt::transparent);
    QVERIFY(art.save(qPath(designer.scratch / "game/assets/art.png")));
    const QColor ground = designer.colorAt(designer.cell(1, 1));
    designer.click("terrainTab");
    designer.click("terrainList/row:water");
    designer.drag(designer.cell(1, 1), designer.cell(2, 1));
    const QColor water = designer.colorAt(designer.cell(1, 1));
    designer.chooseTile(0, 0);
    designer.click(designer.cell(1, 1));
    QTRY_COMPARE(designer.colorAt(designer.cell(1, 1)), ground);
    designer.press("F5");
    QCOMPARE(designer.colorAt(designer.cell(1, 1)), ground);
    QVERIFY(water != ground && designer.colorAt(designer.cell(2, 1)) != ground);
}

} // namespace
} // namespace rw::test
