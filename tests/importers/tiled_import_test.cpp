#include "core/edit/layer_edits.h"
#include "core/edit/paint_edits.h"
#include "core/json/json_scanner.h"
#include "core/resolve/baking.h"
#include "core/resolve/resolver.h"
#include "exporters/export.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <libdeflate.h>
#include <zstd.h>

namespace rw::test {
namespace {

const std::string sheet =
    R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" columns="4"><image source="t.png" width="64" height="32"/></tileset>)";

std::string mapOf(const std::string& body, const std::string& attributes = R"(width="2" height="2")")
{
    return fmt::format("<map tilewidth=\"16\" tileheight=\"16\" {}>\n{}\n{}\n</map>", attributes, sheet, body);
}

std::string layerOf(const std::string& attributes, const std::string& data)
{
    return fmt::format(R"(<layer name="L" width="2" height="2"><data {}>{}</data></layer>)", attributes, data);
}

std::string packed(const std::string& compression, const std::vector<std::uint32_t>& gids)
{
    const QByteArray raw(reinterpret_cast<const char*>(gids.data()), std::ssize(gids) * 4);
    QByteArray out = raw + QByteArray(200, 0);
    libdeflate_compressor* deflater = libdeflate_alloc_compressor(6);
    const auto deflate = compression == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    out.resize(static_cast<qsizetype>(compression == "zstd"
                                          ? ZSTD_compress(out.data(), out.size(), raw.data(), raw.size(), 3)
                                          : deflate(deflater, raw.data(), raw.size(), out.data(), out.size())));
    libdeflate_free_compressor(deflater);
    return layerOf(fmt::format(R"(encoding="base64" compression="{}")", compression),
                   (compression.empty() ? raw : out).toBase64().toStdString());
}

Result<Imported> importText(const std::string& text, const ImportOptions& options = {})
{
    const Scratch scratch;
    scratch.writeSheet("t.png", 4, 2);
    return importOne(scratch.write("m.tmx", text), blankProject("test"), options);
}

Room roomOf(const std::string& text, const ImportOptions& options = {})
{
    return *must(importText(text, options)).project.room("m");
}

std::optional<Tile> tileAt(const Room& room, Point cell)
{
    const TileLayer& tiles = *room.layers[0]->as<TileLayer>();
    return tiles.cells.at(cell) == TileCell{} ? std::nullopt : std::optional(tiles.tileOf(tiles.cells.at(cell)));
}

RW_TEST(aWorldBecomesAConnectedSite)
{
    const Scratch scratch;
    const Imported imported = must(importOne(scratch.addMarsh()));
    const Project& project = imported.project;
    QCOMPARE(warningsOf(imported), "");
    QCOMPARE(boundsOf(project, "boathouse", "marsh"), (Rect{160, 0, 128, 128}));
    QCOMPARE(boundsOf(project, "islet", "marsh"), (Rect{192, 224, 96, 64}));
    QCOMPARE(project.site("marsh")->instance("boathouse")->attachment->parent, "jetty");
    QCOMPARE(project.site("marsh")->links.size(), 1U);
    QVERIFY(project.world("marsh")->sites.contains("marsh"));
    QCOMPARE(project.tilesets.size(), 1U);
    QVERIFY(project.assets.contains("assets/marsh.png"));

    const Room& jetty = *project.room("jetty");
    QVERIFY(layerNamed(jetty, "Above reeds").look.inFront);
    QVERIFY(!jetty.terrainLayer().look.visible);
    const auto& things = layerNamed(jetty, "Things").as<ObjectLayer>()->objects;
    QCOMPARE(things[1]->properties[0].value.text(), things[2]->id.text());
}

RW_TEST(aRealWorldWithAMissingMapAndNoSizesCanBeRearranged)
{
    NEED_CORPUS();
    const Project project = must(importOne(corpus() / "tuxemon/mods/tuxemon/maps/spyder.world")).project;
    QCOMPARE(project.site("spyder")->instances.size(), 107U);
    QCOMPARE(project.rooms.size(), 106U);
    const Project wider = must(resizeRoom(project, "spyder_cotton_town", {50, 50}));
    for (const auto& [id, instance] : wider.site("spyder")->instances) {
        if (instance->attachment && instance->attachment->side == Side::Right)
            QCOMPARE(boundsOf(wider, id, "spyder").x, boundsOf(wider, instance->attachment->parent, "spyder").right());
    }
}

RW_TEST(everyEncodingGivesTheSameTiles)
{
    const std::vector<std::uint32_t> gids{1, 0, 0xB0000006, 8};
    for (const std::string& layer :
         {layerOf(R"(encoding="csv")", "\r\n1,0,\r\n2952790022, 8\r\n"),
          layerOf("", R"(<tile gid="1"/><tile/><tile gid="2952790022"/><tile gid="8"/>)"), packed("", gids),
          packed("zlib", gids), packed("gzip", gids), packed("zstd", gids)}) {
        const Room room = roomOf(mapOf(layer));
        QCOMPARE(tileAt(room, {1, 0}), std::nullopt);
        QCOMPARE(tileAt(room, {0, 1}), (Tile{"t", {.row = 1, .column = 1}, flipHorizontal | flipDiagonal}));
        QCOMPARE(tileAt(room, {1, 1}), (Tile{"t", {.row = 1, .column = 3}}));
    }
}

RW_TEST(anInfiniteMapKeepsItsTilesAndObjectsTogether)
{
    const Room room =
        roomOf(mapOf(R"(<layer name="L"><data encoding="csv"><chunk x="-4" y="-2" width="2" height="1">1,2</chunk>
                                          <chunk x="0" y="0" width="2" height="1">3,4</chunk></data></layer>
                                          <objectgroup name="O"><object id="1" x="0" y="0"/></objectgroup>)",
                     R"(width="99" height="99" infinite="1")"));
    QCOMPARE(room.size, Size(6, 3));
    QCOMPARE(tileAt(room, {4, 2}), (Tile{"t", {.column = 2}}));
    QCOMPARE(layerNamed(room, "O").as<ObjectLayer>()->objects[0]->position, Vec(64, 32));
}

RW_TEST(collisionLayersFillTheTerrain)
{
    const auto solids = [](const char* name, const char* objects, const ImportOptions& options = {}) {
        return solidCells(roomOf(
            mapOf(fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects), R"(width="4" height="3")"),
            options));
    };
    const char* block = R"(<object x="16" y="0" width="32" height="16"/>)";
    QCOMPARE(solids("COLLISION", block), ".##./..../....");
    QCOMPARE(solids("walls", block), "..../..../....");
    QCOMPARE(solids("Walls", block, {.collisionLayer = "walls"}), ".##./..../....");
    QCOMPARE(solids("collisions", R"(<object x="17" y="0" width="2" height="48"/>)"), ".#../.#../.#..");
    QCOMPARE(solids("collisions", R"(<object x="16" y="0" width="32" height="16" rotation="90"/>)"), "#.../#.../....");
    QCOMPARE(solids("collisions", R"(<object x="0" y="0"><polygon points="0,0 50,50 0,50"/></object>)").left(9),
             QString("..../#..."));
    QCOMPARE(solids("collisions", R"(<object gid="1" x="48" y="48" width="16" height="16"/>)"), "..../..../...#");
}

