#include "core/edit/paint_edits.h"
#include "core/edit/wall_edits.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "exporters/image/png_export.h"
#include "tests/support/games.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

/// Imports a file, saves it as a project, opens that, and exports it to `out` in the scratch folder.
Project throughAProject(const Scratch& scratch, const Path& file)
{
    must(createProject(scratch / "project", must(importOne(file)).project));
    Project project = must(loadProject(scratch / "project"));
    must(exportProject(project, "tmx", scratch / "out"));
    return project;
}

Json jsonIn(const Scratch& scratch, const std::string& file)
{
    return must(parseJson(must(readFile(scratch / "out" / file))));
}

const char* const everyFeature =
    R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" backgroundcolor="#80102030">
 <tileset firstgid="1" name="tall" tilewidth="16" tileheight="24" margin="1" spacing="2"><tileoffset x="2" y="-1"/><image source="a.png" trans="ffffff"/>
  <wangsets><wangset name="w" type="corner" tile="-1"/></wangsets></tileset>
 <tileset firstgid="40" name="props" tilewidth="32" tileheight="16" objectalignment="center"><tile id="7" probability="0.25"><image source="b.png"/></tile></tileset>
 <imagelayer id="9" name="Sky" offsetx="3" opacity="0.8"><image source="b.png"/></imagelayer>
 <group id="4" name="G" offsetx="4" offsety="2" opacity="0.5" tintcolor="#ff8080" locked="1">
  <layer id="2" name="T" width="4" height="3" parallaxx="0.5"><data encoding="csv">1,2,0,0,0,536870915,47,0,0,0,0,3221225476</data></layer>
 </group>
 <objectgroup id="5" name="O" color="#00ff00" draworder="index">
  <object id="8" gid="2147483695" x="30" y="30" width="20" height="12" rotation="45"/>
  <object id="3" name="a &quot;&lt;b&gt;" x="2.5" y="4"><properties><property name="c" type="color" value="#80ff0000"/><property name="n" type="int" value="-4"/>
   <property name="k" type="class" propertytype="K"><properties><property name="x" value="1"/></properties></property></properties><polyline points="0,0 20.25,9"/></object>
  <object id="4" x="0" y="20" width="60" height="20"><text bold="1" pixelsize="9" color="#0000ff"> hi </text></object>
 </objectgroup>
</map>)";

RW_TEST(tiledDrawsTheMarshAndItsExportAlike)
{
    NEED_TILED();
    const Scratch scratch;
    const Path world = scratch.addMarsh();
    throughAProject(scratch, world);
    const QImage original = tiledPicture(world);
    QCOMPARE(original.size(), QSize(288, 288));
    QCOMPARE(tiledPicture(scratch / "out/marsh.world"), original);
}

RW_TEST(everyFeatureSurvivesAnExportAndASecondImport)
{
    NEED_TILED();
    const Scratch scratch;
    scratch.writeSheet("a.png", 4, 4);
    scratch.writeSheet("b.png", 2, 1);
    const Path map = scratch.write("m.tmx", everyFeature);
    const Project first = throughAProject(scratch, map);
    must(exportProject(first, "tmj", scratch / "out"));
    QVERIFY(!tiledPicture(map).isNull());
    for (const char* file : {"out/m.tmx", "out/m.tmj"}) {
        QCOMPARE(tiledPicture(scratch / file), tiledPicture(map));
        const Project second = must(importOne(scratch / file)).project;
        for (const char* name : {"Sky", "G", "T", "O"})
            QVERIFY2(layerNamed(*second.room("m"), name) == layerNamed(*first.room("m"), name), name);
        QVERIFY(second.tileset("props")->tiles == first.tileset("props")->tiles);
    }
    VERIFY_CONTAINS(QString::fromStdString(must(readFile(scratch / "out/tilesets/tall.tsx"))), R"(<wangset name="w")");
    QCOMPARE(jsonIn(scratch, "tilesets/tall.tsj")["wangsets"].items()[0]["type"].text(), "corner");
}

