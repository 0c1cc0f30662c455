#include "runtime-preview/gameplay/player_control.h"

#include "runtime-preview/physics/movement.h"

#include <numbers>

namespace rw::runtime {
namespace {

constexpr double jumpHeight = 3.5; ///< In tiles.

double direction(bool back, bool forward)
{
    return (forward ? 1 : 0) - (back ? 1 : 0);
}

double speedOf(const Entity& entity, const Level& level)
{
    const LevelRoom* room = level.roomAt(entity.body.position, entity.body.depth);
    const TerrainType* terrain = room ? room->terrainAt(entity.body.position) : nullptr;
    return entity.controlled->speed * (terrain ? terrain->speed : 1);
}

void walk(Entity& entity, const Level& level, const Input& input)
{
    const Vec heading(direction(input.left, input.right), direction(input.up, input.down));
    const bool diagonal = heading.x != 0 && heading.y != 0;
    entity.body.velocity = heading * speedOf(entity, level) / (diagonal ? std::numbers::sqrt2 : 1);
}

void runAndJump(Entity& entity, const Level& level, const Input& input)
{
    Body& body = entity.body;
    if (body.box().y > level.bounds.bottom()) {
        body.position = body.previous = entity.controlled->home;
        body.velocity = {};
    }
    body.velocity.x = direction(input.left, input.right) * speedOf(entity, level);

    const bool held = input.jump || input.up;
    const bool wasHeld = std::exchange(entity.controlled->jumpHeld, held);
    if (held && !wasHeld && body.grounded)
        body.velocity.y = -std::sqrt(2 * gravity * jumpHeight) * level.tile.y;
    else if (!held && wasHeld && body.velocity.y < 0)
        body.velocity.y /= 2;
}

} // namespace

System playerControlSystem()
{
    return {"player-control", 100, [](State& state, const Level& level, const Input& input) {
                for (Entity& entity : state.entities) {
                    if (entity.controlled)
                        (level.movement == Movement::TopDown ? walk : runAndJump)(entity, level, input);
                }
            }};
}

} // namespace rw::runtime
