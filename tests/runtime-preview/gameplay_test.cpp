#include "core/edit/portal_edits.h"
#include "core/edit/world_edits.h"
#include "runtime-preview/gameplay/combat.h"
#include "runtime-preview/gameplay/perception.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

using namespace runtime;

const Rows field(9, std::string(30, '.'));

/// With a `foe` of these stats at a cell.
Project withFoe(const Project& project, Point cell, const std::string& stats, const std::string& room = "room")
{
    const Project listed =
        withRecord(project, "ActorStats", "foe",
                   R"({"max_health": 1000, "atk": 0, "def": 0, "speed": 60, "group": "enemy", "passive": "idle"})");
    return withObject(withRecord(listed, "ActorStats", "foe", stats), "spawn", cell, R"({"actor": "foe"})", room,
                      {.name = "foe"});
}

const Entity& foeOf(const Played& game)
{
    return *must(game.state().entity("foe") ? Result<const Entity*>(game.state().entity("foe"))
                                            : fail("the foe has gone"));
}

double apart(const Played& game)
{
    return glm::distance(foeOf(game).body.position, game.body().position);
}

void swing(Played& game, int times)
{
    for (int count = 0; count < times; ++count) {
        game.hold({.attack = true}, 1);
        game.hold({}, 20);
    }
}

/// The rooms a, b and c in a row, each linked to the next.
Project threeRooms()
{
    const Project project = siteOf({{"a", {6, 3}}, {"b", {6, 3}}, {"c", {6, 3}}});
    return must(attach(must(attach(project, keep, "b", {"a"}, Linking::TwoWay)), keep, "c", {"b"}, Linking::TwoWay));
}

RW_TEST(aChargerGoesThroughItsPhasesAndChargesWhereTheTargetWas)
{
    Played far(withFoe(sketched(field), {14, 4}, R"({"passive": "charger"})"), Point(1, 4));
    far.hold({}, 200);
    QCOMPARE(foeOf(far).mind->phase, Phase::Idle);

    Played game(withFoe(sketched(field), {12, 4}, R"({"passive": "charger"})"), Point(1, 4));
    std::map<Phase, int> steps;
    while (foeOf(game).mind->phase != Phase::Alert)
        game.hold({}, 1);
    for (; foeOf(game).mind->phase != Phase::Idle; game.hold({.down = foeOf(game).mind->phase == Phase::Charge}, 1))
        ++steps[foeOf(game).mind->phase];
    QCOMPARE(steps, (std::map<Phase, int>{
                        {Phase::Alert, 30}, {Phase::WindUp, 36}, {Phase::Charge, 48}, {Phase::CoolDown, 30}}));
    QCOMPARE(foeOf(game).body.position, Vec(200 - 72, 72));
}

RW_TEST(eachBehaviourDoesWhatItsNameSays)
{
    const Project walled = sketched({"..........", "....#.....", "....#.....", "....#.....", ".........."});
    const auto after = [&](const char* stats, Point cell) {
        Played game(withFoe(walled, cell, stats), Point(2, 2));
        game.hold({}, 300);
        return game;
    };
    QVERIFY(apart(after(R"({"passive": "hunt"})", {6, 2})) < 15);
    QVERIFY(apart(after(R"({"passive": "flee"})", {3, 2})) > 90);
    QVERIFY(apart(after(R"({"passive": "ambush"})", {9, 4})) < 15);
    QCOMPARE(foeOf(after(R"({"passive": "idle"})", {6, 2})).body.position, Vec(104, 40));
    QVERIFY(foeOf(after(R"({"passive": "wander"})", {6, 2})).body.position != Vec(104, 40));
    QVERIFY(after(R"({"passive": "shoot", "atk": 5})", {6, 2}).eventsOf("damage").empty());
    QVERIFY(after(R"({"passive": "shoot", "atk": 5})", {0, 0}).eventsOf("damage").size() >= 3);
    QVERIFY(apart(after(R"({"passive": "shadow"})", {0, 2})) < 15);
    QVERIFY(apart(after(R"({"passive": "shadow"})", {3, 2})) > 15);
}

