#include "core/edit/paint_edits.h"
#include "core/edit/room_resize.h"
#include "core/edit/subject_edits.h"
#include "core/json/json_scanner.h"
#include "core/model/names.h"
#include "core/store/project_folder.h"
#include "runtime-preview/replay/frame_driver.h"
#include "runtime-preview/replay/scenario.h"
#include "runtime-preview/replay/timeline.h"
#include "tests/support/allocations.h"
#include "tests/support/dice.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace rw::test {
namespace {

using namespace runtime;

QString hashAfterTenMinutes(Movement movement)
{
    Played game(busyGame(movement));
    for (const InputRun& held : randomInput(42, 36'000))
        game.hold(Input::of(held.keys), held.frames);
    return game.eventsOf("damage").size() > 50 ? Id{game.state().hash()}.text().c_str() : "too quiet";
}

QString verdictOf(const Project& project, Point from, const std::string& plan, const std::string& objective = "null")
{
    Playtest playtest = runIn(project, from);
    playtest.plan = must(parseJson(plan));
    playtest.objective = must(parseJson(objective));
    const Result<Verdict> verdict = runPlaytest(stageOf(project), playtest);
    return verdict ? verdict->text().c_str() : errorOf(verdict);
}

const std::string hero =
    R"({"id": "hero", "components": {"position": {"x": 0, "y": 0}, "movement": {"speed": 2, "stepDistance": 3}}})";

struct Countdown : OwnGame {
    int left = 0;
    std::vector<Event> heard;

    void init(std::uint64_t seed) override { left = static_cast<int>(seed); }
    void applyOrders(int commander, const Json& /*orders*/) override { heard.emplace_back(commander); }
    std::vector<Event> tick(int /*frame*/) override { return --left, std::exchange(heard, {}); }
    bool isOver() const override { return left == 0; }
    Json result() const override { return Json::object().add("over", true); }
};

RW_TEST(simulateReproducesEveryReplay)
{
    NEED_CORPUS();
    int count = 0;
    for (const Path& file : must(listFiles(corpus() / "scenarios"))) {
        if (!file.string().ends_with(".scenario.json"))
            continue;
        const auto replayIn = [](const std::string& text) {
            nlohmann::json json = nlohmann::json::parse(text);
            for (nlohmann::json& frame : json["worldFrames"]) {
                for (nlohmann::json& event : frame["events"])
                    event.erase("message");
            }
            return nlohmann::json{json["frameCount"], json["outcome"], json["worldFrames"], json["seed"]};
        };
        const Ran ran = roomwright({"simulate", file.c_str()}, corpus() / "scenarios");
        QVERIFY2(
            replayIn(ran.out.toStdString())
                == replayIn(must(readFile(corpus() / "scenarios" / (file.stem().stem().string() + ".expected.json")))),
            file.c_str());
        ++count;
    }
    QVERIFY(count >= 13);
}

RW_TEST(aScenarioGoesUpAlongYAndSaysWhyItFailed)
{
    const Json envelope = must(simulate(
        R"({"bounds": {"maxY": 7}, "entities": [)" + hero
            + R"(], "plan": [{"type": "MOVE_DIRECTION", "actorId": "hero", "payload": {"direction": "up", "distance": 9}},
            {"type": "WAIT", "actorId": "hero", "payload": {"frames": 0}}]})",
        "up"));
    QCOMPARE(
        toText(envelope["worldFrames"].items()[3]["events"].items()[1]),
        R"({"type": "move_blocked", "frame": 3, "actorId": "hero", "from": {"x": 0, "y": 6}, "to": {"x": 0, "y": 9}})");
    QCOMPARE(envelope["frameCount"], Json(5));
    VERIFY_CONTAINS(envelope["meta"]["reason"].text().c_str(), "action 2 (WAIT): 'frames' must be above 0");
    VERIFY_CONTAINS(errorOf(simulate(R"({"entities": [], "options": {"winCondition": {"type": "dance"}}})", "")),
                    "no objective of the type 'dance'");
    VERIFY_CONTAINS(errorOf(simulate("{\"entities\": [" + hero + ",\n" + hero + "]}", "")), "line 2");
}

RW_TEST(theGeneratorIsSplitMix64)
{
    Random random{123};
    QCOMPARE(random.next(), 13032462758197477675ULL);
    QCOMPARE(random.below(100), 18015028434894305148ULL % 100);
}

RW_TEST(longRunsEndInFixedStates)
{
    QCOMPARE(hashAfterTenMinutes(Movement::TopDown) + ' ' + hashAfterTenMinutes(Movement::Platformer),
             "c2de0dfea02fe6a4 6bb4a854c002af4a");
}

