#include "core/base/random.h"
#include "core/navigation/path_finder.h"
#include "core/navigation/seam_faults.h"
#include "tests/support/dice.h"
#include "tests/support/plain_terrain.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

#include <glm/geometric.hpp>

namespace rw::test {
namespace {

/// Rows of hexadecimal digits, as the whole site shows them. Its rooms must share one grid.
Rows navmaskOf(const Project& project, std::optional<EdgeMode> mode = {}, const std::string& only = {})
{
    const Scene scene = keepOf(project);
    Rows rows;
    for (const SceneRoom& room : scene.rooms) {
        const Navmask mask(Resolver(project), scene, room, mode);
        const Array2D<std::uint8_t> flags = mask.flagsIn(mask.ground().cells());
        for (int index = 0; index < std::ssize(flags.cells) && (only.empty() || room.room == only); ++index) {
            const Point cell = (only.empty() ? room.bounds.origin() / 16 : Point{})
                               + Point(index % flags.area.width, index / flags.area.width);
            rows.resize(std::max<std::size_t>(rows.size(), cell.y + 1));
            rows[cell.y].resize(std::max<std::size_t>(rows[cell.y].size(), cell.x + 1));
            rows[cell.y][cell.x] = "0123456789abcdef"[flags.cells[index]];
        }
    }
    return rows;
}

Rows randomRows(std::string_view marks, int widest)
{
    Random random{*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())};
    Rows rows(random.between(2, 12), std::string(random.between(2, widest), '.'));
    const double density = random.real(0, 0.5);
    for (std::string& row : rows)
        std::ranges::generate(row, [&] { return random.real() < density ? marks[random.below(marks.size())] : '.'; });
    return rows;
}

Point randomCell(const Rows& rows, int least = 0)
{
    return {*rc::gen::resize(100, rc::gen::inRange<int>(least, static_cast<int>(rows[0].size()))),
            *rc::gen::resize(100, rc::gen::inRange<int>(least, static_cast<int>(rows.size())))};
}

NavCell spotOf(const NavGrid& ways, const Scene& scene, Point cell)
{
    return ways.spotAt(scene.at(cell * 16) - scene.rooms.data(), cell * 16);
}

std::vector<SeamFault> faultsOf(const Project& project, const Scene& scene)
{
    return seamFaults(Resolver(project), scene, scene.bounds);
}

RW_TEST(openAndClampedEdgesGiveTheirOwnFlags)
{
    const Project project = sketched({"...", "##.", "###"});
    QCOMPARE(navmaskOf(project, EdgeMode::Open), (Rows{"000", "930", "c47"}));
    QCOMPARE(navmaskOf(project, EdgeMode::Clamp), (Rows{"000", "130", "001"}));
    QCOMPARE(navmaskOf(sketched({"/#\\", "\\#/", "###"}), EdgeMode::Clamp), (Rows{"000", "0a0", "000"}));
}

RW_TEST(cuttingTerrainIntoRoomsChangesNoFlag)
{
    QVERIFY(rc::check([] {
        const Rows rows = randomRows("####/\\-", 24);
        RC_ASSERT(navmaskOf(sketchedInFour(rows, randomCell(rows, 1))) == navmaskOf(sketched(rows)));
    }));
}

RW_TEST(aSideThatIsOnlyPartlyCoveredIsFlagged)
{
    const Project finer = withSketch(sketched({"#", "#", "#"}), "finer", {"#", "#", "#", "#", "."}, {16, 4}, {8, 8});
    QCOMPARE(navmaskOf(finer, {}, "room"), (Rows{"b", "8", "e"}));
    QCOMPARE(navmaskOf(must(setDepth(finer, keep, "finer", 1)), {}, "room"), (Rows{"b", "a", "e"}));
}

RW_TEST(phantomWallsAndLeaksAreFoundAndFixed)
{
    const Project project = sketchedInFour({"....", ".#..", "####", "####", "...."}, {2, 4});
    for (const auto& [mode, area] :
         {std::pair(EdgeMode::Open, Rect{32, 32, 1, 32}), {EdgeMode::Clamp, {32, 16, 1, 16}}}) {
        Project faulty = must(setEdgeMode(project, "0", Side::Right, mode));
        faulty = must(unlink(must(unlink(faulty, keep, "0", "2")), keep, "1", "3"));
        const Scene scene = keepOf(faulty);
        const std::vector<SeamFault> faults = faultsOf(faulty, scene);
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults[0].kind, mode == EdgeMode::Open ? SeamFault::Kind::PhantomWall : SeamFault::Kind::Leak);
        QCOMPARE(faults[0].area, area);
        QVERIFY(faultsOf(must(faults[0].fix(faulty)), scene).empty());
    }
}

