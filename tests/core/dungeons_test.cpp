#include "core/base/random.h"
#include "core/check/problems.h"
#include "core/edit/dungeon_edits.h"
#include "core/navigation/path_finder.h"
#include "core/navigation/seam_faults.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

using Cell = Dungeon::Cell;

/// From the start, with the first so many doors open.
Array2D<std::uint8_t> reached(const Dungeon& dungeon, std::size_t opened)
{
    Array2D<std::uint8_t> seen(dungeon.cells.area);
    for (std::vector<Point> pending{dungeon.start}; !pending.empty();) {
        const Point cell = pending.back();
        pending.pop_back();
        if (dungeon.cells[cell] == Cell::Wall || std::ranges::count(std::span(dungeon.doors).subspan(opened), cell) > 0
            || std::exchange(seen[cell], 1) == 1)
            continue;
        for (const Side side : allSides)
            pending.push_back(cell + stepTo(side));
    }
    return seen;
}

QString hashOf(const DungeonOptions& options)
{
    const Dungeon dungeon = must(makeDungeon(options));
    std::string text(reinterpret_cast<const char*>(dungeon.cells.cells.data()), dungeon.cells.cells.size());
    for (const std::vector<Point>& points : {dungeon.keys, dungeon.doors, {dungeon.start, dungeon.goal}}) {
        for (const Point point : points)
            text += toText(point);
    }
    return QString::fromStdString(Id{}.derive(text).text());
}

RW_TEST(aThousandDungeonsAreConnectedAndFinishedInKeyOrder)
{
    Random random{1};
    for (int seed = 0; seed < 1000; ++seed) {
        const DungeonOptions options{.size = {random.between(30, 52), random.between(30, 44)},
                                     .seed = seed,
                                     .depth = random.between(3, 5),
                                     .smallestChamber = random.between(3, 5),
                                     .largestChamber = random.between(5, 12),
                                     .bias = random.between(1, 4),
                                     .deadEnds = random.between(0, 4),
                                     .locks = seed % 7};
        const Dungeon dungeon = must(makeDungeon(options));
        const auto locks = static_cast<std::size_t>(options.locks);
        QCOMPARE(dungeon.keys.size(), locks);
        for (std::size_t opened = 0; opened < locks; ++opened) {
            const Array2D<std::uint8_t> seen = reached(dungeon, opened);
            QVERIFY(seen[dungeon.keys[opened]] == 1
                    && seen[opened + 1 < locks ? dungeon.keys[opened + 1] : dungeon.goal] == 0);
        }
        const Array2D<std::uint8_t> all = reached(dungeon, locks);
        QVERIFY(std::ranges::equal(all.cells, dungeon.cells.cells,
                                   [](int seen, Cell cell) { return (seen == 1) == (cell != Cell::Wall); }));
        int deadEnds = 0;
        for (int index = 0; index < std::ssize(all.cells); ++index) {
            const Point cell(index % options.size.x, index / options.size.x);
            deadEnds +=
                all[cell] == 1
                        && std::ranges::count_if(allSides, [&](Side side) { return all[cell + stepTo(side)] == 1; })
                               == 1
                    ? 1
                    : 0;
        }
        QVERIFY(deadEnds <= options.deadEnds);
    }
}

RW_TEST(aMazeHasOneWayBetweenAnyTwoCells)
{
    const Dungeon maze = must(makeDungeon({.size = {21, 11}, .maze = true}));
    QCOMPARE(std::ranges::count(reached(maze, 0).cells, 1), 2 * 10 * 5 - 1);
    QVERIFY(maze.goal != maze.start);
}

RW_TEST(aSeedAlwaysGivesTheSameDungeon)
{
    QCOMPARE(hashOf({.seed = 7, .locks = 3}), "909335629bba8a2a");
    QCOMPARE(hashOf({.seed = -7, .maze = true}), "745c96686f513558");
}

RW_TEST(impossibleOptionsAreRefusedWithTheReason)
{
    VERIFY_CONTAINS(errorOf(makeDungeon({.size = {12, 12}})), "hold 1 chamber, and a dungeon needs 3");
    VERIFY_CONTAINS(errorOf(makeDungeon({.locks = 16})), "one with 16 locks needs 17");
    VERIFY_CONTAINS(errorOf(makeDungeon({.size = {9000, 30}})), "from 5 to 2048");
    VERIFY_CONTAINS(errorOf(makeDungeon({.smallestChamber = 9})), "from 9 to 8");
    VERIFY_CONTAINS(errorOf(makeDungeon({.margin = 1})), "margin");
    VERIFY_CONTAINS(errorOf(makeDungeon({.locks = -1})), "below 0");
}

RW_TEST(aSiteOfRoomsIsTheSameDungeonWithNoFaultySeam)
{
    const Dungeon dungeon = must(makeDungeon({.locks = 2}));
    IdSource ids(1);
    const Project project =
        must(addDungeonSite(must(addDungeonRoom(blankProject("test"), "whole", dungeon, ids)), "cut", dungeon, ids));
    QCOMPARE(findProblems(project).size(), 1U);
    QCOMPARE(findProblems(project)[0].message, "The room 'whole' is in no site, and no portal leads to it");
    std::vector<double> lengths;
    for (const Subject& subject : {Subject{Subject::Kind::Room, "whole"}, {Subject::Kind::Site, "cut"}}) {
        const Scene scene = must(sceneOf(project, subject));
        const NavGrid ways(scene, Resolver(project));
        const auto spot = [&](Point cell) { return ways.spotAt(scene.at(cell * 16) - scene.rooms.data(), cell * 16); };
        lengths.push_back(
            PathFinder().route(ways, spot(dungeon.start), spot(dungeon.goal), Moves::Four).value().length);
        QVERIFY(seamFaults(Resolver(project), scene, scene.bounds).empty());
        QCOMPARE(scene.bounds, (Rect{0, 0, 48 * 16, 36 * 16}));
    }
    QCOMPARE(lengths[0], lengths[1]);
    QCOMPARE(project.site("cut")->instances.size(), 16U);
}

} // namespace
} // namespace rw::test