RW_TEST(aThinBentWallIsSolidAlongItsLength)
{
    const std::string wall =
        R"(<objectgroup name="collision"><object x="0" y="0"><polygon points="0,0 64,0 64,4 4,4 4,48 0,48"/></object></objectgroup>)";
    QCOMPARE(solidCells(roomOf(mapOf(wall, R"(width="5" height="4")"))), "####./#..../#..../.....");
}

RW_TEST(classesAndListsBecomeValuesAndTileObjectsInherit)
{
    const Project project =
        must(importText(mapOf(R"(<tileset firstgid="20" name="c" tilewidth="8" tileheight="8"><tile id="0" type="start">
        <properties><property name="a" value="tile"/><property name="b" value="tile"/></properties><image source="t.png"/></tile></tileset>
        <objectgroup name="O"><object gid="20"><properties><property name="a" type="class"><properties><property name="hp" type="int" value="9"/>
        <property name="loot" type="list"><item value="axe"/></property></properties></property></properties></object></objectgroup>)")))
            .project;
    const auto room = Resolver(project).room("m");
    const Object& object = *layerNamed(*room->room, "O").as<ObjectLayer>()->objects[0];
    QCOMPARE(room->classOf(object), "start");
    QCOMPARE(room->propertiesOf(object).size(), 2U);
    QCOMPARE(toText(room->propertiesOf(object)[0].value), R"({"hp": 9, "loot": ["axe"]})");
}

RW_TEST(editsOutliveASecondImportUnlessTheFileHasChanged)
{
    const Scratch scratch;
    const Path world = scratch.addMarsh();
    Project edited = must(resizeRoom(must(importOne(world)).project, "islet", {9, 9}));
    Tileset tileset = *edited.tileset("marsh");
    tileset.tiles[{}].terrain = "water";
    edited = edited.with(tileset);
    edited.assets = edited.assets.with("assets/marsh.png", Asset::holding("retouched"));
    QVERIFY(must(importOne(world, edited)).project == edited);

    scratch.write("marsh/maps/islet.tmx", mapOf(""));
    VERIFY_CONTAINS(warningsOf(must(importOne(world, edited))), "replaces the edits made to the room 'islet'");
}

RW_TEST(aSourceIsKnownByItsPathFromTheProject)
{
    const Scratch mine;
    const Scratch yours;
    const Project project =
        must(importOne(mine.write("m.tmx", mapOf("")), blankProject("game"), {.projectFolder = mine / "game"})).project;
    const Path changed = yours.write("m.tmx", mapOf("", R"(width="3" height="3")"));
    QCOMPARE(must(importOne(changed, project, {.projectFolder = yours / "game"})).project.room("m")->size, Size(3, 3));
}

RW_TEST(aCollectionsImagesKeepTheirNames)
{
    const Scratch scratch;
    scratch.writeSheet("t.png", 4, 2);
    const auto tilesetOf = [&](std::initializer_list<int> ids) {
        std::string tiles;
        for (const int id : ids)
            tiles += fmt::format(R"(<tile id="{0}" x="{0}" width="8" height="8"><image source="t.png"/></tile>)", id);
        return scratch.write("c.tsx", R"(<tileset name="c" tilewidth="8" tileheight="8">)" + tiles + "</tileset>");
    };
    const Project first = must(importOne(tilesetOf({0, 8, 16}))).project;
    const Project second = must(importOne(tilesetOf({8, 16}), first)).project;
    QCOMPARE(second.tileset("c")->tiles.size(), 2U);
    for (const auto& [key, details] : second.tileset("c")->tiles)
        QCOMPARE(details.region, first.tileset("c")->details(key)->region);
}

RW_TEST(whatIsMissingDoesNotTakeAnotherThingsPlace)
{
    const Scratch scratch;
    scratch.addMarsh();
    const Path world = scratch.write(
        "marsh/maps/w.world", R"({"maps": [{"fileName": "old/islet.tmx"}, {"fileName": "islet.tmx", "x": 999}]})");
    std::filesystem::rename(scratch / "marsh/art/marsh.tsx", scratch / "aside.tsx");
    const Project without = must(importOne(world)).project;
    QVERIFY(!without.room(without.site("w")->instance("islet-2")->room));

    std::filesystem::rename(scratch / "aside.tsx", scratch / "marsh/art/marsh.tsx");
    const Project withTileset = must(importOne(scratch / "marsh/art/marsh.tsx", without)).project;
    QCOMPARE(tileAt(*withTileset.room("islet"), {0, 0})->tileset, "marsh-missing");
    QCOMPARE(tileAt(*must(importOne(world, withTileset)).project.room("islet"), {0, 0}),
             (Tile{"marsh", {.column = 3}}));
}

RW_TEST(aWidenedImageMovesNoTile)
{
    const Scratch scratch;
    scratch.writeSheet("t.png", 6, 2);
    const Imported imported = must(importOne(scratch.write("m.tmx", mapOf(packed("", {5, 0, 0, 0})))));
    QCOMPARE(tileAt(*imported.project.room("m"), {0, 0}), (Tile{"t", {.row = 1}}));
    VERIFY_CONTAINS(warningsOf(imported), "has 6 columns of tiles, where the tileset recorded 4");
}

RW_TEST(aTemplateNumbersItsTileByItsOwnTilesets)
{
    const Scratch scratch;
    scratch.addMarsh();
    scratch.writeSheet("t.png", 4, 2);
    scratch.write("marsh/lamp.tx",
                  R"(<template><tileset firstgid="1" source="art/marsh.tsx"/><object class="lamp" gid="2">
            <properties><property name="a" value="1"/><property name="b" value="2"/></properties></object></template>)");
    const Path map =
        scratch.write("m.tmx", mapOf(R"(<objectgroup name="O"><object id="1" template="MARSH\Lamp.tx" x="5" y="6">
            <properties><property name="b">two&#10;lines</property></properties></object></objectgroup>)"));
    const Object lamp = *layerNamed(*must(importOne(map)).project.room("m"), "O").as<ObjectLayer>()->objects[0];
    QCOMPARE(lamp.tile, (Tile{"marsh", {.column = 1}}));
    QCOMPARE(lamp.className, "lamp");
    QCOMPARE(lamp.size, Vec(16, 16));
    QCOMPARE(lamp.properties, (Properties{{"a", "text", "1"}, {"b", "text", "two\nlines"}}));
}

RW_TEST(aMissingMapOrImageCostsOnlyItself)
{
    const Scratch scratch;
    const Path world = scratch.addMarsh();
    std::filesystem::remove(scratch / "marsh/maps/boathouse.tmx");
    std::filesystem::remove(scratch / "marsh/art/marsh.png");
    const Imported imported = must(importOne(world));
    VERIFY_CONTAINS(warningsOf(imported), "marsh.world:4:5: the map '");
    VERIFY_CONTAINS(warningsOf(imported), "marsh.tsx:3:2: the image '");
    QCOMPARE(boundsOf(imported.project, "boathouse", "marsh"), (Rect{160, 0, 128, 128}));
    QCOMPARE(tileAt(*imported.project.room("islet"), {0, 0}), (Tile{"marsh", {.column = 3}}));
}

RW_TEST(patternsPlaceMapsByTheirNames)
{
    const Scratch scratch;
    scratch.writeSheet("t.png", 4, 2);
    scratch.write("m_-1_2.tmx", mapOf(""));
    const char* world =
        R"json({"patterns": [{"regexp": "m_(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 10, "offsetY": 1}]})json";
    QCOMPARE(boundsOf(must(importOne(scratch.write("w.world", world))).project, "m_-1_2", "w").origin(),
             Point(-32, 21));
    VERIFY_CONTAINS(errorOf(importOne(scratch.write("w.world", R"({"patterns": [{"regexp": "m.*"}]})"))),
                    "two captures");
}

RW_TEST(jsonMapsTilesetsAndTemplatesAreToldByTheirContent)
{
    const Scratch scratch;
    scratch.writeSheet("art/t.png", 4, 2);
    scratch.write("art/t.json",
                  R"({"name": "t", "tilewidth": 16, "tileheight": 16, "image": "t.png", "tiles": {"1": {"type": "old"}},
        "tileproperties": {"1": {"hard": true}}})");
    scratch.write(
        "box.tj",
        R"({"type": "template", "tileset": {"firstgid": 10, "source": "art/t.json"}, "object": {"gid": 12, "name": "box"}})");
    const std::string text = R"({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "infinite": true,
        "properties": [{"name": "maps", "type": "list", "value": [{"type": "int", "value": 3}, {"type": "class", "value": {"a": 1.5}}]}],
        "tilesets": [{"firstgid": 1, "source": "art/t.json"}],
        "layers": [{"type": "tilelayer", "name": "L", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [2147483650, 0]}]},
                   {"type": "objectgroup", "name": "O", "objects": [{"id": 1, "template": "box.tj", "x": 0, "y": 16}, {"id": 2, "capsule": true}]}]})";
    const Project project = must(importOne(scratch.write("m.json", text))).project;
    const Room& room = *project.room("m");
    QVERIFY(tileAt(room, {0, 0}) == Tile({"t", {.column = 1}, flipHorizontal}));
    QCOMPARE(toText(room.properties[0].value), R"([3, {"a": 1.5}])");
    const Object& box = *layerNamed(room, "O").as<ObjectLayer>()->objects[0];
    QVERIFY(box.name == "box" && box.tile.key.column == 2 && box.position == Vec(32, 16));
    QVERIFY(project.tileset("t")->details({.column = 1})->properties[0].value.isTrue());

    must(exportProject(project, "tmj", scratch / "out"));
    const Json out = must(parseJson(must(readFile(scratch / "out/m.tmj"))));
    QVERIFY(out["properties"] == must(parseJson(text))["properties"]);
    QVERIFY(out["layers"].items()[1]["objects"].items()[1]["capsule"].isTrue());

    const auto fault = [&](const QString& from, const QString& to) {
        return errorOf(
            importOne(scratch.write("m.json", QString::fromStdString(text).replace(from, to).toStdString())));
    };
    VERIFY_CONTAINS(fault("650, 0]", "650]"), "m.json:4:");
    VERIFY_CONTAINS(fault(R"("infinite": true)", R"("orientation": "oblique")"), "orientation is 'oblique'");
}

