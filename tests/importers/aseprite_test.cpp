#include "core/edit/asset_edits.h"
#include "core/json/json_scanner.h"
#include "core/render/aseprite.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/store/project_folder.h"
#include "tests/support/aseprite_files.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

constexpr Pixel aseRed = 0xffff0000;
constexpr Pixel aseGreen = 0xff00ff00;
constexpr Pixel aseBlue = 0xff0000ff;

/// Of all its frames, one under another.
std::vector<Pixel> pixelsOfAseprite(const std::string& bytes)
{
    const Pixels image = pixelsIn(must(decodeUnchanged(bytes)));
    return blockOf(image, image.area()).cells;
}

std::string dot(const ase::Place& place, Pixel color)
{
    return ase::cel(place, {1, 1}, ase::rgba({color}));
}

RW_TEST(eachDepthOfAsepriteIsDrawn)
{
    using namespace ase;
    QCOMPARE(pixelsOfAseprite(file({2, 1}, {{{layer(), cel({}, {2, 1}, rgba({aseRed, 0x80102030}), false)}}})),
             (std::vector<Pixel>{aseRed, 0x80102030}));
    QCOMPARE(pixelsOfAseprite(file({1, 1}, {{{layer(), cel({}, {1, 1}, "\x40\x80")}}}, 16)),
             (std::vector<Pixel>{0x80404040}));
    for (const bool isOld : {false, true}) {
        const std::string indexes = cel({}, {2, 1}, std::string("\0\1", 2));
        QCOMPARE(pixelsOfAseprite(file({2, 1},
                                       {{{palette({aseBlue, aseGreen}, isOld), layer(), indexes}},
                                        {{palette({aseBlue, aseRed}, isOld), linkedCel({}, 0)}}},
                                       8)),
                 (std::vector<Pixel>{0, aseGreen, 0, aseRed}));
        // On the background, the clear index is a colour like any other.
        QCOMPARE(
            pixelsOfAseprite(file({2, 1}, {{{palette({aseBlue, aseGreen}, isOld), layer({.flags = 9}), indexes}}}, 8)),
            (std::vector<Pixel>{aseBlue, aseGreen}));
    }
}

RW_TEST(asepriteLayersAreHiddenOrderedAndGrouped)
{
    using namespace ase;
    const auto top = [](const std::vector<std::string>& chunks, int flags = 1) {
        return pixelsOfAseprite(file({1, 1}, {{chunks}}, 32, flags)).at(0);
    };
    QCOMPARE(top({layer(), layer(), dot({1}, aseGreen), dot({0}, aseRed)}), aseGreen);
    QCOMPARE(top({layer(), layer(), dot({.zIndex = 1}, aseRed), dot({1}, aseGreen)}), aseRed);
    QCOMPARE(top({layer(), layer({.flags = 65}), dot({0}, aseRed), dot({1}, aseGreen)}), aseRed);
    QCOMPARE(
        top({layer(), layer({.flags = 0, .kind = 1}), layer({.nesting = 1}), dot({0}, aseRed), dot({2}, aseGreen)}),
        aseRed);
    QCOMPARE(top({layer(), dot({0, {1, 0}}, aseRed)}), 0U);
    QCOMPARE(top({layer({.opacity = 128}), dot({.opacity = 128}, aseRed)}), 0x40ff0000U);
    QCOMPARE(top({layer({.opacity = 128}), dot({}, aseRed)}, 0), aseRed);
    const std::vector<std::string> faintGroup{layer({.kind = 1, .opacity = 51}), layer({.nesting = 1}),
                                              dot({1}, aseRed)};
    QCOMPARE(top(faintGroup), aseRed);
    QCOMPARE(top(faintGroup, 3), 0x33ff0000U);
}

RW_TEST(asepriteBlendModesFollowTheirFormulas)
{
    // Of #c86432 over #4080c0, by mode.
    constexpr Pixel expected[] = {0xffc86432, 0xff323226, 0xffd6b2cc, 0xff64659a, 0xff406432, 0xffc880c0, 0xffffd3ef,
                                  0xff0b0000, 0xffad644b, 0xff6472a3, 0xff881c8e, 0xffa480a6, 0xffb45e34, 0xff3782cd,
                                  0xffbf5b29, 0xff4888c8, 0xffffe4f2, 0xff001c8e, 0xff52ffff};
    for (int mode = 0; mode < std::ssize(expected); ++mode)
        QCOMPARE(QString::number(blended(0xff4080c0, 0xffc86432, mode, 255), 16), QString::number(expected[mode], 16));
    QCOMPARE(blended(0, 0xffc86432, 1, 255), 0xffc86432U);
}

