#include "core/edit/paint_edits.h"
#include "core/pixels/palettes.h"
#include "core/pixels/sheets.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/render/room_pixels.h"
#include "core/render/sheet_edits.h"
#include "core/resolve/resolver.h"
#include "core/store/project_folder.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

const std::string artFile = "assets/art.png";
const Subject yardRoom{Subject::Kind::Room, "yard"};

/// Rows joined by `/`. A letter stands for a colour, and `.` for none.
Pixels pixelsSpelled(const QString& text)
{
    const QStringList rows = text.split('/');
    Pixels image{{rows[0].size(), rows.size()}};
    CellSet::rectangle(image.area()).forEach([&](Point at) {
        if (const QChar letter = rows[at.y][at.x]; letter != '.')
            image = painted(image, CellSet::of({&at, 1}), {0xff000000U | letter.unicode()});
    });
    return image;
}

QString spellingOf(const Pixels& image)
{
    QString text;
    CellSet::rectangle(image.area()).forEach([&](Point at) {
        text += at.x == 0 && at.y > 0 ? "/" : "";
        text += image.colors.at(at) == 0 ? QChar('.') : QChar(image.colors.at(at) & 0xff);
    });
    return text;
}

QString strokeOf(const PixelBrush& brush, const std::vector<Point>& way, bool even = false,
                 const Ink& ink = {0xff000078})
{
    return spellingOf(painted({{4, 4}}, brush.pixelsAlong(way, even), ink));
}

Project yardWithArt(const Scratch& scratch)
{
    Project project =
        siteOf({{"yard", {8, 4}}}).with(Tileset{.id = {1}, .name = "art", .file = artFile, .imageSize = {64, 64}});
    project.assets = project.assets.with(artFile, Asset::holding(must(readFile(scratch.writeSheet("art.png", 4, 4)))));
    return project;
}

Id yardTilesOf(const Project& project)
{
    return (*std::ranges::find_if(project.room("yard")->layers,
                                  [](const Shared<Layer>& layer) { return layer->as<TileLayer>() != nullptr; }))
        ->id;
}

Project withTileAt(const Project& project, Point cell, Point tile, Flips flips = 0)
{
    return must(paintTiles(project, "yard", yardTilesOf(project), {&cell, 1},
                           Tile{"art", {.row = tile.y, .column = tile.x}, flips}));
}

std::string bytesOfArt(const Project& project)
{
    return must((*project.assets.find(artFile))->read());
}

RW_TEST(eachBrushCoversItsPixels)
{
    using enum PixelTool;
    const std::vector<Point> stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
    QCOMPARE(strokeOf({}, stairs), "x.../.x../..x./....");
    QCOMPARE(strokeOf({.isPerfect = false}, stairs), "xx../.xx./..x./....");
    QCOMPARE(strokeOf({.size = 2}, {{1, 1}}), "xx../xx../..../....");
    QCOMPARE(strokeOf({Line}, {{0, 0}, {2, 3}, {3, 1}}, true), "xxxx/..../..../....");
    QCOMPARE(strokeOf({Rectangle}, {{3, 2}, {0, 0}}), "xxxx/x..x/xxxx/....");
    QCOMPARE(strokeOf({Ellipse}, {{0, 0}, {3, 1}}, true), ".xx./x..x/x..x/.xx.");
    QCOMPARE(strokeOf({.tool = Rectangle, .fillsShapes = true}, {{-5, -5}, {9, 1}}, false, {0xff000061, 0xff000062}),
             "abab/baba/..../....");
    QCOMPARE(
        spellingOf(painted({{8, 2}}, mirrored(CellSet::rectangle({5, 0, 1, 1}), {{4, 2}}, true, true), {0xff000078})),
        ".....xx./.....xx.");
}

RW_TEST(aFillStopsAtCornersAndAReplacementDoesNot)
{
    const Pixels image = pixelsSpelled("aab./abaa/baaa");
    QCOMPARE(spellingOf(painted(image, pixelsLike(image, {0, 0}, image.area(), true), {0xff000078})), "xxb./xbaa/baaa");
    QCOMPARE(spellingOf(painted(image, pixelsLike(image, {2, 1}, {1, 0, 2, 3}, false), {0xff000078})),
             "axb./abxa/bxxa");
}

