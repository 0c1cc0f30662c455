#include "core/edit/dungeon_edits.h"
#include "core/edit/paint_edits.h"
#include "core/edit/portal_edits.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/solver/solver.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

using runtime::Solution;

const Subject site{Subject::Kind::Site, keep};

/// As withSketch(), with `S` for the start, `G` a goal, `k` a key, `D` its door and `c` a coin.
Project withLevel(Project project, const std::string& name, const Rows& rows, Point at = {})
{
    project = withSketch(project, name, rows, at);
    const std::map<char, std::pair<const char*, const char*>> things{{'S', {"start", "{}"}},
                                                                     {'G', {"goal", "{}"}},
                                                                     {'k', {"key", R"({"key": "red"})"}},
                                                                     {'D', {"door", R"({"key": "red"})"}},
                                                                     {'c', {"pickup", R"({"item": "coin"})"}}};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (const auto thing = things.find(rows[y][x]); thing != things.end())
                project = withObject(project, thing->second.first, {x, y}, thing->second.second, name);
        }
    }
    return project;
}

Project above(const Rows& rows)
{
    return withLevel(siteOf({}), "room", rows);
}

Project side(const Rows& rows)
{
    return fromTheSide(above(rows));
}

Solution solved(const Project& project)
{
    Solution solution = must(runtime::Solver().solve(project, site));
    if (solution.finishable == true)
        must(must(runtime::runPlaytest(stageOf(project), *solution.witness)).passed ? Result<>()
                                                                                    : fail("the witness does not win"));
    return solution;
}

/// `yes`, `no` or why it is unknown; and then each softlock, and what cannot be reached.
QString answer(const Project& project)
{
    const Solution solution = solved(project);
    std::string text = !solution.finishable ? solution.reason : *solution.finishable ? "yes" : "no";
    for (const runtime::Softlock& each : solution.softlocks)
        text += fmt::format(", stuck in {} on row {}{}", each.place.room, each.place.cell.y,
                            each.run ? "" : " with no run");
    for (const runtime::Unreached& each : solution.unreachable)
        text += ", " + each.kind;
    return QString::fromStdString(text);
}

Project wallOf(int height)
{
    Rows rows(7, "........");
    rows[6] = "S.......";
    for (int y = 7 - height; y < 7; ++y)
        rows[y].replace(4, 4, "####");
    rows[6 - height][7] = 'G';
    rows.emplace_back("########");
    return side(rows);
}

Project gapOf(int width)
{
    const std::string gap(width, '.');
    return side({"......" + gap, "......" + gap, "......" + gap, "S...." + gap + "G", "###" + gap + "###"});
}

Project withPhysics(const Project& project, double Physics::* member, double value)
{
    Settings settings = *project.settings;
    settings.physics.*member = value;
    return project.with(std::move(settings));
}

/// Ledges, blocks, ladders and pools at random, over a floor.
Project randomLevel(std::uint64_t seed)
{
    std::mt19937 random(seed);
    Rows rows(16, std::string(28, '.'));
    for (int piece = 0; piece < 16; ++piece) {
        const char kind = "#####---H~"[random() % 10];
        const Point size = kind == 'H'                        ? Point(1, 4)
                           : kind == '-' || random() % 3 != 0 ? Point(1 + random() % 4, kind == '~' ? 2 : 1)
                                                              : Point(1, 2 + random() % 5);
        const Point corner(3 + random() % (25 - size.x), 2 + random() % (14 - size.y));
        for (int y = 0; y < size.y; ++y)
            rows[corner.y + y].replace(corner.x, size.x, size.x, kind);
    }
    rows[14][0] = 'S';
    rows[15] = std::string(28, '#');
    return side(rows);
}

RW_TEST(aStepCanBeJumpedAndAWallTooHighCannot)
{
    QCOMPARE(answer(wallOf(1)), "yes");
    QCOMPARE(answer(wallOf(3)), "yes");
    QCOMPARE(answer(withPhysics(wallOf(6), &Physics::jumpHeight, 3.5)), "no, goal");
    QCOMPARE(answer(withPhysics(wallOf(6), &Physics::jumpHeight, 6.2)), "yes");
    QCOMPARE(solved(wallOf(4)).finishable, std::optional(false));
}

