#include "runtime-preview/solver/solver.h"

#include "runtime-preview/engine/engine.h"
#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/physics/sweep.h"
#include "runtime-preview/solver/findings.h"

#include <glm/geometric.hpp>
#include <thread>
#include <utility>

namespace rw::runtime {
namespace {

/// Whether rooms lie and play as they did, so that only the insides of those that differ can have changed.
bool shareRules(const Project& a, const Project& b)
{
    bool same = a.sites == b.sites && a.worlds == b.worlds && a.settings == b.settings && a.registries == b.registries
                && a.sprites == b.sprites && a.tilesets == b.tilesets;
    a.rooms.diff(b.rooms, [&](const std::string&, const Shared<Room>* old, const Shared<Room>* now) {
        same = same && old && now && (*old)->pixelSize() == (*now)->pixelSize() && (*old)->tileSize == (*now)->tileSize;
    });
    return same;
}

/// False if the rooms have moved after all, as they do when an anchor has.
bool forgetChanges(Chart& chart, const Project& before, Scout& scout)
{
    std::set<std::string> names;
    before.rooms.diff(scout.stage()->project().rooms, [&](const std::string& name, auto, auto) { names.insert(name); });
    std::set<int> levels;
    for (int node = 0; node < std::ssize(chart) && !names.empty(); ++node)
        levels.insert(chart.footing(node).level);
    std::set<std::pair<int, int>> rooms;
    for (const int level : levels) {
        const Scene& scene = scout.level(level).scene();
        if (scene.sites.size() > 1 && sceneOf(before, scout.subjects()[level]).value().areas != scene.areas)
            return false;
        for (int room = 0; room < std::ssize(scene.rooms); ++room) {
            if (!names.contains(scene.rooms[room].room))
                continue;
            rooms.emplace(level, room);
            // A platform is looked for from every room that is linked to its own.
            for (const auto& [from, to, twoWay] : scout.level(level).markers(room, Marker::Kind::Platform).empty()
                                                      ? std::vector<SceneLink>()
                                                      : scene.links) {
                if (std::cmp_equal(from, room) || std::cmp_equal(to, room))
                    rooms.insert({{level, static_cast<int>(from)}, {level, static_cast<int>(to)}});
            }
        }
    }
    chart.forget(rooms);
    return true;
}

/// One search of all states, and what keeps its progress.
struct Pass {
    Progresses progresses;
    Search search;
    bool whole = false;