RW_TEST(blocksAreFlippedAndTurned)
{
    const PixelBlock block = blockOf(pixelsSpelled("abc/def"), {0, 0, 3, 2});
    const auto turned = [&](Turn how) {
        return spellingOf(withBlock({turnedBlock(block, how).area.size()}, turnedBlock(block, how), {}));
    };
    QCOMPARE(turned(Turn::FlipHorizontally), "cba/fed");
    QCOMPARE(turned(Turn::FlipVertically), "def/abc");
    QCOMPARE(turned(Turn::Clockwise), "da/eb/fc");
    QCOMPARE(turned(Turn::Anticlockwise), "cf/be/ad");
    QCOMPARE(spellingOf(resized(resized(pixelsSpelled("abc/def"), {2, 1}), {3, 2})), "ab./...");
}

RW_TEST(palettesAreReadAndCounted)
{
    const std::vector<Color> two{{255, 136, 0}, {16, 32, 48}};
    QCOMPARE(must(readPalette(
                 "GIMP Palette\r\nName: Two\r\nColumns: 4\r\n# a remark\r\n255 136   0\tOrange 1\r\n 16  32  48\r\n")),
             two);
    QCOMPARE(must(readPalette("FF8800\n\n#102030")), two);
    VERIFY_CONTAINS(errorOf(readPalette("GIMP Palette\n1 2 3\n1 2 300\n")), "line 3, column 1: this is not a colour");
    QCOMPARE(paletteOf(pixelsSpelled("ba.b")), (std::vector<Color>{{0, 0, 'a'}, {0, 0, 'b'}}));
}

RW_TEST(aFrameSizeIsGuessedFromTheGaps)
{
    const auto guess = [](Size frame, Size count, int inset) {
        Pixels sheet{frame * count};
        CellSet::rectangle(Rect::at({}, count)).forEach([&](Point cell) {
            sheet = painted(sheet, CellSet::ellipse(Rect::at(cell * frame, frame).grown(-inset)), {0xff000000});
        });
        return guessFrameSize(sheet, {16, 16});
    };
    QCOMPARE(guess({24, 32}, {6, 4}, 3), Size(24, 32));
    QCOMPARE(guess({56, 40}, {5, 1}, 9), Size(56, 40));
    QCOMPARE(guess({20, 20}, {4, 1}, 0), Size(20, 20));
    QCOMPARE(guess({50, 70}, {1, 1}, 4), Size(50, 70));
}

RW_TEST(anImageThatIsDrawnBackHasItsOwnBytesAgain)
{
    const Scratch scratch;
    const Project before = yardWithArt(scratch);
    const Pixels image = must(pixelsOf(before, artFile));
    const Project drawn =
        must(withPixels(before, artFile, painted(image, CellSet::rectangle({3, 3, 40, 2}), {0x80123456})));
    QVERIFY(drawn != before && differsOnlyInPixels(before, drawn));
    QCOMPARE(must(decodeUnchanged(bytesOfArt(drawn))).pixel(42, 4), 0x80123456U);
    QVERIFY(must(withPixels(drawn, artFile, image)) == before);
    QCOMPARE(bytesOfArt(must(withPixels(drawn, artFile, image))), bytesOfArt(before));

    must(createProject(scratch / "game", drawn));
    QVERIFY(must(loadProject(scratch / "game")).assets == drawn.assets);
}

RW_TEST(anIndexedImageStaysIndexedWithItsPalette)
{
    const Scratch scratch;
    QImage indexed(64, 64, QImage::Format_Indexed8);
    indexed.setColorTable({0x00ff00ff, 0xff112233, 0xff445566, 0xff445566, 0xff778899});
    indexed.fill(3);
    QVERIFY(indexed.save(qPath(scratch / "indexed.png")));
    const Project before = must(replaceAsset(yardWithArt(scratch), artFile, must(readFile(scratch / "indexed.png"))));
    Pixels image = must(pixelsOf(before, artFile));
    for (int x = 0; const Pixel color : {0xff112233U, 0U, 0xffabcdefU})
        image = painted(image, CellSet::rectangle({x++, 0, 1, 1}), {color});
    const QImage saved =
        QImage::fromData(QByteArray::fromStdString(bytesOfArt(must(withPixels(before, artFile, image)))));
    QCOMPARE(saved.colorTable(), indexed.colorTable() << 0xffabcdef);
    QCOMPARE(QByteArray(reinterpret_cast<const char*>(saved.constBits()), 4).toHex(), "01000503");

    for (int index = 0; index < 300; ++index)
        image = painted(image, CellSet::rectangle({index % 64, 1 + index / 64, 1, 1}), {0xff000000U + index});
    QCOMPARE(pixelsIn(must(decodeUnchanged(bytesOfArt(must(withPixels(before, artFile, image)))))), image);
}

