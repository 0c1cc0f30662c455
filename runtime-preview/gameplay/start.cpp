#include "runtime-preview/gameplay/start.h"

#include "core/registry/game_tables.h"
#include "runtime-preview/gameplay/player_control.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/physics/sweep.h"

#include <ranges>

namespace rw::runtime {
namespace {

constexpr double usualSpeed = 6; ///< In tiles a second, when ActorStats gives none.
constexpr int searchReach = 128; ///< In cells, around where play was asked to start.

struct Place {
    const LevelRoom* room;
    Vec position;
};

Json statsOf(const Project& project, const std::string& kind)
{
    const Registry* stats = project.registry(actorStatsTable);
    for (std::size_t row = 0; stats && row < stats->table.rows.size(); ++row) {
        if (Json record = stats->table.record(row); record["actor_type"].text() == kind)
            return record;
    }
    return {};
}

Vec playerSize(const Level& level)
{
    // Top-down, 6 px is taken from each side of a 32 px actor, so that it does not catch on corners.
    return level.tile * (level.movement == Movement::TopDown ? Vec(20.0 / 32) : Vec(0.75, 1.5));
}

/// The centre of a player that stands in this box: in its middle from above, and on its floor from the side.
Vec standingIn(const Box& box, const Level& level)
{
    return level.movement == Movement::TopDown ? box.centre()
                                               : Vec(box.centre().x, box.bottom() - playerSize(level).y / 2);
}

bool fits(const Level& level, const LevelRoom& room, Vec position)
{
    return isClear(room, Body{.position = position, .size = playerSize(level)}.box());
}

/// The places near `wanted` where the player fits, a cell apart, grouped by which can be walked to from which.
std::vector<std::vector<Vec>> openAreas(const Level& level, const LevelRoom& room, Vec wanted)
{
    const Size tile = room.content->room->tileSize;
    const Point middle = floorDiv(floored(wanted) - room.bounds.origin(), tile);
    const Rect cells = Rect::at(middle, {1, 1}).grown(searchReach).intersected(room.content->room->cells());
    std::vector<std::vector<Vec>> areas;
    std::vector<bool> seen(cells.empty() ? 0 : cells.width * cells.height);
    for (int first = 0; first < std::ssize(seen); ++first) {
        std::vector<Vec> area;
        for (std::vector<Point> pending{Point(first % cells.width, first / cells.width)}; !pending.empty();) {
            const Point cell = pending.back();
            pending.pop_back();
            if (!Rect::at({}, cells.size()).contains(cell) || seen[cell.y * cells.width + cell.x])
                continue;
            seen[cell.y * cells.width + cell.x] = true;
            const Vec position =
                standingIn(toBox(Rect::at(room.bounds.origin() + (cells.origin() + cell) * tile, tile)), level);
            if (!fits(level, room, position))
                continue;
            area.push_back(position);
            pending.insert(pending.end(),
                           {cell + Point(1, 0), cell - Point(1, 0), cell + Point(0, 1), cell - Point(0, 1)});
        }
        if (!area.empty())
            areas.push_back(std::move(area));
    }
    return areas;
}

std::optional<Place> nearest(const LevelRoom& room, const std::vector<Vec>& positions, Vec wanted)
{
    if (positions.empty())
        return std::nullopt;
    return Place{&room, std::ranges::min(positions, {}, [wanted](Vec position) {
                     const Vec away = position - wanted;
                     return away.x * away.x + away.y * away.y;
                 })};
}

std::optional<Place> placeNear(const Level& level, const LevelRoom& room, Vec wanted)
{
    if (fits(level, room, wanted))
        return Place{&room, wanted};
    std::vector<Vec> all;
    for (const std::vector<Vec>& area : openAreas(level, room, wanted))
        all.insert(all.end(), area.begin(), area.end());
    return nearest(room, all, wanted);
}

/// Imported maps have pockets of open ground behind their walls, which are no place to start.
std::optional<Place> placeInTheOpen(const Level& level, const LevelRoom& room)
{
    const std::vector<std::vector<Vec>> areas = openAreas(level, room, room.bounds.centre());
    if (areas.empty())
        return std::nullopt;
    return nearest(room, *std::ranges::max_element(areas, {}, &std::vector<Vec>::size), room.bounds.centre());
}

std::optional<Vec> startObjectIn(const Level& level, const LevelRoom& room)
{
    for (const ResolvedLayer& layer : room.content->layers) {
        const auto* objects = layer.layer->as<ObjectLayer>();
        if (!objects)
            continue;
        for (const Shared<Object>& object : objects->objects) {
            if (room.content->classOf(*object) != startClass)
                continue;
            const Box box = object->localBox().moved(object->position + layer.look.offset + Vec(room.bounds.origin()));
            return box.empty() ? box.origin() : standingIn(box, level);
        }
    }
    return std::nullopt;
}

std::optional<Place> findStart(const Level& level, const StartRequest& request)
{
    if (request.at) {
        for (const LevelRoom& room : std::views::reverse(level.rooms)) {
            if (toBox(room.bounds).contains(*request.at))
                return placeNear(level, room, *request.at);
        }
    }
    std::vector<const LevelRoom*> rooms;
    for (const LevelRoom& room : level.rooms)
        rooms.insert(room.key == request.room ? rooms.begin() : rooms.end(), &room);
    for (const LevelRoom* room : rooms) {
        if (const std::optional<Vec> start = startObjectIn(level, *room))
            return placeNear(level, *room, *start);
    }
    for (const LevelRoom* room : rooms) {
        if (const std::optional<Place> place = placeInTheOpen(level, *room))
            return place;
    }
    return std::nullopt;
}

} // namespace

Result<Engine> startGame(const Scene& scene, const Resolver& resolver, const StartRequest& request)
{
    Level level = levelOf(scene, resolver);
    if (level.rooms.empty())
        return fail("there is no room to play in");
    const std::optional<Place> start = findStart(level, request);
    if (!start)
        return fail("there is no open ground where the player fits");

    const std::string& kind = resolver.project().settings->player;
    const double speed = statsOf(resolver.project(), kind)["speed"].number().value_or(usualSpeed * level.tile.x);
    const Entity player{.kind = kind,
                        .body = {.position = start->position,
                                 .previous = start->position,
                                 .size = playerSize(level),
                                 .depth = start->room->depth},
                        .controlled = Controlled{.speed = std::clamp(speed, 0.0, 1e6), .home = start->position}};
    return Engine(std::move(level), State{.entities = {player}}, {playerControlSystem(), movementSystem()});
}

Color actorColor(const Project& project, const std::string& kind)
{
    return Color::parse(statsOf(project, kind)["fallback_color"].text()).value_or(missingColor);
}

} // namespace rw::runtime