RW_TEST(aWalledUpLinkGetsTheDoorwayThatTakesLeastDigging)
{
    Project project =
        withSketch(sketched({".##", "..#", ".##"}), "finer", {"#.", "#.", "#.", "#.", "..", ".."}, {48, 0}, {8, 8});
    project = must(link(project, keep, {"room", "finer"}));
    const Scene scene = keepOf(project);
    const Project fixed = must(faultsOf(project, scene).at(0).fix(project));
    QCOMPARE(solidCells(*fixed.room("room")), ".##/..#/...");
    QVERIFY(faultsOf(fixed, scene).empty());
}

RW_TEST(pathsAreAsShortAsPlainSearchFindsWholeOrCutIntoRooms)
{
    QVERIFY(rc::check([] {
        Rows rows = randomRows("#", 150);
        if (*rc::gen::arbitrary<bool>()) {
            const Rows wide = std::exchange(rows, Rows(rows[0].size(), std::string(rows.size(), '.')));
            for (std::size_t index = 0; index < rows.size() * wide.size(); ++index)
                rows[index / wide.size()][index % wide.size()] = wide[index % wide.size()][index / wide.size()];
        }
        const Point from = randomCell(rows);
        const Point to = randomCell(rows);
        PathFinder finder;
        for (const Project& project : {sketched(rows), sketchedInFour(rows, randomCell(rows, 1))}) {
            const Scene scene = keepOf(project);
            const NavGrid ways(scene, Resolver(project));
            for (const Moves moves : {Moves::Four, Moves::Eight}) {
                const double expected = plainPathLength(rows, from, to, moves == Moves::Eight);
                const std::optional<Route> route =
                    finder.route(ways, spotOf(ways, scene, from), spotOf(ways, scene, to), moves);
                RC_ASSERT(std::abs((route ? route->length : -1) - expected) < 1e-6);
                double drawn = 0;
                for (std::size_t index = 1; route && index < route->spots.size(); ++index)
                    drawn +=
                        glm::distance(ways.centreOf(route->spots[index - 1]), ways.centreOf(route->spots[index])) / 16;
                RC_ASSERT(std::abs(drawn - std::max(expected, 0.0)) < 1e-6);
                finder.spread(ways, spotOf(ways, scene, from), moves, 1e9);
                RC_ASSERT(std::abs(finder.distanceTo(ways, spotOf(ways, scene, to)).value_or(-1) - expected) < 1e-6);
            }
        }
    }));
}

RW_TEST(pathsAndSightCrossASeamOnlyTheWayOfItsLink)
{
    Project project = withSketch(sketched({"..", ".."}), "finer", {"...#", "...#", "...."}, {32, 4}, {8, 8});
    project = must(link(project, keep, {"room", "finer", false}));
    const Scene scene = keepOf(project);
    const NavGrid ways(scene, Resolver(project));
    const NavCell left = spotOf(ways, scene, {0, 0});
    const NavCell right = spotOf(ways, scene, {3, 1});
    QVERIFY(PathFinder().route(ways, left, right, Moves::Eight));
    QVERIFY(!PathFinder().route(ways, right, left, Moves::Eight));
    QCOMPARE(ways.firstHit(left.room, {8, 8}, {108, 8})->distance, 48.0);
    QCOMPARE(ways.firstHit(left.room, {8, 8}, {108, 8})->spot, (NavCell{right.room, {3, 0}}));
    QVERIFY(!ways.firstHit(left.room, {8, 8}, {60, 26}));
    QCOMPARE(ways.firstHit(right.room, {48, 24}, {0, 24})->distance, 16.0);
}

RW_TEST(everyBenchmarkQueryHasItsKnownLength)
{
    NEED_CORPUS();
    for (const char* name : {"arena.map", "8room_000.map", "maze512-32-0.map"}) {
        const PathBenchmark benchmark = readPathBenchmark(corpus() / "pathfinding" / name);
        const Project project = sketched(benchmark.rows);
        const NavGrid ways(keepOf(project), Resolver(project));
        PathFinder finder;
        QVERIFY(benchmark.queries.size() > 100);
        for (const auto& [from, to, length] : benchmark.queries)
            QVERIFY(std::abs(finder.route(ways, {0, from}, {0, to}, Moves::Eight).value().length - length)
                    <= 1e-5 * length);
    }
}

} // namespace
} // namespace rw::test
