#include "core/render/image_edits.h"
#include "core/store/project_folder.h"
#include "editor/features/pixels/image_page.h"
#include "tests/support/aseprite_files.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace rw::test {
namespace {

constexpr QRgb orange = 0xffff8800;

/// The yard, with a new image of 8x6 open, and orange to draw with.
struct InAnImage : InTheYard {
    InAnImage()
    {
        menu("assets.new.image");
        fill("sizeField", "8x6");
        fill("colorText", "ff8800");
    }
    QPoint spot(int x, int y) const
    {
        return within("imageCanvas", context().tabs.pageAs<editor::ImagePage>()->camera.toScreen(Vec(x, y) + 0.5));
    }

    /// Rows joined by `/`: `o` is orange, `.` clear and `x` anything else.
    static QString spelled(const QImage& image)
    {
        QString text;
        for (int index = 0; index < image.width() * image.height(); ++index) {
            const QRgb pixel = image.pixel(index % image.width(), index / image.width());
            text += QString(index > 0 && index % image.width() == 0 ? "/" : "")
                    + (pixel == orange      ? 'o'
                       : qAlpha(pixel) == 0 ? '.'
                                            : 'x');
        }
        return text.replace(QRegularExpression("\\.+(/|$)"), "\\1").remove(QRegularExpression("/+$"));
    }
    QString image() const { return spelled(imageOf(must(pixelsOf(project(), "assets/image.png")), {0, 0, 8, 6})); }
};

RW_TEST(whatIsDrawnIsSavedReopenedAndUndone)
{
    const InAnImage designer;
    designer.drag(designer.spot(0, 0), designer.spot(3, 0));
    QCOMPARE(designer.colorAt(designer.spot(1, 0)), QColor(orange));
    designer.press("U");
    designer.drag(designer.spot(4, 2), designer.spot(7, 5));
    designer.press("L");
    designer.drag(designer.spot(0, 2), designer.spot(2, 4));
    designer.fill("colorText", "#123456");
    designer.press("G");
    designer.click(designer.spot(5, 3));
    designer.press("E");
    designer.click(designer.spot(1, 0));
    const QString drawn = "o.oo//o...oooo/.o..oxxo/..o.oxxo/....oooo";
    QCOMPARE(designer.image(), drawn);
    QCOMPARE(designer.steps(), 6U);

    const std::string untouched = must(readFile(designer.scratch / "game/assets/art.png"));
    designer.press("Ctrl+S");
    QVERIFY(!designer.context().document.isModified());
    QCOMPARE(InAnImage::spelled(QImage(qPath(designer.scratch / "game/assets/image.png"))), drawn);
    QCOMPARE(must(readFile(designer.scratch / "game/assets/art.png")), untouched);
    designer.press("Ctrl+Z");
    QCOMPARE(designer.image().left(5), "oooo/");
    designer.press("Ctrl+Y");
    QVERIFY(!designer.context().document.isModified());
    designer.ask("Close Project");
    designer.open(designer.scratch / "game");
    QCOMPARE(designer.image(), drawn);
    QCOMPARE(designer.colorAt(designer.spot(5, 3)), QColor(0x123456));
}

RW_TEST(mirrorsDitherAndThePickerWork)
{
    const InAnImage designer;
    designer.click("pixels.option.mirrorAcross");
    designer.click(designer.spot(1, 0));
    designer.click("pixels.option.mirrorAcross");
    designer.click("pixels.option.dither");
    designer.drag(designer.spot(0, 1), designer.spot(5, 1));
    QCOMPARE(designer.image(), ".o....o/.o.o.o");
    designer.click("pixels.option.dither");
    designer.click(designer.spot(1, 0), Qt::RightButton);
    designer.fill("colorText", "000000");
    designer.click(designer.spot(6, 0), Qt::LeftButton, Qt::AltModifier);
    designer.click(designer.spot(0, 5));
    designer.fill("colorText", "000000");
    designer.press("Shift+R");
    designer.click(designer.spot(0, 5));
    QCOMPARE(designer.image(), "......x/.x.x.x////x");
}

RW_TEST(aSelectionMovesTurnsAndGoesThroughTheClipboard)
{
    const InAnImage designer;
    designer.drag(designer.spot(0, 0), designer.spot(2, 0));
    designer.click(designer.spot(0, 1));
    designer.click(designer.spot(5, 3));
    designer.press("M");
    designer.drag(designer.spot(0, 0), designer.spot(2, 1));
    designer.drag(designer.spot(1, 1), designer.spot(5, 4));
    QCOMPARE(designer.image(), "///....ooo/....o");
    designer.press("Up");
    designer.press("Up");
    designer.press("Shift+H");
    QCOMPARE(designer.image(), "/....ooo/......o/.....o");
    designer.press("Ctrl+X");
    QCOMPARE(InAnImage::spelled(QGuiApplication::clipboard()->image()), "ooo/..o");
    QCOMPARE(designer.image(), "///.....o");
    designer.drag(designer.spot(0, 1), designer.spot(1, 2));
    designer.press("Ctrl+V");
    designer.press("Z");
    QCOMPARE(designer.image(), "/.o/.o/oo...o");
}

RW_TEST(aStrokeOnTheCanvasChangesEveryUseOrOnlyItsOwnCells)
{
    const InTheYard designer;
    designer.chooseTile(1, 2);
    designer.drag(designer.cell(2, 2), designer.cell(5, 2));
    designer.press("X");
    designer.click(designer.cell(2, 4));
    designer.press("Shift+D");
    designer.fill("colorText", "ff8800");
    designer.click(designer.pixel(34.5, 72.5));
    QCOMPARE(designer.colorAt(designer.pixel(45.5, 40.5)), QColor(orange));
    QCOMPARE(designer.colorAt(designer.pixel(93.5, 40.5)), QColor(orange));

    designer.click("check:Make new tiles");
    for (const double y : {42.5, 43.5})
        designer.drag(designer.pixel(56.5, y), designer.pixel(72.5, y));
    designer.scroll(designer.cell(9, 6), 0);
    QCOMPARE(designer.colorAt(designer.pixel(60.5, 42.5)), QColor(orange));
    QCOMPARE(designer.colorAt(designer.pixel(44.5, 42.5)), tileColor(1, 2));
    QCOMPARE(designer.rows("Tiles"), "//..910119//..9");
}

RW_TEST(tilesAreDrawnOnWhileTheGameRuns)
{
    const InTheYard designer;
    designer.chooseTile(1, 2);
    designer.drag(designer.cell(1, 1), designer.cell(4, 1));
    designer.press("F5");
    QTRY_VERIFY(designer.play().frame() > 30);
    designer.click("pixels.room.draw");
    designer.fill("colorText", "ff8800");
    designer.click(designer.pixel(24.5, 24.5));
    QTRY_COMPARE(designer.window().grabWindow().pixelColor(designer.pixel(72.5, 24.5)), QColor(orange));
    const int frame = designer.play().frame();
    QTRY_VERIFY(designer.play().frame() > frame);
}

RW_TEST(aPaletteIsLoadedKeptAndChangedEverywhere)
{
    const InAnImage designer;
    designer.menu("pixels.palette.load");
    designer.giveFile(designer.scratch.write("two.hex", "112233\nff8800\n"));
    designer.click("swatch:#112233");
    designer.click(designer.spot(0, 0));
    QCOMPARE(designer.image(), "x");
    designer.menu("pixels.palette.change");
    designer.fill("toField", "ff8800");
    QCOMPARE(designer.image(), "o");
    designer.press("Ctrl+S");
    QCOMPARE(must(loadProject(designer.scratch / "game")).settings->palette,
             (std::vector<Color>{{255, 136, 0}, {255, 136, 0}}));
}

RW_TEST(aSpritesFramesAreTimedReorderedAndGivenAHitbox)
{
    const InTheYard designer;
    designer.menu("assets.new.sprite");
    designer.fill("countField", "3");
    designer.click("projectList/row:sprite");
    const auto sprite = [&] { return *designer.project().sprite("sprite"); };
    designer.fill("time:1", "500");
    designer.drag(designer.centreOf("card:Frame 1"), designer.centreOf("card:Frame 3"));
    designer.click("button:New Frame");
    QCOMPARE(sprite().animations.at(0).frames, (std::vector<Point>{{1, 0}, {2, 0}, {0, 0}, {3, 0}}));
    QCOMPARE(sprite().animations.at(0).times, (std::vector{120, 120, 500, 500}));
    designer.choose("Play shows it for", "jump");
    QCOMPARE(sprite().animations.at(0).name, "jump");

    const QPoint middle = designer.centreOf("frameEditor");
    const int zoom =
        (std::min(designer.areaOf("frameEditor").width(), designer.areaOf("frameEditor").height()) - 40) / 16;
    designer.drag(middle - QPoint(5, 6) * zoom, middle + QPoint(4, 8) * zoom);
    designer.drag(middle, middle + QPoint(0, 7) * zoom);
    designer.drag(middle - QPoint(5, 0) * zoom, middle - QPoint(4, 0) * zoom);
    QCOMPARE(sprite().hitbox, (Rect{4, 2, 8, 14}));
    QCOMPARE(sprite().origin, Point(0, 7));
    designer.press("Ctrl+S");
    QVERIFY(*must(loadProject(designer.scratch / "game")).sprite("sprite") == sprite());
}

RW_TEST(tilesAreGivenShapesAndRearranged)
{
    const InTheYard designer;
    designer.chooseTile(0, 0);
    designer.click(designer.cell(2, 2));
    designer.click("projectList/row:art");
    designer.click(designer.within("cellPicker", {10, 10}));
    const auto shapes = [&](int column) {
        return designer.project().tileset("art")->details({.column = column})->shapes;
    };
    const QPoint middle = designer.centreOf("collisionEditor");
    const int zoom =
        (std::min(designer.areaOf("collisionEditor").width(), designer.areaOf("collisionEditor").height()) - 40) / 16;
    designer.click("shapeTool:capsule");
    designer.drag(middle - QPoint(6, 4) * zoom, middle + QPoint(6, 4) * zoom);
    designer.drag(middle, middle + QPoint(1, 2) * zoom);
    QVERIFY(shapes(0) == (std::vector{Object{.shape = Shape::Capsule, .position = {3, 6}, .size = {12, 8}}}));
    designer.press("Del");
    designer.click("shapeTool:polygon");
    for (const QPoint corner : {QPoint(-8, 8), QPoint(8, -8), QPoint(8, 8), QPoint(-8, 8)})
        designer.click(middle + corner * zoom);
    QCOMPARE(designer.context().document.resolver().room("yard")->shapeAt({2, 2}), TerrainShape::SlopeRight);
    designer.click("shapeTool:wand");
    QCOMPARE(shapes(0).at(0).size, Vec(16, 16));

    designer.click("button:Rearrange");
    designer.drag(designer.within("cellPicker", {10, 10}), designer.within("cellPicker", {110, 10}));
    QCOMPARE(shapes(2).size(), 1U);
    QCOMPARE(designer.rows("Tiles"), "//..2");
}

RW_TEST(anAsepriteFileReloadsAndIsDrawnOnAsACopy)
{
    const InTheYard designer;
    designer.menu("file.import");
    designer.giveFile(designer.scratch.write("hero.aseprite", ase::walker()));
    designer.press("Ctrl+S");
    QCOMPARE(designer.textOf("time:3"), "400");
    const std::string again = ase::file({6, 6}, {{{ase::layer(), ase::tags({{"run", 0, 1}})}, 70}, {}});
    designer.scratch.write("game/assets/hero.aseprite", again);
    QTRY_COMPARE(designer.project().sprite("hero")->animations.at(0).name, "run");
    QCOMPARE(designer.project().sprite("hero")->frameSize, Size(6, 6));

    designer.click("button:Draw");
    designer.click("imageCanvas");
    designer.click("agreeButton");
    designer.click("imageCanvas");
    QCOMPARE(designer.project().sprite("hero")->file, "assets/hero.png");
    QVERIFY(!must(pixelsOf(designer.project(), "assets/hero.png")).colors.empty());
    designer.press("Ctrl+S");
    QCOMPARE(must(readFile(designer.scratch / "game/assets/hero.aseprite")), again);
}

RW_TEST(anotherEditorIsGivenTheFileAndAClashWithItIsTold)
{
    const InAnImage designer;
    designer.press("Ctrl+S");
    designer.click(designer.spot(0, 0));
    designer.menu("pixels.elsewhere");
    VERIFY_CONTAINS(designer.textOf("toast"), "ave first");
    designer.press("Ctrl+Z");
    designer.menu("pixels.elsewhere");
    designer.fill("programField", "cp \"" + qPath(designer.scratch / "game/assets/art.png") + '"');
    QTRY_COMPARE(must(pixelsOf(designer.project(), "assets/image.png")).size, Size(64, 64));

    designer.click("imageCanvas");
    designer.scratch.writeSheet("game/assets/image.png", 1, 1);
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "Another program has changed assets/image.png, and so have you");
    QCOMPARE(must(pixelsOf(designer.project(), "assets/image.png")).size, Size(64, 64));
}

} // namespace
} // namespace rw::test
