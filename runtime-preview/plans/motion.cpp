#include "runtime-preview/plans/motion.h"

#include "runtime-preview/gameplay/ai.h"
#include "runtime-preview/physics/floors.h"

namespace rw::runtime {
namespace {

void glide(const Game& game, Entity& entity)
{
    const Vec target = entity.motion->target;
    entity.body.position = movedToward(entity.body.position, target, game.kindOf(entity).speed);
    const bool there = entity.body.position == target;
    if (there)
        entity.motion.reset();
    game.report("custom")
        .add("subtype", there ? "move_finished" : "move_progress")
        .add("payload", Json::object().add("actorId", entity.name).add("position", pointJson(entity.body.position)));
}

void walk(const Game& game, Entity& entity)
{
    Motion& motion = *entity.motion;
    Body& body = entity.body;
    entity.intent = {};
    motion.stalled = glm::distance(body.previous, motion.target) > glm::distance(body.position, motion.target) + 0.01
                         ? std::max(motion.stalled - 1, 0)
                         : motion.stalled + 2;
    if (hasArrived(game, entity, motion.target)
        || motion.stalled > (game.rules.movement == Movement::TopDown ? 30 : 240))
        return entity.motion.reset();
    const Vec away = motion.target - body.position;
    const TerrainType* terrain = game.level->specialAt(body.position, body.depth, body.room);
    const double stride = game.kindOf(entity).speed * (terrain ? terrain->speed : 1) * stepSeconds;
    if (game.rules.movement == Movement::TopDown)
        return steer(game, entity, directionOf(away), std::min(1.0, glm::length(away) / stride));
    const Vec tile = game.rules.tile;
    const bool isUnder = std::abs(away.x) < tile.x / 4;
    steer(game, entity, isUnder ? Vec(0, away.y) : Vec(away.x, 0), std::clamp(std::abs(away.x) / tile.x, 0.3, 1.0));
    Body ahead = body;
    ahead.position.x += entity.intent.move.x * 2 * stride;
    const bool atABrink = away.y < tile.y && !floorUnder(game, ahead, {2 * stride + 1, tile.y});
    if (body.grounded && !entity.walker->jumpHeld
        && (atABrink
            || (isUnder && away.y < -tile.y
                && game.level->cellAt(body.position, body.depth, body.room).shape() != TerrainShape::Ladder)))
        entity.intent.jump = true;
}

} // namespace

bool hasArrived(const Game& game, const Entity& entity, Vec target)
{
    const Vec away = glm::abs(target - entity.body.position);
    if (game.rules.movement == Movement::TopDown)
        return glm::length(away) < 0.01;
    return away.x < game.rules.tile.x / 4 && away.y <= entity.body.size.y / 2;
}

void carryOutMotions(const Game& game)
{
    for (Entity& entity : game.state.entities) {
        if (entity.motion && entity.isAwake())
            entity.walker ? walk(game, entity) : glide(game, entity);
    }
}

Json pointJson(Vec point)
{
    return Json::object().add("x", point.x + 0.0).add("y", point.y + 0.0);
}

} // namespace rw::runtime
