#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/solver/key_analysis.h"
#include "runtime-preview/solver/solver.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

using namespace runtime;

/// A state, and the keys that are held as bits.
using Holding = std::pair<int, unsigned>;

unsigned bitsOf(const std::vector<int>& keys)
{
    unsigned bits = 0;
    for (const int key : keys)
        bits |= 1U << key;
    return bits;
}

/// Tries every set of keys.
std::set<Holding> allFrom(const StateGraph& graph, Holding first)
{
    std::set<Holding> found{first};
    for (std::vector<Holding> stack{first}; !stack.empty();) {
        const auto [state, keys] = stack.back();
        stack.pop_back();
        for (const StateGraph::Way& way : graph.ways) {
            const KeyUse& use = graph.uses[way.use];
            if (const Holding next(way.to, keys | bitsOf(use.gives));
                way.from == state && (bitsOf(use.needs) & ~keys) == 0 && found.insert(next).second)
                stack.push_back(next);
        }
    }
    return found;
}

StateGraph randomGraph(std::uint64_t seed)
{
    std::mt19937 random(seed);
    StateGraph graph{.states = 3 + static_cast<int>(random() % 10), .keys = 4, .start = 1};
    const auto someUse = [&] {
        KeyUse use;
        for (int key = 0; key < graph.keys; ++key) {
            if (const auto roll = random() % 14; roll < 2)
                (roll == 0 ? use.needs : use.gives).push_back(key);
        }
        if (use == KeyUse())
            return 0;
        graph.uses.push_back(use);
        return static_cast<int>(graph.uses.size()) - 1;
    };
    for (int way = 0; way < graph.states * 3 / 2; ++way) {
        const int from = 1 + static_cast<int>(random() % (graph.states - 1));
        const int to = static_cast<int>(random() % graph.states);
        graph.ways.push_back({from, to, Ways::Harmless, someUse()});
        if (to != StateGraph::won && random() % 2 == 0)
            graph.ways.push_back({to, from, Ways::Harmless, someUse()});
    }
    return graph;
}

RW_TEST(theAnswersAreThoseOfTryingEverySetOfKeys)
{
    int trapsOfMissedKeys = 0;
    for (std::uint64_t seed = 1; seed <= 3000; ++seed) {
        const StateGraph graph = randomGraph(seed);
        const auto wins = [&](Holding from) { return allFrom(graph, from).begin()->first == StateGraph::won; };
        const std::set<Holding> all = allFrom(graph, {graph.start, 0});
        KeyAnalysis keys(graph, 1'000'000);
        QVERIFY(keys.isWhole());
        for (int state = 0; state < graph.states; ++state) {
            const std::string where = fmt::format("graph {}, state {}", seed, state);
            bool reached = false;
            bool trap = false;
            unsigned always = 15;
            for (const Holding& held : all) {
                if (held.first != state)
                    continue;
                reached = true;
                trap = trap || (wins({graph.start, 0}) && !wins(held));
                always &= held.second;
            }
            QVERIFY2(keys.isReached(state) == reached && keys.isTrap(state) == trap, where.c_str());
            if (!reached)
                continue;
            QVERIFY2(bitsOf(keys.alwaysHeldAt(state).list()) == always, where.c_str());
            const int target[] = {state};
            const Distances distances(graph, Ways::Harmless, keys.planTo(state, Ways::Harmless).value(), target);
            QVERIFY2(distances.fromStart() != Distances::far, where.c_str());
            for (const Holding& held : trap ? all : std::set<Holding>()) {
                if (held.first == state && (held.second & bitsOf(keys.missedAt(state).list())) == 0)
                    QVERIFY2(!wins(held), where.c_str());
            }
            trapsOfMissedKeys += trap && keys.missedAt(state).count() > 0 ? 1 : 0;
        }
    }
    QVERIFY(trapsOfMissedKeys > 100);
}

std::string keyNamed(int index)
{
    return fmt::format(R"({{"key": "k{}"}})", index);
}

Solution solvedForKeys(const Project& project)
{
    Solution solution = must(Solver().solve(project, {Subject::Kind::Site, keep}));
    if (solution.witness)
        must(must(runPlaytest(stageOf(project), *solution.witness)).passed ? Result<>()
                                                                           : fail("the witness does not win"));
    return solution;
}

/// A yard full of keys, and next to it a corridor with a door for each.
Project yardOfKeys(int keys, bool withWayBack)
{
    Project project = withObject(sketched(Rows(14, std::string(12, '.'))), "start", {0, 0});
    project = withSketch(project, "corridor", {std::string(204, '.')}, {12 * 16, 0});
    project =
        must(link(withObject(project, "goal", {203, 0}, "{}", "corridor"), keep, {"room", "corridor", withWayBack}));
    for (int key = 0; key < keys; ++key) {
        project = withObject(project, "key", {1 + key % 10, 2 + key / 10}, keyNamed(key));
        project = withObject(project, "door", {2 + 2 * key, 0}, keyNamed(key), "corridor");
    }
    return project;
}

