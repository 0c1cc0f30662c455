#include "runtime-preview/gameplay/start.h"

#include "runtime-preview/gameplay/first_person.h"

#include "runtime-preview/gameplay/actors.h"
#include "runtime-preview/gameplay/quests.h"
#include "runtime-preview/gameplay/systems.h"
#include "runtime-preview/physics/sweep.h"
#include "runtime-preview/plans/plan.h"

namespace rw::runtime {
namespace {

constexpr int searchReach = 128; ///< In cells, around where play was asked to start.

struct StartPlace {
    int room;
    Vec position;
    double facing = 0;
};

struct StartFinder {
    const Level& level;
    Vec size;
    Movement movement;

    bool fits(int room, Vec position) const
    {
        return isClear(level, level.room(room).depth, Body{.position = position, .size = size}.box(), movement);
    }

    /// The places near `wanted` where the player fits, a cell apart, grouped by which can be walked to from which.
    std::vector<std::vector<Vec>> openAreas(int index, Vec wanted) const
    {
        const NavGrid::Room& room = level.room(index);
        Array2D<std::uint8_t> seen(
            Rect::at(room.cellAt(floored(wanted)), {1, 1}).grown(searchReach).intersected(room.cells()));
        std::vector<std::vector<Vec>> areas;
        for (int first = 0; first < std::ssize(seen.cells); ++first) {
            std::vector<Vec> area;
            for (std::vector<Point> pending{seen.area.origin()
                                            + Point(first % seen.area.width, first / seen.area.width)};
                 !pending.empty();) {
                const Point cell = pending.back();
                pending.pop_back();
                if (!seen.area.contains(cell) || std::exchange(seen[cell], 1) == 1)
                    continue;
                if (const Vec position = standingIn(toBox(room.areaOf(cell)), size, movement); fits(index, position)) {
                    area.push_back(position);
                    for (int side = 0; side < room.grid().sideCount(); ++side)
                        pending.push_back(room.isRagged() ? room.grid().neighbour(cell, side)
                                                          : cell + stepTo(allSides[side]));
                }
            }
            if (!area.empty())
                areas.push_back(std::move(area));
        }
        return areas;
    }

    static std::optional<StartPlace> nearest(int room, const std::vector<Vec>& positions, Vec wanted)
    {
        if (positions.empty())
            return std::nullopt;
        return StartPlace{
            room, std::ranges::min(positions, {}, [wanted](Vec position) { return glm::distance(position, wanted); })};
    }

    std::optional<StartPlace> near(int room, Vec wanted) const
    {
        if (fits(room, wanted))
            return StartPlace{room, wanted};
        std::vector<Vec> all;
        for (const std::vector<Vec>& area : openAreas(room, wanted))
            all.insert(all.end(), area.begin(), area.end());
        return nearest(room, all, wanted);
    }

    /// Imported maps have pockets of open ground behind their walls, which are no place to start.
    std::optional<StartPlace> inTheOpen(int room) const
    {
        const Vec middle = level.room(room).bounds.centre();
        const std::vector<std::vector<Vec>> areas = openAreas(room, middle);
        return areas.empty() ? std::nullopt
                             : nearest(room, *std::ranges::max_element(areas, {}, &std::vector<Vec>::size), middle);
    }