RW_TEST(whatTiledSavesAsJsonImportsAsItsXmlDoes)
{
    NEED_TILED();
    const Scratch scratch;
    scratch.writeSheet("a.png", 4, 4);
    scratch.writeSheet("b.png", 2, 1);
    const Path map = scratch.write("m.tmx", everyFeature);
    QCOMPARE(run("tiled", {"--export-map", "json", "m.tmx", "m.json"}, scratch.path()).status, 0);
    const Project fromJson = must(importOne(scratch / "m.json")).project;
    const Project fromXml = must(importOne(map)).project;
    for (const char* name : {"Sky", "G", "T"})
        QVERIFY2(layerNamed(*fromJson.room("m"), name) == layerNamed(*fromXml.room("m"), name), name);
    const Subject room{Subject::Kind::Room, "m"};
    QCOMPARE(rendered(fromJson, room, {}), rendered(fromXml, room, {}));
}

RW_TEST(terrainGoesToTiledAsAHiddenLayerAndComesBack)
{
    NEED_TILED();
    const Scratch scratch;
    const Project project = twoRooms();
    must(exportProject(project, "tmx", scratch / "out"));
    QCOMPARE(run("tiled", {"--export-map", "json", "hall.tmx", "hall.json"}, scratch / "out").status, 0);
    const Json layer = jsonIn(scratch, "hall.json")["layers"].items()[0];
    QCOMPARE(layer["name"].text(), "Terrain");
    QCOMPARE(layer["visible"], Json(false));

    const Room again = *must(importOne(scratch / "out/hall.tmx")).project.room("hall");
    QVERIFY(again.terrainLayer().look.visible);
    for (int cell = 0; cell < 14 * 12; ++cell)
        QCOMPARE(again.terrain().at({cell % 14, cell / 14}),
                 project.room("hall")->terrain().at({cell % 14, cell / 14}));
}

RW_TEST(exportedTerrainWinsOverCollisionLayersUnlessOneIsNamed)
{
    const Scratch scratch;
    const Project marsh = must(importOne(scratch.addMarsh())).project;
    const Project unwalled =
        must(setLayerWalls(marsh, "boathouse", layerNamed(*marsh.room("boathouse"), "collision").id, false));
    const Project cleared = must(paintTerrain(unwalled, "boathouse", std::vector<Point>{{5, 2}}, "solid"));
    must(exportProject(cleared, "tmx", scratch / "out"));
    const Imported plain = must(importOne(scratch / "out/boathouse.tmx"));
    QCOMPARE(solidCells(*plain.project.room("boathouse")).mid(18, 17), ".....#../........");
    QCOMPARE(plain.warnings.size(), 1U);
    const Imported named =
        must(importOne(scratch / "out/boathouse.tmx", blankProject("a"), {.collisionLayer = "collision"}));
    QCOMPARE(solidCells(*named.project.room("boathouse")).mid(18, 17), ".....#../.....#..");
    QVERIFY(named.warnings.empty());
}

RW_TEST(tiledDrawsARealWorldAndItsExportAlike)
{
    NEED_CORPUS();
    NEED_TILED();
    const Scratch scratch;
    const Path world = corpus() / "tuxemon/mods/tuxemon/maps/normal.world";
    QCOMPARE(throughAProject(scratch, world).rooms.size(), 17U);
    const QImage original = tiledPicture(world);
    QVERIFY(original.width() > 3000);
    QVERIFY(tiledPicture(scratch / "out/normal.world") == original);
}

