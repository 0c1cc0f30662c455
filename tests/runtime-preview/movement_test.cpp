#include "core/geometry/quadtree.h"
#include "core/geometry/shapes.h"
#include "tests/support/dice.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

using namespace runtime;

constexpr double halfPlayer = 5;

Project twoRooms(Linking linking)
{
    return must(attach(siteOf({{"west", {8, 8}}, {"east", {8, 8}}}), keep, "east", {"west"}, linking));
}

Project withSpeed(const Project& project, int speed)
{
    return withRecord(project, "ActorStats", "player", fmt::format(R"({{"speed": {}}})", speed));
}

Vec walk(const Project& project, Point from, const Input& input, int steps = 300)
{
    return Played(project, from).hold(input, steps);
}

/// Walled all round, with a clear corner to start in.
Rows randomRows(Random& random, std::string_view marks)
{
    Rows rows(12, std::string(20, '#'));
    for (int y = 1; y < 11; ++y) {
        for (int x = 1; x < 19; ++x)
            rows[y][x] = (x > 2 || y < 8) && random.below(5) == 0 ? marks[random.below(marks.size())] : '.';
    }
    return rows;
}

Random anySeed()
{
    return {*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())};
}

RW_TEST(aSeamIsCrossedOnlyAlongALink)
{
    QCOMPARE(walk(twoRooms(Linking::TwoWay), {2, 2}, {.right = true}).x, 256 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::TwoWay), {12, 2}, {.left = true}).x, halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::None), {2, 2}, {.right = true}).x, 128 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::OneWay), {2, 2}, {.right = true}).x, 256 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::OneWay), {12, 2}, {.left = true}).x, 128 + halfPlayer);
    QCOMPARE(walk(must(setDepth(twoRooms(Linking::TwoWay), keep, "east", 1)), {2, 2}, {.right = true}).x,
             128 - halfPlayer);
}

RW_TEST(wallsAreSlidAlongAndSpeedComesFromTheRegistries)
{
    const Project project = withSpeed(sketched({"........#.", "~~~~~~~~#.", "........#."}), 120);
    QCOMPARE(walk(project, {0, 0}, {.right = true}, 30).x, 68.0);
    QCOMPARE(walk(project, {0, 1}, {.right = true}, 30).x, 38.0);
    QCOMPARE(walk(project, {7, 0}, {.right = true, .down = true}), Vec(128, 48) - halfPlayer);
}

RW_TEST(nothingTunnelsAtAnySpeed)
{
    QVERIFY(rc::check([] {
        Random random = anySeed();
        Rows rows = randomRows(random, "#");
        for (std::string& row : rows)
            row[14] = '#';
        const Project level = withSpeed(sketchedInFour(rows, {random.between(1, 19), random.between(1, 11)}),
                                        *rc::gen::element(96, 777, 9000, 1'000'000));
        for (const Project& project : {level, fromTheSide(level)}) {
            Played game(project, Point(1, 10));
            for (const InputRun& held : randomInput(random.next(), 300)) {
                game.hold(Input::of(held.keys), held.frames);
                const Rect cells = cellsUnder(enclosing(game.body().box().grown(-0.001)), Size(16));
                RC_ASSERT(cells.right() <= 14);
                for (int index = 0; index < cells.width * cells.height; ++index)
                    RC_ASSERT(rows.at(cells.y + index / cells.width).at(cells.x + index % cells.width) == '.');
            }
        }
    }));
}

RW_TEST(aLevelPlaysTheSameWholeOrCutIntoRooms)
{
    QVERIFY(rc::check([] {
        Random random = anySeed();
        const Rows rows = randomRows(random, "###/\\-H~");
        const int speed = *rc::gen::element(96, 300, 5000);
        const Point cut(random.between(1, 19), random.between(1, 11));
        for (const bool side : {false, true}) {
            const auto played = [&](const Project& project) {
                return Played(withSpeed(side ? fromTheSide(project) : project, speed), Point(1, 10));
            };
            Played whole = played(sketched(rows));
            Played parts = played(sketchedInFour(rows, cut));
            for (const InputRun& held : randomInput(random.next(), 400))
                RC_ASSERT(
                    (whole.hold(Input::of(held.keys), held.frames) == parts.hold(Input::of(held.keys), held.frames)));
        }
    }));
}