RW_TEST(aGapJustInsideTheJumpCanBeCrossedAndOneJustOutsideCannot)
{
    // The widest that the runtime allows is found by trying every frame to jump at.
    const auto canBeJumped = [](const Project& project) {
        for (int run = 0; run < 45; ++run) {
            Played game(project);
            game.hold({.right = true}, run);
            game.hold({.right = true, .jump = true}, 150);
            if (game.state().outcome == runtime::State::Outcome::Won)
                return true;
        }
        return false;
    };
    int widest = 3;
    while (canBeJumped(gapOf(widest + 1)))
        ++widest;
    QVERIFY(widest >= 5);
    QCOMPARE(answer(gapOf(widest)), "yes");
    QCOMPARE(answer(gapOf(widest + 1)), "no, goal");
}

RW_TEST(aPitWithNoWayOutIsASoftlockUnlessItKills)
{
    Rows rows{".......", ".......", "S.....G", "##...##", "##...##", "##...##", "##...##", "##...##", "#######"};
    QCOMPARE(answer(side(rows)), "yes, stuck in room on row 7");
    const Solution solution = solved(side(rows));
    QCOMPARE((solution.cells.begin()->second[{3, 7}]), runtime::Reach::Trap);
    runtime::Engine engine = must(runtime::startGame(stageOf(side(rows)), *solution.softlocks[0].run));
    for (const InputRun& held : solution.softlocks[0].run->input) {
        for (int frame = 0; frame < held.frames; ++frame)
            engine.step(runtime::Input::of(held.keys));
    }
    QCOMPARE(engine.state().player().body.box().bottom(), 128);
    rows[7] = "##..^##";
    QCOMPARE(answer(side(rows)), "yes");
    rows.resize(7);
    QCOMPARE(answer(side(rows)), "yes");
}

RW_TEST(aKeyBehindItsOwnDoorIsFound)
{
    QCOMPARE(answer(above({"S.D.k.G"})), "no, key, goal");
    QCOMPARE(answer(above({"k.S.D.G", "####.##", "#c#####"})), "yes, pickup");
    QCOMPARE(answer(side({"####.###", "####.###", "....D...", "kS..D..G", "########"})), "yes");
    QVERIFY(solved(above({"k.S.D.G"})).milestones == (std::vector<runtime::Milestone>{{"red"}, {{}, {"red"}}}));
}

RW_TEST(aOneWayLinkIntoADeadEndIsASoftlock)
{
    const Project project = withLevel(above({"G.S."}), "cell", {"..."}, {64, 0});
    QCOMPARE(answer(project), "yes, room");
    QCOMPARE(answer(must(link(project, keep, {"room", "cell"}))), "yes");
    const Project oneWay = must(link(project, keep, {"room", "cell", false}));
    QCOMPARE(answer(oneWay), "yes, stuck in cell on row 0");
    IdSource ids(1);
    QCOMPARE(answer(must(addPortal(oneWay, {"out", "cell", {2, 0}, "room", {2, 0}}, ids))), "yes");
}

RW_TEST(laddersWaterAndSlopesLeadUp)
{
    for (const char way : {'H', '~', '.'}) {
        Rows rows{"......", "......", ".....G"};
        rows.resize(11, fmt::format("..{0}{0}##", way));
        rows.back()[0] = 'S';
        rows.emplace_back("######");
        QCOMPARE(answer(side(rows)), way == '.' ? "no, goal" : "yes");
    }
    const auto grounded = [](const Rows& rows) { return withPhysics(side(rows), &Physics::jumpHeight, 0); };
    QCOMPARE(answer(grounded({".......", "......G", "..../##", "S../###", "#######"})), "yes");
    QCOMPARE(answer(grounded({".......", "......G", "....###", "S../###", "#######"})), "no, goal");
}

RW_TEST(aMovingPlatformCarriesThePlayer)
{
    const Project project = gapOf(24);
    QCOMPARE(answer(project), "no, goal");
    const Project pathed = withObject(project, "path", {0, 0}, "{}", "room",
                                      {.id = Id{9}, .shape = Shape::Polyline, .points = {{0, 0}, {240, 0}}});
    QCOMPARE(answer(withObject(pathed, "platform", {6, 4}, R"({"path": "0000000000000009", "speed": 50})", "room",
                               {.size = {48, 8}})),
             "yes");
}

RW_TEST(aSeamOffTheGridIsCrossedIfThePlayerFits)
{
    const auto shiftedBy = [](int offset) {
        return must(link(withLevel(above({"####", "S...", "####"}), "east", {"###", "..G", "###"}, {64, offset}), keep,
                         {"room", "east"}));
    };
    QCOMPARE(answer(shiftedBy(4)), "yes");
    QCOMPARE(answer(shiftedBy(8)), "no, room, goal");
    const Project stepped =
        withLevel(side({"....", "....", "S...", "####"}), "east", {"...", "...", "..G", "###"}, {64, -11});
    QCOMPARE(answer(must(link(stepped, keep, {"room", "east"}))), "yes");
}