RW_TEST(anAsepriteTilemapIsDrawnThroughItsFlips)
{
    using namespace ase;
    const std::string tiles = tileset({2, 2}, 2, rgba({0, 0, 0, 0, aseRed, aseGreen, aseBlue, 0}));
    QCOMPARE(pixelsOfAseprite(
                 file({8, 2}, {{{tiles, layer({.kind = 2}), tilemapCel({}, {4, 1}, {1, 0, 0x80000001, 0x60000001})}}})),
             (std::vector<Pixel>{aseRed, aseGreen, 0, 0, aseGreen, aseRed, aseGreen, 0, aseBlue, 0, 0, 0, 0, aseBlue,
                                 aseRed, aseBlue}));
}

RW_TEST(asepriteTagsBecomeAnimationsWithTheirDirections)
{
    using namespace ase;
    const std::string bytes = file({2, 2}, {{{tags({{"on", 0, 2},
                                                    {"back", 0, 2, 1},
                                                    {"to", 0, 3, 2},
                                                    {"fro", 0, 2, 3},
                                                    {"twice", 1, 2, 0, 2},
                                                    {"on", 3, 9}})}},
                                            {},
                                            {},
                                            {}});
    QStringList animations;
    for (const Animation& animation : following({}, must(readAseprite(bytes))).animations) {
        animations.append(QString::fromStdString(animation.name) + (animation.loops ? " " : " once "));
        for (const Point frame : animation.frames)
            animations.back() += QString::number(frame.y);
    }
    QCOMPARE(animations, (QStringList{"on 012", "back 210", "to 012321", "fro 2101", "twice once 1212", "on-2 3"}));
}

RW_TEST(anAsepriteFileIsImportedShownRenderedAndExportedAsPng)
{
    const Scratch scratch;
    must(createProject(scratch / "game", siteOf({{"hall", {4, 4}}})));
    const auto command = [&](const QStringList& arguments) { return roomwright(arguments, scratch / "game"); };
    QCOMPARE(command({"import", qPath(scratch.write("hero.aseprite", ase::walker()))}).status, 0);
    QCOMPARE(
        toText(must(parseJson(command({"sprite", "show", "hero", "--json"}).out.toStdString()))["animations"]["walk"]),
        R"({"frames": [1, 2, 3], "milliseconds": [200, 300, 400]})");
    const SpriteSheet sprite = *must(loadProject(scratch / "game")).sprite("hero");
    QCOMPARE(sprite.hitbox, (Rect{1, 0, 2, 4}));
    QCOMPARE(sprite.origin, Point(0, 2));
    QCOMPARE(sprite.animations.at(0).frameAt(499), Point(0, 2));
    QCOMPARE(sprite.animations.at(0).frameAt(500), Point(0, 3));

    scratch.write("game/assets/hero.aseprite", ase::walker(aseBlue));
    QCOMPARE(command({"render", "--sprite", "hero", "--frame", "3", "--out", qPath(scratch / "frame.png")}).status, 0);
    QCOMPARE(QImage(qPath(scratch / "frame.png")).size(), QSize(4, 4));
    QCOMPARE(QImage(qPath(scratch / "frame.png")).pixel(1, 1), aseBlue);
    VERIFY_CONTAINS(command({"render", "--sprite", "hero", "--frame", "4", "--out", "x.png"}).err, "frames 0 to 3");

    QCOMPARE(command({"export", "--format", "json", "--out", qPath(scratch / "out")}).status, 0);
    QStringList images;
    for (const auto& [file, bytes] : scratch.contents("out")) {
        if (assetTypeOf(file.string()) == "image")
            images.append(qPath(file.filename()));
        QVERIFY2(file.filename().string().starts_with('.') || bytes.find("hero.aseprite") == std::string::npos,
                 file.c_str());
    }
    QCOMPARE(images.join(' '), "hero.png atlas.png");
}

