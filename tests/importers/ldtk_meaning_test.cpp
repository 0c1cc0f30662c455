#include "core/check/problems.h"
#include "core/resolve/resolver.h"
#include "exporters/export.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <nlohmann/json.hpp>

/// What LDtk's files mean must last through an import and an export.
namespace rw::test {
namespace {

/// Two levels of 3x1 cells, with one wall and one entity in each.
struct Game {
    Scratch scratch;
    nlohmann::json json =
        nlohmann::json::parse(R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "Free", "defs": {
        "tilesets": [{"uid": 1, "identifier": "Art", "relPath": "t.png", "pxWid": 32, "pxHei": 16, "tileGridSize": 16}],
        "entities": [{"uid": 2, "identifier": "Bat", "width": 8, "height": 8}],
        "layers": [{"uid": 3, "identifier": "Life", "__type": "Entities", "gridSize": 16},
                   {"uid": 4, "identifier": "Ground", "__type": "IntGrid", "gridSize": 16, "intGridValues": [{"value": 1, "identifier": "wall"}]}]}})");
    QString warnings;

    Game()
    {
        scratch.writeSheet("t.png", 2, 1);
        for (const char* name : {"A", "B"}) {
            json["levels"] += nlohmann::json::parse(
                QString(R"({"identifier": "%1", "iid": "%1", "worldX": %2, "worldY": 0, "pxWid": 48, "pxHei": 16,
                "layerInstances": [
                {"__identifier": "Life", "__type": "Entities", "__gridSize": 16, "layerDefUid": 3,
                 "entityInstances": [{"__identifier": "Bat", "iid": "bat%1", "defUid": 2, "px": [8, 8]}]},
                {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 16, "__cWid": 3, "__cHei": 1, "layerDefUid": 4, "intGridCsv": [1, 0, 0]}]})")
                    .arg(name)
                    .arg(*name == 'A' ? 0 : 48)
                    .toStdString());
        }
    }
    nlohmann::json& level() { return json["levels"][0]; }
    void setField(const char* type, const char* value)
    {
        level()["layerInstances"][0]["entityInstances"][0]["fieldInstances"] = {
            {{"__identifier", "f"}, {"__type", type}, {"__value", nlohmann::json::parse(value)}}};
    }
    Project imported()
    {
        const Imported result = must(importOne(scratch.write("g.ldtk", json.dump())));
        warnings += warningsOf(result);
        return result.project;
    }
    QString exported(const std::string& format, const Path& file)
    {
        for (const Error& warning : must(exportProject(imported(), format, scratch / format)).warnings)
            warnings += QString::fromStdString(warning.text()) + '\n';
        return QString::fromStdString(must(readFile(scratch / format / file)));
    }
    QString walls()
    {
        const auto room = Resolver(imported()).room("A");
        QString cells;
        for (int x = 0; x < 3; ++x)
            cells += room->shapeAt({x, 0}) == TerrainShape::Solid ? '#' : '.';
        return cells;
    }
};

RW_TEST(wallsAreWhereTheyAreDrawn)
{
    Game game;
    QCOMPARE(game.walls(), "#..");
    game.level()["layerInstances"][1]["__pxTotalOffsetX"] = 16;
    QCOMPARE(game.walls(), ".#.");
}

RW_TEST(anOnlyValueWithNoNameIsTakenForWalls)
{
    Game game;
    game.json["defs"]["layers"][1]["intGridValues"][0]["identifier"] = nullptr;
    QCOMPARE(game.walls(), "#..");
    VERIFY_CONTAINS(game.warnings, "is taken for walls");
}

RW_TEST(aCollisionValueIsSolidWhateverItIsCalled)
{
    Game game;
    game.json["defs"]["layers"][1]["identifier"] = game.level()["layerInstances"][1]["__identifier"] = "Collisions";
    game.json["defs"]["layers"][1]["intGridValues"][0]["identifier"] = "grass";
    QCOMPARE(game.walls(), "#..");
}

RW_TEST(fieldsThatTiledCannotHoldAreLeftOutOrNamed)
{
    Game game;
    game.setField("Int", "null");
    QVERIFY(!game.exported("tmx", "A.tmx").contains(R"(name="f")"));
    game.setField("EntityRef", R"({"entityIid": "batB", "levelIid": "B"})");
    game.exported("tmx", "A.tmx");
    VERIFY_CONTAINS(game.warnings, "another map");
    game.setField("Tile", R"({"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16})");
    VERIFY_CONTAINS(game.exported("json", "rooms/A.json"), R"("tileset": "Art")");
}

RW_TEST(aRepeatedBackgroundStartsFromItsPivot)
{
    Game game;
    game.level().update({{"bgRelPath", "t.png"}, {"bgPos", "Repeat"}, {"bgPivotX", 1}, {"bgPivotY", 0}});
    game.exported("png", "A.png");
    QCOMPARE(QImage(qPath(game.scratch / "png/A.png")).pixelColor(44, 4), tileColor(1, 0));
}

RW_TEST(aTileOfALastPartialColumnIsATile)
{
    Game game;
    QImage(qPath(game.scratch / "t.png")).copy(0, 0, 24, 16).save(qPath(game.scratch / "t.png"));
    game.json["defs"]["tilesets"][0]["pxWid"] = 24;
    game.json["defs"]["layers"] +=
        nlohmann::json::parse(R"({"uid": 5, "identifier": "Art", "__type": "Tiles", "gridSize": 16})");
    game.level()["layerInstances"] +=
        nlohmann::json::parse(R"({"__identifier": "Art", "__type": "Tiles", "__gridSize": 16, "__cWid": 3,
        "__cHei": 1, "layerDefUid": 5, "__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [0, 0]}, {"px": [16, 0], "src": [16, 0]}]})");
    QCOMPARE(std::ranges::count(findProblems(game.imported()), "room-reference", &Problem::check), 0);
    VERIFY_CONTAINS(game.exported("tmx", "A.tmx"), "1,2,0");
}

} // namespace
} // namespace rw::test