RW_TEST(aStrokeInARoomIsSeenWhereItWasDrawnThroughAnyFlip)
{
    const Scratch scratch;
    Project project = yardWithArt(scratch);
    for (int flips = 0; flips < 8; ++flips)
        project = withTileAt(project, {flips, 1}, {flips % 4, flips / 4}, static_cast<Flips>(flips));
    const CellSet stroke = PixelBrush{PixelTool::Line}.pixelsAlong(std::vector<Point>{{1, 17}, {126, 29}});
    const QImage expected =
        imageOf(painted(pixelsIn(rendered(project, yardRoom, {})), stroke, {0xff010203}), {0, 0, 128, 64});
    const Project drawn = must(drawOnTiles(project, *Resolver(project).room("yard"), {}, stroke, {0xff010203}));
    QCOMPARE(rendered(drawn, yardRoom, {}), expected);
    QVERIFY(drawn.rooms == project.rooms);
}

RW_TEST(newTilesLeaveEveryOtherUseAlone)
{
    const Scratch scratch;
    IdSource ids(3);
    Project project = must(addAutoTileSet(yardWithArt(scratch), "art",
                                          std::vector<Point>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {0, 1}}, "water", ids))
                          .project;
    project = must(changeLayer(project, "yard", yardTilesOf(project), [](Layer& layer) {
        std::get<TileLayer>(layer.content).rules = "art";
        return Result<>();
    }));
    project = must(paintTerrain(project, "yard", std::vector<Point>{{1, 1}, {2, 1}, {3, 1}, {4, 1}}, "water"));
    project = withTileAt(withTileAt(project, {2, 2}, {1, 1}, flipDiagonal), {6, 2}, {1, 1});
    const CellSet stroke = CellSet::rectangle({36, 28, 3, 8});
    const QImage expected =
        imageOf(painted(pixelsIn(rendered(project, yardRoom, {})), stroke, {0xff010203}), {0, 0, 128, 64});
    QVERIFY(
        rendered(must(drawOnTiles(project, *Resolver(project).room("yard"), {}, stroke, {0xff010203})), yardRoom, {})
        != expected);

    project = must(
        withOwnTiles(project, *Resolver(project).room("yard"), {}, stroke, [](const PixelSource&) { return false; }));
    QCOMPARE(
        rendered(must(drawOnTiles(project, *Resolver(project).room("yard"), {}, stroke, {0xff010203})), yardRoom, {}),
        expected);
}

RW_TEST(fivePiecesMakeASetWhoseQuartersSuitTheirNeighbours)
{
    IdSource ids(3);
    Project project = must(newTileset(siteOf({{"yard", {8, 4}}}), "art", {16, 16}, {5, 1}, ids));
    Pixels sheet = must(pixelsOf(project, artFile));
    for (int piece = 0; piece < 5; ++piece)
        sheet = painted(sheet, CellSet::rectangle({16 * piece, 0, 16, 16}), {0xff000000U | "iuacm"[piece]});
    project = must(addAutoTileSet(must(withPixels(project, artFile, sheet)), "art",
                                  std::vector<Point>{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}, "water", ids))
                  .project;
    QCOMPARE(project.ruleSet("art")->rules.size(), 47U);
    project = must(changeLayer(project, "yard", yardTilesOf(project), [](Layer& layer) {
        std::get<TileLayer>(layer.content).rules = "art";
        return Result<>();
    }));
    project = must(paintTerrain(project, "yard", std::vector<Point>{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {2, 2}}, "water"));
    const Pixels room = pixelsIn(rendered(project, yardRoom, {}).copy(16, 16, 48, 32).scaled(6, 4));
    QCOMPARE(spellingOf(room).left(13), "iaaaai/ummcai");
}