RW_TEST(aSpriteThatIsCutFromAnAsepriteSheetKeepsItsFrames)
{
    IdSource ids(1);
    const SpriteSheet cut{
        .id = {1}, .name = "cut", .file = "assets/sheet.ase", .frameSize = {2, 2}, .animations = {{"idle", {{1, 1}}}}};
    const Project project = must(addAsset(blankProject("test"), "sheet.ase", ase::walker(), ids)).project.with(cut);
    QVERIFY(withAsepriteFollowed(project) == project);
    const SpriteSheet followed = following(cut, must(readAseprite(ase::file({8, 8}, {{}}))));
    QVERIFY(followed.frameSize == cut.frameSize && followed.animations == cut.animations);
}

RW_TEST(anExportShipsEachAsepriteImageThatItNames)
{
    IdSource ids(1);
    Project project = must(addAsset(siteOf({{"hall", {4, 4}}}), "sheet.ase", ase::walker(), ids)).project;
    Room hall = *project.room("hall");
    hall.properties = {{"source", "file", "assets/sheet.ase"},
                       {"icon", "Tile", Json().add("image", "assets/sheet.ase").add("x", 0)}};
    project = must(withoutAsepriteFiles(project.with(hall)));
    QCOMPARE(project.room("hall")->properties.at(1).value["image"].text(), "assets/sheet.png");
    QVERIFY(project.assets.contains("assets/sheet.ase") && project.assets.contains("assets/sheet.png"));
}

RW_TEST(anAsepriteSheetWithTrimmedFramesIsImported)
{
    const Scratch scratch;
    QImage packed(3, 2, QImage::Format_ARGB32);
    packed.fill(aseRed);
    packed.setPixel(2, 0, aseGreen);
    QVERIFY(packed.save(qPath(scratch / "bat-sheet.png")));
    const std::string whole =
        R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2}, "duration": 80})";
    const std::string trimmed =
        R"({"frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 2, "h": 2}, "duration": 90})";
    for (const std::string& frames :
         {fmt::format("[{}, {}]", whole, trimmed), fmt::format(R"({{"bat 9": {}, "bat 10": {}}})", whole, trimmed)}) {
        const Project project =
            must(
                importOne(scratch.write(
                    "bat.json",
                    R"({"frames": )" + frames
                        + R"(, "meta": {"image": "C:\\art\\bat-sheet.png", "frameTags": [{"name": "fly", "from": 0, "to": 1, "direction": "reverse"}]}})")))
                .project;
        const SpriteSheet& sprite = *project.sprite("bat");
        QCOMPARE(sprite.animations.at(0).times, (std::vector{90, 80}));
        QCOMPARE(
            blockOf(must(pixelsOf(project, sprite.file)), sprite.regionOf(sprite.animations[0].frames.at(0))).cells,
            (std::vector<Pixel>{0, 0, 0, aseGreen}));
    }
}

RW_TEST(aDamagedOrOversizedAsepriteFileIsRefusedByName)
{
    using namespace ase;
    const Scratch scratch;
    const auto refusal = [&](const std::string& bytes) { return errorOf(importOne(scratch.write("bad.ase", bytes))); };
    for (std::size_t size = 0; size < walker().size(); size += 7)
        VERIFY_CONTAINS(refusal(walker().substr(0, size)), "bad.ase: ");
    VERIFY_CONTAINS(refusal(file({60'000, 60'000}, {{}})), "past the limit");
    VERIFY_CONTAINS(refusal(file({8, 8}, {{{layer(), cel({}, {60'000, 60'000}, "x")}}})),
                    "in frame 1, the file is damaged");
    VERIFY_CONTAINS(refusal(file({1, 1}, {{{layer()}}, {{linkedCel({}, 5)}}})),
                    "in frame 2, a cel is linked to one that is not there");
}

RW_TEST(anLdtkTilesetIsDrawnFromItsAsepriteFile)
{
    NEED_CORPUS();
    const Imported imported = must(importOne(corpus() / "ldtk/app/extraFiles/samples/WorldMap_Free_layout.ldtk"));
    QVERIFY2(!warningsOf(imported).contains(".aseprite"), qPrintable(warningsOf(imported)));
    int found = 0;
    for (const auto& [name, tileset] : imported.project.tilesets) {
        if (!tileset->file.ends_with(".aseprite"))
            continue;
        const Pixels image = must(pixelsOf(imported.project, tileset->file));
        QCOMPARE(image.size, tileset->imageSize);
        found += image.colors.empty() ? 0 : 1;
    }
    QCOMPARE(found, 1);
}

} // namespace
} // namespace rw::test
