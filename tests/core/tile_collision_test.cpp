#include "core/edit/paint_edits.h"
#include "core/json/json_scanner.h"
#include "core/render/image_edits.h"
#include "core/render/sheet_edits.h"
#include "core/resolve/live_room.h"
#include "core/resolve/resolver.h"
#include "core/resolve/tile_collision.h"
#include "core/store/project_folder.h"
#include "importers/linked/linked_game.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

namespace rw::test {
namespace {

const Object wholeCell{.size = {16, 16}};
const Object slopeUpToTheRight{.shape = Shape::Polygon, .points = {{0, 16}, {16, 0}, {16, 16}}};

/// With a tile that has these shapes in some cells of `room`.
Project withShapedTiles(Project project, const std::vector<Object>& shapes, const std::vector<Point>& cells,
                        Flips flips = 0)
{
    IdSource ids(9);
    project = must(newTileset(project, "shaped", {16, 16}, {2, 1}, ids));
    Tileset tileset = *project.tileset("shaped");
    tileset.tiles[{}].shapes = shapes;
    const auto layer = std::ranges::find_if(project.room("room")->layers,
                                            [](const Shared<Layer>& each) { return each->as<TileLayer>() != nullptr; });
    return must(paintTiles(project.with(tileset), "room", (*layer)->id, cells, Tile{"shaped", {}, flips}));
}

RW_TEST(shapesBecomeTheNearestOfCellsSlopesAndEdges)
{
    const auto collision = [](const Object& shape, Flips flips = 0) {
        const auto room =
            Resolver(withShapedTiles(sketched({"...", "...", "..."}), {shape}, {{1, 1}}, flips)).room("room");
        return CellCollision{room->shapeAt({1, 1}), room->fences.at({1, 1})};
    };
    QVERIFY(collision(wholeCell) == CellCollision{TerrainShape::Solid});
    QVERIFY(collision({.shape = Shape::Ellipse, .position = {4, 4}, .size = {8, 8}})
            == CellCollision{TerrainShape::Solid});
    QVERIFY(collision({.size = {3, 3}}) == CellCollision());
    QVERIFY(collision(slopeUpToTheRight) == CellCollision{TerrainShape::SlopeRight});
    QVERIFY(collision(slopeUpToTheRight, flipHorizontal) == CellCollision{TerrainShape::SlopeLeft});
    QCOMPARE(collision({.size = {16, 3}}).fences, flagOf(Side::Top));
    QCOMPARE(collision({.position = {3, 0}, .size = {3, 16}}).fences, flagOf(Side::Left));
    QCOMPARE(collision({.size = {16, 3}}, flipDiagonal | flipHorizontal).fences, flagOf(Side::Right));
}

RW_TEST(playAndTheSolverStopAtATilesShape)
{
    const Project open = withObject(
        withObject(sketched({"########", "#......#", "#......#", "########"}), "start", {1, 1}), "goal", {6, 1});
    const Project walled = withShapedTiles(open, {wholeCell}, {{4, 1}, {4, 2}});
    Played game(walled);
    game.hold({.right = true}, 120);
    QCOMPARE(game.body().box().right(), 64.0);
    const Scratch scratch;
    for (const auto& [name, project] : {std::pair("open", open), {"walled", walled}}) {
        must(createProject(scratch / name, project));
        QVERIFY(must(loadProject(scratch / name)).tilesets == project.tilesets);
        QCOMPARE(must(parseJson(
                     roomwright({"solve", "--site", "keep", "--json"}, scratch / name).out.toStdString()))["finishable"]
                     .isTrue(),
                 project == open);
    }
}

RW_TEST(theShapeOfARulesTileGoesWithItsTerrain)
{
    Project project = withShapedTiles(sketched({".~."}), {wholeCell}, {});
    project = project.with(RuleSet{
        .id = {1},
        .name = "wet",
        .rules = {Rule{.id = {2}, .conditions = {{{}, {"water"}}}, .outcomes = {{.tiles = {{{}, {"shaped"}}}}}}}});
    Room room = *project.room("room");
    room.layers.emplace_back(Layer{.id = {77}, .content = TileLayer{.rules = "wet"}});
    const Resolver resolver(project.with(room));
    QCOMPARE(resolver.room("room")->tileWalls.at({1, 0}), 1);
    QVERIFY(withTerrainEdits(*resolver.room("room"), {{{0, 1}, ""}}, resolver.terrainTypes()).tileWalls.empty());
}

RW_TEST(shapesOfALinkedLdtkTilesetAreKeptInTheProject)
{
    LinkedCopy game(addBurrow);
    Tileset tileset = *game.project.tilesets.entry(0).second;
    tileset.tiles[{}].shapes = {wholeCell};
    game.editAndSave(game.project.with(tileset));
    QCOMPARE(game.changedFiles(), QStringList());
    QVERIFY(game.reopened().tileset(tileset.name)->details({})->shapes == std::vector{wholeCell});
}

RW_TEST(aShapeIsTracedFromTheAlpha)
{
    IdSource ids(9);
    Project project = must(newTileset(blankProject("test"), "art", {16, 16}, {3, 1}, ids));
    Pixels sheet = painted(must(pixelsOf(project, "assets/art.png")), CellSet::rectangle({2, 4, 10, 12}), {0xff000000});
    for (int x = 0; x < 16; ++x)
        sheet = painted(sheet, CellSet::rectangle({16 + x, 15 - x, 1, x + 1}), {0xff000000});
    project = must(withShapesTraced(must(withPixels(project, "assets/art.png", sheet)), "art",
                                    std::vector<TileKey>{{}, {.column = 1}, {.column = 2}}));
    const Tileset& tileset = *project.tileset("art");
    QVERIFY(tileset.details({})->shapes == (std::vector{Object{.position = {2, 4}, .size = {10, 12}}}));
    const std::vector<Object> slope = tileset.details({.column = 1})->shapes;
    QVERIFY(slope.at(0).points.size() <= 4);
    QVERIFY(collisionOf(slope, std::identity(), {16, 16}).at(0).second == CellCollision{TerrainShape::SlopeRight});
    QVERIFY(!tileset.details({.column = 2}));
}

Path addShapedMap(const Scratch& scratch)
{
    scratch.writeSheet("game/rock.png", 2, 1);
    scratch.write("game/rock.tsx", R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="rock" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="rock.png" width="32" height="16"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="4" name="body" x="1" y="2" width="14" height="9">
    <capsule/>
   </object>
  </objectgroup>
 </tile>
</tileset>
)");
    return scratch.write("game/cave.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="8" height="4" tilewidth="16" tileheight="16" nextlayerid="2" nextobjectid="2">
 <tileset firstgid="1" source="rock.tsx"/>
 <objectgroup id="1" name="Collision">
  <object id="1" x="0" y="0" width="128" height="64"><capsule/></object>
 </objectgroup>
</map>
)");
}

RW_TEST(aCapsuleIsACapsule)
{
    const Scratch scratch;
    const Project project = must(importOne(addShapedMap(scratch))).project;
    const auto room = Resolver(project).room("cave");
    QCOMPARE(room->shapeAt({0, 0}), TerrainShape::Open);
    QCOMPARE(room->shapeAt({7, 3}), TerrainShape::Open);
    QCOMPARE(room->shapeAt({1, 0}), TerrainShape::Solid);
    QCOMPARE(room->shapeAt({0, 1}), TerrainShape::Solid);
    QCOMPARE(project.tileset("rock")->details({})->shapes.at(0).shape, Shape::Capsule);

    must(createProject(scratch / "copy", project));
    for (const char* format : {"json", "tmx", "tmj"})
        QCOMPARE(roomwright({"export", "--format", format, "--out", qPath(scratch / format)}, scratch / "copy").status,
                 0);
    QString json;
    for (const auto& [file, bytes] : scratch.contents("json"))
        json +=
            file.extension() == ".json" && !file.string().ends_with("schema.json") ? QString::fromStdString(bytes) : "";
    QCOMPARE(json.count(R"("shape": "capsule")"), 2);
    for (const char* map : {"tmx/cave.tmx", "tmj/cave.tmj"}) {
        const Object again = must(importOne(scratch / map)).project.tileset("rock")->details({})->shapes.at(0);
        QVERIFY(again.shape == Shape::Capsule && again.name == "body" && again.position == Vec(1, 2)
                && again.size == Vec(14, 9));
    }
}

RW_TEST(shapesAndPixelsAreWrittenToALinkedGame)
{
    LinkedCopy game(addShapedMap);
    Tileset tileset = *game.project.tileset("rock");
    tileset.tiles[{}].shapes[0].size.y = 12;
    tileset.tiles[{.column = 1}].shapes = {slopeUpToTheRight};
    game.editAndSave(game.project.with(tileset));
    QCOMPARE(game.changedFiles(), QStringList{"rock.tsx"});
    QCOMPARE(game.newLines("rock.tsx").mid(0, 2),
             (QStringList{R"(<object id="4" name="body" x="1" y="2" width="14" height="12">)", R"(<tile id="1">)"}));
    QVERIFY(game.reopened().tileset("rock")->details({.column = 1})->shapes.at(0).points == slopeUpToTheRight.points);

    game.editAndSave(moveTiles(must(grownSheet(game.project, tileset.file, {{16, 16}}, {1, 1})), "rock",
                               std::vector<Point>{{1, 0}}, {1, 1}));
    QCOMPARE(game.changedFiles(), (QStringList{"rock.png", "rock.tsx"}));
    QCOMPARE(QImage(qPath(game.scratch / "game/rock.png")).pixelColor(40, 24), tileColor(1, 0));
    VERIFY_CONTAINS(game.text("rock.tsx"), R"(tilecount="6" columns="3")");
    VERIFY_CONTAINS(game.text("rock.tsx"), R"(<tile id="5">)");

    QCOMPARE(errorOf(checkCanRenumber(game.saved, tileset)), "");
    game.scratch.write("game/more/other.tmx", game.text("cave.tmx").toStdString());
    VERIFY_CONTAINS(errorOf(checkCanRenumber(game.saved, tileset)), "'more/other.tmx' uses these tiles");
}

} // namespace
} // namespace rw::test
