#include "runtime-preview/physics/movement.h"

#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

void moveFromAbove(const Game& game, Entity& entity, double speed)
{
    const ActorKind& kind = game.kindOf(entity);
    Body& body = entity.body;
    body.velocity *= std::max(0.0, 1 - 10 * kind.friction * stepSeconds);
    if (glm::dot(body.velocity, body.velocity) < 0.01)
        body.velocity = {};
    const Vec travel = (body.velocity + (entity.walker ? entity.intent.move * speed : Vec())) * stepSeconds;
    for (const int axis : {0, 1}) {
        if (!slide(game, body, axis, travel[axis]))
            continue;
        body.blocked = true;
        body.velocity[axis] *= entity.walker ? 0 : -kind.restitution;
    }
    if (entity.intent.move != Vec())
        body.facing = directionOf(entity.intent.move);
}

void fly(const Game& game, Entity& entity)
{
    Body& body = entity.body;
    for (const int axis : {0, 1})
        body.blocked = slide(game, body, axis, body.velocity[axis] * stepSeconds) || body.blocked;
    entity.gone = body.blocked || --entity.shot->life <= 0
                  || game.level->cellAt(body.position, body.depth, body.room).shape() == TerrainShape::Solid;
}

} // namespace

void placePlatforms(const Game& game)
{
    game.scratch.platforms.clear();
    for (const int room : game.state.liveRooms) {
        for (const Marker& platform : game.level->markers(room, Marker::Kind::Platform)) {
            const Box box = platform.boxAt(game.state.frame + 1);
            game.scratch.platforms.push_back({platform.id, box,
                                              box.origin() - platform.boxAt(game.state.frame).origin(),
                                              game.level->room(room).depth});
        }
    }
}

void moveEntity(const Game& game, Entity& entity)
{
    Body& body = entity.body;
    body.previous = body.position;
    body.blocked = false;
    if (entity.shot) {
        fly(game, entity);
    } else {
        const TerrainType* terrain =
            entity.walker ? game.level->specialAt(body.position, body.depth, body.room) : nullptr;
        const double speed = std::min(game.kindOf(entity).speed * (terrain ? terrain->speed : 1), 1e6);
        (game.rules.movement == Movement::TopDown ? moveFromAbove : moveFromTheSide)(game, entity, speed);
    }
    if (const int room = game.level->roomAt(body.position, body.depth, body.room); room >= 0)
        body.room = room;
}

bool hasFallenOut(const Game& game, const Body& body)
{
    if (game.rules.movement != Movement::Platformer || body.box().y <= game.level->room(body.room).bounds.bottom())
        return false;
    return std::ranges::all_of(roomsNear(game, body, body.box()),
                               [&](int room) { return body.box().y > game.level->room(room).bounds.bottom(); });
}

} // namespace rw::runtime
