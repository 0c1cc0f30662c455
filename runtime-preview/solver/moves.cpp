#include "runtime-preview/solver/moves.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::runtime {
namespace {

constexpr int longestFlight = 20 * stepsPerSecond;
constexpr int longestStep = 10 * stepsPerSecond;

Input keysFor(int heading, int vertical, bool jump)
{
    return {.left = heading < 0, .right = heading > 0, .up = vertical < 0, .down = vertical > 0, .jump = jump};
}

bool rests(const Entity& player)
{
    return player.body.grounded || player.walker->climbing || (player.walker->swimming && !player.walker->rising);
}

/// Jumps off the walls that a move comes to.
struct WallKicker {
    const Move& move;
    int left = move.kicks;
    int heading = move.heading;
    bool holdsJump = false;

    /// Changes the keys that would have been pressed.
    void steer(const State& state, Input& input)
    {
        const Entity& player = state.player();
        const Body& body = player.body;
        const bool hasKicked = left < move.kicks;
        holdsJump = holdsJump && body.velocity.y < 0;
        if (left > 0 && state.agility.slidesDownWall && !player.walker->jumpHeld) {
            holdsJump = true;
            heading = (--left == 0 ? move.leavesWall : move.zigzags) ? -heading : heading;
        } else if (!hasKicked) {
            return;
        }
        input = keysFor(heading, 0, holdsJump);
    }
};

/// So far below the top of the player's head.
bool isWaterAt(const Game& game, double depth)
{
    const Body& body = game.player()->body;
    return game.level->cellAt({body.position.x, body.box().y + depth}, body.depth, body.room).shape()
           == TerrainShape::Water;
}

void fly(TestAgent& agent, const Entity& player, const Move& move)
{
    WallKicker kicker{move};
    for (int frame = 0; frame < longestFlight; ++frame) {
        const int heading = frame < move.wait ? 0 : frame < move.turnAt ? move.heading : move.turnTo;
        const bool jumpsAgain = frame >= move.jumpAgainAt && (frame == move.jumpAgainAt || player.walker->rising);
        Input input = keysFor(heading, frame >= move.grabAt ? -1 : 0,
                              jumpsAgain || frame < std::min<int>(move.hold, move.jumpAgainAt - 1));
        input.dash = frame == move.dashAt;
        if (move.kicks > 0)
            kicker.steer(agent.game().state, input);
        if (!agent.step(input) || rests(player))
            return;
    }
}

/// The use key first closes whatever dialogue is on show.
bool pressUse(TestAgent& agent)
{
    constexpr int mostLines = 64;
    for (int lines = 0; lines < mostLines; ++lines) {
        const bool isFree = agent.game().state.dialogue.empty();
        if (!agent.step({}) || !agent.step({.use = true}))
            return false;
        if (isFree)
            break;
    }
    return true;
}

/// Holds the keys until the player is so far from the node, is stopped, or has left what it was on. False if the run
/// has ended.
bool travel(TestAgent& agent, const Game& game, const NavNode& from, Point way, double distance)
{
    const Entity& player = *game.player();
    const auto gone = [&] {
        return glm::dot(player.body.position - positionOn(*game.level, from, game.state.frame), Vec(way));
    };
    for (int frame = 0; frame < longestStep; ++frame) {
        const double before = gone();
        if (!agent.step(keysFor(way.x, way.y, false)))
            return false;
        const double now = gone();
        // A portal takes it further than any key could.
        if (now >= distance || !rests(player) || (now == before && frame > 1) || (player.body.blocked && way.y == 0)
            || std::abs(now - before) > 2 * distance + 32)
            break;
    }
    return true;
}

std::int16_t frames(double count)
{
    return static_cast<std::int16_t>(std::clamp(std::round(count), 1.0, 2000.0));
}

/// Jumps of three heights, and the highest also with late starts, stops and turns.
void addJumps(std::vector<Move>& moves, Move jump, double rise, bool varied)
{
    const auto add = [&](double hold, double wait, double turnAt, int turn) {
        jump.hold = frames(hold * rise + 1);
        jump.wait = wait > 0 ? frames(wait * rise) : std::int16_t{0};
        jump.turnAt = turnAt > 0 ? frames(turnAt * rise) : Move::never;
        jump.turnTo = static_cast<std::int8_t>(turn * jump.heading);
        moves.push_back(jump);
    };
    for (const double hold : {1.0, 0.35, 0.0})
        add(hold, 0, 0, 0);
    add(1, 0.8, 0, 0);
    add(1, 0, 0.8, 0);
    add(1, 0, 0.4, -1);
    if (!varied)
        return;
    for (const double turnAt : {0.4, 1.2, 1.6, 2.2})
        add(1, 0, turnAt, 0);
    for (const double turnAt : {0.25, 0.6, 1.0, 1.6, 2.2})
        add(1, 0, turnAt, -1);
    for (const double hold : {0.6, 0.15})
        add(hold, 0, 0, 0);
    add(1, 0.4, 0, 0);
    add(0.35, 0, 0.8, 0);
}

/// Ways to fall: straight, and stopping or turning sooner or later.
void addDrops(std::vector<Move>& moves, Move drop, double rise)
{
    for (const auto& [turnAt, turn] :
         {std::pair(0.0, 0), {0.35, 0}, {0.7, 0}, {1.1, 0}, {0.0, -1}, {0.3, -1}, {0.6, -1}}) {
        drop.turnAt = turnAt > 0 ? frames(turnAt * rise) : std::int16_t{0};
        drop.turnTo = static_cast<std::int8_t>(turn * drop.heading);
        moves.push_back(drop);
    }
    drop.turnAt = Move::never;
    for (const double wait : {0.5, 1.0}) {
        drop.wait = frames(wait * rise);
        moves.push_back(drop);
    }
}

/// Jumps that go on with a second one, or a dash, or both.
void addAgileJumps(std::vector<Move>& moves, const Game& game, Move jump, double rise, bool farToo)
{
    const bool jumpsTwice = game.state.abilities.contains("double_jump");
    jump.hold = frames(rise + 1);
    const auto add = [&](double again, double dash, double wait, double turnAt, int turn) {
        jump.jumpAgainAt = again > 0 ? frames(again * rise + 2) : Move::never;
        jump.dashAt = dash > 0 ? frames(dash * rise) : Move::never;
        jump.wait = wait > 0 ? frames(wait * rise) : std::int16_t{0};
        jump.turnAt = turnAt > 0 ? frames(turnAt * rise) : Move::never;
        jump.turnTo = static_cast<std::int8_t>(turn * jump.heading);
        if ((again == 0 || jumpsTwice) && (dash == 0 || (game.state.abilities.contains("dash") && jump.heading != 0)))
            moves.push_back(jump);
    };
    add(1, 0, 0, 0, 0);
    if (jump.heading == 0)
        return;
    add(1, 0, 1.6, 0, 0);
    add(1, 0, 0, 0.6, -1);
    add(1, 0, 0, 1.8, 0);
    for (const double dash : {0.3, 1.0, 1.8})
        add(0, dash, 0, 0, 0);
    if (!farToo)
        return;
    for (const double again : {1.5, 2.0, 2.5})
        add(again, 0, 0, 0, 0);
    add(1, 0, 0, 1.1, -1);
    add(1, 0, 0, 2.4, 0);
    add(0, 1, 0, 1.6, 0);
    for (const auto& [again, dash] : {std::pair(1.0, 2.0), {2.0, 3.0}, {2.0, 3.8}})
        add(again, dash, 0, 0, 0);
    add(2, 3, 0, 3.6, 0);
}

} // namespace