    Pass(Chart& chart, std::span<const std::unique_ptr<Scout>> scouts, const State& start,
         const std::set<std::string>& kept)
        : progresses(*scouts.front(), start, kept), search(chart, scouts, progresses)
    {
    }
};

/// A key that opens a door under the player's feet also takes a floor away, so such keys are made part of the state, if
/// they are few enough to allow it.
std::unique_ptr<Pass> searchAll(Chart& chart, std::span<const std::unique_ptr<Scout>> scouts, const State& start,
                                const Passage& arrival, const SolveOptions& options)
{
    auto plain = std::make_unique<Pass>(chart, scouts, start, std::set<std::string>());
    plain->whole = plain->search.run(arrival, options.budget, options.cancelled);
    const std::set<std::string>& floors = plain->search.doorsStoodOn;
    if (!plain->whole
        || std::ranges::none_of(floors, [&](const std::string& key) { return plain->progresses.isPlain(key); }))
        return plain;
    const std::size_t affordable = std::max<std::size_t>(32 * plain->search.places().size(), 200'000);
    auto exact = std::make_unique<Pass>(chart, scouts, start, floors);
    exact->search.surveysMade = plain->search.surveysMade;
    exact->whole = exact->search.run(arrival, std::min(affordable, options.budget), options.cancelled);
    return std::move(exact->whole ? exact : plain);
}

void judge(Solution& solution, const Route& route, const Playtest& start)
{
    const int goal[] = {StateGraph::won};
    if (!route.keys.isReached(StateGraph::won)) {
        solution.finishable = false;
        solution.reason = route.search.graph().start < 0 ? "the player dies at the start"
                          : route.progresses.canBeWon()  ? "no route to a win was found"
                                                         : "there is no goal, victory condition or WIN event";
        return;
    }
    solution.witness = playTo(route, start, goal);
    if (solution.witness)
        solution.finishable = true;
    else if (!distancesTo(route, goal, Ways::Painful))
        solution.reason = "the only routes need the player to die and start again, which a playtest cannot show";
    else
        solution.reason = "a route was found, but could not be played; it may need more health, or more exact timing";
}

} // namespace

Solver::Solver() : m_chart(std::make_unique<Chart>()) {}

Solver::~Solver() = default;

Result<Solution> Solver::solve(const Project& project, const Subject& subject, const SolveOptions& options)
{
    RW_CHECK(sceneOf(project, subject));
    constexpr unsigned mostScouts = 8;
    std::vector<std::unique_ptr<Scout>> scouts(std::clamp(std::thread::hardware_concurrency(), 1U, mostScouts));
    std::ranges::generate(scouts, [&] { return std::make_unique<Scout>(project); });
    Scout& scout = *scouts.front();
    if (!shareRules(m_project, project) || !forgetChanges(*m_chart, m_project, scout))
        *m_chart = {};
    m_project = project;

    Playtest start = runOf(subject);
    start.id = Id{}.derive(subject.name);
    start.name = subject.name;
    start.extras.add(std::string(peacefulKey), true);
    RW_TRY(const Engine engine, startGame(scout.stage(), start));
    const int level = scout.levelOf(subject);
    Survey fall;
    const Passage arrival = scout.drop(level, engine.state().player().body, fall);
    const std::unique_ptr<Pass> pass = searchAll(*m_chart, scouts, engine.state(), arrival, options);
    constexpr std::size_t stepsPerState = 400;
    KeyAnalysis keys(pass->search.graph(), std::min(options.budget, SIZE_MAX / stepsPerState) * stepsPerState,
                     options.cancelled);
    if (options.cancelled && options.cancelled())
        return fail("the search was cancelled");

    const Route route{pass->search, keys, *m_chart, pass->progresses, scout};
    Solution solution{.states = pass->search.places().size() - 1, .footingsSearched = pass->search.surveysMade};
    std::optional<Search::Coverage> coverage;
    if (pass->whole && keys.isWhole()) {
        coverage = pass->search.coverage(keys);
        coverage->entered.insert(fall.entered.begin(), fall.entered.end());
        judge(solution, route, start);
        solution.softlocks = softlocksOf(route, start);
        solution.unreachable = unreachedOf(route, level, *coverage);
        solution.milestones = milestonesOf(route);
    } else {
        solution.reason = fmt::format("the budget of {} states ran out", options.budget);
    }
    scout.level(level).switchOff({});
    solution.cells = cellsOf(route, level, coverage);
    return solution;
}

std::vector<std::vector<Vec>> arcsFrom(const Project& project, const Subject& subject, int room, Vec point)
{
    Scout scout(project);
    const Rules& rules = scout.stage()->rules();
    const int level = scout.levelOf(subject);
    if (rules.movement != Movement::Platformer || level == std::ssize(scout.subjects())
        || scout.level(level).room(room).closed)
        return {};
    const Walkways::Room& own = scout.level(level).room(room);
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
    const std::optional<Footing> footing =
        own.cells().contains(cell) && isClear(scout.level(level), own.depth, body.box(), rules.movement)
            ? scout.drop(level, body, fall).to
            : std::nullopt;
    std::vector<std::vector<Vec>> arcs;
    if (footing && footing->level == level && glm::distance(footing->position(), body.position) < 1.5 * own.tile().y)
        scout.survey(*footing, {}, &arcs);
    return arcs;
}

} // namespace rw::runtime
