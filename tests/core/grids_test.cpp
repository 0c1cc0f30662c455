#include "core/edit/cell_search.h"
#include "core/edit/patch_edits.h"
#include "core/edit/room_resize.h"
#include "core/geometry/grid_shapes.h"
#include "core/geometry/shapes.h"
#include "core/layout/seams.h"
#include "core/merge/merging.h"
#include "core/model/turning.h"
#include "core/navigation/navmask_text.h"
#include "core/navigation/path_finder.h"
#include "core/resolve/auto_tiles.h"
#include "core/store/project_files.h"
#include "core/terrain/rule_wizard.h"
#include "tests/support/games.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QTest>

#include <deque>
#include <glm/geometric.hpp>

namespace rw::test {
namespace {

#define ON_GRID(condition) QVERIFY2(condition, qPrintable(describe(grid)))

std::vector<Point> allOf(const CellSet& cells)
{
    std::vector<Point> all;
    cells.forEach([&all](Point cell) { all.push_back(cell); });
    return all;
}

std::vector<Point> randomCells(const GridGeometry& grid, std::uint64_t seed, double share)
{
    std::vector<Point> cells = allOf(CellSet::rectangle(grid.cells()));
    std::erase_if(cells, [&](Point cell) { return cellNoise(seed, cell) >= share; });
    return cells;
}

/// Where the cells are seen, from the first of them.
std::vector<Vec> shapeOf(const GridGeometry& grid, const CellSet& cells)
{
    std::vector<Vec> centres;
    cells.forEach([&](Point cell) { centres.push_back(grid.centreOf(cell)); });
    std::ranges::sort(centres, {}, [](Vec centre) { return std::pair(centre.y, centre.x); });
    for (const Vec first = centres.front(); Vec & centre : centres)
        centre -= first;
    return centres;
}

CellSet solidIn(const Project& project)
{
    std::vector<Point> cells;
    project.room("room")->terrain().cells.forEachIn(project.room("room")->cells(),
                                                    [&](Point cell, int) { cells.push_back(cell); });
    return CellSet::of(cells);
}

RW_TEST(aCellsCentrePicksItAndNeighboursShareASide)
{
    std::vector<GridGeometry> grids = slantedGrids();
    grids.push_back({{Orientation::Hexagonal, StaggerAxis::X, StaggerIndex::Even, 5}, {15, 13}, {4, 4}});
    grids.push_back({{}, {16, 8}, {4, 4}});
    for (const GridGeometry& grid : grids) {
        for (const Point cell : allOf(CellSet::rectangle(grid.cells().grown(3)))) {
            const std::vector<Vec> outline = grid.outlineOf(cell);
            ON_GRID(grid.cellAt(grid.centreOf(cell)) == cell && grid.fromAxial(grid.toAxial(cell)) == cell);
            ON_GRID(grid.cellOnGround(floored(grid.toGround(grid.centreOf(cell)))) == cell);
            ON_GRID(grid.toPicture(grid.groundOf(cell).centre()) == grid.centreOf(cell));
            ON_GRID(grid.cellsUnder(grid.boxOf(cell)).contains(cell));
            ON_GRID(!grid.cells().contains(cell)
                    || Rect::at({}, grid.groundSize()).united(grid.groundOf(cell)).size() == grid.groundSize());
            for (int side = 0; side < grid.sideCount(); ++side) {
                const Point other = grid.neighbour(cell, side);
                ON_GRID(grid.neighbour(other, grid.oppositeSide(side)) == cell);
                ON_GRID(outline[(side + 1) % outline.size()] == grid.outlineOf(other)[grid.oppositeSide(side)]);
                ON_GRID(grid.cellAt(glm::mix(outline[side], grid.centreOf(cell), 0.05)) == cell);
            }
        }
    }
}

RW_TEST(aLineHasNoGapAndAFillStopsAtOne)
{
    for (const GridGeometry& grid : slantedGrids({12, 12})) {
        const std::vector<Point> line = cellsAlong(grid, {3, 0}, {8, 11});
        ON_GRID(line.front() == Point(3, 0) && line.back() == Point(8, 11));
        const CellSet ring = rimOf(grid, cellsAround(grid, {6, 6}, 2));
        const Project project = withTerrainAt(siteOnGrid(grid), allOf(ring));
        const CellSet inside = connectedCells(*project.room("room"), project.room("room")->terrainLayer(), {6, 6});
        ON_GRID(inside == cellsAround(grid, {6, 6}, 2).without(ring));
        const Project walled = withTerrainAt(siteOnGrid(grid), line);
        ON_GRID(!connectedCells(*walled.room("room"), walled.room("room")->terrainLayer(), {0, 6}).contains({11, 6}));
    }
}

RW_TEST(stampsAndMovedCellsKeepTheirShapeOnOddAndEvenRows)
{
    for (const GridGeometry& grid : slantedGrids({14, 14})) {
        for (const Point first : {Point(2, 2), Point(3, 3)}) {
            const CellSet own =
                CellSet::of(std::vector{first, first + Point(1, 0), first + Point(0, 1), first + Point(1, 2)});
            const Project painted = withTerrainAt(siteOnGrid(grid), allOf(own));
            const Id layer = painted.room("room")->terrainLayer().id;
            Stamp stamp = Stamp::lifted(painted.room("room")->terrainLayer(), own, grid);
            const auto stamped = [&](Point at) {
                return solidIn(must(paint(siteOnGrid(grid), "room", layer, stamp.blockAt(at, grid),
                                          Pattern::repeating(stamp, at, grid))));
            };
            for (const Point at : {Point(6, 6), Point(7, 6), Point(6, 7)}) {
                ON_GRID(shapeOf(grid, stamped(at)) == shapeOf(grid, own));
                ON_GRID(shapeOf(grid, solidIn(must(moveRegion(painted, "room", {own, grid.tile, {layer}}, at - first))))
                        == shapeOf(grid, own));
            }
            for (int turn = 0; turn < grid.sideCount(); ++turn) {
                ON_GRID((shapeOf(grid, stamped({6, 6})) == shapeOf(grid, own)) == (turn == 0));
                stamp = stamp.turned(Turn::Clockwise, grid);
            }
            ON_GRID(shapeOf(grid, stamped({6, 6})) == shapeOf(grid, own));
        }
    }
}

RW_TEST(aHexagonsTileTurnsThroughTiledsSixStates)
{
    Flips flips = 0;
    const Flips half = flipHorizontal | flipVertical;
    for (const int wanted : {+flipDiagonal, +turnThird, +half, half | flipDiagonal, half | turnThird, 0}) {
        flips = turnedFlips(Lattice::PointyHexagons, flips, Turn::Clockwise);
        QCOMPARE(flips, wanted);
    }
    // Mirrored, a turn to the right is one to the left.
    QCOMPARE(turnedFlips(Lattice::PointyHexagons, flipDiagonal, Turn::FlipHorizontally), flipVertical | turnThird);
}

RW_TEST(attachedRoomsAreInStepAndStayThereWhenOneIsResized)
{
    for (const GridGeometry& grid : slantedGrids({7, 5})) {
        for (const Side side : allSides) {
            const Project attached = siteOnGrid(grid, side, 2 * grid.pitch()[axisAlong(side)] + 3);
            for (const Project& project : {attached, must(moveRoomEdges(attached, "room", {-1, -3, 9, 9}))}) {
                const Scene scene = must(sceneOf(project, {Subject::Kind::Site, keep}));
                const SceneRoom& own = *scene.find({"", "room"});
                const SceneRoom& other = *scene.find({"", "other"});
                ON_GRID(scene.overlaps.empty() && own.touching.size() == 1);
                ON_GRID(seamBetween(own.footprint(), other.footprint()).value().side == side);
                ON_GRID((&own < &other) == (side == Side::Right || side == Side::Bottom));
                for (const Point cell : allOf(CellSet::rectangle(other.grid.cells()))) {
                    const Vec seen = Vec(other.bounds.origin() - own.bounds.origin()) + other.grid.centreOf(cell);
                    const Point same = own.grid.cellAt(seen);
                    ON_GRID(own.grid.centreOf(same) == seen && !own.grid.cells().contains(same));
                    ON_GRID(own.grid.groundOf(same).moved(own.ground().origin())
                            == other.grid.groundOf(cell).moved(other.ground().origin()));
                }
            }
        }
    }
    const Project mixed =
        must(setGrid(siteOf({{"room", {4, 4}}, {"other", {4, 4}}}), "room", {Orientation::Isometric}, {32, 16}));
    VERIFY_CONTAINS(errorOf(attach(mixed, keep, "other", {.parent = "room"}, Linking::TwoWay)), "portal");
}

RW_TEST(cellsAndObjectsStayWhereTheyAreSeenWhenAnEdgeMoves)
{
    for (const GridGeometry& grid : slantedGrids()) {
        const Project before = withObject(
            must(sculpt(siteOnGrid(grid), "room", CellSet::rectangle({2, 2, 1, 1}), Sculpt::Raise)), "goal", {3, 2});
        const Project after = must(moveRoomEdges(before, "room", {-1, -3, 9, 10}));
        const Vec moved(boundsOf(after, "room").origin());
        ON_GRID(moved + after.room("room")->relief().centreOf({3, 5})
                == before.room("room")->relief().centreOf({2, 2}));
        const auto goalOf = [](const Project& project) {
            return layerNamed(*project.room("room"), "Objects").as<ObjectLayer>()->objects[0]->position;
        };
        ON_GRID(moved + goalOf(after) == goalOf(before));
        ON_GRID(must(readRoom(fileText(*after.room("room")), "room")) == *after.room("room"));
    }
}

/// Breadth first, by where cells are seen and nothing else.
std::map<std::pair<double, double>, int> plainDistances(const Project& project, const GridGeometry& grid, Vec from)
{
    std::map<std::pair<double, double>, int> heights;
    for (const auto& [name, room] : project.rooms) {
        for (const Point cell : allOf(CellSet::rectangle(room->cells()))) {
            const Vec seen = Vec(boundsOf(project, name).origin()) + room->geometry().centreOf(cell);
            if (room->terrain().at(cell).empty())
                heights[{seen.x, seen.y}] = room->heights.cells.at(cell);
        }
    }
    std::map<std::pair<double, double>, int> distances{{{from.x, from.y}, 0}};
    for (std::deque<Vec> waiting{from}; !waiting.empty(); waiting.pop_front()) {
        const std::pair here(waiting.front().x, waiting.front().y);
        for (int side = 0; side < grid.sideCount(); ++side) {
            const Vec next = waiting.front() + grid.centreOf(grid.neighbour({}, side)) - grid.centreOf({});
            if (heights.contains({next.x, next.y}) && std::abs(heights[{next.x, next.y}] - heights.at(here)) <= 1
                && distances.try_emplace({next.x, next.y}, distances[here] + 1).second)
                waiting.push_back(next);
        }
    }
    return distances;
}

RW_TEST(aPathIsAsShortAsAPlainSearchsAcrossSeamsAndCliffs)
{
    std::vector<GridGeometry> grids = slantedGrids({8, 7});
    grids.push_back({{}, {16, 16}, {8, 7}});
    std::size_t reached = 0;
    for (std::uint64_t seed = 0; const GridGeometry& grid : grids) {
        for (const Side side : allSides) {
            Project project = siteOnGrid(grid, side, grid.pitch()[axisAlong(side)]);
            for (const char* name : {"room", "other"}) {
                project = withTerrainAt(project, randomCells(grid, ++seed, 0.15), "solid", name);
                for (int times = 0; times < 2; ++times)
                    project = must(sculpt(project, name, CellSet::of(randomCells(grid, ++seed, 0.25)), Sculpt::Raise));
            }
            project = withTerrainAt(project, {{3, 3}}, "");
            const Scene scene = must(sceneOf(project, {Subject::Kind::Site, keep}));
            const NavGrid ways(scene, Resolver(project));
            const auto plain = plainDistances(project, grid, grid.centreOf({3, 3}));
            for (std::size_t room = 0; room < 2; ++room) {
                for (const Point cell : allOf(CellSet::rectangle(grid.cells()))) {
                    const Vec seen = Vec(scene.areas[room].origin()) + grid.centreOf(cell);
                    const auto route =
                        PathFinder().route(ways, {scene.indexOf.at({"", "room"}), {3, 3}}, {room, cell}, Moves::Four);
                    ON_GRID(route.has_value() == plain.contains({seen.x, seen.y}));
                    ON_GRID(!route || route->length == plain.at({seen.x, seen.y}));
                    reached += route && scene.rooms[room].room == "other" ? 1 : 0;
                }
            }
        }
    }
    QVERIFY(reached > 1000);
}

RW_TEST(theNavmaskHasSixSidesAndCliffsAndWallsStopSight)
{
    const GridGeometry hexagons{{Orientation::Hexagonal, StaggerAxis::Y, StaggerIndex::Odd, 16}, {28, 32}, {4, 3}};
    const auto rowsIn = [](const Project& project) {
        const Scene scene = must(sceneOf(project, {Subject::Kind::Site, keep}));
        return QString::fromStdString(rowsOf(Navmask(Resolver(project), scene, scene.rooms[0]))[1]);
    };
    QCOMPARE(rowsIn(withTerrainAt(siteOnGrid(hexagons), {{1, 1}, {2, 1}})), "003d2f00");
    QCOMPARE(rowsIn(must(sculpt(siteOnGrid(hexagons), "room", CellSet::rectangle({1, 1, 1, 1}), Sculpt::Flatten, 2))),
             "023f1000");
    for (const GridGeometry& grid : slantedGrids({9, 9})) {
        const Point wall = grid.neighbour({4, 4}, 1);
        const auto sees = [&](const Project& project) {
            const NavGrid ways(must(sceneOf(project, {Subject::Kind::Site, keep})), Resolver(project));
            return !ways.firstHit(0, ways.centreOf({0, {4, 4}}), ways.centreOf({0, grid.neighbour(wall, 1)}));
        };
        ON_GRID(sees(siteOnGrid(grid)) && !sees(withTerrainAt(siteOnGrid(grid), {wall})));
        ON_GRID(!sees(must(sculpt(siteOnGrid(grid), "room", CellSet::of(std::vector{wall}), Sculpt::Flatten, 3))));
    }
}

RW_TEST(rulesGoByTheGridsNeighboursInAnyPartOfARoom)
{
    for (const GridGeometry& grid : slantedGrids({40, 37})) {
        IdSource ids(1);
        const bool isHexagonal = grid.style.isHexagonal();
        const RuleSet rules{.id = {1},
                            .name = "rules",
                            .rules = isHexagonal
                                         ? rulesFromBlock(hexagonLayouts()[0], grid.lattice(), {"art"}, "water", ids)
                                         : rulesFromBlock(blockLayouts()[0], {"art"}, "water", ids),
                            .lattice = grid.lattice()};
        const Project wet = withTerrainAt(siteOnGrid(grid), randomCells(grid, 1, 0.5), "water");
        Room room = *wet.room("room");
        room.layers[1] = Layer{.id = {2}, .content = TileLayer{.rules = "rules"}};
        const auto resolved = Resolver(wet.with(room).with(rules)).room("room");
        const Array2D<TileCell> tiles = shownTiles(*resolved, resolved->layers[1], {2, 3, 35, 31}).tiles;
        for (const Point cell : allOf(CellSet::rectangle(tiles.area))) {
            const TileCell tile = tiles[cell];
            ON_GRID((tile.source != 0) == !room.terrain().at(cell).empty());
            for (int side = 0; side < grid.sideCount() && tile.source != 0; ++side) {
                const int turn = hexagonTurnOf(tile.flips) + ((tile.flips & flipVertical) != 0 ? 3 : 0);
                const bool shows =
                    isHexagonal
                        ? (hexagonLayouts()[0].sides[tile.row * 7 + tile.column] >> (side + 6 - turn) % 6 & 1) != 0
                        : blockLayouts()[0].isFilled({tile.column, tile.row}, sidesOf(Lattice::Diamonds)[side]);
                ON_GRID(shows == !room.terrain().at(grid.neighbour(cell, side)).empty());
            }
        }
    }
}

RW_TEST(aFullRoomIsReadAsItWasSaved)
{
    for (const GridGeometry& grid : slantedGrids({5, 12})) {
        const Project project = withTerrainAt(siteOnGrid(grid), {{0, 0}, {4, 0}, {0, 11}, {4, 11}});
        const Room room = *must(sculpt(project, "room", CellSet::rectangle({3, 10, 2, 2}), Sculpt::Raise)).room("room");
        QVERIFY2(must(readRoom(fileText(room), "room")) == room, qPrintable(describe(grid)));
    }
}

Project raised(const Project& project, Point cell, int level)
{
    return must(sculpt(project, "room", CellSet::of({&cell, 1}), Sculpt::Flatten, level));
}

RW_TEST(heightsMergeCellByCellAndMoveWithASelection)
{
    const Project base = siteOnGrid(slantedGrids()[2]);
    const Project ours = raised(raised(base, {0, 0}, 1), {2, 2}, 2);
    const Project theirs = raised(raised(base, {1, 0}, 3), {2, 2}, 4);
    Json conflicts = Json::array();
    const Room merged = must(mergeRooms(*base.room("room"), *ours.room("room"), *theirs.room("room"), conflicts));
    QVERIFY(merged.heights == raised(ours, {1, 0}, 3).room("room")->heights);
    QCOMPARE(conflicts.items().size(), 1U);
    QCOMPARE(withTheirCells(merged, conflicts.items()[0]).heights.cells.at({2, 2}), 4);

    Region region{CellSet::rectangle({2, 2, 1, 1}), merged.tileSize};
    for (const Shared<Layer>& layer : merged.layers)
        region.layers.push_back(layer->id);
    QVERIFY(must(moveRegion(ours, "room", region, {1, 1})).room("room")->heights
            == raised(raised(base, {0, 0}, 1), {3, 3}, 2).room("room")->heights);
}

RW_TEST(anObjectAddedOnOneBranchIsInItsCellOnTheGridThatAnotherChose)
{
    const Project base = siteOf({{"room", {7, 6}}});
    const GridGeometry grid = slantedGrids()[0];
    const Project ours = must(setGrid(base, "room", grid.style, grid.tile));
    const Project theirs = must(
        addObject(base, "room", {.id = freshIds().next(), .shape = Shape::Point, .position = {24, 8}}, freshIds()));
    Json conflicts = Json::array();
    std::vector<Vec> places;
    forEachObject(must(mergeRooms(*base.room("room"), *ours.room("room"), *theirs.room("room"), conflicts)),
                  [&](const Layer&, const Object& object) { places.push_back(object.position); });
    QVERIFY(conflicts.empty() && places == std::vector{grid.centreOf({1, 0})});
}

RW_TEST(aPlaytestStartsInTheSameCellAfterAResize)
{
    for (const GridGeometry& grid : slantedGrids()) {
        const Project project =
            siteOnGrid(grid).with(Playtest{.name = "walk", .room = "room", .position = grid.groundOf({3, 3}).centre()});
        const auto startIn = [](const Project& resized) {
            return resized.room("room")->geometry().cellOnGround(
                floored((*resized.playtests.find("walk"))->position.value()));
        };
        QCOMPARE(startIn(must(resizeRoom(project, "room", {11, 9}))), Point(3, 3));
        QCOMPARE(startIn(must(moveRoomEdges(project, "room", {-1, -3, 9, 9}))), Point(4, 6));
        QCOMPARE(startIn(must(setGrid(project, "room", {}, {8, 8}))), Point(3, 3));
    }
}

RW_TEST(heightsAreSculptedPickedGrownAndRefusedWhenBad)
{
    const GridGeometry grid = slantedGrids()[0];
    const CellSet peak = CellSet::rectangle({3, 3, 1, 1});
    const Project high = must(sculpt(siteOnGrid(grid), "room", peak, Sculpt::Flatten, 10));
    const Relief relief = high.room("room")->relief();
    QCOMPARE(relief.centreOf({3, 3}), grid.centreOf({3, 3}) - Vec(0, 80));
    QCOMPARE(relief.cellAt(relief.centreOf({3, 3})), Point(3, 3));
    QCOMPARE(relief.cellAt(grid.centreOf({2, 2})), Point(3, 3));
    QCOMPARE(must(sculpt(high, "room", peak, Sculpt::Smooth)).room("room")->heights.cells.at({3, 3}), 2);
    QCOMPARE(must(sculpt(high, "room", peak, Sculpt::Lower)).room("room")->heights.cells.at({3, 3}), 9);
    VERIFY_CONTAINS(errorOf(growHeights(high, "room", 4)), "biome");
    const Heights grown = must(growHeights(loadSample("top-down"), "deep_wood", 4)).room("deep_wood")->heights;
    QVERIFY(grown.highest() >= 2 && grown.highest() <= 4);

    const QString text = QString::fromStdString(fileText(*high.room("room")));
    VERIFY_CONTAINS(text, "\"0*3 10\"");
    for (const auto& [bad, cause] :
         {std::pair("0*3 64", "from 0 to 63"), {"1*8", "longer than"}, {"0 x", "'x' in row 3"}})
        VERIFY_CONTAINS(errorOf(readRoom(QString(text).replace("0*3 10", bad).toStdString(), "room")), cause);
}

} // namespace
} // namespace rw::test
