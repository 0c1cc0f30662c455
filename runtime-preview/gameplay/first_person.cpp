#include "runtime-preview/gameplay/first_person.h"

#include "core/geometry/motion.h"
#include "core/geometry/portable_math.h"

#include <numbers>

namespace rw::runtime {
namespace {

constexpr int quarterTurn = Gait::headings / 4;
constexpr double radiansInAHeading = 2 * std::numbers::pi / Gait::headings;

int wrapped(int heading)
{
    return (heading % Gait::headings + Gait::headings) % Gait::headings;
}

int nearestQuarter(int heading)
{
    return wrapped(floorDiv(heading + quarterTurn / 2, quarterTurn) * quarterTurn);
}

/// To the right, and ahead.
Point askedBy(const Input& keys)
{
    return {(keys.right ? 1 : 0) - (keys.left ? 1 : 0), (keys.up ? 1 : 0) - (keys.down ? 1 : 0)};
}

Vec onTheGround(Point asked, Vec facing)
{
    return facing * Vec(asked.y) + Vec(-facing.y, facing.x) * Vec(asked.x);
}

/// One that is held up is given up. It pushes for a moment first, which is what opens a door.
void followStep(Gait& gait, const Body& body)
{
    constexpr int patience = 3;
    const double left = glm::distance(body.position, *gait.to);
    gait.stalled = glm::distance(body.previous, *gait.to) - left > 0.01 ? 0 : gait.stalled + 1;
    if (left >= 0.01 && gait.stalled < patience)
        return;
    gait.to.reset();
    gait.stalled = 0;
}

void steerBySteps(const Game& game, Entity& player)
{
    Gait& gait = game.state.gait;
    Body& body = player.body;
    const NavGrid::Room& room = game.level->room(body.room);
    const Vec middle = room.areaOf(room.cellAt(floored(body.position))).centre();
    if (askedBy(Input::of(game.input.keys() & ~game.state.held.keys())) != Point())
        gait.queued = game.input.keys();
    // A script may have put it somewhere else.
    if (gait.to && glm::distance(*gait.to, middle) > 1.5 * std::max(room.tile().x, room.tile().y))
        gait.to.reset();
    if (gait.to)
        followStep(gait, body);
    if (!isStriding(game.state)) {
        const Input keys = gait.queued != 0 ? Input::of(std::exchange(gait.queued, 0)) : game.input;
        const Point asked = askedBy(keys);
        const bool turns = asked.x != 0 && !keys.dash;
        body.facing = facingOf(nearestQuarter(headingOf(body.facing)) + (turns ? asked.x * quarterTurn : 0));
        const Point step = turns ? Point() : asked.x != 0 ? Point(asked.x, 0) : asked;
        if (step != Point())
            gait.to = middle + onTheGround(step, body.facing) * Vec(room.tile());
    }
    const TerrainType* terrain = game.level->specialAt(body.position, body.depth, body.room);
    const double stride = game.kindOf(player).speed * (terrain ? terrain->speed : 1) * stepSeconds;
    // Between steps it makes for the middle of its cell, from wherever a wall or a blow has left it.
    const Vec way =
        gait.to || glm::distance(middle, body.position) >= 0.01 ? gait.to.value_or(middle) - body.position : Vec();
    player.intent.move = glm::length(way) < stride ? way / stride : directionOf(way);
    player.intent.dash = false;
}

} // namespace

int headingOf(Vec facing)
{
    return wrapped(rounded(Vec(portable::atan2(facing.y, facing.x) / radiansInAHeading)).x);
}

Vec facingOf(int heading)
{
    // By quarters, so that those are exact.
    const double rest = wrapped(heading) % quarterTurn * radiansInAHeading;
    Vec facing = rest == 0 ? Vec(1, 0) : Vec(portable::cos(rest), portable::sin(rest));
    for (int quarters = wrapped(heading) / quarterTurn; quarters > 0; --quarters)
        facing = {0 - facing.y, facing.x};
    return facing;
}

int turnBetween(int from, int to)
{
    return wrapped(to - from + Gait::headings / 2) - Gait::headings / 2;
}

void faceAtOnce(State& state, const Rules& rules, int heading)
{
    const int own = rules.steering == Movement::GridSteps ? nearestQuarter(heading) : wrapped(heading);
    state.entities.front().body.facing = facingOf(own);
    state.gait = {own, own};
}

void steerInFirstPerson(const Game& game, Entity& player)
{
    player.intent.keepsFacing = true;
    if (game.rules.steering == Movement::GridSteps)
        return steerBySteps(game, player);
    Point asked = askedBy(game.input);
    player.intent.dash = player.intent.dash && asked.x == 0;
    if (asked.x != 0 && !game.input.dash)
        player.body.facing = facingOf(headingOf(player.body.facing) + std::exchange(asked.x, 0));
    player.intent.move = directionOf(onTheGround(asked, player.body.facing));
}

bool isStriding(const State& state)
{
    return state.gait.to || state.gait.gaze != headingOf(state.player().body.facing);
}

void updateGaze(const Game& game)
{
    constexpr int fastest = 3;
    State& state = game.state;
    if (!game.rules.isFirstPerson() || !game.player())
        return;
    Gait& gait = state.gait;
    gait.lastGaze = gait.gaze;
    gait.gaze = wrapped(gait.gaze
                        + std::clamp(turnBetween(gait.gaze, headingOf(state.player().body.facing)), -fastest, fastest));
    std::erase_if(state.opening, [&state](const auto& door) { return state.frame - door.second > doorSteps; });
}

} // namespace rw::runtime