RW_TEST(anActorIsRousedWithinFourCellsAndGoesBackToItsPostFromSeven)
{
    Played game(withFoe(sketched(field), {20, 4}, R"({"passive": "guard", "active": "hunt", "speed": 30})"),
                Point(15, 4));
    game.hold({}, 60);
    QVERIFY(!foeOf(game).mind->roused);
    game.hold({.right = true}, 12);
    game.hold({.left = true}, 30);
    QVERIFY(foeOf(game).mind->roused && apart(game) > 64);
    game.hold({.left = true}, 300);
    QVERIFY(glm::distance(foeOf(game).body.position, Vec(328, 72)) < 2);
}

RW_TEST(aPatrolHopsAStepAndTurnsAtAWallAndABrink)
{
    Played game(withFoe(fromTheSide(sketched({"..............#", ".........#....#", ".........#....#",
                                              "......####....#", "..########....#", "..########...##"})),
                        {3, 3}, R"({"passive": "patrol"})"),
                Point(13, 4));
    Box covered = foeOf(game).body.box();
    for (int step = 0; step < 600; ++step) {
        game.hold({}, 1);
        covered = covered.united(foeOf(game).body.box());
    }
    QCOMPARE(Vec(covered.end()), Vec(144, 64));
    QVERIFY(covered.x >= 26 && covered.x < 40);
}

RW_TEST(anyGroupCanFightAnyOther)
{
    Project project =
        withFoe(sketched(field), {20, 4},
                R"({"passive": "hunt", "atk": 50, "group": "wolves", "hostile_to": "player:0.01, neutral"})");
    Played game(withObject(project, "spawn", {26, 4}, R"({"actor": "villager"})"), Point(17, 4));
    game.hold({}, 300);
    QCOMPARE(game.eventsOf("death").at(0)["targetId"].text(), "villager");
}

RW_TEST(damageFollowsTheFormula)
{
    Project project = withRecord(sketched(field), "ActorStats", "player",
                                 R"({"level": 3, "knockback_force": 0, "start_items": "iron_sword, iron_sword"})");
    Played game(withFoe(project, {2, 4}, R"({"def": 5, "max_health": 100000})"), Point(1, 4));
    swing(game, 300);
    std::map<std::string, int> counts;
    for (const Json& event : game.eventsOf("damage"))
        ++counts[event["damage"].text()];
    // 10 + 6 - 3 is 13, or 22 if critical; 3 for the levels; and half as much again if heavy.
    QCOMPARE(counts["16"] + counts["25"] + counts["24"] + counts["37"], 300);
    QVERIFY(std::abs(counts["25"] + counts["37"] - 30) < 15 && std::abs(counts["24"] + counts["37"] - 45) < 18);
    QCOMPARE(game.state().inventories.at(1).at("iron_sword"), 1);
}

RW_TEST(contactHurtsOnceASecondAndAPotionHeals)
{
    Played game(withFoe(sketched({"...."}), {1, 0}, R"({"passive": "hunt", "atk": 12})"), Point(0, 0));
    game.hold({}, 200);
    const std::vector<Json> hits = game.eventsOf("damage");
    QCOMPARE(*hits.at(1)["frame"].integer() - *hits.at(0)["frame"].integer(), 60);
    const double before = game.state().player().health->current;
    game.hold({.potion = true}, 1);
    QCOMPARE(game.state().player().health->current, std::min(before + 40, 100.0));
    QCOMPARE(game.state().player().fighter->potions, 2);
    game.hold({}, 900);
    QCOMPARE(game.state().outcome, State::Outcome::Lost);
}

RW_TEST(defeatingTheBossGivesLevelsAndWins)
{
    Project project =
        withFoe(sketched(field), {2, 4}, R"({"max_health": 1, "xp_reward": 330, "is_victory_target": true})");
    Room room = *project.room("room");
    room.victory = Victory::EliminateBoss;
    Played game(project.with(room), Point(1, 4));
    game.hold({}, 5);
    QCOMPARE(game.state().outcome, State::Outcome::Playing);
    swing(game, 1);
    QCOMPARE(*game.state().player().fighter, (Fighter{3, 3, 5}));
    QCOMPARE(game.state().player().health->current, 120.0);
    QCOMPARE(game.state().outcome, State::Outcome::Won);
}

