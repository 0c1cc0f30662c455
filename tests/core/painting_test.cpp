#include "core/edit/history.h"
#include "core/edit/paint_edits.h"
#include "core/geometry/shapes.h"
#include "core/render/compositor.h"
#include "core/render/qt_types.h"
#include "core/resolve/resolver.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

const std::vector<Point> oneCell{{20, 3}};

Id tileLayerOf(const Project& project)
{
    return layerNamed(*project.room("field"), "Tiles").id;
}

RW_TEST(aDabCopiesOneChunkAndSharesTheRest)
{
    const Project before = must(
        paintTerrain(siteOf({{"field", {64, 16}}, {"other", {4, 4}}}), "field", cellsAlong({0, 0}, {63, 15}), "grass"));
    const Project after = must(paintTerrain(before, "field", oneCell, "water"));
    QCOMPARE(after.room("other"), before.room("other"));
    QVERIFY(after.room("field")->layers[1].isSame(before.room("field")->layers[1]));
    for (const auto& [key, chunk] : after.room("field")->terrain().cells.chunks())
        QCOMPARE(chunk.isSame(*before.room("field")->terrain().cells.chunks().find(key)),
                 key != ChunkKey::of(oneCell[0]));
    QCOMPARE(before.room("field")->terrain().at(oneCell[0]), "");
    QCOMPARE(after.room("field")->terrain().at(oneCell[0]), "water");
}

RW_TEST(paintingOutsideOrOverTheSameIsNoStep)
{
    History history({"start", siteOf({{"field", {8, 8}}})});
    history.push("outside", must(paintTerrain(history.current(), "field", oneCell, "grass")));
    QVERIFY(!history.canUndo());
    for (int time = 0; time < 2; ++time)
        history.push("inside", must(paintTerrain(history.current(), "field", cellsAlong({0, 0}, {20, 0}), "grass")));
    QCOMPARE(history.steps().size(), 2U);
    history.goTo(0);
    history.push("instead", must(resizeRoom(history.current(), "field", {2, 2})));
    QVERIFY(!history.canRedo());
    QCOMPARE(history.steps().back().label, "instead");
}

RW_TEST(aTileBringsItsTerrainAndALockedLayerRefuses)
{
    const Tile wall{"walls", {.row = 1, .column = 2}};
    const Project project =
        siteOf({{"field", {32, 8}}})
            .with(Tileset{.name = "walls", .file = "assets/w.png", .tiles = {{wall.key, {.terrain = "stone_wall"}}}});
    QCOMPARE(
        must(paintTiles(project, "field", tileLayerOf(project), oneCell, wall)).room("field")->terrain().at(oneCell[0]),
        "stone_wall");
    const Project locked = must(changeLayer(project, "field", tileLayerOf(project), [](Layer& layer) {
        layer.locked = true;
        return Result<>();
    }));
    QCOMPARE(errorOf(paintTiles(locked, "field", tileLayerOf(project), oneCell, wall)), "layer 'Tiles' is locked");
}

RW_TEST(shrinkingDropsTheCellsOutside)
{
    const Project painted =
        must(paintTerrain(siteOf({{"field", {32, 8}}}), "field", cellsAlong({0, 3}, {31, 3}), "grass"));
    const Project regrown = must(resizeRoom(must(resizeRoom(painted, "field", {20, 8})), "field", {32, 8}));
    QCOMPARE(regrown.room("field")->terrain().at({19, 3}), "grass");
    QCOMPARE(regrown.room("field")->terrain().at({20, 3}), "");
}

RW_TEST(anEditChangesNoPixelOutsideItsChangedAreas)
{
    const Scratch scratch;
    Tileset tall{
        .name = "tall", .tileSize = {32, 48}, .file = "assets/tall.png", .imageSize = {64, 48}, .offset = {-4, 2}};
    Project project = siteOf({{"field", {32, 8}}}).with(tall);
    project.assets =
        project.assets.with(tall.file, Asset::holding(must(readFile(scratch.writeSheet("tall.png", 4, 3)))));
    project = must(paintTiles(project, "field", tileLayerOf(project), cellsAlong({2, 6}, {22, 5}), Tile{"tall"}));

    Resolver resolver(project);
    const auto before = resolver.room("field");
    resolver.setProject(
        must(paintTiles(project, "field", tileLayerOf(project), oneCell, Tile{"tall", {.column = 1}, flipDiagonal})));
    const auto after = resolver.room("field");
    const std::vector<Rect> areas = changedAreas(*before, *after);
    QCOMPARE(areas.size(), 1U);
    QVERIFY(areas[0].width < 128);

    ImageLibrary images;
    const Rect all{0, 0, 512, 128};
    const QImage old = pictureOf(*before, all, 0, {}, images);
    const QImage now = pictureOf(*after, all, 0, {}, images);
    QVERIFY(old != now);
    for (int index = 0; index < all.width * all.height; ++index) {
        const Point pixel{index % all.width, index / all.width};
        QVERIFY(areas[0].contains(pixel) || old.pixel(toQt(pixel)) == now.pixel(toQt(pixel)));
    }
    const Rect patch{312, 24, 64, 32};
    QCOMPARE(pictureOf(*after, patch, 2, {}, images), pictureOf(*after, all, 2, {}, images).copy(78, 6, 16, 8));
}

} // namespace
} // namespace rw::test