RW_TEST(aHundredKeysMakeNoMoreStatesThanNone)
{
    const Solution solution = solvedForKeys(yardOfKeys(100, true));
    QVERIFY2(solution.finishable == true && solution.softlocks.empty() && solution.unreachable.empty(),
             solution.reason.c_str());
    QCOMPARE(solution.states, solvedForKeys(yardOfKeys(0, true)).states);
    QCOMPARE(solution.milestones.size(), 101);
    QCOMPARE(solution.milestones.back().needs.size(), 100);
}

RW_TEST(aKeyThatCanBeLeftBehindIsStillASoftlock)
{
    const Solution solution = solvedForKeys(yardOfKeys(100, false));
    QVERIFY(solution.finishable == true);
    QCOMPARE(solution.softlocks.size(), 1);
    QVERIFY(solution.softlocks[0].place.room == "corridor" && solution.softlocks[0].keys.empty()
            && solution.softlocks[0].run);
}

RW_TEST(aKeyThatLiesInTheOnlyWayCannotBeLeftBehind)
{
    const auto withKeyAt = [](Point cell) {
        Project project =
            withSketch(withObject(sketched({"....", "..##"}), "start", {0, 0}), "beyond", {"...."}, {64, 0});
        project =
            withObject(withObject(project, "door", {2, 0}, keyNamed(1), "beyond"), "goal", {3, 0}, "{}", "beyond");
        return solvedForKeys(
            withObject(must(link(project, keep, {"room", "beyond", false})), "key", cell, keyNamed(1)));
    };
    QCOMPARE(withKeyAt({2, 0}).softlocks.size(), 0);
    QCOMPARE(withKeyAt({0, 1}).softlocks.size(), 1);
}

RW_TEST(aKeyWithinItsOwnDoorCannotBeHad)
{
    Project project = withObject(withObject(sketched({"....."}), "start", {0, 0}), "goal", {4, 0});
    project = withObject(withObject(project, "door", {2, 0}, keyNamed(1)), "key", {2, 0}, keyNamed(1));
    const Solution solution = solvedForKeys(project);
    QVERIFY(solution.finishable == false);
    QCOMPARE(solution.unreachable.at(0).kind, "key");
}

RW_TEST(keysOnLedgesAreFetchedFromTheSide)
{
    Rows rows(3, std::string(64, '.') + std::string(64, '#'));
    rows.resize(5, std::string(128, '.'));
    rows.emplace_back(128, '#');
    Project project = withObject(withObject(fromTheSide(sketched(rows)), "start", {0, 4}), "goal", {127, 4});
    for (int key = 0; key < 30; ++key)
        project = withObject(withObject(project, "key", {2 + 2 * key, 2}, keyNamed(key)), "door", {65 + 2 * key, 3},
                             keyNamed(key), "room", {.size = {16, 32}});
    const Solution solution = solvedForKeys(project);
    QVERIFY2(solution.finishable == true && solution.softlocks.empty(), solution.reason.c_str());
    QVERIFY(solution.states < 200);
}

RW_TEST(aKeyThatTakesAFloorAwayIsPartOfTheState)
{
    Rows rows{std::string(26, '#')};
    rows.resize(3, std::string(26, '.'));
    rows.resize(9, "####" + std::string(20, '.') + "##");
    rows.emplace_back(26, '#');
    Project project = withObject(withObject(fromTheSide(sketched(rows)), "start", {2, 2}), "goal", {25, 2});
    project = withObject(project, "door", {4, 3}, keyNamed(1), "room", {.size = {320, 16}});
    QCOMPARE(solvedForKeys(project).softlocks.size(), 0);
    const Solution solution = solvedForKeys(withObject(project, "key", {0, 2}, keyNamed(1)));
    QVERIFY(solution.finishable == true);
    QCOMPARE(solution.softlocks.size(), 1);
    QVERIFY(solution.softlocks[0].keys == std::vector<std::string>{"k1"});
    QVERIFY(solvedForKeys(withObject(project, "key", {3, 1}, keyNamed(1), "room", {.size = {16, 32}})).finishable
            == false);
}

RW_TEST(aKeyThatAConditionNamesIsPartOfTheState)
{
    Project project =
        withRecord(sketched({"......."}), "Events", "leave", R"({"script": [["WIN"]], "condition": "!key:k1"})");
    project = withObject(withObject(project, "start", {2, 0}), "trigger", {4, 0}, R"({"event": "leave"})");
    const Solution solution =
        solvedForKeys(withObject(withObject(project, "key", {0, 0}, keyNamed(1)), "door", {6, 0}, keyNamed(1)));
    QVERIFY(solution.finishable == true);
    QCOMPARE(solution.softlocks.size(), 1);
}

} // namespace
} // namespace rw::test
