#include "runtime-preview/physics/movement.h"

#include "runtime-preview/physics/sweep.h"

namespace rw::runtime {
namespace {

constexpr double fastestFall = 24; ///< In tiles a second.

void move(Body& body, const Level& level)
{
    Vec travel = body.velocity * stepSeconds;
    if (level.movement == Movement::Platformer) {
        // Moving by the mean of the old and new speeds follows the true parabola, so a jump has its exact height.
        const double faster =
            std::min(body.velocity.y + gravity * level.tile.y * stepSeconds, fastestFall * level.tile.y);
        travel.y = (body.velocity.y + faster) / 2 * stepSeconds;
        body.velocity.y = faster;
    }
    for (const int axis : {0, 1}) {
        const double moved = sweep(level, body.box(), body.depth, axis, travel[axis]);
        body.position[axis] += moved;
        if (moved != travel[axis])
            body.velocity[axis] = 0;
        if (axis == 1)
            body.grounded = moved < travel.y;
    }
}

} // namespace

System movementSystem()
{
    return {"movement", 200, [](State& state, const Level& level, const Input&) {
                for (Entity& entity : state.entities)
                    move(entity.body, level);
            }};
}

} // namespace rw::runtime