RW_TEST(flagsFoesAndStairsArePartOfTheState)
{
    Project project = withRecord(above({"...S..."}), "Events", "pull", R"({"script": [["SET_FLAG", "lever"]]})");
    project = withRecord(project, "Events", "leave", R"({"script": [["WIN"]], "condition": "lever"})");
    project = withObject(project, "trigger", {6, 0}, R"({"event": "leave"})");
    QCOMPARE(answer(project), "no");
    QCOMPARE(answer(withObject(project, "trigger", {0, 0}, R"({"event": "pull"})")), "yes");

    Room arena = *withObject(withObject(above({"..S.#."}), "spawn", {0, 0}, R"({"actor": "boar"})"), "spawn", {3, 0},
                             R"({"actor": "slime"})")
                      .room("room");
    arena.victory = Victory::EliminateAll;
    QCOMPARE(answer(project.with(arena)), "yes");
    QCOMPARE(answer(withObject(project.with(arena), "spawn", {5, 0}, R"({"actor": "slime"})")), "no");

    const Project cellar = must(setDepth(withLevel(above({"S..#."}), "cellar", {"....G"}), keep, "cellar", -1));
    QCOMPARE(answer(cellar), "no, room, goal");
    QCOMPARE(answer(withObject(cellar, "trigger", {2, 0}, R"({"depth": -1})")), "yes");
}

RW_TEST(theAnswerIsNullPastTheBudgetAndCanBeCancelled)
{
    const Project project = above({"S" + std::string(40, '.') + "G"});
    const Solution cut = must(runtime::Solver().solve(project, site, {.budget = 10}));
    QVERIFY(!cut.finishable && cut.unreachable.empty() && !cut.witness);
    VERIFY_CONTAINS(errorOf(runtime::Solver().solve(project, site, {.cancelled = [] { return true; }})), "cancelled");
}

/// With a portal from a cell of `room` to the first cell of `away`, which is in no site.
Project withWayOut(const Project& project, Point from, const Rows& away)
{
    IdSource ids(3);
    return must(addPortal(must(removeInstances(withLevel(project, "away", away), keep, {"away"})),
                          {"out", "room", from, "away", {0, 0}}, ids));
}

RW_TEST(aGoalThatIsReachedIsTintedSo)
{
    const Solution solution = solved(above({"S.G."}));
    const Array2D<runtime::Reach>& cells = solution.cells.begin()->second;
    QVERIFY((cells[{2, 0}] == runtime::Reach::Reachable && cells[{3, 0}] == runtime::Reach::Unreachable));
}

RW_TEST(dyingInAnotherWorldDoesNotLeadBackFromIt)
{
    VERIFY_CONTAINS(answer(withWayOut(above({"..S.G"}), {0, 0}, {"..^"})), "yes, stuck in away");
}

RW_TEST(roomsThatAreOffAndPlatformsStayInTheirOwnWorld)
{
    Project project = withLevel(withLevel(above({"S...."}), "second", {"."}, {0, 64}), "third", {"."}, {0, 128});
    project = withRecord(project, "Events", "shut", R"({"script": [["ROOM_OFF", "third"]]})");
    project = withWayOut(withObject(project, "trigger", {2, 0}, R"({"event": "shut"})"), {4, 0}, {"..G"});
    QVERIFY(solved(project).finishable == true);

    project = withLevel(side({"S....", "#####"}), "east", {".....", "#####"});
    project =
        withObject(must(attach(project, keep, "east", {"room"}, Linking::TwoWay)), "platform", {3, 0}, "{}", "east");
    QVERIFY(solved(withWayOut(project, {3, 0}, {"..G", "###"})).finishable == true);
}

