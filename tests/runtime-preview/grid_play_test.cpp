#include "core/edit/portal_edits.h"
#include "core/edit/room_edits.h"
#include "core/geometry/grid_shapes.h"
#include "core/terrain/cell_noise.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/presentation/draw_list.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/solver/solver.h"
#include "tests/support/games.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

Project withPointAt(const Project& project, const std::string& className, Point cell, const std::string& room = "room")
{
    return must(addObject(project, room,
                          {.id = freshIds().next(),
                           .className = className,
                           .shape = Shape::Point,
                           .position = project.room(room)->geometry().centreOf(cell)},
                          freshIds()));
}

Vec seenIn(const Played& game)
{
    return game.engine.level().seenAt(game.body().position, game.body().room);
}

RW_TEST(theKeysGoTheScreensWays)
{
    for (const GridGeometry& grid : slantedGrids({12, 12})) {
        Played game(withPointAt(siteOnGrid(grid), "start", {6, 6}));
        QCOMPARE(seenIn(game), grid.centreOf({6, 6}));
        game.hold({.right = true}, 10);
        QVERIFY2(seenIn(game).x > grid.centreOf({6, 6}).x + 10
                     && std::abs(seenIn(game).y - grid.centreOf({6, 6}).y) < 1e-6,
                 qPrintable(describe(grid)));
        game.hold({.up = true}, 10);
        QVERIFY2(seenIn(game).y < grid.centreOf({6, 6}).y - 8, qPrintable(describe(grid)));
    }
}

RW_TEST(nobodyGetsIntoAWallOverACliffOrOutOfTheRooms)
{
    for (std::uint64_t seed = 0; const GridGeometry& grid : slantedGrids({8, 8})) {
        Project project = withPointAt(siteOnGrid(grid, allSides[seed % 4]), "start", {2, 2});
        project = must(sculpt(withTerrainAt(project, {{1, 3}, {5, 1}}), "room", CellSet::rectangle({3, 3, 1, 2}),
                              Sculpt::Flatten, 2));
        Played game(project);
        std::set<std::tuple<int, int, int>> visited;
        for (const InputRun& held : randomInput(++seed, 12'000)) {
            for (int frame = 0; frame < held.frames; ++frame) {
                game.hold(runtime::Input::of(held.keys), 1);
                const NavGrid::Room& room = game.engine.level().room(game.body().room);
                const Point cell = room.cellAt(floored(game.body().position));
                QVERIFY2(room.cells().contains(cell) && !room.content->terrainAt(cell) && room.heightOf(cell) == 0,
                         qPrintable(describe(grid)));
                visited.emplace(game.body().room, cell.x, cell.y);
            }
        }
        QVERIFY2(visited.size() > 30, qPrintable(describe(grid)));
    }
}

RW_TEST(theSolverFindsAWayThatIsOneCellWideAndItsRunWins)
{
    for (const GridGeometry& grid : slantedGrids({7, 8})) {
        Project project =
            withPointAt(withPointAt(siteOnGrid(grid, Side::Bottom), "start", {1, 1}), "goal", {3, 4}, "other");
        std::vector<Point> way{{1, 1}};
        while (grid.cells().contains(way.back())) {
            // To whichever neighbour is lowest and, by turns, further to the right or the left.
            std::vector<Point> next(grid.sideCount());
            for (int side = 0; side < grid.sideCount(); ++side)
                next[side] = grid.neighbour(way.back(), side);
            way.push_back(std::ranges::max(next, {}, [&](Point cell) {
                return way.size() % 3 == 0 ? std::pair(cell.x, cell.y) : std::pair(cell.y, -std::abs(cell.x - 3));
            }));
        }
        project = must(paint(project, "room", project.room("room")->terrainLayer().id,
                             CellSet::rectangle(grid.cells()).without(CellSet::of(way)),
                             Pattern::repeating(Stamp::of(BrushCell{{}, "solid"}))));
        const runtime::Solution solution = must(runtime::Solver().solve(project, {Subject::Kind::Site, keep}));
        QVERIFY2(solution.finishable == true,
                 qPrintable(describe(grid) + ": " + QString::fromStdString(solution.reason)));
        QVERIFY(must(runtime::runPlaytest(stageOf(project), solution.witness.value())).passed);
        const Project cliff = must(sculpt(project, "other", CellSet::rectangle(grid.cells()), Sculpt::Flatten, 2));
        QVERIFY2(must(runtime::Solver().solve(cliff, {Subject::Kind::Site, keep})).finishable == false,
                 qPrintable(describe(grid)));
    }
}

RW_TEST(aPortalJoinsRoomsOfDifferentGridsThatLieOverEachOther)
{
    Project project =
        must(setGrid(siteOf({{"room", {4, 4}}, {"other", {4, 4}}}), "other", {Orientation::Isometric}, {32, 16}));
    project = must(addPortal(withPointAt(project, "start", {0, 0}), {"", "room", {2, 0}, "other", {1, 1}}, freshIds()));
    Played game(project);
    for (int frame = 0; frame < 60 && game.eventsOf("portal").empty(); ++frame)
        game.hold({.right = true}, 1);
    QCOMPARE(seenIn(game), project.room("other")->geometry().centreOf({1, 1}));
    game.hold({.right = true}, 100);
    QCOMPARE(game.engine.level().scene().rooms[game.body().room].room, "other");
}

RW_TEST(aSwordReachesUpAStepAndNotUpACliff)
{
    for (const int height : {1, 3}) {
        Project project = withPointAt(siteOnGrid(slantedGrids()[0]), "start", {2, 2});
        project = must(sculpt(project, "room", CellSet::rectangle({3, 0, 4, 6}), Sculpt::Flatten, height));
        project = withRecord(project, "ActorStats", "dummy", R"({"max_health": 1000, "speed": 0, "group": "enemy"})");
        project = must(addObject(project, "room",
                                 {.id = freshIds().next(),
                                  .className = "spawn",
                                  .shape = Shape::Point,
                                  .position = project.room("room")->geometry().centreOf({3, 2}),
                                  .properties = {{"actor", "row", "dummy"}}},
                                 freshIds()));
        Played game(project);
        game.hold({.right = true, .down = true}, 1);
        game.hold({.attack = true}, 30);
        QCOMPARE(game.eventsOf("damage").empty(), height == 3);
    }
}

RW_TEST(aPlatformerIsRefusedByTheRoomsName)
{
    const Project project = fromTheSide(siteOnGrid(slantedGrids()[0]));
    VERIFY_CONTAINS(errorOf(runtime::startGame(stageOf(project), runIn(project))), "'room' is isometric");
}

} // namespace
} // namespace rw::test