void settle(TestAgent& agent)
{
    fly(agent, *agent.game().player(), {});
}

void perform(TestAgent& agent, const NavNode& from, const Move& move)
{
    const Game game = agent.game();
    const Entity& player = *game.player();
    const Vec tile(game.level->room(from.room).tile());
    bool goesOn = true;
    if (move.kind == Move::Kind::Wait) {
        for (int frame = 0; goesOn && frame < move.wait && rests(player); ++frame)
            goesOn = agent.step({});
    } else if (move.kind == Move::Kind::Use) {
        goesOn = pressUse(agent) && game.rules.movement == Movement::Platformer;
    } else if (move.kind == Move::Kind::DropThrough) {
        goesOn = agent.step(keysFor(0, 1, true));
    } else if (move.kind == Move::Kind::Step) {
        goesOn = travel(agent, game, from, {move.heading, move.vertical},
                        glm::dot(glm::abs(Vec(move.heading, move.vertical)), tile));
    } else if (from.kind == NavNode::Kind::Water && isWaterAt(game, 1)) {
        // It swims up until its head is out.
        for (int frame = 0; goesOn && frame < stepsPerSecond && isWaterAt(game, 1); ++frame)
            goesOn = agent.step(keysFor(0, 0, true));
    } else if (move.runUp > 0) {
        goesOn = travel(agent, game, from, {move.heading, 0}, move.runUp);
        for (int frame = 0; goesOn && frame < move.late && !rests(player); ++frame)
            goesOn = agent.step(keysFor(move.heading, 0, false));
    }
    if (goesOn && (move.kind == Move::Kind::Jump || !rests(player)))
        fly(agent, player, move);
}

