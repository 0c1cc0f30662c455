#include "core/edit/art_edits.h"
#include "core/edit/class_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/property_values.h"
#include "core/edit/template_edits.h"
#include "core/edit/wall_edits.h"
#include "core/foreign/linked.h"
#include "core/resolve/resolver.h"
#include "importers/linked/linked_game.h"
#include "tests/support/linked_game.h"

#include <QTest>

/// What edits do to the files of a Tiled game.
namespace rw::test {
namespace {

const Path quay = "maps/quay.tmx";

Result<Project> painted(const LinkedCopy& game, const std::string& room, Id layer, Point cell,
                        const std::optional<Tile>& tile)
{
    return paintTiles(game.project, room, layer, std::array{cell}, tile);
}

RW_TEST(linkingAndSavingChangeNoByteAndCopyNothing)
{
    LinkedCopy game(addHarbour);
    game.save();
    QCOMPARE(game.changedFiles(), QStringList());
    QCOMPARE(game.project.rooms.size(), 3U);
    for (const auto& [file, bytes] : game.scratch.contents("own"))
        QVERIFY2(file == "project.roomwright" || *file.begin() == "registries", file.c_str());
    VERIFY_CONTAINS(game.command({"room", "list", "--json"}), qPath(realPath(game.scratch / "game" / quay)));
}

RW_TEST(aPaintedCellChangesOneLineAndPaintingItBackNone)
{
    LinkedCopy game(addHarbour);
    for (const auto& [room, layerName, file, line] :
         {std::tuple("quay", "Ground", "maps/quay.tmx", "1, 1, 7, 1, 1, 1,"),
          {"quay", "Nets", "maps/quay.tmx", "<data encoding='base64' compression='zlib'>eJ"},
          {"market", "Ground", "maps/market.tmj", "5, 6, 7, 8,"},
          {"sea", "Ground", "maps/sea.tmx", "1,1,7,1,"}}) {
        const Id layer = game.layer(room, layerName);
        const Point cell(room == std::string_view("market") ? 0 : 2, 1);
        const TileLayer before = *game.project.room(room)->layer(layer)->as<TileLayer>();
        game.editAndSave(painted(game, room, layer, cell, Tile{"shore", {.row = 1, .column = 2}}));
        QCOMPARE(game.changedFiles(), QStringList{file});
        QCOMPARE(game.newLines(file).size(), 1);
        VERIFY_CONTAINS(game.newLines(file).value(0), cell.x == 0 ? "7, 6, 7, 8," : line);
        game.editAndSave(painted(game, room, layer, cell, before.tileOf(before.cells.at(cell))));
        QCOMPARE(game.changedFiles(), QStringList());
    }
}

/// Tiled has compressed with more than one version of zlib, so a compressed line may come back spelled otherwise.
RW_TEST(inEveryRealMapAPaintedCellChangesOneLine)
{
    NEED_CORPUS();
    for (const char* folder : {"tuxemon", "tiled"}) {
        LinkedCopy game([&](const Scratch& scratch) { return addFromCorpus(scratch, folder); });
        const Project original = game.project;
        QStringList erased;
        for (const auto& [name, room] : original.rooms) {
            std::optional<std::pair<Id, Point>> first;
            for (const Shared<Layer>& layer : room->layers) {
                if (const auto* tiles = layer->as<TileLayer>(); tiles && !layer->locked)
                    tiles->cells.forEachIn(room->cells(),
                                           [&](Point cell, TileCell) { first = std::pair(layer->id, cell); });
            }
            if (first && game.edit(painted(game, name, first->first, first->second, std::nullopt)))
                erased.append(qPath(sourceOf(original, *room).lexically_relative(realPath(game.scratch / "game"))));
        }
        game.save();
        QVERIFY(erased.size() > 50);
        QCOMPARE(game.changedFiles().size(), erased.size());
        for (const QString& file : erased)
            QVERIFY2(game.newLines(file.toStdString()).size() <= 1, qPrintable(file));
        game.project = original;
        game.save();
        for (const QString& file : game.changedFiles())
            QVERIFY2(game.text(file.toStdString()).contains("compression=")
                         && game.newLines(file.toStdString()).size() == 1,
                     qPrintable(file));
    }
}

RW_TEST(aNewObjectFollowsTheCounterAndTheSpellingOfItsFile)
{
    LinkedCopy game(addHarbour);
    game.command({"object", "add", "quay", "--class", "Fisher", "--layer", "People", "--at", "16,32", "--size", "8x8",
                  "--set", "catch=5"});
    VERIFY_CONTAINS(game.text(quay), "height='4'  version='1.8'");
    VERIFY_CONTAINS(game.text(quay), "tide='neap' nextlayerid='9' nextobjectid='41'>");
    VERIFY_CONTAINS(game.text(quay), "\r\n\t\t<object id=\"40\" type=\"Fisher\" x=\"16\" y=\"32\" width=\"8\" "
                                     "height=\"8\">\r\n\t\t\t<properties>\r\n");
    QCOMPARE(game.text(quay).count('\n'), game.text(quay).count("\r\n"));

    game.command({"object", "set", "market", "Bea", "--at", "32,16", "--set", "catch=7"});
    QCOMPARE(game.newLines("maps/market.tmj"), (QStringList{R"("value":7)", R"("x":32,)"}));
}

RW_TEST(anInfiniteMapGrowsByChunksAndKeepsItsPlace)
{
    LinkedCopy game(addHarbour);
    QCOMPARE(boundsOf(game.project, "sea", "coast"), Rect(0, 192, 128, 128));
    must(game.edit(moveRoomEdges(game.project, "sea", {-1, 0, 9, 8})));
    game.editAndSave(painted(game, "sea", game.layer("sea", "Ground"), {0, 0}, Tile{"shore"}));
    VERIFY_CONTAINS(game.newLines("maps/sea.tmx").value(0), R"(<chunk x="-8" y="-4" width="4" height="4">)");
    VERIFY_CONTAINS(game.text("maps/sea.tmx"), R"(name="buoy" x="-24" y="-8")");
    QCOMPARE(boundsOf(game.reopened(), "sea", "coast"), Rect(-16, 192, 144, 128));
}

RW_TEST(attachedRoomsReflowInTheWorldFile)
{
    LinkedCopy game(addHarbour);
    game.command({"room", "resize", "quay", "8x4"});
    QCOMPARE(game.changedFiles(), (QStringList{"maps/coast.world", "maps/quay.tmx"}));
    QCOMPARE(game.text("maps/coast.world"),
             QString::fromStdString(game.original.at("maps/coast.world")).replace(": 96,", ": 128,"));
}

RW_TEST(roomsAreMadeRenamedAndDeletedAsFiles)
{
    LinkedCopy game(addHarbour);
    game.command({"room", "rename", "market", "fair"});
    QCOMPARE(game.newLines("maps/coast.world"), QStringList{R"("fileName": "fair.tmj",)"});
    QCOMPARE(game.text("maps/fair.tmj").toStdString(), game.original.at("maps/market.tmj"));
    game.command({"room", "new", "loft", "--size", "3x2"});
    game.command({"room", "paint", "loft", "--layer", "Tiles", "--at", "1,1", "--tile", "shore:1,0"});
    const Path loft = sourceOf(game.project, *game.project.room("loft"));
    QCOMPARE(loft.parent_path().filename(), "maps");
    VERIFY_CONTAINS(game.text(loft), "../art/shore.tsx");
    game.command({"room", "delete", "loft"});
    game.command({"room", "rename", "fair", "market"});
    QCOMPARE(game.changedFiles(), QStringList());
}

RW_TEST(aPropertyKeepsItsTypeAndFollowsTheMapThatItNames)
{
    LinkedCopy game(addHarbour);
    game.replaceInFile(quay, "<weather",
                       "<properties><property name='next' type='file' value='market.tmj'/><property name='n' "
                       "type='int' value='1'/></properties><weather");
    for (const auto& [assignment, cause] :
         {std::pair("n=many", "'n'"), {"n=9999999999", "too large"}, {"k=[1]", "only from 1.12"}})
        VERIFY_CONTAINS(roomwright({"-C", "own", "room", "set", "quay", "--set", assignment}, game.scratch.path()).err,
                        cause);
    game.command({"room", "rename", "market", "fair"});
    VERIFY_CONTAINS(game.text(quay), "value='fair.tmj'");
}

RW_TEST(oldAndInfiniteMapsInJsonKeepTheirForms)
{
    LinkedCopy game([](const Scratch& scratch) {
        addHarbour(scratch);
        scratch.write(
            "game/old.json",
            R"({"version":1,"orientation":"orthogonal","infinite":true,"width":1,"height":1,"tilewidth":16,"tileheight":16,
            "tilesets":[{"firstgid":1,"source":"art/shore.tsx"}],"layers":[{"name":"A","type":"tilelayer","startx":0,"starty":0,"width":1,"height":1,
            "chunks":[{"x":0,"y":0,"width":1,"height":1,"data":[1]}]}]})");
        return scratch / "game";
    });
    game.command({"room", "resize", "old", "2x1", "--from", "top-left"});
    game.command({"room", "paint", "old", "--layer", "A", "--at", "0,0", "--tile", "shore:1,0"});
    game.command({"room", "set", "old", "--set", "hp=3"});
    VERIFY_CONTAINS(game.text("old.json"), R"("startx":-1,"starty":0,"width":2,"height":1)");
    VERIFY_CONTAINS(game.text("old.json"), R"("properties":{"hp":3})");
}

RW_TEST(theProjectFileGivesClassesAndTakesChangesToThem)
{
    LinkedCopy game(addHarbour);
    const auto valuesOf = [](const Project& project, const char* room, Id object) {
        const Properties all = Resolver(project).room(room)->propertiesOf(*findObject(project, object).object);
        return findProperty(all, "catch")->value.text() + ' ' + findProperty(all, "temper")->value.text();
    };
    QCOMPARE(valuesOf(game.project, "quay", game.object("quay", "Ann")), "12 mild");
    QCOMPARE(valuesOf(game.project, "market", game.object("market", "Bea")), "90 mild");
    const Project copied = must(importOne(game.scratch / "game" / quay)).project;
    QCOMPARE(copied.settings->classNamed("Fisher")->field("catch")->initial, Json(12));
    QCOMPARE(game.project.settings->commands.at(0).name, "Sail");

    game.editAndSave(setOptions(game.project, "Fisher", "temper", {"mild", "sour", "sly"}));
    QCOMPARE(game.newLines("harbour.tiled-project"), (QStringList{R"("sour",)", R"("sly")"}));
    VERIFY_CONTAINS(errorOf(game.edit(addField(game.project, "Fisher", "route", "point"))),
                    "no field of the type 'point'");
}

RW_TEST(instancesFollowTheirTemplateAndKeepTheirOverrides)
{
    LinkedCopy game(addHarbour);
    const Id plain = game.object("quay", "barrel");
    must(game.edit(changeObjects(game.project, "quay", {plain}, [](Object& object) {
        setProperty(object.properties, {"weight", "int", 9});
        setProperty(object.properties, {"holds", "text", "ale"});
    })));
    game.editAndSave(updateTemplate(game.project, "quay", plain));
    QCOMPARE(game.changedFiles(), QStringList{"parts/barrel.tx"});
    const Object other = *layerNamed(*game.reopened().room("quay"), "People").as<ObjectLayer>()->objects[3];
    QCOMPARE(findProperty(other.properties, "weight")->value, Json(9));
    QCOMPARE(findProperty(other.properties, "holds")->value.text(), "tar & rope");

    game.editAndSave(resetInstances(game.project, "quay", {other.id}));
    QVERIFY(!game.text(quay).contains("holds"));
    game.original[quay] = game.text(quay).toStdString();

    game.editAndSave(makeTemplate(game.project, "quay", game.object("quay", "Ann"), "fisher"));
    VERIFY_CONTAINS(game.text("parts/fisher.tx"), R"(<object name="Ann" type="Fisher" width="16" height="16"/>)");
    QCOMPARE(game.newLines(quay), QStringList{"<object id='4' template='../parts/fisher.tx' x='64.50' y='16' />"});
}

RW_TEST(whatTiledCannotHoldIsRefusedOrKeptInTheProject)
{
    LinkedCopy game(addHarbour);
    const Object curve{.id = {1}, .shape = Shape::Curve, .points = {{0, 0}, {1, 1}, {2, 2}, {3, 3}}};
    VERIFY_CONTAINS(errorOf(game.edit(addObject(game.project, "quay", game.layer("quay", "People"), curve))),
                    "Tiled has no curves");
    VERIFY_CONTAINS(errorOf(game.edit(withoutArt(game.project, ArtKind::Tileset, "shore"))), "which it would lose");

    must(game.edit(paintTerrain(game.project, "quay", std::array{Point(1, 2)}, "water")));
    game.editAndSave(
        detach(game.project, "coast", game.project.site("coast")->instance("market")->attachment ? "market" : "quay"));
    QCOMPARE(game.changedFiles(), QStringList());
    const Project again = game.reopened();
    QCOMPARE(again.room("quay")->terrain().at({1, 2}), "water");
    QVERIFY(isOwnLayer(again.room("quay")->terrainLayer()));
    QVERIFY(!again.site("coast")->instance("market")->attachment && !again.site("coast")->instance("quay")->attachment);
}

RW_TEST(wallsFollowTheirLayerAndLinesBlock)
{
    LinkedCopy game(addHarbour);
    QCOMPARE(solidCells(*game.project.room("quay")), "######/....../....../......");
    const QStringList across{"path", "quay", "--from", "1,2", "--to", "4,2", "--moves", "4"};
    QCOMPARE(game.command(across), "none\n");
    QCOMPARE(roomwright({"-C", "copy", "import", qPath("game" / quay)}, game.scratch.path()).status, 0);
    QCOMPARE(roomwright(QStringList{"-C", "copy"} + across, game.scratch.path()).out, "none\n");

    game.replaceInFile(quay, "0,0 0,48", "0,0 0,32");
    game.replaceInFile(quay, "width='96' height='16'", "width='80' height='16'");
    QCOMPARE(game.command(across).toDouble(), 5);
    QCOMPARE(solidCells(*game.project.room("quay")), "#####./....../....../......");

    game.editAndSave(makeWallsOf(game.project, "Nets"));
    QCOMPARE(solidCells(*game.reopened().room("quay")), "#####./..##../....../......");
}

} // namespace
} // namespace rw::test
