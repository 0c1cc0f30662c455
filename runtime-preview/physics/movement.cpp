#include "runtime-preview/physics/movement.h"

#include "runtime-preview/physics/floors.h"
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
    const bool dashing = entity.id == game.state.playerId && dashes(game, entity);
    const Vec walk =
        dashing ? body.facing * game.rules.physics.dashSpeed * game.rules.tile.x : entity.intent.move * speed;
    const Vec travel = (body.velocity + (entity.walker ? walk : Vec())) * stepSeconds;
    for (const int axis : {0, 1}) {
        if (!slide(game, body, axis, travel[axis]))
            continue;
        body.blocked = true;
        body.velocity[axis] *= entity.walker ? 0 : -kind.restitution;
    }
    if (entity.intent.move != Vec() && !dashing && !entity.intent.keepsFacing)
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

void placeSolids(const Game& game, bool carrying)
{
    game.scratch.solids.clear();
    for (const Entity& entity : game.state.entities) {
        if (!entity.solid || !entity.isAwake())
            continue;
        const Body& body = entity.body;
        Scratch::Platform solid{Random::mixed(entity.id), body.box(), {}, body.depth, entity.id};
        game.scratch.solids.push_back(solid);
        if (!carrying)
            continue;
        solid.moved =
            body.position
            - std::exchange(game.state.scripts.recordOf(entity.id).placedAt, body.position).value_or(body.position);
        // One that has been put somewhere else takes nobody along.
        solid.moved = glm::length(solid.moved) > game.rules.tile.x ? Vec() : solid.moved;
        game.scratch.platforms.push_back(solid);
    }
}

bool moveBy(const Game& game, Body& body, Vec distance)
{
    const bool stopped = slide(game, body, 0, distance.x);
    if (game.rules.movement == Movement::TopDown || distance.y <= 0) {
        body.grounded = body.grounded && distance.y == 0;
        return slide(game, body, 1, distance.y) || stopped;
    }
    const std::optional<Floor> floor = floorUnder(game, body, {0, distance.y});
    body.position.y = floor ? floor->y - body.size.y / 2 : body.position.y + distance.y;
    body.grounded = floor.has_value();
    return stopped || floor;
}

void launch(const Game& game, Entity& entity, Vec velocity)
{
    entity.body.velocity = velocity;
    entity.body.grounded = false;
    if (entity.walker)
        entity.walker = {.jumpHeld = entity.walker->jumpHeld};
    if (entity.id == game.state.playerId)
        game.state.agility = {};
}

bool dashes(const Game& game, Entity& player)
{
    constexpr int rest = stepsIn(0.2);
    Agility& agility = game.state.agility;
    agility.dashWait = std::max(agility.dashWait - 1, 0);
    if (player.intent.dash && agility.dashWait == 0 && !agility.dashedInAir && game.state.abilities.contains("dash")) {
        agility.dashLeft = stepsIn(game.rules.physics.dashTime);
        agility.dashWait = agility.dashLeft + rest;
        agility.dashedInAir = game.rules.movement == Movement::Platformer;
        if (player.intent.move.x != 0 && game.rules.movement == Movement::Platformer)
            player.body.facing = {std::copysign(1, player.intent.move.x), 0};
        game.scratch.sound(MoveCue::Dash);
    }
    return std::exchange(agility.dashLeft, std::max(agility.dashLeft - 1, 0)) > 0;
}

void moveEntity(const Game& game, Entity& entity)
{
    Body& body = entity.body;
    body.previous = body.position;
    body.blocked = false;
    if (entity.shot) {
        fly(game, entity);
    } else if (entity.drive == Drive::Ghost) {
        body.position += body.velocity * stepSeconds;
    } else if (entity.drive == Drive::Fly) {
        body.blocked = moveBy(game, body, body.velocity * stepSeconds);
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