RW_TEST(randomInputNeverEntersAWallAcrossAnOffGridSeam)
{
    Project project = withSketch(sketched({"......", "..#..#", "......", ".#...."}), "finer",
                                 {".....", "#..#.", ".....", "#....", "..#.."}, {96, 7}, {12, 12});
    Played game(withSpeed(must(link(project, keep, {"room", "finer"})), 777));
    int across = 0;
    for (const InputRun& held : randomInput(5, 20'000)) {
        const Vec centre = game.hold(Input::of(held.keys), held.frames);
        for (const Vec corner : {Vec(-1, -1), Vec(1, -1), Vec(-1, 1), Vec(1, 1)}) {
            const Vec point = centre + corner * (halfPlayer - 0.001);
            QVERIFY(game.engine.level().roomAt(point, 0) >= 0
                    && game.engine.level().cellAt(point, 0, -1).shape() == TerrainShape::Open);
        }
        across += centre.x > 96 ? 1 : 0;
    }
    QVERIFY(across > 50);
}

RW_TEST(playStartsAtTheStartOrInTheLargestOpenArea)
{
    QCOMPARE(Played(withObject(twoRooms(Linking::TwoWay), "start", {1, 3}, "{}", "east")).body().position,
             Vec(152, 56));
    QCOMPARE(Played(sketched({"....##..."})).body().position, Vec(56, 8));
    QCOMPARE(Played(sketched({"....##..."}), Point(5, 0)).body().position, Vec(104, 8));
    const Project walled = sketched({"##"});
    VERIFY_CONTAINS(errorOf(startGame(stageOf(walled), runIn(walled))), "no open ground");
}

RW_TEST(aJumpRisesThreeAndAHalfTilesOrLessIfItIsLetGo)
{
    const auto heightOf = [](int held) {
        Played game(fromTheSide(sketched({".", ".", "#"})), Point(0, 1));
        game.hold({}, 5);
        double highest = 0;
        for (int step = 0; step < 60; ++step)
            highest = std::max(highest, 32 - (game.hold({.jump = step < held}, 1).y + 12));
        return game.feet() == 32 ? highest : -1;
    };
    QVERIFY(std::abs(heightOf(60) - 56) < 0.1);
    QVERIFY(heightOf(4) > 16 && heightOf(4) < 32);
}

RW_TEST(aJumpCrossesAGapOfFiveAndAFallLoses)
{
    const auto leap = [](int gap, int late) {
        Played game(fromTheSide(sketched({std::string(gap + 9, '.'), std::string(gap + 9, '.'),
                                          "####" + std::string(gap, '.') + "#####"})),
                    Point(0, 1));
        while (game.hold({.right = true}, 1).x < 70) {
        }
        game.hold({.right = true}, late);
        game.hold({.right = true, .jump = true}, 120);
        return game;
    };
    QCOMPARE(leap(5, 0).feet(), 32.0);
    QCOMPARE(leap(5, 4).feet(), 32.0);
    QCOMPARE(leap(5, 9).state().outcome, State::Outcome::Lost);
    Played fallen = leap(8, 0);
    QCOMPARE(fallen.state().outcome, State::Outcome::Lost);
    QCOMPARE(fallen.hold({.use = true}, 9), Vec(8, 20));
}

RW_TEST(aJumpPressedJustBeforeLandingCounts)
{
    Played game(fromTheSide(sketched({".", ".", ".", ".", "#"})), Point(0, 1));
    while (game.hold({}, 1).y < 44) {
    }
    game.hold({.jump = true}, 20);
    QVERIFY(game.feet() < 32);
}

RW_TEST(slopesAreWalkedUpAndDownWithoutLeavingTheGround)
{
    for (const int speed : {96, 900}) {
        Played game(withSpeed(fromTheSide(sketched({"..............", "..............", "..../#\\.......",
                                                    ".../###\\./\\...", "##############"})),
                              speed),
                    Point(0, 3));
        game.hold({}, 5);
        double highest = 64;
        for (int step = 0; step < 400; ++step) {
            game.hold({.left = step >= 200, .right = step < 200}, 1);
            QVERIFY(game.body().grounded);
            highest = std::min(highest, game.feet());
            QVERIFY(step != 199 || game.body().position == Vec(218, 52));
        }
        QCOMPARE(highest, 32.0);
        QCOMPARE(game.body().position, Vec(6, 52));
    }
}

RW_TEST(theHighSideOfASlopeIsAWall)
{
    Played game(fromTheSide(sketched({".....", ".....", "./...", "#####"})), Point(0, 2));
    game.hold({.right = true}, 40);
    QCOMPARE(game.hold({.left = true}, 60), Vec(38, 36));
}

RW_TEST(aLedgeIsJumpedOntoFromBelowAndDroppedThrough)
{
    Played game(fromTheSide(sketched({".", ".", "-", ".", ".", "#"})), Point(0, 4));
    game.hold({}, 5);
    game.hold({.jump = true}, 60);
    QCOMPARE(game.feet(), 32.0);
    game.hold({}, 1);
    game.hold({.down = true, .jump = true}, 60);
    QCOMPARE(game.feet(), 80.0);
}

RW_TEST(aLadderIsClimbedStoodOnAndClimbedDown)
{
    Played game(fromTheSide(sketched({"..", "..", "H#", "H.", "H.", "H.", "H.", "H.", "##"})), Point(0, 7));
    game.hold({.up = true}, 30);
    const double halfway = game.feet();
    game.hold({}, 30);
    QVERIFY(halfway < 100 && game.feet() == halfway);
    game.hold({.up = true}, 90);
    QCOMPARE(game.feet(), 32.0);
    game.hold({.down = true}, 120);
    QCOMPARE(game.feet(), 128.0);
}

RW_TEST(aSwimmerSinksSlowlyAndLeapsOut)
{
    Played game(fromTheSide(sketched({"...", "...", "~~#", "~~#", "~~#", "~~#", "~~#", "~~#", "###"})), Point(0, 4));
    QVERIFY(game.hold({}, 60).y < 68 + 24);
    game.hold({.right = true, .jump = true}, 200);
    game.hold({}, 60);
    QCOMPARE(game.feet(), 32.0);
}

RW_TEST(aPlatformCarriesItsRiderAlongItsPath)
{
    Project project = withObject(fromTheSide(sketched(Rows(10, "........"))), "path", {0, 0}, "{}", "room",
                                 {.id = {7}, .shape = Shape::Polyline, .points = {{0, 0}, {48, -36}}});
    Played game(withObject(project, "platform", {1, 7}, R"({"path": "0000000000000007", "speed": 60})"), Point(1, 6));
    const Vec start = game.hold({}, 1);
    QVERIFY(glm::distance(game.hold({}, 59), start + Vec(47.2, -35.4)) < 0.01);
    QVERIFY(glm::distance(game.hold({}, 61), start) < 0.01);
}

RW_TEST(aClampedEdgeLeaksAndANeighbourEdgeDoesNot)
{
    const Project project = fromTheSide(sketchedInFour({"....", "..##", "..##", "####"}, {2, 3}));
    QCOMPARE(walk(project, {0, 2}, {.right = true}, 60).x, 26.0);
    QVERIFY(walk(must(setEdgeMode(project, "1", Side::Left, EdgeMode::Clamp)), {0, 2}, {.right = true}, 25).x > 32);
}

RW_TEST(cratesArePushedAsFarAsAWallAndBounceByTheirMasses)
{
    const Project project = withObject(sketched({".......#"}), "spawn", {2, 0}, R"({"actor": "crate"})");
    Played game(project, Point(0, 0));
    QVERIFY(std::abs(game.hold({.right = true}, 200).x - (112 - 14 - halfPlayer)) < 0.01);

    Played rink(withObject(withRecord(project, "ActorStats", "crate", R"({"friction": 0})"), "spawn", {4, 0},
                           R"({"actor": "crate"})"),
                Point(0, 0));
    const std::span crates = std::span(rink.engine.game().state.entities).subspan(1);
    const bool firstIsLeft = crates[0].body.position.x < crates[1].body.position.x;
    crates[firstIsLeft ? 0 : 1].body.velocity.x = 100;
    rink.hold({}, 15);
    QCOMPARE(crates[firstIsLeft ? 0 : 1].body.velocity.x, 40.0);
    QCOMPARE(crates[firstIsLeft ? 1 : 0].body.velocity.x, 60.0);
}

RW_TEST(bothIndexesFindWhatASearchOfEverythingDoes)
{
    QVERIFY(rc::check([] {
        std::vector<Rect> rects;
        SpatialGrid grid;
        for (const Dice& dice : rollDice()) {
            rects.push_back({dice[0] - 128, dice[1] - 128, dice[2] % 70 + 1, dice[3] % 70 + 1});
            grid.add({toBox(rects.back()), static_cast<std::uint32_t>(rects.size() - 1)});
        }
        grid.build(32);
        const Quadtree tree(rects);
        using Pairs = std::multiset<std::pair<std::size_t, std::size_t>>;
        std::array<Pairs, 4> found;
        grid.forEachPair([&](std::size_t a, std::size_t b) { found[0].emplace(a, b); });
        for (std::size_t a = 0; a < rects.size(); ++a) {
            const auto noting = [a](Pairs& pairs) {
                return [&pairs, a](std::size_t b) { a < b ? void(pairs.emplace(a, b)) : void(); };
            };
            grid.forEachIn(toBox(rects[a]), 0, noting(found[1]));
            tree.forEachIn(rects[a], noting(found[2]));
            for (std::size_t b = 0; b < rects.size(); ++b)
                rects[a].overlaps(rects[b]) ? noting(found[3])(b) : void();
        }
        RC_ASSERT(std::ranges::count(found, found[3]) == 4);
    }));
}

RW_TEST(turningAndOverlapsAgreeWithPlainGeometry)
{
    for (const double angle : {-6.3, -1.0, 0.1, 3.0})
        QVERIFY(glm::distance(turned({2, 0}, angle), 2.0 * Vec(std::cos(angle), std::sin(angle))) < 1e-12);
    const std::vector<Vec> triangle{{0, 0}, {10, 0}, {0, 10}};
    QVERIFY(polygonOverlaps(triangle, {1, 1, 1, 1}) && polygonOverlaps(triangle, {-5, -5, 30, 30})
            && polygonOverlaps(triangle, {4, -5, 1, 30}));
    QVERIFY(!polygonOverlaps(triangle, {6, 6, 3, 3}));
}

} // namespace
} // namespace rw::test
