#include "runtime-preview/gameplay/perception.h"

namespace rw::runtime {
namespace {

constexpr double fieldReach = 32;

const PathFinder& fieldFrom(const Game& game, const NavCell& spot)
{
    for (const Scratch::Field& field : game.scratch.fields) {
        if (field.level == game.level && field.from == spot && field.roomsOff == game.state.roomsOff
            && field.revision == game.level->revision())
            return field.finder;
    }
    Scratch::Field& field = game.scratch.fields[++game.scratch.lastField % game.scratch.fields.size()];
    field.level = game.level;
    field.from = spot;
    field.revision = game.level->revision();
    field.roomsOff = game.state.roomsOff;
    field.finder.spread(game.level->ways(), spot, Moves::Eight, fieldReach);
    return field.finder;
}

} // namespace

bool canSee(const Game& game, const Body& from, Vec point)
{
    return !game.level->ways().firstHit(from.room, from.position, point);
}

bool hasInView(const Game& game, const Body& from, Vec point)
{
    return isInCone(from.position, from.facing, sightRange, 0.5, point) && canSee(game, from, point);
}

std::uint32_t chooseTarget(const Game& game, const Entity& entity)
{
    const ActorKind& kind = game.kindOf(entity);
    const double range = std::max(sightRange, 7 * game.rules.tile.x);
    std::pair<double, std::uint32_t> best(HUGE_VAL, 0);
    const auto weigh = [&](std::uint32_t index) {
        const Entity& other = game.state.entities[index];
        const double weight = kind.hostilityTo(game.kindOf(other).group);
        const double distance = glm::distance(entity.body.position, other.body.position);
        if (weight > 0 && &other != &entity && other.isAwake() && !other.shot && !other.isObject && distance <= range
            && other.body.depth == entity.body.depth)
            best =
                std::min(best, {distance / weight * (other.health ? 1 + other.health->current / other.health->most : 2),
                                other.id});
    };
    const auto hatesOnly = [&](int group) {
        return std::ranges::count_if(kind.hostility, [](double weight) { return weight > 0; }) == 1
               && kind.hostilityTo(group) > 0;
    };
    // Most enemies want only the player, who has no fellows, and then a crowd need not be searched.
    if (hatesOnly(playerGroup) && std::ranges::count(game.rules.actors, playerGroup, &ActorKind::group) == 1
        && game.rules.actors[0].group == playerGroup)
        weigh(0);
    else if (!kind.hostility.empty())
        game.scratch.grid.forEachIn(Box::at(entity.body.position, {}).grown(range), entity.body.depth, weigh);
    return best.second;
}

NavCell spotOf(const Game& game, const Body& body)
{
    return game.level->ways().spotAt(body.room, body.position);
}

Vec headingBy(const Game& game, const Body& body, const NavCell& spot, Approach approach)
{
    const NavGrid& ways = game.level->ways();
    const double sign = approach == Approach::Toward ? 1 : -1;
    const NavCell own = spotOf(game, body);
    const Vec straight = directionOf(ways.centreOf(spot) - body.position) * sign;
    if (game.rules.movement == Movement::Platformer)
        return straight;
    const PathFinder& field = fieldFrom(game, spot);
    std::optional<double> best = field.distanceTo(ways, own);
    if (!best)
        return straight;
    NavCell next = own;
    const auto consider = [&](const NavCell& other) {
        if (const std::optional<double> distance = field.distanceTo(ways, other);
            distance && sign * *distance < sign * *best) {
            best = distance;
            next = other;
        }
    };
    for (const Side side : allSides)
        ways.forEachAcross(own, side, consider);
    for (int corner = 0; corner < 4; ++corner) {
        if (const std::optional<NavCell> other = ways.diagonalFrom(own, allSides[corner % 2], allSides[2 + corner / 2]))
            consider(*other);
    }
    const Vec away = ways.centreOf(next) - body.position;
    return glm::length(away) > 1 ? directionOf(away) : Vec();
}

NavCell junctionAhead(const Game& game, const Body& body)
{
    constexpr int furthest = 8;
    const NavGrid& ways = game.level->ways();
    const int axis = std::abs(body.facing.x) >= std::abs(body.facing.y) ? 0 : 1;
    const Side ahead = allSides[2 * axis + (body.facing[axis] > 0 ? 1 : 0)];
    NavCell spot = spotOf(game, body);
    for (int step = 0; step < furthest && ways.isOpen(spot); ++step) {
        int branches = 0;
        NavCell next = spot;
        for (const Side side : allSides)
            ways.forEachAcross(spot, side, [&](const NavCell& other) {
                side == ahead ? void(next = other) : void(branches += axisAcross(side) != axis ? 1 : 0);
            });
        if (next == spot || (branches > 0 && step >= 3))
            break;
        spot = next;
    }
    return spot;
}

} // namespace rw::runtime
