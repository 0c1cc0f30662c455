#include "runtime-preview/physics/floors.h"
#include "runtime-preview/physics/movement.h"
#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

/// Into no wall or floor. True if it went the whole way.
bool push(const Game& game, Body& body, int axis, double distance)
{
    if (game.rules.movement == Movement::TopDown || axis == 0 || distance <= 0)
        return !slide(game, body, axis, distance);
    const std::optional<Floor> floor = floorUnder(game, body, {0, distance});
    body.position.y = floor ? floor->y - body.size.y / 2 : body.position.y + distance;
    return !floor;
}

void collide(const Game& game, Entity& a, Entity& b)
{
    const ActorKind& kindA = game.kindOf(a);
    const ActorKind& kindB = game.kindOf(b);
    const bool fromTheSide = game.rules.movement == Movement::Platformer;
    const bool bothWalk = a.walker && b.walker;
    // From the side, those who walk pass one another, except that fellows keep apart.
    const auto isAloof = [](const Entity& each) {
        return each.shot || each.isObject || each.solid || each.drive == Drive::Ghost;
    };
    if (isAloof(a) || isAloof(b)
        || (fromTheSide && bothWalk && (kindA.group != kindB.group || kindA.group == playerGroup)))
        return;
    double lightA = kindA.mass > 0 ? 1 / kindA.mass : 0;
    double lightB = kindB.mass > 0 ? 1 / kindB.mass : 0;
    const Box shared = a.body.box().intersected(b.body.box());
    const int axis = shared.width <= shared.height || (fromTheSide && bothWalk) ? 0 : 1;
    const double normal = b.body.position[axis] >= a.body.position[axis] ? 1 : -1;
    if (fromTheSide && axis == 1) {
        (normal > 0 ? a : b).body.grounded = true;
        if ((normal > 0 ? b : a).body.grounded)
            (normal > 0 ? lightB : lightA) = 0;
    }
    if (shared.empty() || lightA + lightB == 0)
        return;
    const double depth = shared.size()[axis];
    // What a wall keeps one of them from giving way, the other must.
    const double startA = a.body.position[axis];
    const double startB = b.body.position[axis];
    push(game, a.body, axis, -normal * depth * lightA / (lightA + lightB));
    if (lightB > 0 && !push(game, b.body, axis, normal * (depth - std::abs(a.body.position[axis] - startA)))
        && lightA > 0)
        push(game, a.body, axis,
             -normal
                 * std::max(0.0, depth - std::abs(a.body.position[axis] - startA)
                                     - std::abs(b.body.position[axis] - startB)));
    if (kindA.group == kindB.group) {
        a.body.jostled = a.body.jostled || a.body.facing[axis] * normal > 0;
        b.body.jostled = b.body.jostled || b.body.facing[axis] * normal < 0;
    }

    const double approach = (b.body.velocity[axis] - a.body.velocity[axis]) * normal;
    if (approach >= 0)
        return;
    const double bounce = fromTheSide && (a.walker || b.walker) ? 0 : std::min(kindA.restitution, kindB.restitution);
    const double impulse = -(1 + bounce) * approach / (lightA + lightB);
    a.body.velocity[axis] -= normal * impulse * lightA;
    b.body.velocity[axis] += normal * impulse * lightB;
}

} // namespace

void indexEntities(const Game& game)
{
    SpatialGrid& grid = game.scratch.grid;
    grid.clear();
    for (std::uint32_t index = 0; index < game.state.entities.size(); ++index) {
        Entity& entity = game.state.entities[index];
        entity.body.jostled = false;
        // A little larger, so that those who were only just parted still count as touching.
        if (entity.isAwake())
            grid.add({entity.body.box().grown(0.25), index, entity.body.depth});
    }
    grid.build(std::max(32.0, 2 * game.rules.tile.x));
}

void collideEntities(const Game& game)
{
    game.scratch.grid.forEachPair(
        [&](std::uint32_t a, std::uint32_t b) { collide(game, game.state.entities[a], game.state.entities[b]); });
}

} // namespace rw::runtime
