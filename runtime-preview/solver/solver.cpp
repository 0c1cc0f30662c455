#include "runtime-preview/solver/solver.h"

#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/physics/sweep.h"
#include "runtime-preview/solver/findings.h"
#include "runtime-preview/solver/stand_ins.h"

#include <fmt/ranges.h>
#include <glm/geometric.hpp>
#include <thread>
#include <utility>

namespace rw::runtime {
namespace {

/// Whether rooms lie and play as they did, so that only the insides of those that differ can have changed.
bool shareRules(const Project& a, const Project& b)
{
    bool same = a.sites == b.sites && a.worlds == b.worlds && a.settings == b.settings && a.registries == b.registries
                && a.scripts == b.scripts && a.sprites == b.sprites && a.tilesets == b.tilesets;
    a.rooms.diff(b.rooms, [&](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        same = same && old && now && (*old)->pixelSize() == (*now)->pixelSize()
               && (*old)->geometry() == (*now)->geometry();
    });
    return same;
}

/// False if the rooms have moved after all, as they do when an anchor has.
bool forgetChanges(NavGraph& navGraph, const Project& before, MoveGenerator& generator)
{
    std::set<std::string> names;
    before.rooms.diff(generator.stage()->project().rooms,
                      [&](const std::string& name, auto, auto) { names.insert(name); });
    std::set<int> levels;
    for (int node = 0; node < std::ssize(navGraph) && !names.empty(); ++node)
        levels.insert(navGraph.navNode(node).level);
    std::set<std::pair<int, int>> rooms;
    for (const int level : levels) {
        const Scene& scene = generator.level(level).scene();
        if (scene.sites.size() > 1 && sceneOf(before, generator.subjects()[level]).value().areas != scene.areas)
            return false;
        for (int room = 0; room < std::ssize(scene.rooms); ++room) {
            if (!names.contains(scene.rooms[room].room))
                continue;
            rooms.emplace(level, room);
            // A platform is looked for from every room that is linked to its own.
            for (const auto& [from, to, twoWay] : generator.level(level).markers(room, Marker::Kind::Platform).empty()
                                                      ? std::vector<SceneLink>()
                                                      : scene.links) {
                if (std::cmp_equal(from, room) || std::cmp_equal(to, room))
                    rooms.insert({{level, static_cast<int>(from)}, {level, static_cast<int>(to)}});
            }
        }
    }
    navGraph.forget(rooms);
    return true;
}

/// One search of all states, and what keeps its progress.
struct Pass {
    ProgressStates progressStates;
    Search search;
    bool whole = false;