RW_TEST(actorsLiveOnlyNearThePlayerAndStayDefeated)
{
    Played game(withFoe(threeRooms(), {5, 0}, R"({"max_health": 1})", "c"), Point(0, 1));
    QVERIFY(!game.state().entity("foe"));
    game.hold({.right = true}, 70);
    const std::uint32_t first = foeOf(game).id;
    game.hold({.left = true}, 70);
    QVERIFY(!game.state().entity("foe") && game.state().spawnLocks.empty());
    game.hold({.right = true}, 200);
    QVERIFY(foeOf(game).id > first);
    swing(game, 3);
    game.hold({.left = true}, 200);
    game.hold({.right = true}, 200);
    QVERIFY(!game.state().entity("foe"));
}

RW_TEST(aPersistentActorHibernatesAndOneThatTransfersFollows)
{
    Played sleeper(withFoe(threeRooms(), {5, 0}, R"({"persistent": true})", "c"), Point(8, 1));
    sleeper.hold({.left = true}, 90);
    QVERIFY(foeOf(sleeper).hibernating);
    for (const bool transfers : {false, true}) {
        Played game(withFoe(threeRooms(), {0, 1},
                            fmt::format(R"({{"passive": "hunt", "can_transfer_rooms": {}}})", transfers), "c"),
                    Point(9, 1));
        game.hold({.left = true}, 200);
        QCOMPARE(game.state().entity("foe") != nullptr, transfers);
    }
}

RW_TEST(aDoorIsSolidUntilItsKeyIsFound)
{
    Project project =
        withObject(withObject(sketched({"........"}), "door", {4, 0}, R"({"key": "red"})"), "goal", {7, 0});
    Played game(
        withObject(withObject(project, "key", {0, 0}, R"({"key": "red"})"), "key", {3, 0}, R"({"key": "blue"})"),
        Point(2, 0));
    QCOMPARE(game.hold({.right = true}, 60).x, 59.0);
    game.hold({.left = true}, 60);
    game.hold({.right = true}, 90);
    QCOMPARE(game.state().outcome, State::Outcome::Won);
}

RW_TEST(talkingAndTriggersRunEventsThatDriveAQuest)
{
    Project project =
        withRecord(sketched({"........"}), "Quests", "q",
                   R"({"objectives": [{"type": "flag", "name": "bell", "value": 2}, {"text": "Go back"}]})");
    project = withRecord(project, "Events", "villager_talk",
                         R"({"script": [["SET_DIALOG", "Ring it"], ["ADVANCE_QUEST", "q"], ["START_QUEST", "q"]]})");
    project = withRecord(
        project, "Events", "ring",
        R"({"condition": "quest:q, !bell", "script": [["SET_FLAG", "bell=2"], ["GIVE_ITEM", "coin"], ["PLAY_SOUND", "ding"]]})");
    project = withObject(withRecord(project, "ActorStats", "villager", R"({"speed": 0})"), "spawn", {0, 0},
                         R"({"actor": "villager"})");
    Played game(withObject(project, "trigger", {7, 0}, R"({"event": "ring"})"), Point(5, 0));
    for (int round = 0; round < 3; ++round) {
        game.hold({.right = true}, 90);
        QCOMPARE(game.eventsOf("sound").size(), round == 0 ? 0U : 1U);
        game.hold({.left = true}, 90);
        game.hold({.use = true}, 1);
        QCOMPARE(game.state().dialogue, std::vector<std::string>{"Ring it"});
        QCOMPARE(game.state().quests.at("q").status, round == 0 ? Quest::Status::Active : Quest::Status::Completed);
    }
}

RW_TEST(anEventSwitchesARoomOffAndATriggerChangesDepth)
{
    const Project project = withRecord(threeRooms(), "Events", "cave_in", R"({"script": [["ROOM_OFF", "b"]]})");
    QCOMPARE(Played(withObject(project, "trigger", {2, 1}, R"({"event": "cave_in"})", "a"), Point(0, 1))
                 .hold({.right = true}, 200)
                 .x,
             91.0);

    Project stairs = must(setDepth(withSketch(sketched({"....#..."}), "under", {"........"}), keep, "under", -1));
    stairs = withObject(withObject(stairs, "trigger", {2, 0}, R"({"depth": -1})"), "trigger", {2, 0}, R"({"depth": 0})",
                        "under");
    Played game(stairs, Point(0, 0));
    QCOMPARE(game.hold({.right = true}, 200).x, 123.0);
    game.hold({.left = true}, 200);
    QCOMPARE(game.body().depth, 0);
}