    Result<StartPlace> find(const Playtest& run) const
    {
        const bool inWorld = !run.place.world.empty();
        std::vector<int> rooms;
        bool found = false;
        for (int index = 0; index < std::ssize(level.scene().rooms); ++index) {
            const SceneRoom& room = level.scene().rooms[index];
            const bool wanted = room.room == run.room
                                && (run.place.instance.empty()
                                    || room.key == RoomKey{inWorld ? run.place.site : "", run.place.instance});
            if (!level.room(index).closed)
                rooms.insert(wanted && !std::exchange(found, true) ? rooms.begin() : rooms.end(), index);
        }
        if (rooms.empty())
            return fail("there is no room to play in");
        if (run.position && !found)
            return fail("it starts in '{}', which is not there", run.room);
        std::optional<StartPlace> place =
            run.position ? near(rooms[0], *run.position + Vec(level.room(rooms[0]).bounds.origin())) : std::nullopt;
        for (const int room : run.position ? std::vector<int>() : rooms) {
            if (place || level.markers(room, Marker::Kind::Start).empty())
                continue;
            const Marker& start = level.markers(room, Marker::Kind::Start)[0];
            place = near(room, standingIn(start.box, size, movement));
            if (place)
                place->facing = start.facing;
        }
        for (const int room : run.position ? std::vector<int>() : rooms)
            place = place ? place : inTheOpen(room);
        return place ? Result<StartPlace>(*place) : fail("there is no open ground where the player fits");
    }
};

} // namespace

Subject subjectOf(const Playtest& run)
{
    using enum Subject::Kind;
    return !run.place.world.empty()  ? Subject{World, run.place.world}
           : !run.place.site.empty() ? Subject{Site, run.place.site}
                                     : Subject{Room, run.room};
}

std::vector<InputRun> inputOf(const Playtest& run, const Project& project)
{
    const std::vector<GameAction>& actions = project.settings->play.actions;
    std::vector<InputRun> input = run.input;
    for (InputRun& held : input) {
        Input keys = Input::of(held.keys);
        const unsigned recorded = std::exchange(keys.own, 0);
        for (std::size_t bit = 0; bit < std::min(run.actions.size(), mostOwnActions); ++bit) {
            if (const auto now = std::ranges::find(actions, run.actions[bit], &GameAction::name);
                (recorded >> bit & 1) != 0 && now != actions.end())
                keys.own |= 1U << (now - actions.begin());
        }
        held.keys = keys.keys();
    }
    return input;
}

Playtest runOf(const Subject& subject, const SceneRoom* room, const std::optional<Vec>& at)
{
    Playtest run{.room = room ? room->room : "",
                 .position =
                     room && at ? std::optional(room->toGround(*at) - Vec(room->ground().origin())) : std::nullopt};
    if (subject.kind == Subject::Kind::Room)
        run.room = subject.name;
    else if (subject.kind == Subject::Kind::Site)
        run.place = {"", subject.name, room ? room->key.instance : ""};
    else
        run.place = {subject.name, room ? room->key.siteInstance : "", room ? room->key.instance : ""};
    return run;
}

Result<Engine> startGame(std::shared_ptr<Stage> stage, const Playtest& run)
{
    const Rules& rules = stage->rules();
    State state{.random = {static_cast<std::uint64_t>(run.seed)},
                .subject = subjectOf(run),
                .lastId = 1,
                .playerId = 1,
                .peaceful = run.extras[peacefulKey].isTrue(),
                .hasAgility = run.extras[agileKey] != false};
    Level& level = stage->level(state.subject);
    if (level.scene().rooms.empty())
        RW_CHECK(sceneOf(stage->project(), state.subject));
    for (const SceneRoom& placed : level.scene().rooms) {
        if (rules.steering != Movement::TopDown && !placed.grid.style.isOrthogonal())
            return fail("'{}' is {}, and a {} can be played only in orthogonal rooms; play it from above", placed.room,
                        orientationWords.of(placed.grid.style.orientation),
                        rules.isFirstPerson() ? "first-person game" : "platformer");
    }
    level.switchOff({});
    level.editTerrain({});
    stage->dropMachine();
    RW_TRY(const StartPlace start, (StartFinder{level, rules.actors[0].size, rules.movement}.find(run)));
    Entity& player =
        state.entities.emplace_back(newActor(rules, 0, start.position, start.room, level.room(start.room).depth));
    player.id = state.playerId;
    player.name = "player";
    player.mind.reset();
    if (rules.isFirstPerson())
        faceAtOnce(state, rules, rounded(Vec(std::fmod(start.facing, 360) * Gait::headings / 360)).x);
    state.home = player.body;
    state.abilities = {rules.actors[0].abilities.begin(), rules.actors[0].abilities.end()};
    for (const Json& quest : rules.quests)
        state.quests[quest["quest_id"].text()].status =
            quest["starts_active"].isTrue() ? Quest::Status::Active : Quest::Status::Inactive;

    Engine engine(std::move(stage), std::move(state));
    for (const std::string& item : rules.actors[0].items)
        giveItem(engine.game(), item);
    for (System& system : standardSystems())
        RW_CHECK(engine.addSystem(std::move(system)));
    if (run.plan.isArray())
        RW_CHECK(engine.addSystem(planSystem(run.plan)));
    engine.start();
    return engine;
}

} // namespace rw::runtime
