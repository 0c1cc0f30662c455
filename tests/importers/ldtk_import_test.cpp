#include "core/edit/paint_edits.h"
#include "core/geometry/shapes.h"
#include "core/json/json_scanner.h"
#include "core/resolve/baking.h"
#include "core/resolve/terrain_types.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/support/pictures.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QPainter>
#include <QStandardPaths>
#include <QTest>

#include <ranges>

namespace rw::test {
namespace {

Path addCaves(const Scratch& scratch)
{
    std::filesystem::copy(fixtures() / "ldtk", scratch.path(), std::filesystem::copy_options::recursive);
    scratch.writeSheet("rock.png", 4, 4);
    return scratch / "caves.ldtk";
}

/// A level's tile layers, drawn straight from the file as LDtk's documentation says. Null if an image cannot be read.
QImage drawnPlainly(const Json& level, const Json& root, const Path& folder)
{
    const auto whole = [](const Json& json) { return static_cast<int>(json.integer().value_or(0)); };
    QImage picture(whole(level["pxWid"]), whole(level["pxHei"]), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const Json& layer : std::views::reverse(level["layerInstances"].items())) {
        const std::span<const Json> tilesets = root["defs"]["tilesets"].items();
        const auto tileset =
            std::ranges::find_if(tilesets, [&](const Json& each) { return each["uid"] == layer["__tilesetDefUid"]; });
        if (tileset == tilesets.end() || layer["visible"] == Json(false))
            continue;
        const QImage sheet(qPath(folder / (*tileset)["relPath"].text()));
        const int side = whole((*tileset)["tileGridSize"]);
        for (const Json& tile : layer[layer["__type"].text() == "Tiles" ? "gridTiles" : "autoLayerTiles"].items()) {
            if (sheet.isNull())
                return {};
            painter.setOpacity(*layer["__opacity"].number() * tile["a"].number().value_or(1));
            painter.drawImage(
                whole(tile["px"].items()[0]) + whole(layer["__pxTotalOffsetX"]),
                whole(tile["px"].items()[1]) + whole(layer["__pxTotalOffsetY"]),
                sheet.copy(whole(tile["src"].items()[0]), whole(tile["src"].items()[1]), side, side)
                    .transformed(QTransform::fromScale(whole(tile["f"]) & 1 ? -1 : 1, whole(tile["f"]) & 2 ? -1 : 1)));
        }
    }
    painter.end();
    return picture.convertToFormat(QImage::Format_ARGB32);
}

RW_TEST(worldsLevelsAndNeighboursBecomeSitesRoomsAndLinks)
{
    const Scratch scratch;
    const Imported imported = must(importOne(addCaves(scratch)));
    const Project& project = imported.project;
    QCOMPARE(boundsOf(project, "Mouth", "Deep"), Rect(-100, 0, 100, 32));
    QCOMPARE(boundsOf(project, "Foot", "Tower"), Rect(0, 48, 16, 16));
    const Site& deep = *project.site("Deep");
    QVERIFY(deep.links.contains(linkKey("Mouth", "Throat")) && deep.links.contains(linkKey("Mouth", "Cellar")));
    QCOMPARE(deep.instance("Cellar")->depth, -1);
    QVERIFY(!project.room("Cellar") && project.world("Tower"));
    for (const char* warning : {"cellar.ldtkl' is missing", "'Icons' has no image file"})
        VERIFY_CONTAINS(warningsOf(imported), warning);

    QCOMPARE(project.room("Mouth")->terrain().at({6, 1}), "granite");
    QVERIFY(TerrainTypes(project)["granite"].isSolid());
    QCOMPARE(TerrainTypes(project)["rope_ladder"].shape, TerrainShape::Ladder);
    QCOMPARE(project.tileset("Rock")->details({.row = 1, .column = 1})->properties[0].value.text(), "mossy");
    must(createProject(scratch / "game", project));
    QVERIFY(must(loadProject(scratch / "game")).rooms == project.rooms);
    QVERIFY(must(importOne(scratch / "caves.ldtk", project)).project == project);
}

RW_TEST(entitiesKeepTheirFieldsAndReferences)
{
    const Scratch scratch;
    const Project project = must(importOne(addCaves(scratch))).project;
    const auto batIn = [&](const char* room) {
        return *layerNamed(*project.room(room), "Life").as<ObjectLayer>()->objects[0];
    };
    const Object bat = batIn("Mouth");
    QCOMPARE(rw::boundsOf(bat.outline()), Box(20, 8, 8, 8));
    QCOMPARE(toText(findProperty(bat.properties, "route")->value), "[[32, -8]]");
    QCOMPARE(findProperty(bat.properties, "mate")->value.text(), batIn("Throat").id.text());
    const ObjectClass& kind = *project.settings->classNamed("Bat");
    QCOMPARE(kind.field("mood")->options, (std::vector<std::string>{"Calm", "Cross"}));
    QCOMPARE(project.sprite(kind.sprite)->frameSize, Size(16, 16));
}

RW_TEST(ldtksTilesStayUntilTheGridThatTheirRulesReadIsEdited)
{
    const Scratch scratch;
    const Project project = must(importOne(addCaves(scratch))).project;
    const auto tiles = [](const Project& from, const char* layer) {
        return *layerNamed(*baked(from).room("Mouth"), layer).as<TileLayer>();
    };
    const TileLayer before = tiles(project, "Collisions tiles");
    QCOMPARE(before.cells.at({5, 1}), TileCell(1, 1, 1, flipVertical));
    QCOMPARE(before.cells.at({2, 1}), TileCell());
    QCOMPARE(before.loose.size(), 2U);

    const Project edited = must(paintTerrain(project, "Mouth", std::vector<Point>{{5, 0}}, "granite"));
    const TileLayer after = tiles(edited, "Collisions tiles");
    for (const Point cell : {Point(5, 0), Point(5, 1), Point(2, 1), Point(0, 1)})
        QCOMPARE(after.cells.at(cell), TileCell(1, 1, 0, 0));
    const auto hasTop = [&](Point cell) {
        bool found = false;
        for (const LooseTile& each : after.loose)
            found = found || (each.position == cell * 16 && each.tile == TileCell(1, 2, 0, 0));
        return found;
    };
    QVERIFY(hasTop({4, 1}) && !hasTop({5, 1}));

    const Id layer = layerNamed(*project.room("Mouth"), "Collisions tiles").id;
    const Project byHand =
        must(paintTiles(project, "Mouth", layer, std::vector<Point>{{4, 1}}, Tile{"Rock", {.row = 2}}));
    QCOMPARE(tiles(must(paintTerrain(byHand, "Mouth", std::vector<Point>{{5, 0}}, "granite")), "Collisions tiles")
                 .cells.at({4, 1})
                 .row,
             2);
}

RW_TEST(stackedTilesGoToTiledAsFurtherLayers)
{
    NEED_TILED();
    const Scratch scratch;
    const Project project = must(importOne(addCaves(scratch))).project;
    must(exportProject(project, "tmx", scratch / "out"));
    QCOMPARE(run("tmxrasterizer", {"--hide-layer", "Life", "out/Mouth.tmx", "tiled.png"}, scratch.path()).status, 0);
    QCOMPARE_LE(largestDifference(QImage(qPath(scratch / "tiled.png")).copy(0, 0, 100, 32),
                                  rendered(project, {Subject::Kind::Room, "Mouth"}, {.tilesOnly = true})),
                1);
}

RW_TEST(aDamagedProjectNamesTheBadField)
{
    const Scratch scratch;
    const QString text = QString::fromStdString(must(readFile(addCaves(scratch))));
    const auto fault = [&](const QString& from, const QString& to) {
        return errorOf(importOne(scratch.write("caves.ldtk", QString(text).replace(from, to).toStdString())));
    };
    VERIFY_CONTAINS(fault(R"("pxWid": 100)", R"("pxWid": "wide")"), "caves.ldtk:29:");
    VERIFY_CONTAINS(fault(R"("pxWid": 100)", R"("pxWid": 9000000)"), "8192");
    VERIFY_CONTAINS(fault("0, 0, 0, 2,", ""), "'intGridCsv' holds 10 cells");
    VERIFY_CONTAINS(fault(R"("defs")", R"("dufs")"), "'defs'");
    VERIFY_CONTAINS(errorOf(importOne(scratch / "caves/throat.ldtkl")), "import its .ldtk file");
}

RW_TEST(everyRealProjectHasEachTileInItsPlace)
{
    NEED_CORPUS();
    int compared = 0;
    for (const Path& name : must(listFiles(corpus() / "ldtk"))) {
        const Path file = corpus() / "ldtk" / name;
        if (file.extension() != ".ldtk")
            continue;
        const Project project = must(importOne(file)).project;
        const Json root = must(parseJson(must(readFile(file))));
        std::vector<Json> levels(root["levels"].items().begin(), root["levels"].items().end());
        for (const Json& world : root["worlds"].items())
            levels.insert(levels.end(), world["levels"].items().begin(), world["levels"].items().end());
        QCOMPARE(project.rooms.size(), levels.size());
        for (const Json& level : levels) {
            const QImage expected = drawnPlainly(level, root, file.parent_path());
            if (expected.isNull() || !level["bgRelPath"].isNull())
                continue;
            const std::string& room = level["identifier"].text();
            const int difference =
                largestDifference(rendered(project, {Subject::Kind::Room, room}, {.tilesOnly = true}), expected);
            QVERIFY2(difference <= 1, fmt::format("{} {}: {}", name.string(), room, difference).c_str());
            ++compared;
        }
    }
    QVERIFY(compared > 50);
}

} // namespace
} // namespace rw::test