    Pass(NavGraph& navGraph, std::span<const std::unique_ptr<MoveGenerator>> generators, const State& start,
         const std::set<std::string>& kept)
        : progressStates(*generators.front(), start, kept), search(navGraph, generators, progressStates)
    {
    }
};

/// A key that opens a door under the player's feet also takes a floor away, so such keys are made part of the state, if
/// they are few enough to allow it.
std::unique_ptr<Pass> searchAll(NavGraph& navGraph, std::span<const std::unique_ptr<MoveGenerator>> generators,
                                const State& start, const Passage& arrival, const SolveOptions& options)
{
    auto plain = std::make_unique<Pass>(navGraph, generators, start, std::set<std::string>());
    plain->whole = plain->search.run(arrival, options.budget, options.cancelled);
    const std::set<std::string>& floors = plain->search.doorsStoodOn;
    if (!plain->whole
        || std::ranges::none_of(floors, [&](const std::string& key) { return plain->progressStates.isPlain(key); }))
        return plain;
    const std::size_t affordable = std::max<std::size_t>(32 * plain->search.places().size(), 200'000);
    auto exact = std::make_unique<Pass>(navGraph, generators, start, floors);
    exact->search.surveysMade = plain->search.surveysMade;
    exact->whole = exact->search.run(arrival, std::min(affordable, options.budget), options.cancelled);
    return std::move(exact->whole ? exact : plain);
}

void judge(Solution& solution, const Route& route, const Playtest& start)
{
    const int goal[] = {StateGraph::won};
    if (!route.keys.isReached(StateGraph::won) && !solution.unknowns.empty()) {
        solution.reason = fmt::format("no route to a win was found, but {}", fmt::join(solution.unknowns, "; "));
        return;
    }
    if (!route.keys.isReached(StateGraph::won)) {
        solution.finishable = false;
        solution.reason = route.search.graph().start < 0    ? "the player dies at the start"
                          : route.progressStates.canBeWon() ? "no route to a win was found"
                                                            : "there is no goal, victory condition or WIN event";
        return;
    }
    solution.witness = playTo(route, start, goal);
    if (solution.witness)
        solution.finishable = true;
    else if (!route.scriptFailure.empty())
        solution.reason = "a route was found, but could not be played: " + route.scriptFailure;
    else if (!solution.unknowns.empty())
        solution.reason =
            fmt::format("a route was found, but could not be played, and {}", fmt::join(solution.unknowns, "; "));
    else if (!distancesTo(route, goal, Ways::Painful))
        solution.reason = "the only routes need the player to die and start again, which a playtest cannot show";
    else
        solution.reason =
            std::string("a route was found, but could not be played; it may need more health, or more exact timing")
            + (route.realStage->rules().hasScripts ? ", or a script may not do what its 'solver' says" : "");
}

} // namespace

Solver::Solver() : m_navGraph(std::make_unique<NavGraph>()) {}

Solver::~Solver() = default;

Result<Solution> Solver::solve(const Project& project, const Subject& subject, const SolveOptions& options)
{
    RW_CHECK(sceneOf(project, subject));
    constexpr unsigned mostGenerators = 8;
    std::vector<std::unique_ptr<MoveGenerator>> generators(
        std::clamp(std::thread::hardware_concurrency(), 1U, mostGenerators));
    std::ranges::generate(generators, [&] { return std::make_unique<MoveGenerator>(project); });
    MoveGenerator& generator = *generators.front();
    if (!shareRules(m_project, project) || !forgetChanges(*m_navGraph, m_project, generator))
        *m_navGraph = {};
    m_project = project;

    Playtest start = runOf(subject);
    start.id = Id{}.derive(subject.name);
    start.name = subject.name;
    start.extras.add(std::string(peacefulKey), true);
    const auto realStage = generator.stage()->rules().hasScripts
                               ? std::make_shared<Stage>(generator.stage()->resolver())
                               : generator.stage();
    RW_TRY(const Engine engine, startGame(realStage, start));
    const int level = generator.levelOf(subject);
    Survey fall;
    const Passage arrival = generator.drop(level, engine.state().player().body, fall);
    const std::unique_ptr<Pass> pass = searchAll(*m_navGraph, generators, engine.state(), arrival, options);
    constexpr std::size_t stepsPerState = 400;
    KeyAnalysis keys(pass->search.graph(), std::min(options.budget, SIZE_MAX / stepsPerState) * stepsPerState,
                     options.cancelled);
    if (options.cancelled && options.cancelled())
        return fail("the search was cancelled");

    const Route route{pass->search, keys, *m_navGraph, pass->progressStates, generator, realStage};
    Solution solution{.states = pass->search.places().size() - 1, .nodesSearched = pass->search.surveysMade};
    std::optional<Search::Coverage> coverage;
    if (pass->whole && keys.isWhole()) {
        coverage = pass->search.coverage(keys);
        coverage->entered.insert(fall.entered.begin(), fall.entered.end());
        std::vector<std::pair<const Level*, int>> entered;
        for (const auto& [index, room] : coverage->entered)
            entered.emplace_back(&generator.level(index), room);
        solution.unknowns = unknownsOf(*realStage, entered, pass->progressStates.conditions());
        solution.abilityGates = abilityGatesOf(route);
        judge(solution, route, start);
        solution.softlocks = softlocksOf(route, start);
        solution.unreachable = unreachedOf(route, level, *coverage);
        solution.milestones = milestonesOf(route);
        const auto isSilenced = [&project](const auto& finding) {
            return std::ranges::count(project.settings->silenced, keyOfFinding(finding.text())) > 0;
        };
        solution.silenced = std::erase_if(solution.softlocks, isSilenced)
                            + std::erase_if(solution.unreachable, isSilenced)
                            + std::erase_if(solution.abilityGates, isSilenced);
    } else {
        solution.reason = fmt::format("the budget of {} states ran out", options.budget);
    }
    generator.level(level).switchOff({});
    solution.cells = cellsOf(route, level, coverage);
    return solution;
}

std::vector<std::vector<Vec>> arcsFrom(const Project& project, const Subject& subject, int room, Vec point)
{
    MoveGenerator generator(project);
    const Rules& rules = generator.stage()->rules();
    const int level = generator.levelOf(subject);
    if (rules.movement != Movement::Platformer || level == std::ssize(generator.subjects())
        || generator.level(level).room(room).closed)
        return {};
    const NavGrid::Room& own = generator.level(level).room(room);
    Point cell = own.cellAt(floored(point));
    // The mouse may be on the ledge itself.
    if (const TerrainShape shape = own.content->shapeAt(cell);
        shape == TerrainShape::Solid || shape == TerrainShape::OneWay)
        --cell.y;
    const Body body{.position = standingIn(toBox(own.areaOf(cell)), rules.actors[0].size, rules.movement),
                    .size = rules.actors[0].size,
                    .depth = own.depth,
                    .room = room};
    Survey fall;
    const std::optional<NavNode> navNode =
        own.cells().contains(cell) && isClear(generator.level(level), own.depth, body.box(), rules.movement)
            ? generator.drop(level, body, fall).to
            : std::nullopt;
    std::vector<std::vector<Vec>> arcs;
    if (navNode && navNode->level == level && glm::distance(navNode->position(), body.position) < 1.5 * own.tile().y)
        generator.survey(*navNode, {.abilities = {rules.actors[0].abilities.begin(), rules.actors[0].abilities.end()}},
                         &arcs);
    return arcs;
}

} // namespace rw::runtime