std::vector<Move> movesFrom(const Game& game, const NavNode& from, int heading, bool atBrink)
{
    const Physics& physics = game.rules.physics;
    const Entity& player = *game.player();
    const double rise = std::sqrt(2 * physics.jumpHeight / physics.gravity) * stepsPerSecond;
    const bool stands = from.kind == NavNode::Kind::Ground || from.kind == NavNode::Kind::Riding;
    const bool canJump =
        physics.jumpHeight > 0
        && (from.kind != NavNode::Kind::Water || !isWaterAt(game, 1) || !isWaterAt(game, 1 - game.rules.tile.y / 2));
    const auto way = static_cast<std::int8_t>(heading);
    std::vector<Move> moves;
    if (stands && player.walker->onLedge) {
        moves.push_back({.kind = Move::Kind::DropThrough, .heading = way});
        if (heading != 0)
            addDrops(moves, moves.back(), rise);
    }
    if (canJump && !game.state.abilities.empty()) {
        const double tile = game.level->room(from.room).tile().x;
        addAgileJumps(moves, game, {.kind = Move::Kind::Jump, .heading = way}, rise, false);
        if (atBrink && stands)
            addAgileJumps(moves, game,
                          {.kind = Move::Kind::Jump,
                           .heading = way,
                           .runUp = frames(game.rules.actors[0].speed * physics.runUpTime + 2 * tile),
                           .late = 2},
                          rise, true);
    }
    if (heading == 0) {
        moves.insert(moves.end(), {{.vertical = -1}, {.vertical = 1}});
        if (from.kind == NavNode::Kind::Water)
            moves.push_back({.kind = Move::Kind::Wait, .wait = stepsPerSecond});
        for (const double hold : {1.0, 0.35}) {
            if (canJump)
                moves.push_back({.kind = Move::Kind::Jump, .hold = frames(hold * rise + 1)});
        }
        return moves;
    }
    // Swimming on the slant gets onto a bank, or under one.
    for (const std::int8_t vertical : {std::int8_t{-1}, std::int8_t{1}}) {
        if (!stands)
            moves.push_back({.heading = way, .vertical = vertical});
    }
    if (atBrink)
        addDrops(moves, {.heading = way}, rise);
    if (!canJump)
        return moves;
    addJumps(moves, {.kind = Move::Kind::Jump, .heading = way}, rise, false);
    // A player who is slow to gather speed needs more room than the last tile.
    const double runUp = game.rules.actors[0].speed * physics.runUpTime;
    const double tile = game.level->room(from.room).tile().x;
    if (stands && (atBrink || runUp > tile)) {
        const Move running{.kind = Move::Kind::Jump,
                           .heading = way,
                           .runUp = frames(runUp + 2 * tile),
                           .late = static_cast<std::int16_t>(std::max(stepsIn(physics.coyoteTime) - 1, 0))};
        addJumps(moves, running, rise, atBrink);
    }
    if (atBrink)
        addJumps(moves,
                 {.kind = Move::Kind::Jump,
                  .heading = way,
                  .runUp = frames(stands ? tile / 2 + player.body.size.x / 2 - 3 : tile / 4)},
                 rise, true);
    return moves;
}

} // namespace rw::runtime
