#include "core/geometry/rect_packing.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "tests/support/dice.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

RW_TEST(packedRectanglesStayOnTheirPagesAndApart)
{
    QVERIFY(rc::check([] {
        std::vector<Size> sizes;
        for (const Dice& dice : rollDice())
            sizes.emplace_back(dice[0] % 64 + 1, dice[1] % 64 + 1);
        const Packing packing = packRectangles(sizes, 128);
        for (std::size_t a = 0; a < sizes.size(); ++a) {
            const Rect own = Rect::at(packing.spots[a].position, sizes[a]);
            RC_ASSERT(
                (own.intersected(Rect::at({}, packing.pages.at(packing.spots[a].page))).intersected({0, 0, 128, 128})
                 == own));
            for (std::size_t b = 0; b < a; ++b)
                RC_ASSERT((packing.spots[a].page != packing.spots[b].page
                           || !own.overlaps(Rect::at(packing.spots[b].position, sizes[b]))));
        }
    }));
}

RW_TEST(fifteenHundredRectanglesFillAPageTo97Percent)
{
    for (const int seed : {1, 2, 3}) {
        std::mt19937 random(seed);
        std::vector<Size> sizes(1500);
        double area = 0;
        for (Size& size : sizes) {
            size = Size(8) + Size{static_cast<int>(random() % 57), static_cast<int>(random() % 57)};
            area += size.x * size.y;
        }
        const Packing packing = packRectangles(sizes, 2048);
        QCOMPARE(packing.pages.size(), 1U);
        QVERIFY2(area / (packing.pages[0].x * packing.pages[0].y) >= 0.97,
                 qPrintable(QString::number(area / (packing.pages[0].x * packing.pages[0].y))));
    }
}

RW_TEST(theCommandWritesPagesWhoseFramesAreTheSourcesPixels)
{
    const Scratch scratch;
    const SpriteSheet hero{
        .id = {2}, .name = "hero", .file = "assets/art.png", .animations = {{"walk", {{1, 1}, {2, 0}}}}};
    must(createProject(scratch / "game",
                       siteOf({}).with(hero).with(Tileset{.id = {1}, .name = "art", .file = hero.file})));
    const QImage sheet(qPath(scratch.writeSheet("game/assets/art.png", 3, 2)));
    QCOMPARE(
        roomwright({"-C", "game", "atlas", "--out", "out", "--extrude", "1", "--max-size", "40"}, scratch.path()).out,
        "Packed 8 frames on 2 pages\n");
    std::map<std::string, QImage> frames;
    for (const char* name : {"atlas.json", "atlas-1.json"}) {
        const Json json = must(parseJson(must(readFile(scratch / "out" / name))));
        const QImage page(qPath(scratch / "out" / json["meta"]["image"].text()));
        for (const std::string& key : json["frames"].keys()) {
            const auto part = [&](const char* axis) {
                return static_cast<int>(json["frames"][key]["frame"][axis].integer().value());
            };
            frames[key] = page.copy(part("x"), part("y"), part("w"), part("h")).convertToFormat(sheet.format());
            QCOMPARE(page.pixel(part("x") - 1, part("y") - 1), page.pixel(part("x"), part("y")));
        }
    }
    QCOMPARE(frames["tiles/art/2,1"], sheet.copy(32, 16, 16, 16));
    QCOMPARE(frames["sprites/hero/walk/1"], sheet.copy(32, 0, 16, 16));
    VERIFY_CONTAINS(roomwright({"-C", "game", "atlas", "--out", "game/assets", "--name", "art"}, scratch.path()).err,
                    "one of the project's own files");
    const Ran refused = roomwright({"-C", "game", "atlas", "--out", "no", "--max-size", "8"}, scratch.path());
    VERIFY_CONTAINS(refused.err, "'tiles/art/0,0' needs 16x16");
    QVERIFY(refused.status == 1 && !isFolder(scratch / "no"));
}

} // namespace
} // namespace rw::test