RW_TEST(aWangSetBecomesRules)
{
    const Scratch scratch;
    scratch.writeSheet("t.png", 4, 2);
    const Path tileset =
        scratch.write("t.tsx", R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="t.png"/>
        <wangsets><wangset name="shore" type="corner"><wangcolor name="sand" color="#ffee00"/><wangcolor name="pond" color="#0000ff"/>
        <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
        <wangtile tileid="2" wangid="0,1,0,2,0,1,0,1"/><wangtile tileid="3" wangid="0,1,0,1,0,1,0,2"/></wangset></wangsets></tileset>)");
    Project project = must(importOne(tileset, siteOf({{"room", {4, 4}}}))).project;
    QCOMPARE(TerrainTypes(project)["pond"].color.text(), "#0000ff");
    project = must(addLayer(project, "room", {Id{7}, "Shore", TileLayer{.rules = "t shore"}}, {}));
    project = must(paintTerrain(project, "room", std::vector<Point>{{1, 1}, {2, 1}, {1, 2}, {2, 2}}, "pond"));
    project = must(paintTerrain(project, "room", std::vector<Point>{{0, 0}}, "sand"));
    const Project done = baked(project);
    const Grid<TileCell>& cells = layerNamed(*done.room("room"), "Shore").as<TileLayer>()->cells;
    QCOMPARE(Point(cells.at({1, 1}).column, cells.at({2, 2}).column), Point(2, 3));
    QVERIFY(cells.at({0, 0}).source != 0 && cells.at({0, 0}).column == 0);
}