RW_TEST(movingTilesInASheetChangesNoPicture)
{
    const Scratch scratch;
    std::mt19937 random(5);
    const auto any = [&random](int count) { return static_cast<int>(random() % count); };
    Project project = yardWithArt(scratch);
    CellSet::rectangle({0, 0, 8, 4}).forEach([&](Point cell) {
        project = withTileAt(project, cell, {any(4), any(4)}, static_cast<Flips>(any(8)));
    });
    Tileset tileset = *project.tileset("art");
    tileset.tiles[{.row = 1, .column = 1}] = {
        .className = "marked", .frames = {{{.row = 1, .column = 1}, 100}, {{.row = 2, .column = 3}, 100}}};
    project = must(grownSheet(project.with(tileset), artFile, {{16, 16}}, {2, 1}));
    QCOMPARE(project.tileset("art")->gridSize(), Size(6, 5));
    const QImage before = rendered(project, yardRoom, {});
    for (int round = 0; round < 30; ++round) {
        const Point first(any(3), any(3));
        project = must(moveTiles(project, "art", std::vector{first, first + Point(1, 0), first + Point(any(2), 1)},
                                 {any(3), any(2)}));
        QCOMPARE(rendered(project, yardRoom, {}), before);
    }
    const auto& [key, details] = *project.tileset("art")->tiles.begin();
    QCOMPARE(details.frames.at(0).tile, key);
    QCOMPARE(QColor(must(pixelsOf(project, artFile))
                        .colors.at(project.tileset("art")->pictureOf(details.frames.at(1).tile).value().region.origin()
                                   + 8)),
             tileColor(3, 2));
    VERIFY_CONTAINS(errorOf(moveTiles(project, "art", std::vector<Point>{{5, 0}}, {1, 0})), "add a row or a column");
}

RW_TEST(whatElseShowsATileFollowsItOrStopsTheMove)
{
    const Scratch scratch;
    Room yard = *yardWithArt(scratch).room("yard");
    yard.properties.push_back({"icon", "Tile", Json().add("image", artFile).add("x", 16).add("y", 0)});
    const Project project =
        yardWithArt(scratch).with(yard).with(SpriteSheet{.id = {4}, .name = "lamp", .file = artFile});
    QCOMPARE(must(moveTiles(project, "art", std::vector<Point>{{1, 0}}, {1, 0}))
                 .room("yard")
                 ->properties.at(0)
                 .value["x"]
                 .text(),
             "32");
    VERIFY_CONTAINS(errorOf(moveTiles(project, "art", std::vector<Point>{{1, 0}}, {-1, 0})), "the sprite 'lamp'");
    VERIFY_CONTAINS(errorOf(resizedImage(project, artFile, {64, 10})), "frames of a sprite");
    QCOMPARE(must(resizedImage(project, artFile, {32, 16})).tileset("art")->gridSize(), Size(2, 1));
}

RW_TEST(aCopyTakesNoBlankTileThatIsInUse)
{
    IdSource ids(3);
    const Project project = must(newTileset(siteOf({{"yard", {8, 4}}}), "art", {16, 16}, {2, 1}, ids));
    QCOMPARE(must(duplicateTile(project, "art", {})).first, Point(1, 0));
    QCOMPARE(must(duplicateTile(withTileAt(project, {}, {1, 0}), "art", {})).first, Point(0, 1));
}

RW_TEST(aPictureOfALevelBecomesItsTilesAndARoom)
{
    const Scratch scratch;
    IdSource ids(3);
    Project level = yardWithArt(scratch);
    CellSet::rectangle({0, 0, 8, 3}).forEach([&](Point cell) {
        level = withTileAt(level, cell, {cell.y, 0}, static_cast<Flips>(cell.x));
    });
    const QImage picture = rendered(level, yardRoom, {});
    const Project made = must(roomFromPicture(blankProject("new"), pixelsIn(picture), "yard", {16, 16}, ids));
    QCOMPARE(made.tileset("yard")->gridSize(), Size(3, 1));
    QCOMPARE(rendered(made, yardRoom, {}), picture);
}

RW_TEST(oneColourIsChangedInEveryImage)
{
    IdSource ids(3);
    Project project = must(addImage(must(addImage(blankProject("new"), "one", pixelsSpelled("ab"), ids)).project, "two",
                                    pixelsSpelled("bb"), ids))
                          .project;
    const Project before = must(addImage(project, "art", pixelsSpelled("cc"), ids)).project;
    project = must(withColorChanged(before, {0, 0, 'b'}, {0, 0, 'x'}));
    QCOMPARE(spellingOf(must(pixelsOf(project, "assets/one.png")))
                 + spellingOf(must(pixelsOf(project, "assets/two.png"))),
             "axxx");
    QVERIFY(project.assets.find(artFile)->isSame(*before.assets.find(artFile)));
}

} // namespace
} // namespace rw::test
