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

void judge(Solution& solution, const Route& route, const Playtest& start, const std::vector<int>& distances)
{
    const int goal[] = {Search::won};
    const bool startsOnGoal = distances.size() == 1 && std::ranges::any_of(route.search.gains, [](const auto& gain) {
                                  return gain.second == Progresses::won;
                              });
    if (!startsOnGoal && (distances.size() == 1 || distances[1] == Search::far)) {
        solution.finishable = false;
        solution.reason = distances.size() == 1         ? "the player dies at the start"
                          : route.progresses.canBeWon() ? "no route to a win was found"
                                                        : "there is no goal, victory condition or WIN event";
        return;
    }
    solution.witness = playTo(route, start, goal);
    if (solution.witness)
        solution.finishable = true;
    else if (!startsOnGoal && route.search.distancesTo(goal, Search::Ways::Painful)[1] == Search::far)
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
    Progresses progresses(scout, engine.state());
    Search search(*m_chart, scouts, progresses);
    Survey fall;
    const bool whole =
        search.run(scout.drop(level, engine.state().player().body, fall), options.budget, options.cancelled);
    if (options.cancelled && options.cancelled())
        return fail("the search was cancelled");
    search.entered.insert(fall.entered.begin(), fall.entered.end());

    const Route route{search, *m_chart, progresses, scout};
    const int goal[] = {Search::won};
    const std::vector<int> distances = search.distancesTo(goal, Search::Ways::Fatal);
    // Where the goal could never be reached, no place is more of a trap than another.
    std::vector<bool> trapped(distances.size());
    for (std::size_t state = 1; whole && state < distances.size() && distances[1] != Search::far; ++state)
        trapped[state] = distances[state] == Search::far;

    Solution solution{.states = distances.size() - 1, .footingsSearched = search.surveysMade};
    if (whole) {
        judge(solution, route, start, distances);
        solution.softlocks = softlocksOf(route, start, trapped);
        solution.unreachable = unreachedOf(route, level);
        solution.milestones = milestonesOf(route);
    } else {
        solution.reason = fmt::format("the budget of {} states ran out", options.budget);
    }
    scout.level(level).switchOff({});
    solution.cells = cellsOf(route, level, trapped, whole);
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
