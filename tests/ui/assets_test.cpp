#include "core/edit/asset_edits.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QCoreApplication>
#include <QDragEnterEvent>
#include <QTest>

namespace rw::test {
namespace {

RW_TEST(aDroppedImageBecomesTheSpriteThatASpawnShows)
{
    const InTheYard designer;
    designer.drop({designer.scratch.writeSheet("player.png", 4, 1)});
    QCOMPARE(listedAssets(designer.project()).at(0).file, "assets/player.png");
    designer.click("button:Make Sprite");
    designer.drag(designer.within("cellPicker", {110, 10}), designer.within("cellPicker", {160, 10}));
    designer.click("button:New Animation from the Chosen Frames");
    designer.fill("field:Hitbox size", "10x8");
    const SpriteSheet sprite = *designer.project().sprite("player");
    QCOMPARE(sprite.animations.at(0).frames, (std::vector<Point>{{2, 0}, {3, 0}}));
    QCOMPARE(sprite.hitbox, (Rect{3, 4, 10, 8}));
    designer.click("tab:keep");
    designer.click("classesTab");
    designer.click("classesList/row:spawn");
    designer.click(designer.cell(3, 3));
    designer.choose("actor", "player");
    QCOMPARE(designer.colorAt(designer.cell(3, 3)), tileColor(2, 0));
}

RW_TEST(aDamagedImageIsRefusedByName)
{
    const InTheYard designer;
    designer.drop({designer.scratch.write("bad.png", "not a picture")});
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "bad.png: this is not an image");
    QCOMPARE(designer.steps(), 0U);
}

RW_TEST(aWidenedImageReloadsAndMovesNoTile)
{
    const InTheYard designer;
    designer.chooseTile(1, 2);
    designer.click(designer.cell(2, 2));
    QImage wider(96, 80, QImage::Format_ARGB32);
    wider.fill(Qt::black);
    wider.setPixelColor(16 + 8, 32 + 8, Qt::cyan);
    QVERIFY(wider.save(qPath(designer.scratch / "game/assets/art.png")));
    QTRY_COMPARE(designer.colorAt(designer.pixel(40.5, 40.5)), QColor(Qt::cyan));
    QCOMPARE(designer.project().tileset("art")->gridSize(), Size(6, 5));
    QCOMPARE(designer.steps(), 1U);
}

RW_TEST(aMissingImageIsMarkedAndRelinked)
{
    const InTheYard designer;
    designer.chooseTile(1, 2);
    designer.click(designer.cell(2, 2));
    std::filesystem::rename(designer.scratch / "game/assets/art.png", designer.scratch / "moved.png");
    QTRY_COMPARE(designer.colorAt(designer.cell(2, 2)), QColor(Qt::magenta));
    designer.press("Ctrl+B");
    designer.click("card:art.png");
    designer.click("button:Relink…");
    designer.giveFile(designer.scratch / "moved.png");
    designer.click("tab:keep");
    QCOMPARE(designer.colorAt(designer.cell(2, 2)), tileColor(1, 2));
}

RW_TEST(deletingAnAssetCanBeUndoneAfterASave)
{
    const InTheYard designer;
    const auto projectFiles = [&] {
        auto files = designer.scratch.contents();
        std::erase_if(files, [](const auto& file) { return file.first.string().starts_with("game/.roomwright"); });
        return files;
    };
    const auto before = projectFiles();
    designer.press("Ctrl+B");
    designer.click("card:art.png");
    designer.click("button:trash");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "tileset 'art'");
    designer.click("agreeButton");
    designer.press("Ctrl+S");
    QVERIFY(!isFile(designer.scratch / "game/assets/art.png"));
    designer.press("Ctrl+Z");
    designer.press("Ctrl+S");
    QVERIFY(projectFiles() == before);
}

RW_TEST(tilesAreAnimatedAndPackedIntoAnAtlas)
{
    const InTheYard designer;
    designer.click(designer.rowAt("tiles:art"));
    designer.drag(designer.within("cellPicker", {10, 10}), designer.within("cellPicker", {110, 10}));
    designer.click("button:Make the Chosen Tiles an Animation");
    designer.fill("field:Frame 2, ms", "40");
    QCOMPARE(designer.project().tileset("art")->details({})->frames,
             (std::vector<AnimationFrame>{{{}, 150}, {{.column = 1}, 40}, {{.column = 2}, 150}}));
    designer.menu("assets.atlas");
    designer.fill("field:Padding", "0");
    QTRY_VERIFY(designer.item("button:Write PNG and JSON…").isEnabled());
    designer.click("button:Write PNG and JSON…");
    designer.giveFolder(designer.scratch / "out");
    const QImage page(qPath(designer.scratch / "out/atlas.png"));
    QCOMPARE(page.width() * page.height(), 64 * 64);
}

} // namespace
RW_TEST(theFileDialogShowsPicturesAndTakesSeveralFilesOrAFolder)
{
    const InTheYard designer;
    for (const char* file : {"some/a.png", "some/b.png", "some/c.png", "all/d.png", "all/deeper/e.png"})
        designer.scratch.writeSheet(file, 1, 1);
    designer.menu("assets.add");
    designer.fill("locationField", qPath(designer.scratch / "some"));
    QTRY_COMPARE(designer.colorAt(designer.centreOf("card:b.png") - QPoint(0, 10)), tileColor(0, 0));
    designer.click("card:a.png");
    designer.click(designer.centreOf("card:c.png"), Qt::LeftButton, Qt::ControlModifier);
    designer.click("chooseButton");
    designer.menu("assets.add");
    designer.giveFile(designer.scratch / "all");
    QCOMPARE(
        editor::namesOf(designer.project().assets),
        (std::vector<std::string>{"assets/a.png", "assets/art.png", "assets/c.png", "assets/d.png", "assets/e.png"}));
    QCOMPARE(designer.steps(), 2U);
}

} // namespace rw::test