RW_TEST(anEmbeddedImageBecomesAnAsset)
{
    const Scratch scratch;
    const std::string png = must(readFile(scratch.writeSheet("a.png", 2, 1)));
    const Imported imported = must(importOne(scratch.write(
        "t.tsx",
        fmt::format(
            R"(<tileset tilewidth="16" tileheight="16"><image format="png"><data encoding="base64">{}</data></image></tileset>)",
            QByteArray::fromStdString(png).toBase64().toStdString()))));
    QCOMPARE(imported.project.tileset("t")->gridSize(), Size(2, 1));
    QVERIFY(imported.warnings.empty());
}

RW_TEST(importingAgainUpdatesAndANamesakeSurvives)
{
    const Scratch scratch;
    const Path world = scratch.addMarsh();
    const Project once = must(importOne(world)).project;
    QVERIFY(must(importOne(world, once)).project == once);
    const Scratch elsewhere;
    QVERIFY(must(importOne(elsewhere.addMarsh(), once)).project == once);

    scratch.writeSheet("marsh/maps/t.png", 4, 2);
    const Project updated = must(importOne(scratch.write("marsh/maps/islet.tmx", mapOf("")), once)).project;
    QCOMPARE(updated.room("islet")->size, Size(2, 2));
    QCOMPARE(updated.room("islet")->id, once.room("islet")->id);

    scratch.writeSheet("other/t.png", 4, 3);
    const Project both =
        must(importOne(scratch.write("other/Islet.tmx", mapOf("", R"(width="3" height="3")")), updated)).project;
    QCOMPARE(both.room("islet")->size, Size(2, 2));
    QCOMPARE(both.room("Islet-2")->size, Size(3, 3));
    QCOMPARE(both.tileset("t-2")->file, "assets/t-2.png");
}

