#include "core/geometry/shapes.h"
#include "runtime-preview/gameplay/perception.h"
#include "runtime-preview/plans/motion.h"
#include "runtime-preview/plans/objectives.h"
#include "runtime-preview/plans/plan.h"

namespace rw::runtime {
namespace {

using Progress = ActionHandler::Progress;

bool isBlocked(const Game& game, const Entity& actor, Vec from, Vec to)
{
    const Json& traits = game.kindOf(actor).traits;
    const Json& bounds = traits["bounds"];
    if (to.x < bounds["minX"].number().value_or(-HUGE_VAL) || to.x > bounds["maxX"].number().value_or(HUGE_VAL)
        || to.y < bounds["minY"].number().value_or(-HUGE_VAL) || to.y > bounds["maxY"].number().value_or(HUGE_VAL))
        return true;
    return std::ranges::any_of(game.state.entities, [&](const Entity& other) {
        const Json& theirs = game.kindOf(other).traits;
        return &other != &actor && other.placed && theirs["blocking"]["blocksMovement"].isTrue()
               && theirs.find("collision") && (!other.health || other.health->current > 0)
               && distanceToSegment(other.body.position, from, to)
                      < traits["collision"]["radius"].number().value_or(0)
                            + theirs["collision"]["radius"].number().value_or(0);
    });
}

/// In a scenario the route is checked once, in pieces, and ends with the last piece that is wholly clear.
Result<> startGliding(const Game& game, Entity& actor, Vec heading, double distance)
{
    constexpr double mostPieces = 1e6;
    const double piece = game.kindOf(actor).traits["movement"]["stepDistance"].number().value_or(0);
    if (!actor.placed || piece <= 0 || distance / piece > mostPieces)
        return fail("'{}' needs a position, and a movement whose 'stepDistance' is at least a millionth of the way",
                    actor.name);
    Vec end = actor.body.position;
    for (double left = distance; left > 0 && !game.state.plan.refused;) {
        const Vec next = end + heading * std::min(piece, left);
        left -= std::min(piece, left);
        isBlocked(game, actor, end, next) ? void(game.state.plan.refused = next) : void(end = next);
    }
    if (end != actor.body.position)
        actor.motion = {end};
    return {};
}

Result<> startMoveDirection(const Game& game, Entity& actor, const Json& payload)
{
    const std::optional<Side> side =
        EnumNames<Side, 4>{{"left", "right", "up", "down"}}.parse(payload["direction"].text());
    if (!side)
        return fail("'direction' must be left, right, up or down");
    const std::optional<double> usual = game.player() ? game.rules.tile[axisAcross(*side)]
                                                      : game.kindOf(actor).traits["movement"]["stepDistance"].number();
    const double distance = (payload["distance"].isNull() ? usual : payload["distance"].number()).value_or(0);
    if (distance <= 0)
        return fail("'distance' must be above 0");
    // In a scenario, up is +y.
    if (!game.player())
        return startGliding(game, actor, Vec(stepTo(*side)) * Vec(1, -1), distance);
    if (!actor.walker)
        return fail("'{}' cannot walk", actor.name);
    actor.motion = {actor.body.position + Vec(stepTo(*side)) * distance};
    game.state.plan.waypoints = {actor.motion->target};
    return {};
}

Result<Progress> stepMoveDirection(const Game& game, Entity& actor, const Json& /*payload*/)
{
    if (actor.motion)
        return Progress::Running;
    PlanProgress& plan = game.state.plan;
    if (!plan.waypoints.empty() && !hasArrived(game, actor, plan.waypoints[0]))
        plan.refused = plan.waypoints[0];
    if (plan.refused)
        game.report("move_blocked")
            .add("actorId", actor.name)
            .add("from", pointJson(actor.body.position))
            .add("to", pointJson(*plan.refused));
    return Progress::Done;
}

/// A point, and the room that it is in.
Result<std::pair<Vec, int>> destinationIn(const Game& game, const Entity& actor, const Json& payload)
{
    if (const std::string& name = payload["targetId"].text(); !name.empty()) {
        if (const Entity* target = game.entity(name))
            return std::pair(target->body.position, target->body.room);
        const auto [marker, room] = game.findMarker(name, actor);
        return marker ? Result<std::pair<Vec, int>>({marker->box.centre(), room})
                      : fail("no actor or object is named '{}'", name);
    }
    const std::optional<Vec> point = positionIn(game, payload);
    const int room = point ? game.level->roomAt(*point, actor.body.depth) : -1;
    return room >= 0 ? Result<std::pair<Vec, int>>({*point, room})
                     : fail("it needs a 'targetId', or a 'position' that is in a room");
}

Result<> startMoveTo(const Game& game, Entity& actor, const Json& payload)
{
    if (!actor.walker)
        return fail("only an actor that walks among rooms can find its way");
    RW_TRY(const auto destination, destinationIn(game, actor, payload));
    std::vector<Vec>& waypoints = game.state.plan.waypoints = {destination.first};
    if (game.rules.movement == Movement::Platformer)
        return {};
    // Doors that it has no key for are walls.
    const NavGrid& ways = game.level->ways();
    PathFinder finder;
    for (const int room : game.roomsIn(Scope::World, actor)) {
        for (const Marker& door : game.level->markers(room, Marker::Kind::Door)) {
            const Rect cells =
                game.state.keys.contains(door.subject) ? Rect{} : ways.rooms()[room].cellsIn(enclosing(door.box));
            for (int index = 0; !cells.empty() && index < cells.width * cells.height; ++index)
                finder.barred.push_back(
                    {static_cast<std::size_t>(room), cells.origin() + Point(index % cells.width, index / cells.width)});
        }
    }
    const std::optional<Route> route =
        finder.route(ways, spotOf(game, actor.body), ways.spotAt(destination.second, destination.first), Moves::Eight);
    if (!route)
        return fail("there is no way there");
    std::transform(route->spots.rbegin(), route->spots.rend(), std::back_inserter(waypoints),
                   [&](const NavCell& spot) { return ways.centreOf(spot); });
    return {};
}

Result<Progress> stepMoveTo(const Game& game, Entity& actor, const Json& payload)
{
    PlanProgress& plan = game.state.plan;
    const Entity* target = game.entity(payload["targetId"].text());
    const bool portal =
        std::ranges::any_of(game.events, [](const Event& event) { return event["type"].text() == "portal"; });
    if (portal || (target && target->body.box().grown(game.rules.tile.x / 2).overlaps(actor.body.box()))) {
        actor.motion.reset();
        return Progress::Done;
    }
    if (!actor.motion && plan.steps > 1 && !hasArrived(game, actor, plan.waypoints.back()))
        return fail("something is in the way");
    while (!plan.waypoints.empty() && hasArrived(game, actor, plan.waypoints.back())) {
        plan.waypoints.pop_back();
        actor.motion.reset();
    }
    if (!actor.motion && !plan.waypoints.empty())
        actor.motion = {plan.waypoints.back()};
    return actor.motion ? Progress::Running : Progress::Done;
}

} // namespace

ActionHandler moveDirectionAction()
{
    return {startMoveDirection, stepMoveDirection};
}

ActionHandler moveToAction()
{
    return {startMoveTo, stepMoveTo};
}

} // namespace rw::runtime