RW_TEST(windingToAnyFrameGivesTheStateThatItHad)
{
    const std::array projects{busyGame(Movement::TopDown), busyGame(Movement::Platformer)};
    QVERIFY(rc::check([&] {
        const std::vector<Dice> rolls = rollDice();
        const Project& project = projects[rolls.size() % 2];
        Timeline timeline(must(startGame(stageOf(project), runIn(project))));
        std::vector<std::uint64_t> hashes{timeline.engine().state().hash()};
        for (const Dice& dice : rolls) {
            if (dice[0] % 4 == 0) {
                timeline.seek(timeline.length() * dice[1] / 255);
                RC_ASSERT(timeline.engine().state().hash() == hashes.at(timeline.frame()));
                continue;
            }
            hashes.resize(timeline.frame() + 1);
            for (int step = 0; step <= dice[2] % 30; ++step) {
                timeline.step(Input::of(dice[3]));
                hashes.push_back(timeline.engine().state().hash());
            }
        }
        Played again(project);
        for (const InputRun& held : timeline.input(timeline.frame()))
            again.hold(Input::of(held.keys), held.frames);
        RC_ASSERT((again.state() == timeline.engine().state()));
    }));
}

RW_TEST(snapshotsStayBoundedInALongRun)
{
    const Project project = sketched({"...."});
    Timeline timeline(must(startGame(stageOf(project), runIn(project))), randomInput(1, 100'000));
    timeline.seek(100'000);
    QVERIFY(timeline.snapshots() > 100 && timeline.snapshots() <= 256);
}

RW_TEST(healthFromASpawnOutlastsAnEdit)
{
    const Project project = withObject(withRecord(sketched({"......"}), "ActorStats", "slime", R"({"max_health": 0})"),
                                       "spawn", {5, 0}, R"({"actor": "slime", "health": 10})");
    Timeline timeline(must(startGame(stageOf(project), runIn(project, Point(0, 0)))));
    timeline.step({});
    must(timeline.adopt(stageOf(withRecord(project, "ActorStats", "player", R"({"speed": 60})"))));
    QCOMPARE(timeline.engine().state().entities.at(1).health.value().most, 10.0);
}

RW_TEST(aGameGoesOnWithAnEditAndItsPastStaysAsItWas)
{
    const Project project = withObject(sketched({"........", "........"}), "spawn", {7, 1}, R"({"actor": "crate"})");
    Timeline timeline(must(startGame(stageOf(project), runIn(project, Point(0, 0)))));
    const auto walk = [&] {
        for (int step = 0; step < 10; ++step)
            timeline.step({.right = true});
        return std::round(timeline.engine().state().player().body.position.x);
    };
    QCOMPARE(walk(), 24.0);
    const Point wall(4, 0);
    Project edited = must(paintTerrain(withRecord(project, "ActorStats", "player", R"({"speed": 600})"), "room",
                                       std::span(&wall, 1), "solid"));
    edited = must(rename(must(moveInstance(edited, keep, "room", {1000, 0})), {Subject::Kind::Site, keep}, "fort"));
    must(timeline.adopt(stageOf(edited)));
    QCOMPARE(walk(), 1059.0);
    QCOMPARE(timeline.engine().state().entities.size(), 2U);
    timeline.seek(5);
    QCOMPARE(std::round(timeline.engine().state().player().body.position.x), 16.0);
    QCOMPARE(walk(), 1059.0);
}

RW_TEST(aSystemThatThrowsIsQuarantinedWhilePlayGoesOn)
{
    using enum SystemHealth::Status;
    Played game(sketched({"........"}), Point(0, 0));
    std::vector<SystemHealth::Status> told;
    int calls = 0;
    must(game.engine.addSystem({"faulty", 0, [&](Game&) {
                                    if (++calls != 2)
                                        throw std::runtime_error("broken");
                                }}));
    QVERIFY(!game.engine.addSystem({"faulty"}));
    game.engine.listeners.emplace_back(
        [&](const System&, const SystemHealth& health) { told.push_back(health.status); });
    QVERIFY(game.hold({.right = true}, 20).x > 39);
    QCOMPARE(told, (std::vector{Degraded, Healthy, Degraded, Quarantined}));
    QCOMPARE(calls, 5);
    game.engine.reset(0);
    game.hold({}, 1);
    QCOMPARE(calls, 6);
}

RW_TEST(aSteadyStepTakesNoMemory)
{
    Project project = sketched(Rows(12, "............"));
    for (int index = 0; index < 8; ++index)
        project = withObject(project, "spawn", {index + 2, 9},
                             index % 2 == 0 ? R"({"actor": "slime"})" : R"({"actor": "crate"})");
    Played game(withRecord(project, "ActorStats", "slime", R"({"atk": 0})"), Point(4, 6));
    const auto pace = [&] {
        for (int step = 0; step < 1200; ++step)
            game.engine.step({.left = step % 200 < 100, .right = step % 200 >= 100});
    };
    pace();
    const std::size_t before = allocations();
    pace();
    QCOMPARE(allocations(), before);
}

RW_TEST(theFrameRateDoesNotChangeTheNumberOfSteps)
{
    FixedTimestep timestep;
    int steps = 0;
    for (int frame = 0; frame < 128; ++frame)
        steps += timestep.stepsFor(1.0 / 256);
    QCOMPARE(steps, 30);
    QCOMPARE(timestep.stepsFor(60), 15);
}

RW_TEST(aPlanFindsItsWayRoundWallsAndLockedDoors)
{
    Project project = sketchedInFour({"..#....", "..#.##.", "....#..", "..#.#.."}, {3, 2});
    project = withObject(withObject(project, "door", {2, 0}, R"({"key": "k"})", "2"), "key", {0, 0}, R"({"key": "k"})",
                         "0", {.name = "key"});
    project = withObject(project, "goal", {2, 1}, "{}", "3", {.name = "exit"});
    const std::string toExit = R"({"type": "MOVE_TO", "payload": {"targetId": "exit"}})";
    VERIFY_CONTAINS(verdictOf(project, {0, 3}, "[" + toExit + "]"),
                    "failed at frame 1, in '2' at 0,1: action 1 (MOVE_TO): there is no way there");
    VERIFY_CONTAINS(
        verdictOf(
            project, {0, 3},
            R"([{"type": "MOVE_TO", "payload": {"targetId": "key"}}, {"type": "PICK_UP", "payload": {"targetId": "key"}}, )"
                + toExit + "]"),
        "passed");
    VERIFY_CONTAINS(verdictOf(project, {0, 3},
                              R"([{"type": "MOVE_DIRECTION", "payload": {"direction": "up", "distance": 99}}])",
                              R"({"type": "reach_room", "room": "0"})"),
                    "passed");
}

RW_TEST(aPlanJumpsGapsAndStepsAndAttacks)
{
    Project project =
        fromTheSide(sketched({"................", "................", "..........######", "####...#########"}));
    project = withObject(withRecord(project, "ActorStats", "slime", R"({"max_health": 1, "speed": 0})"), "spawn",
                         {14, 1}, R"({"actor": "slime"})", "room", {.name = "slime"});
    const std::string attack = R"({"type": "ATTACK", "payload": {"targetId": "slime"}})";
    VERIFY_CONTAINS(verdictOf(project, {0, 2}, "[" + attack + "]", R"({"type": "defeat_all"})"),
                    "away, and the reach is");
    VERIFY_CONTAINS(verdictOf(project, {0, 2},
                              R"([{"type": "MOVE_TO", "payload": {"targetId": "slime"}}, )" + attack + "]",
                              R"({"type": "defeat_all"})"),
                    "passed");
}

RW_TEST(theCommandRunsAProjectsPlaytestsAndReportsThem)
{
    const Scratch scratch;
    Project project = withObject(sketched({"......"}), "goal", {5, 0});
    Playtest playtest = runIn(project, Point(0, 0));
    for (const auto& [name, frames] : {std::pair("far", 60), {"a <near> & \"short\" one", 10}}) {
        std::tie(playtest.id, playtest.name, playtest.input) = std::tuple(
            Id{1}.derive(name), usableName(name), std::vector<InputRun>{{Input{.right = true}.keys(), frames}});
        project = project.with(playtest);
    }
    project = must(rename(must(moveRoomEdges(project, "room", {-2, 0, 8, 1})), {Subject::Kind::Room, "room"}, "hall"));
    must(createProject(scratch / "game", project));
    QVERIFY(must(loadProject(scratch / "game")) == project);
    const Ran all = roomwright({"playtest", "--junit", "../junit.xml", "--replays", "../replays"}, scratch / "game");
    QCOMPARE(all.status, 1);
    VERIFY_CONTAINS(all.out, "failed at frame 10, in 'hall' at 3,0: the input ended");
    VERIFY_CONTAINS(all.out, "far: passed in 42 frames");
    VERIFY_CONTAINS(must(readFile(scratch / "junit.xml")).c_str(), R"(tests="2" failures="1")");
    QCOMPARE(must(parseJson(must(readFile(scratch / "replays/far.replay.json"))))["worldFrames"].items().size(), 43U);
    QCOMPARE(roomwright({"playtest", "game/playtests/far.playtest.json"}, scratch.path()).status, 0);
}

RW_TEST(aGameWithItsOwnStateIsDrivenInTheOrderOfItsCommanders)
{
    Countdown game;
    const Commander onlyOnce = [](int frame) { return frame == 1 ? Json(true) : Json(); };
    const Json envelope = drive(game, "count", 3, {{7, onlyOnce}, {2, onlyOnce}});
    QCOMPARE(envelope["frameCount"], Json(3));
    QCOMPARE(toText(envelope["frames"].items()[0]), R"({"frame": 1, "events": [2, 7]})");
}

} // namespace
} // namespace rw::test