RW_TEST(badInputNamesTheFileThePlaceAndTheCause)
{
    const auto fault = [](const std::string& text) { return errorOf(importText(text)); };
    VERIFY_CONTAINS(fault(mapOf(layerOf(R"(encoding="csv")", "1,2,3"))),
                    "m.tmx:3:38: layer 'L': its data holds 3 tiles, where its size calls for 4");
    VERIFY_CONTAINS(fault(mapOf(layerOf(R"(encoding="csv")", "1,x,3,4"))), "tile 2 of its data is 'x'");
    VERIFY_CONTAINS(fault(mapOf(layerOf(R"(encoding="base64" compression="zlib")", "AAAA"))), "zlib data is damaged");
    VERIFY_CONTAINS(fault(mapOf(packed("lzma", {1, 1, 1, 1}))), "'lzma' is unknown");
    for (const char* compression : {"zlib", "zstd"})
        VERIFY_CONTAINS(fault(mapOf(packed(compression, std::vector<std::uint32_t>(100'000)))),
                        "more than the 4 tiles");
    VERIFY_CONTAINS(fault(mapOf("", R"(width="2000000000" height="2")")), "limit of 8192");
    VERIFY_CONTAINS(fault(mapOf("", R"(width="2" height="2" orientation="oblique")")), "orientation is 'oblique'");
    VERIFY_CONTAINS(fault(mapOf(QByteArray("<group>").repeated(300).toStdString()
                                + QByteArray("</group>").repeated(300).toStdString())),
                    "limit of 256");
    VERIFY_CONTAINS(fault("<svg/>"), "not a Tiled map");
    VERIFY_CONTAINS(fault("GIF89a"), "not a file that can be imported");
    const std::string whole = mapOf(packed("zlib", {1, 2, 3, 4}));
    for (std::size_t length = 0; length < whole.size(); length += 5)
        VERIFY_CONTAINS(fault(whole.substr(0, length)), "m.tmx");
}

} // namespace
} // namespace rw::test
