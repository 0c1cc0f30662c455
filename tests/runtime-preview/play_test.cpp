#include "core/edit/paint_edits.h"
#include "core/edit/registry_edits.h"
#include "core/geometry/shapes.h"
#include "runtime-preview/gameplay/start.h"
#include "tests/support/sample_project.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

using namespace runtime;

constexpr double halfPlayer = 5;

Project twoRooms(Linking linking)
{
    return must(attach(siteOf({{"west", {8, 8}}, {"east", {8, 8}}}), keep, "east", {"west"}, linking));
}

Project withWall(const Project& project, const std::string& room, Point from, Point to,
                 const std::string& type = "stone_wall")
{
    return must(paintTerrain(project, room, cellsAlong(from, to), type));
}

Project withSpeed(const Project& project, int speed)
{
    return must(setCell(project, "ActorStats", 0, 4, speed));
}

Project fromTheSide(Project project)
{
    project.settings = Settings{.movement = Movement::Platformer};
    return project;
}

Result<Engine> tryToStart(const Project& project, const std::optional<Vec>& at)
{
    return startGame(must(sceneOf(project, {Subject::Kind::Site, keep})), Resolver(project), {at});
}

Engine startAt(const Project& project, const std::optional<Vec>& at)
{
    return must(tryToStart(project, at));
}

Vec hold(Engine& engine, const Input& input, int steps)
{
    for (int step = 0; step < steps; ++step)
        engine.step(input);
    return engine.state().player().body.position;
}

Vec walk(const Project& project, Vec from, const Input& input, int steps = 300)
{
    Engine engine = startAt(project, from);
    return hold(engine, input, steps);
}

RW_TEST(aSeamIsCrossedOnlyAlongALink)
{
    QCOMPARE(walk(twoRooms(Linking::TwoWay), {40, 40}, {.right = true}).x, 256 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::TwoWay), {200, 40}, {.left = true}).x, halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::None), {40, 40}, {.right = true}).x, 128 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::OneWay), {40, 40}, {.right = true}).x, 256 - halfPlayer);
    QCOMPARE(walk(twoRooms(Linking::OneWay), {200, 40}, {.left = true}).x, 128 + halfPlayer);
    QCOMPARE(walk(must(setDepth(twoRooms(Linking::TwoWay), keep, "east", 1)), {40, 40}, {.right = true}).x,
             128 - halfPlayer);
}

RW_TEST(wallsStopAtAnySpeedAndAreSlidAlong)
{
    const Project walled = withWall(twoRooms(Linking::TwoWay), "east", {2, 0}, {2, 7});
    QCOMPARE(walk(walled, {40, 40}, {.right = true}), Vec(160 - halfPlayer, 40));
    QCOMPARE(walk(withSpeed(walled, 900'000), {40, 40}, {.right = true}, 1), Vec(160 - halfPlayer, 40));
    QCOMPARE(walk(walled, {150, 10}, {.right = true, .down = true}), Vec(160 - halfPlayer, 128 - halfPlayer));
}

RW_TEST(speedComesFromTheRegistries)
{
    const Project project = withSpeed(twoRooms(Linking::TwoWay), 120);
    QCOMPARE(walk(project, {40, 40}, {.right = true}, 30).x, 100.0);
    QCOMPARE(walk(withWall(project, "west", {0, 2}, {7, 2}, "water"), {40, 40}, {.right = true}, 30).x, 70.0);
}

RW_TEST(theFrameRateDoesNotChangeTheGame)
{
    Engine smooth = startAt(twoRooms(Linking::TwoWay), Vec(40, 40));
    Engine choppy = smooth;
    for (int frame = 0; frame < 128; ++frame)
        smooth.advance(1.0 / 256, {.right = true});
    choppy.advance(0.25, {.right = true});
    QCOMPARE(choppy.advance(60, {.right = true}), 15);
    smooth.advance(0.001, {.right = true});
    QCOMPARE(smooth.state().frame, 30U);
    QVERIFY(smooth.state() == choppy.state());
}

RW_TEST(randomInputNeverEntersAWallAcrossAnOffGridSeam)
{
    IdSource ids(3);
    std::mt19937 random(5);
    Project project = must(addInstance(must(newRoom(siteOf({{"west", {8, 8}}}), "east", {10, 9}, {12, 12}, ids)), keep,
                                       "east", "east", {}));
    project = must(attach(project, keep, "east", {"west", Side::Right, Align::Start, 7}, Linking::TwoWay));
    for (int wall = 0; wall < 16; ++wall) {
        const Point cell(random() % 8, random() % 8);
        project = withWall(project, wall % 2 == 0 ? "west" : "east", cell, cell);
    }
    Engine engine = startAt(withSpeed(project, 777), std::nullopt);
    int inEast = 0;
    for (int step = 0; step < 20'000; ++step) {
        const auto bits = random();
        const Vec centre = hold(engine, {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0}, 1);
        for (const Vec corner : {Vec(-1, -1), Vec(1, -1), Vec(-1, 1), Vec(1, 1)}) {
            const Vec point = centre + corner * (halfPlayer - 0.001);
            const LevelRoom* room = engine.level().roomAt(point, 0);
            QVERIFY(room && !room->terrainAt(point));
        }
        inEast += centre.x > 128 ? 1 : 0;
    }
    QVERIFY(inEast > 100);
}

RW_TEST(playStartsAtTheStartOrInTheLargestOpenArea)
{
    IdSource ids(1);
    const Project marked = must(placeStart(twoRooms(Linking::TwoWay), "east", {24, 56}, ids));
    QCOMPARE(startAt(marked, std::nullopt).state().player().body.position, Vec(152, 56));

    const Project pocket = withWall(siteOf({{"west", {9, 1}}}), "west", {4, 0}, {5, 0});
    QCOMPARE(startAt(pocket, std::nullopt).state().player().body.position, Vec(56, 8));
    QCOMPARE(startAt(pocket, Vec(90, 8)).state().player().body.position, Vec(104, 8));
    VERIFY_CONTAINS(errorOf(tryToStart(withWall(pocket, "west", {0, 0}, {8, 0}), std::nullopt)), "no open ground");
}

RW_TEST(aJumpRisesThreeAndAHalfTilesAndAFallReturnsToTheStart)
{
    Engine engine = startAt(fromTheSide(withWall(twoRooms(Linking::TwoWay), "west", {0, 7}, {7, 7})), Vec(40, 60));
    const double standing = hold(engine, {}, 60).y;
    QCOMPARE(standing, 112 - 12.0);
    double highest = standing;
    for (int step = 0; step < 60; ++step)
        highest = std::min(highest, hold(engine, {.jump = true}, 1).y);
    QVERIFY(std::abs(standing - highest - 56) < 0.1);
    QCOMPARE(hold(engine, {.left = true}, 60).x, 6.0);

    QVERIFY(hold(engine, {.right = true}, 85).x > 134);
    QCOMPARE(hold(engine, {}, 120), Vec(40, standing));
}

} // namespace
} // namespace rw::test