RW_TEST(afterAnEditOnlyNearbyRoomsAreSearchedAndTheAnswerIsTheSame)
{
    const Rows plain{"................", "................", "................",
                     "................", "......##........", "################"};
    Project project = withObject(withLevel(fromTheSide(siteOf({})), "r0", plain), "start", {0, 4}, "{}", "r0");
    for (int index = 1; index < 8; ++index)
        project = must(attach(withLevel(project, fmt::format("r{}", index), plain), keep, fmt::format("r{}", index),
                              {fmt::format("r{}", index - 1)}, Linking::TwoWay));
    project = withObject(project, "goal", {15, 4}, "{}", "r7");
    runtime::Solver solver;
    const Solution first = must(solver.solve(project, site));
    std::mt19937 random(2);
    for (int edit = 0; edit < 12; ++edit) {
        project =
            must(paintTerrain(project, fmt::format("r{}", 1 + random() % 6),
                              std::vector{Point(random() % 16, 2 + random() % 4)}, edit % 3 == 0 ? "" : "stone_wall"));
        const Solution again = must(solver.solve(project, site));
        const Solution fresh = solved(project);
        QVERIFY(again.nodesSearched < first.nodesSearched / 2);
        QVERIFY(again.witness == fresh.witness && again.states == fresh.states && again.softlocks == fresh.softlocks
                && fresh.witness);
    }
}

RW_TEST(aThousandDungeonsAreFinishable)
{
    for (int seed = 1; seed <= 1000; ++seed) {
        IdSource ids(seed);
        const Dungeon dungeon = must(makeDungeon({.size = {40, 30}, .seed = seed, .locks = seed % 3}));
        const bool inRooms = seed % 10 == 0;
        const Project project =
            must((inRooms ? addDungeonSite : addDungeonRoom)(blankProject("test"), "deep", dungeon, ids));
        const Solution solution =
            must(runtime::Solver().solve(project, {inRooms ? Subject::Kind::Site : Subject::Kind::Room, "deep"}));
        QVERIFY2(solution.finishable == true && solution.softlocks.empty(),
                 fmt::format("{}: {}", seed, solution.reason).c_str());
        QVERIFY(must(runtime::runPlaytest(stageOf(project), *solution.witness)).passed);
    }
}

RW_TEST(randomRunsNeverStandWhereTheSearchCannot)
{
    std::ptrdiff_t unreachable = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Project project = randomLevel(seed);
        const Array2D<runtime::Reach> cells = solved(project).cells.begin()->second;
        unreachable += std::ranges::count(cells.cells, runtime::Reach::Unreachable);
        const auto stage = stageOf(project);
        for (std::uint64_t run = 0; run < 100; ++run) {
            // Most begin at a place that the search has reached, which chance alone would seldom get far from.
            const Point from(run * 7 % 28, (run * 7 / 28 + run) % 16);
            runtime::Engine engine = must(runtime::startGame(
                stage, runIn(project, cells[from] == runtime::Reach::Reachable
                                              && project.room("room")->terrain().at(from + Point(0, 1)) == solidTerrain
                                          ? std::optional(from)
                                          : std::nullopt)));
            for (const InputRun& held : randomInput(seed * 1000 + run, 900)) {
                for (int frame = 0; frame < held.frames; ++frame) {
                    engine.step(runtime::Input::of(held.keys));
                    const runtime::Body& body = engine.state().player().body;
                    const Point cell = floored(Vec(body.position.x, body.box().bottom() - 0.5) / 16.0);
                    if (body.grounded && cells.area.contains(cell) && cells[cell] == runtime::Reach::Unreachable)
                        QFAIL(fmt::format("level {}, run {} stands at {},{}", seed, run, cell.x, cell.y).c_str());
                }
            }
        }
    }
    QVERIFY(unreachable > 100);
}

RW_TEST(theCommandWritesAWitnessThatRunsFromAnyFolder)
{
    const Scratch scratch;
    for (const char* kind : {"top-down", "platformer"}) {
        QCOMPARE(roomwright({"new", kind, "--template", kind}, scratch.path()).status, 0);
        const QString world = QString::fromStdString(must(loadProject(scratch / kind)).worlds.entry(0).first);
        const Ran ran =
            roomwright({"-C", kind, "solve", "--world", world, "--json", "--witness", "far/win.json"}, scratch.path());
        QVERIFY2(ran.status == 0, qPrintable(ran.out));
        QVERIFY(must(parseJson(ran.out.toStdString()))["finishable"].isTrue());
        QCOMPARE(roomwright({"-C", qPath(scratch / kind), "playtest", "win.json"}, scratch / "far").status, 0);
    }
    must(createProject(scratch / "pit", must(link(withLevel(above({"G.S."}), "cell", {"..."}, {64, 0}), keep,
                                                  {"room", "cell", false}))));
    const Ran ran = roomwright({"-C", "pit", "solve", "--site", "keep", "--traps", "traps"}, scratch.path());
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.out, "A player can get stuck in 'cell'");
    QCOMPARE(roomwright({"-C", "pit", "playtest", "traps/softlock-1.playtest.json"}, scratch.path()).status, 0);
}

} // namespace
} // namespace rw::test