RW_TEST(aPortalLeadsToAnotherWorldAndNotStraightBack)
{
    IdSource ids(4);
    Project project = must(addInstance(
        must(newSite(must(newRoom(withFoe(sketched({"......"}), {0, 0}, "{}"), "cave", {4, 1}, {16, 16}, ids)), "deep",
                     ids)),
        "deep", "cave", "cave", {}));
    project = must(addSiteInstance(must(newWorld(project, "under", ids)), "under", "deep", "deep", {500, 0}));
    project =
        withRecord(project, "Portal", "in",
                   R"({"sourceLevelId": "room", "x": 5, "y": 0, "targetLevelId": "cave", "targetX": 3, "targetY": 0})");
    Played game(
        withRecord(project, "Portal", "out",
                   R"({"sourceLevelId": "cave", "x": 3, "y": 0, "targetLevelId": "room", "targetX": 2, "targetY": 0})"),
        Point(3, 0));
    QCOMPARE(game.hold({.right = true}, 90).x, 559.0);
    QCOMPARE(game.state().subject, (Subject{Subject::Kind::World, "under"}));
    QCOMPARE(game.state().entities.size(), 1U);
    game.hold({.left = true}, 20);
    game.hold({.right = true}, 20);
    QVERIFY(game.state().entity("foe"));
}

RW_TEST(aSiteThatIsNotNeededIsUnloaded)
{
    IdSource ids(4);
    Project project = must(newWorld(threeRooms(), "land", ids));
    project = must(addSiteInstance(must(addSiteInstance(project, "land", "p", keep, {})), "land", "q", keep, {288, 0}));
    const Scene scene = must(sceneOf(project, {Subject::Kind::World, "land"}));
    const Level level(scene, Resolver(project));
    const auto index = [&](const char* site, const char* room) {
        return static_cast<int>(scene.indexOf.at({site, room}));
    };
    for (const int room : {index("p", "c"), index("q", "a")})
        level.cell(room, {0, 0});
    level.keepLoadedAround(std::vector{index("p", "a")});
    QVERIFY(level.isLoaded(index("p", "c")) && !level.isLoaded(index("q", "a")));
}

RW_TEST(badRegistryValuesAreReportedAndPlayGoesOn)
{
    Project project = withFoe(
        sketched(field), {3, 4},
        R"({"max_health": null, "atk": -5, "speed": 1e300, "passive": "dance", "active": "hunt", "hitbox_width": 0, "mass": 1e-30, "xp_reward": 1e18})");
    project = withRecord(project, "ActorStats", "player",
                         R"({"speed": "fast", "max_health": -1, "start_items": "wand", "knockback_force": 1e99})");
    project = withRecord(withObject(project, "spawn", {5, 5}, R"({"actor": "nobody"})"), "Events", "e",
                         R"({"script": [["FLY"], 3, ["START_QUEST", "none"]]})");
    for (const Project& each : {project, fromTheSide(project)}) {
        Played game(withObject(each, "trigger", {1, 4}, R"({"event": "e"})"), Point(1, 4));
        QString all;
        for (const Error& fault : faultsOf(*game.engine.stage(), game.state().subject))
            all += QString::fromStdString(fault.cause) + '\n';
        for (const char* words : {"'max_health' is null", "'atk' is -5", "'speed' is 1e300", "'dance'", "\"fast\"",
                                  "'wand'", "'nobody'", "'FLY'", "'none' is not a row of Quests"})
            VERIFY_CONTAINS(all, words);
        for (const InputRun& held : randomInput(1, 600))
            QVERIFY(std::isfinite(game.hold(Input::of(held.keys), held.frames).x));
    }
}

} // namespace
} // namespace rw::test
