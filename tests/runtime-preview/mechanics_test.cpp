#include "core/edit/script_edits.h"
#include "runtime-preview/gameplay/event_commands.h"
#include "runtime-preview/gameplay/game_problems.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/solver/solver.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"
#include "tests/support/sample_project.h"
#include "tests/support/sketches.h"

#include <QTest>

namespace rw::test {
namespace {

/// From the side, with a start at the left of the row above the last.
Project sideView(const Rows& rows)
{
    return withObject(fromTheSide(sketched(rows)), "start", {1, std::ssize(rows) - 2});
}

/// The player stands in row 4.
Project hall()
{
    const std::string open = "#..............#";
    return sideView({"################", open, open, open, open, "################"});
}

runtime::Solution solutionOf(const Project& project)
{
    return must(runtime::Solver().solve(project, {Subject::Kind::Site, keep}));
}

const runtime::Entity& lastObject(const Played& game)
{
    return game.state().entities.back();
}

RW_TEST(aSwitchOpensAGateInPlayAndForTheSolver)
{
    const Project gated =
        withObject(withKitObject(hall(), "gate", {8, 1}, R"({"opens_when": "open"})", {1, 4}), "goal", {13, 4});
    QCOMPARE(solutionOf(gated).finishable, false);
    const Project project = withKitObject(gated, "switch", {7, 4}, R"({"flag": "open"})");
    Played game(project);
    QCOMPARE(game.hold({.right = true}, 120).x, 122.0);
    game.hold({.use = true}, 1);
    game.hold({.right = true}, 120);
    QCOMPARE(game.state().outcome, runtime::State::Outcome::Won);
    QVERIFY(must(runtime::verifyPlaytest(stageOf(project), solutionOf(project).witness.value())).passed);
}

RW_TEST(theSolverNamesAScriptThatDeclaresNothing)
{
    const Project gated =
        withObject(withKitObject(hall(), "gate", {8, 1}, R"({"opens_when": "open"})", {1, 4}), "goal", {13, 4});
    const std::string lever = "local s = {} function s.touch() game.set_flag('open', true) end ";
    const Project project = withObject(withBehaviour(gated, "lever", lever + "return s"), "lever", {4, 4});
    QCOMPARE(solutionOf(project).finishable, std::nullopt);
    VERIFY_CONTAINS(QString::fromStdString(solutionOf(project).reason), "scripts/lever.lua");
    QCOMPARE(solutionOf(withScript(project, "lever", lever + "s.solver = {gives = 'open'} return s")).finishable, true);
    // One that promises what it does not do gets no witness.
    QCOMPARE(solutionOf(withScript(project, "lever", "return {solver = {gives = 'open'}}")).finishable, std::nullopt);
}

RW_TEST(theSolverFindsWhichAbilityALedgeNeeds)
{
    const auto cliff = [](int height) {
        Rows rows(4, "................");
        rows.insert(rows.end(), height, "..........######");
        rows.emplace_back("################");
        return withObject(sideView(rows), "goal", {14, 3});
    };
    const Project chasm = withObject(sideView({"....................", "....................", "....................",
                                               "....................", "....................", "######........######"}),
                                     "goal", {18, 4});
    for (const auto& [project, ability] :
         {std::pair(cliff(5), "double_jump"), {cliff(9), "wall_jump"}, {chasm, "dash"}}) {
        QCOMPARE(solutionOf(project).finishable, false);
        const Project able = withObject(project, "pickup", {3, project.room("room")->size.y - 2},
                                        fmt::format(R"({{"ability": "{}"}})", ability));
        const runtime::Solution solution = solutionOf(able);
        QVERIFY2(solution.finishable == true, (ability + (' ' + solution.reason)).c_str());
        QCOMPARE(solution.abilityGates.size(), 1U);
        QCOMPARE(solution.abilityGates[0].ability, ability);
        QCOMPARE(solution.milestones.back().needs, std::vector{std::string("ability:") + ability});
        Settings settings = *able.settings;
        settings.silenced = {runtime::keyOfFinding(solution.abilityGates[0].text())};
        QVERIFY(solutionOf(able.with(settings)).abilityGates.empty());
    }
}

RW_TEST(theSolverUsesSpringsChestsAndDoorways)
{
    Rows rows(3, "............");
    rows.insert(rows.end(), 6, "........####");
    rows.emplace_back("############");
    const Project cliff = withObject(sideView(rows), "goal", {10, 2});
    QCOMPARE(solutionOf(cliff).finishable, false);
    QCOMPARE(solutionOf(withKitObject(cliff, "spring", {6, 8})).finishable, true);
    const Project locked = withKitObject(withObject(cliff, "path", {8, 2}, "{}", "room", {.name = "top"}), "doorway",
                                         {5, 8}, R"({"room": "room", "object": "top", "needs": "key:silver"})");
    QCOMPARE(solutionOf(locked).finishable, false);
    QCOMPARE(solutionOf(withKitObject(locked, "chest", {3, 8}, R"({"key": "silver", "text": "A key!"})")).finishable,
             true);
}

RW_TEST(aSwimmerWhoseHeadIsJustUnderWaterClimbsOutAndStaysOutOfTheRock)
{
    const Project pool = withObject(sideView({"############", "#..........#", "#..........#", "#..........#",
                                              "####~~~#####", "####~~~~~###", "############"}),
                                    "goal", {10, 3});
    for (const int height : {15, 17, 18}) {
        const Project project =
            withRecord(pool, "ActorStats", "player",
                       fmt::format(R"({{"hitbox_width": 10, "hitbox_height": {}, "abilities": "wall_jump"}})", height));
        const runtime::Solution solution = solutionOf(project);
        QCOMPARE(solution.finishable, true);
        QVERIFY(solution.softlocks.empty());
    }
}

RW_TEST(aCheckpointIsWhereThePlayerStartsAgainAfterAHazard)
{
    Played game(withKitObject(withKitObject(withKitObject(hall(), "checkpoint", {4, 4}), "collectible", {6, 4}),
                              "hazard", {9, 4}, R"({"damage": 1000})"));
    game.hold({.right = true}, 120);
    QCOMPARE(game.state().outcome, runtime::State::Outcome::Lost);
    QCOMPARE(game.hold({.use = true}, 5), Vec(72, 68));
    game.hold({.right = true}, 30);
    QCOMPARE(game.state().flags.at("coins"), Json(1));
    QCOMPARE(game.state().scripts.hud.at("coins").text, "Coins 1");
    for (const auto& [condition, holds] :
         {std::pair("coins>=1", true), {"coins > 1", false}, {"coins<2, !coins<=0", true}, {"gems<1", true}})
        QCOMPARE(runtime::conditionHolds(game.engine.stage()->rules(), game.state(), condition), holds);
}

RW_TEST(blocksCrumbleFallSlideAndCarry)
{
    Played crumbling(withKitObject(hall(), "crumbling_block", {4, 3}), Point(4, 2));
    crumbling.hold({}, 20);
    QCOMPARE(crumbling.feet(), 48.0);
    crumbling.hold({}, 60);
    QCOMPARE(crumbling.feet(), 80.0);
    crumbling.hold({.right = true}, 200);
    QVERIFY(lastObject(crumbling).solid);

    Played falling(withKitObject(hall(), "falling_block", {3, 1}));
    falling.hold({}, 60);
    QCOMPARE(lastObject(falling).body.position.y, 24.0);
    falling.hold({.right = true}, 100);
    QCOMPARE(lastObject(falling).body.position.y, 72.0);

    Played pushing(withKitObject(withKitObject(hall(), "pushable_block", {3, 4}), "switch", {14, 4},
                                 R"({"flag": "down", "on": "weight"})"));
    pushing.hold({.right = true}, 400);
    QVERIFY(pushing.body().box().right() <= 224);
    pushing.hold({.left = true}, 60);
    QCOMPARE(pushing.state().flags.at("down"), Json(true));

    Played carried(withKitObject(hall(), "conveyor", {3, 4}, R"({"speed": 60})", {8, 1}), Point(4, 3));
    QVERIFY(std::abs(carried.hold({}, 60).x - 132) < 2);
    for (const Played* game : {&crumbling, &falling, &pushing, &carried})
        QVERIFY(game->eventsOf("script_error").empty());
}

RW_TEST(aSignRunsDialogueWithASpeakerChoicesAndConditions)
{
    const Project project = withRecord(
        withRecord(
            withKitObject(hall(), "sign", {1, 4}, R"({"event": "ask"})"), "Events", "ask",
            R"({"script": [["SET_DIALOG", "Well?", "Owl"], ["CHOICE", "No"], ["IF", "rich"], ["CHOICE", "Bribe"], ["CHOICE", "Yes", "yes"]]})"),
        "Events", "yes", R"({"script": [["SET_FLAG", "agreed"]]})");
    Played game(project);
    game.hold({.use = true}, 600);
    QCOMPARE(game.state().speeches.at(0).speaker, "Owl");
    QCOMPARE(game.state().speeches.at(0).choices.size(), 2U);
    game.hold({.down = true}, 1);
    game.hold({.use = true}, 1);
    QVERIFY(game.state().flags.contains("agreed") && game.state().dialogue.empty());
}

RW_TEST(whatAGameNamesAndLacksIsAProblem)
{
    Project project = withRecord(
        hall(), "Events", "bad",
        R"({"script": [["DANCE"], ["GIVE_ITEM", "moon"], ["GIVE_ABILITY", "fly"], ["GIVE_ABILITY", "dash"], ["PLAY_SOUND", "bang"]]})");
    project = withBehaviour(withObject(project, "pickup", {2, 2}), "broken", "local s = {}\nif\n");
    project = withKitObject(project, "chest", {3, 4}, R"({"item": "star", "ability": "dubble_jump"})");
    project = withKitObject(withKitObject(project, "spring", {4, 4}, R"({"direction": "sideways"})"), "doorway", {5, 4},
                            R"({"room": "room", "object": "nope"})");
    QStringList messages;
    for (const Problem& problem : runtime::gameProblems(project)) {
        QCOMPARE(problem.severity, Problem::Severity::Error);
        messages.append(QString::fromStdString(problem.message));
    }
    QCOMPARE(messages.size(), 10);
    for (const char* part : {"scripts/broken.lua:3", "'DANCE'", "'moon'", "'fly'", "'bang'", "gives nothing",
                             "no item 'star'", "'dubble_jump'", "'sideways'", "named 'nope'"})
        VERIFY_CONTAINS(messages.join('\n'), part);
}

RW_TEST(aRunFromBeforeAbilitiesMovedThePlayerStillPasses)
{
    // It presses jump twice, which would now carry it over the goal.
    const Project project = withRecord(withObject(sideView({".........", ".........", ".........", ".........",
                                                            ".........", ".........", "#########"}),
                                                  "goal", {4, 5}),
                                       "ActorStats", "player", R"({"abilities": "double_jump"})");
    Playtest run = runIn(project);
    const std::uint16_t right = runtime::Input{.right = true}.keys();
    const std::uint16_t jump = runtime::Input{.jump = true}.keys();
    run.input = {{0, 2}, {jump, 2}, {0, 8}, {static_cast<std::uint16_t>(jump | right), 40}};
    QVERIFY(must(runtime::runPlaytest(stageOf(project), run)).passed);
    QCOMPARE(runtime::withItsMoves(stageOf(project), run).extras[runtime::agileKey], Json(false));
    run.extras.set(runtime::agileKey, true);
    QVERIFY(!must(runtime::runPlaytest(stageOf(project), run)).passed);
}

RW_TEST(tuxemonsTeleportsLeadIntoAHouseAndBack)
{
    NEED_CORPUS();
    LinkedCopy game([](const Scratch& scratch) { return addFromCorpus(scratch, "tuxemon"); });
    const std::string teleport = R"lua(local teleport = {}
        function teleport.touch(self, other)
            local map, column, row = (self.props.act1 or ""):match("^transition_teleport ([%w_]+)%.tmx,(%d+),(%d+)")
            if map and other.is_player then
                game.go_to { room = map, column = tonumber(column), row = tonumber(row) }
            end
        end
        return teleport)lua";
    game.editAndSave(
        bindScript(withScript(game.project, "teleport", teleport), ScriptOwner::Class, "event", "teleport"));
    QCOMPARE(game.changedFiles(), QStringList());

    runtime::Engine engine =
        must(runtime::startGame(stageOf(game.reopened()), {.room = "spyder_paper_town", .position = Vec(168, 136)}));
    const auto roomAfter = [&engine](const runtime::Input& input, int steps) {
        for (; steps > 0; --steps)
            engine.step(input);
        return engine.level().scene().rooms[engine.state().player().body.room].room;
    };
    QCOMPARE(roomAfter({.up = true}, 35), "spyder_downstairs");
    QCOMPARE(roomAfter({.down = true}, 35), "spyder_paper_town");
    QVERIFY(engine.state().failing.empty());
}

} // namespace
} // namespace rw::test
