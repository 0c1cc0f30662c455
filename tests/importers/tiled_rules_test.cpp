#include "core/edit/paint_edits.h"
#include "core/edit/room_origin.h"
#include "core/resolve/baking.h"
#include "core/tiled/wang_set.h"
#include "importers/linked/linked_game.h"
#include "tests/support/linked_game.h"

#include <QTest>

/// Tiled's terrain brush and its automapping.
namespace rw::test {
namespace {

/// Rows joined by `/`. Each tile is its number in a sheet of four columns, in hexadecimal.
QString rowsIn(const Project& project, const std::string& room, const char* layer)
{
    const TileLayer& tiles = *layerNamed(*project.room(room), layer).as<TileLayer>();
    QString rows;
    for (int y = 0; y < project.room(room)->size.y; ++y) {
        for (int x = 0; x < project.room(room)->size.x; ++x) {
            const TileCell tile = tiles.cells.at({x, y});
            rows += tile.source == 0 ? "." : QString::number(tile.row * 4 + tile.column, 16);
        }
        rows += '/';
    }
    return rows.chopped(1);
}

Path addRules(const LinkedCopy& game, const std::string& layers, const std::string& properties = "")
{
    return game.scratch.write(
        "game/maps/rules.tmx",
        fmt::format(
            R"(<map orientation="orthogonal" width="1" height="2" tilewidth="16" tileheight="16"><properties>{}</properties>
        <tileset firstgid="1" source="../art/shore.tsx"/>{}</map>)",
            properties, layers));
}

std::string ruleLayer(const char* name, const char* cells)
{
    return fmt::format(R"(<layer name="{}" width="1" height="2"><data encoding="csv">{}</data></layer>)", name, cells);
}

RW_TEST(theTerrainBrushBlendsTheTilesAroundIt)
{
    LinkedCopy game(addHarbour);
    const tiled::WangSet beach = tiled::wangSetsOf(*game.project.tileset("shore")).at(0);
    const Id ground = game.layer("quay", "Ground");
    game.editAndSave(tiled::paintWang(game.project, "quay", ground, beach, {tiled::wangPointsOf(beach, {2, 1}), 2}));
    QCOMPARE(rowsIn(game.reopened(), "quay", "Ground").left(20), "026400/03fc00/019800");
    game.editAndSave(tiled::paintWang(game.project, "quay", ground, beach, {tiled::wangPointsOf(beach, {2, 1}), 1}));
    QCOMPARE(game.changedFiles(), QStringList());
}

RW_TEST(theTerrainBrushChoosesByProbability)
{
    LinkedCopy game(addHarbour);
    game.replaceInFile("art/shore.tsx", R"(tileid="6" wangid="0,1,0,2,0,2,0,1")",
                       R"(tileid="6" wangid="0,2,0,2,0,2,0,2")");
    game.replaceInFile("art/shore.tsx", "<wangsets>", R"(<tile id="6" probability="0.25"/><wangsets>)");
    const Project project = must(resizeRoom(game.reopened(), "market", {40, 40}));
    const tiled::WangSet beach = tiled::wangSetsOf(*project.tileset("shore")).at(0);
    tiled::WangStroke all{.color = 2, .seed = 1};
    CellSet::rectangle({0, 0, 41, 41}).forEach([&](Point corner) { all.points.push_back(corner * 2); });
    const QString rows = rowsIn(must(tiled::paintWang(project, "market", game.layer("market", "Ground"), beach, all)),
                                "market", "Ground");
    QCOMPARE(rows.count('6') + rows.count('f'), 1600);
    QVERIFY2(std::abs(rows.count('6') - 320) < 60, qPrintable(QString::number(rows.count('6'))));
}

RW_TEST(aWangSetsTilesAreTurnedWhereTheTilesetAllowsIt)
{
    const Scratch scratch;
    scratch.writeSheet("roads.png", 2, 1);
    Project project = must(importOne(scratch.write("roads.tsx", R"(<tileset name="roads" tilewidth="16" tileheight="16">
        <transformations hflip="0" vflip="0" rotate="1" preferuntransformed="1"/><image source="roads.png"/>
        <wangsets><wangset name="Roads" type="edge"><wangcolor name="road" color="#808080"/>
        <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/><wangtile tileid="1" wangid="1,0,0,0,1,0,0,0"/></wangset></wangsets></tileset>)"),
                                     siteOf({{"a", {3, 3}}})))
                          .project;
    const std::string rules = project.ruleSets.entry(0).first;
    project = must(addLayer(project, "a", {{1}, "Roads", TileLayer{.rules = rules}}));
    project = must(paintTerrain(project, "a", std::array{Point(0, 1), Point(1, 1), Point(2, 1)}, "road"));
    const TileCell middle = layerNamed(*baked(project).room("a"), "Roads").as<TileLayer>()->cells.at({1, 1});
    QVERIFY(middle.column == 1 && (middle.flips & flipDiagonal) != 0);
}

RW_TEST(ruleMapsRunOnCommandAndAroundWhatIsDrawn)
{
    LinkedCopy game(addHarbour);
    const Path rules = addRules(game, ruleLayer("input_Ground", "2,6") + ruleLayer("output_Shade", "0,16"));
    const RuleMaps maps = must(readRuleMaps(game.scratch / "own", game.project, "market", rules));
    const auto drawnAt = [&](const char* layer, Point cell) {
        return must(
                   automapRoom(game.project, "market", maps, game.ids, automap::Painted{layer, Rect::at(cell, {1, 1})}))
               != game.project;
    };
    QVERIFY(drawnAt("Ground", {1, 0}) && !drawnAt("Ground", {3, 3}) && !drawnAt("Other", {1, 0}));
    game.command({"room", "automap", "market", "--rules", qPath(rules)});
    QCOMPARE(rowsIn(game.project, "market", "Shade"), "..../.f../..../....");

    addRules(game, ruleLayer("input_Ground", "2,6"));
    VERIFY_CONTAINS(
        roomwright({"-C", "own", "room", "automap", "market", "--rules", qPath(rules)}, game.scratch.path()).err,
        "rules.tmx");
}

/// Where each tile is in the map's own coordinates, by layer.
QStringList tilesIn(const Room& room)
{
    QStringList tiles;
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* own = layer->as<TileLayer>())
            own->cells.forEachIn(room.cells(), [&](Point cell, TileCell stored) {
                const Tile tile = own->tileOf(stored);
                const Point at = cell + movedOrigin(room);
                tiles.append(
                    QString::fromStdString(fmt::format("{} {},{}: {} {},{} {}", layer->name, at.x, at.y, tile.tileset,
                                                       tile.key.column, tile.key.row, tile.flips)));
            });
    }
    tiles.sort();
    return tiles;
}

RW_TEST(tiledsOwnCasesOfAutomappingGiveItsResults)
{
    NEED_CORPUS();
    int cases = 0;
    for (const Path& file : must(listFiles(corpus() / "tiled"))) {
        const Path folder = "game" / file.parent_path();
        if (file.filename() != "map-result.tmx"
            || must(readFile(corpus() / "tiled" / file)).find("\"orthogonal\"") == std::string::npos)
            continue;
        LinkedCopy game(
            [&](const Scratch& scratch) { return addFromCorpus(scratch, "tiled") / file.parent_path() / "map.tmx"; });
        game.command({"room", "automap", "map", "--rules", qPath(folder / "rules.txt")});
        game.command({"import", "--in-place", qPath("game" / file)});
        const QString difference =
            firstDifference(tilesIn(*game.project.room("map-result")), tilesIn(*game.project.room("map")));
        QVERIFY2(difference.isEmpty(), qPrintable(qPath(file) + ": " + difference));
        ++cases;
    }
    QCOMPARE(cases, 13);
}

} // namespace
} // namespace rw::test