RW_TEST(tiledDrawsItsOwnExamplesAndTheirExportsAlike)
{
    NEED_CORPUS();
    NEED_TILED();
    for (const char* name :
         {"desert", "orthogonal-outside", "perspective_walls", "rpg/island", "sewers", "sticker-knight/map/sandbox"}) {
        const Scratch scratch;
        const Path map = corpus() / "tiled/examples" / (std::string(name) + ".tmx");
        const Project project = throughAProject(scratch, map);
        // Tiled's renderer does not follow templates, so Tiled itself works them in first.
        QCOMPARE(
            run("tiled", {"--detach-templates", "--export-map", "tmx", qPath(map), "plain.tmx"}, scratch.path()).status,
            0);
        const QImage original = tiledPicture(scratch / "plain.tmx");
        QVERIFY2(!original.isNull() && tiledPicture(scratch / "out" / map.filename()) == original, name);
        must(exportProject(project, "tmj", scratch / "out"));
        QVERIFY2(tiledPicture(scratch / "out" / map.filename().replace_extension("tmj")) == original, name);
    }
}

RW_TEST(renderAgreesWithTiledOnTiles)
{
    NEED_TILED();
    const Scratch scratch;
    const Project project = must(importOne(scratch.addMarsh())).project;
    const QStringList tilesOnly{"--hide-layer",           "Things",   "--hide-layer", "Collisions",
                                "marsh/maps/marsh.world", "tiled.png"};
    QCOMPARE(run("tmxrasterizer", tilesOnly, scratch.path()).status, 0);
    const Subject world{Subject::Kind::World, "marsh"};
    const QImage ours = rendered(project, world, {.tilesOnly = true});
    QCOMPARE(ours, QImage(qPath(scratch / "tiled.png")).convertToFormat(QImage::Format_ARGB32));
    QVERIFY(rendered(project, world, {}) != ours);
    const QImage small = rendered(project, world, {.scale = 0.25, .tilesOnly = true});
    QCOMPARE(small.size(), QSize(72, 72));
    QCOMPARE(small.pixelColor(50, 58), tileColor(3, 0));
}

RW_TEST(jsonHasWhatAGameNeeds)
{
    const Scratch scratch;
    must(exportProject(must(importOne(scratch.addMarsh())).project, "json", scratch / "out"));
    const Json game = jsonIn(scratch, "game.json");
    QVERIFY(game["terrain"]["solid"]["solid"].isTrue());
    const Json site = jsonIn(scratch, game["sites"]["marsh"].text());
    Json placed = site["rooms"].items()[1];
    placed.remove("navmask");
    QCOMPARE(toText(placed),
             R"({"id": "boathouse", "room": "boathouse", "x": 160, "y": 0, "width": 128, "height": 128, "depth": 0})");

    const Json room = jsonIn(scratch, game["rooms"]["jetty"].text());
    QCOMPARE(room["properties"]["music"].text(), "frogs & <rain>");
    const Json& ground = room["layers"].items()[0];
    const Json& tile = ground["tiles"].items()[*ground["cells"].items()[1].items()[1].integer() - 1];
    QCOMPARE(
        toText(tile),
        R"({"tileset": "marsh", "image": "assets/marsh.png", "x": 32, "y": 0, "width": 16, "height": 16, "flipX": true, "flipY": false, "flipDiagonal": false})");
    QVERIFY(isFile(scratch / "out" / tile["image"].text()));
    const Json& terrain = room["layers"].items().back();
    QCOMPARE(toText(terrain["keys"]), R"(["solid"])");
    QCOMPARE(toText(terrain["cells"].items()[7]), "[1, 1, 1, 1, 1, 1, 1, 1, 1, 1]");
    QCOMPARE(jsonIn(scratch, game["registries"]["ActorStats"].text())["rows"].items()[0].items()[0].text(), "player");
}

RW_TEST(whatTiledCannotHoldIsNamed)
{
    const Scratch scratch;
    QString all;
    for (const Error& warning :
         must(exportProject(must(loadProject(fixtures() / "version-1")), "tmx", scratch / "out")).warnings)
        all += QString::fromStdString(warning.text());
    QVERIFY(must(readFile(scratch / "out/hall.tmx")).find(R"(name="Floor 2")") != std::string::npos);
    VERIFY_CONTAINS(all, "the layer 'Light'");
}

} // namespace
} // namespace rw::test
