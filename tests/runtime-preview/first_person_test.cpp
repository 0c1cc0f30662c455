#include "runtime-preview/gameplay/first_person.h"
#include "runtime-preview/gameplay/perception.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/recording.h"
#include "runtime-preview/replay/timeline.h"
#include "runtime-preview/solver/solver.h"
#include "runtime-preview/view3d/composer_3d.h"
#include "tests/support/games.h"
#include "tests/support/models.h"
#include "tests/support/sample_project.h"

#include <QTest>

#include <deque>

namespace rw::test {
namespace {

using namespace runtime;

Project hallFor(Movement movement, int facing = 0)
{
    return withObject(withMovement(sketched({"#######", "#.....#", "#.....#", "#.....#", "#######"}), movement),
                      "start", {2, 2}, fmt::format(R"({{"facing": {}}})", facing));
}

/// Presses keys for a frame, and waits until all is at rest.
Vec tap(Played& played, const Input& keys)
{
    played.hold(keys, 1);
    return played.hold({}, 40);
}

RW_TEST(freeMovementTurnsWalksAndGoesSideways)
{
    Played played(hallFor(Movement::FirstPerson, 90));
    QVERIFY(played.body().facing == Vec(0, 1));
    QVERIFY(glm::distance(played.hold({.up = true}, 5), Vec(40, 48)) < 1e-9);
    QVERIFY(glm::distance(played.hold({.down = true}, 5), Vec(40, 40)) < 1e-9);
    QVERIFY(glm::distance(played.hold({.left = true, .dash = true}, 5), Vec(48, 40)) < 1e-9);
    QVERIFY(played.body().facing == Vec(0, 1));
    QVERIFY(glm::distance(played.hold({.left = true}, 36), Vec(48, 40)) < 1e-9);
    QVERIFY(played.body().facing == Vec(1, 0));
    QCOMPARE(played.hold({.up = true}, 60).x, 96 - played.body().size.x / 2);
}

RW_TEST(stepsGoFromCellToCellAndComeBackFromAWall)
{
    Played played(hallFor(Movement::GridSteps));
    const auto isAt = [](Vec position, Point cell) { return glm::distance(position, Vec(cell) * 16.0 + 8.0) < 0.01; };
    QVERIFY(isAt(tap(played, {.up = true}), {3, 2}));
    QVERIFY(isAt(tap(played, {.right = true, .dash = true}), {3, 3}));
    QVERIFY(isAt(tap(played, {.right = true}), {3, 3}));
    QVERIFY(played.body().facing == Vec(0, 1));
    QVERIFY(isAt(tap(played, {.up = true}), {3, 3}));
    QVERIFY(!isStriding(played.state()));

    // A key that is pressed during a step is not lost.
    played.hold({.down = true}, 1);
    played.hold({}, 2);
    QVERIFY(isAt(tap(played, {.left = true}), {3, 2}));
    QVERIFY(played.body().facing == Vec(1, 0));
}

Project lockedWay(Movement movement, bool hasKey)
{
    Project project =
        withMovement(sketched({"#########", "#...#...#", "#.#.#.#.#", "#.#...#.#", "#########"}), movement);
    project = withObject(withObject(project, "start", {1, 1}), "goal", {7, 3});
    project = withObject(withObject(project, "door", {3, 2}), "door", {6, 1}, R"({"key": "iron"})");
    return hasKey ? withObject(project, "key", {1, 3}, R"({"key": "iron"})") : project;
}

RW_TEST(theSolverWinsWithTheKeysOfEachMode)
{
    for (const Movement movement : {Movement::FirstPerson, Movement::GridSteps}) {
        const Project project = lockedWay(movement, true);
        const Solution solution = must(Solver().solve(project, {Subject::Kind::Site, keep}));
        QVERIFY2(solution.finishable == true, solution.reason.c_str());
        QVERIFY(must(runPlaytest(stageOf(project), *solution.witness)).passed);
        QVERIFY(must(Solver().solve(lockedWay(movement, false), {Subject::Kind::Site, keep})).finishable == false);
        QVERIFY(must(Solver().solve(withMovement(loadSample("crawler"), movement), {Subject::Kind::World, "main"}))
                    .finishable
                == true);
    }
}

RW_TEST(aPlanWalksThePlayerAndTheGazeFollows)
{
    for (const Movement movement : {Movement::FirstPerson, Movement::GridSteps}) {
        Played played(withObject(hallFor(movement, 180), "goal", {5, 2}, "{}", "room", {.name = "end"}), {},
                      R"([{"type": "MOVE_TO", "payload": {"targetId": "end"}}])");
        played.hold({}, 120);
        QVERIFY(played.state().outcome == State::Outcome::Won);
        QVERIFY(std::abs(turnBetween(played.state().gait.gaze, 0)) < 20);
    }
}

RW_TEST(rewindingGivesTheSameStates)
{
    for (const Movement movement : {Movement::FirstPerson, Movement::GridSteps}) {
        Timeline timeline(Played(withMovement(busyGame(Movement::TopDown), movement)).engine, {});
        std::vector<std::uint64_t> hashes{timeline.engine().state().hash()};
        for (const InputRun& held : randomInput(3, 600)) {
            for (int frame = 0; frame < held.frames; ++frame) {
                timeline.step(Input::of(held.keys));
                hashes.push_back(timeline.engine().state().hash());
            }
        }
        for (const int frame : {431, 7, 599, 250}) {
            timeline.seek(frame);
            QCOMPARE(timeline.engine().state().hash(), hashes[frame]);
        }
    }
}

RW_TEST(aDoorSinksAndLetsLightThrough)
{
    Project project =
        withObject(withMovement(sketched({"######", "#....#", "######"}), Movement::GridSteps), "start", {1, 1});
    project = withObject(withObject(project, "door", {2, 1}, "{}", "room", {.id = {7}}), "light", {4, 1});
    Played played(project);
    Composer3d composer;
    const auto seen = [&] {
        const Game game = played.engine.game();
        Shot3d shot = shotOf(game, {16, 9}, 1);
        shot.camera.eye.x = 1.2;
        const Frame3d frame = composer.compose(game.stage.resolver(), game.level->scene(), shot, {}, &game);
        const auto door = std::ranges::find(frame.items, Id{7}, &Frame3d::Item::object);
        return std::pair(door == frame.items.end() ? 0 : door->corners().back().y, frame.lights.texels[{6, 6}]);
    };
    QVERIFY(seen() == std::pair(1.0, 0U));
    played.hold({.up = true}, 1);
    played.hold({}, 10);
    QVERIFY(seen().first > 0.3 && seen().first < 0.9);
    played.hold({}, 30);
    QVERIFY(seen().first == 0 && seen().second != 0);
    QCOMPARE(played.body().position.x, 40);
}

RW_TEST(aScriptMovesALightAndKeepsItsOwnDefaults)
{
    const std::string script =
        "return { fields = { radius = 48 }, step = function(self) self.x = self.props.radius + 24 end }";
    Played played(withObject(withBehaviour(hallFor(Movement::FirstPerson), "light", script), "light", {1, 1}));
    played.hold({}, 2);
    const Game game = played.engine.game();
    const Frame3d frame =
        Composer3d().compose(game.stage.resolver(), game.level->scene(), shotOf(game, {16, 9}, 1), {}, &game);
    QCOMPARE(frame.lights.texels.area.centre().x, 4.5 * LightMap::perCell);
}

RW_TEST(decalsAndLightsTakeTheNearestWall)
{
    Project project = withObject(sketched({"####", "#..#", "####"}), "decal", {3, 1});
    project =
        withObject(withObject(project, "light", {1, 0}, R"({"radius": 3, "color": "#ff0000"})"), "trigger", {1, 1});
    const std::vector<Prop> props = propsOf(project, stageOf(project)->rules(), *Resolver(project).room("room"));
    QVERIFY(props[0].look == Prop::Look::Decal && std::abs(props[0].facing) == 180);
    QVERIFY(props[0].position.x < 3 && props[0].position.x > 2.95 && props[0].position.z == 1.5);
    QVERIFY(glm::distance(props[1].light->position, Vec3(1.5, 0.7, 1.2)) < 1e-6);
    QVERIFY(props[1].light->radius == 3 && props[1].light->color == (Color{255, 0, 0}));
    QVERIFY(props[2].look == Prop::Look::None);
}

RW_TEST(theCrawlerIsPlayedToItsEndPastItsEnemies)
{
    const Project project = loadSample("crawler");
    const auto cellOf = [](const Body& body) { return floored(body.position / 32.0); };
    const Playtest witness = *must(Solver().solve(project, {Subject::Kind::World, "main"})).witness;
    Engine peaceful = must(startGame(stageOf(project), witness));
    std::deque<Point> way{cellOf(peaceful.state().player().body)};
    for (const InputRun& held : witness.input) {
        for (int frame = 0; frame < held.frames; ++frame) {
            peaceful.step(Input::of(held.keys));
            if (const Point cell = cellOf(peaceful.state().player().body); cell != way.back())
                way.push_back(cell);
        }
    }
    way.push_back(way.back() + rounded(peaceful.state().player().body.facing));

    // It keeps to the solver's way, and strikes whatever comes near.
    Playtest run{.place = {"main"}};
    Engine engine = must(startGame(stageOf(project), run));
    const State& state = engine.state();
    while (state.outcome == State::Outcome::Playing && state.frame < 20'000) {
        const Body& body = state.player().body;
        if (way.size() > 1 && cellOf(body) == way.front())
            way.pop_front();
        Vec wanted = way.front() - cellOf(body);
        const auto foe =
            std::ranges::find_if(state.entities.begin() + 1, state.entities.end(), [&](const Entity& each) {
                return glm::distance(each.body.position, body.position) < 40
                       && canSee(engine.game(), body, each.body.position);
            });
        wanted = foe == state.entities.end() ? wanted : foe->body.position - body.position;
        const int turn =
            turnBetween(headingOf(body.facing),
                        headingOf(std::abs(wanted.x) > std::abs(wanted.y) ? Vec(wanted.x, 0) : Vec(0, wanted.y)));
        const bool fights = foe != state.entities.end();
        const Input keys = isStriding(state) ? Input{.use = !state.dialogue.empty() && state.frame % 90 == 89}
                                             : Input{.left = (turn < 0),
                                                     .right = (turn > 0),
                                                     .up = turn == 0 && !fights,
                                                     .jump = turn == 0 && fights && state.frame % 12 == 0};
        engine.step(keys);
    }
    QVERIFY2(state.outcome == State::Outcome::Won,
             fmt::format("it ended at frame {} in {}, on its way to {}", state.frame,
                         toText(state.player().body.position), toText(way.front()))
                 .c_str());
    QVERIFY(state.metrics.at("defeated") >= 2);
}

} // namespace
} // namespace rw::test
