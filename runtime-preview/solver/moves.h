#pragma once

#include "runtime-preview/solver/nav_node.h"

#include <glm/vec2.hpp>

namespace rw::runtime {

/// A way to use the keys from a node, until the player rests again. Times are in frames.
struct Move {
    enum class Kind : std::uint8_t { Step, Jump, DropThrough, Wait, Use };
    static constexpr std::int16_t never = 30'000;

    Kind kind = Kind::Step;
    std::int8_t heading = 0;  ///< -1 for left and 1 for right.
    std::int8_t vertical = 0; ///< Of a step, -1 for up and 1 for down.
    std::int8_t turnTo = 0;
    std::int16_t runUp = 0; ///< Pixels to run before jumping, unless the ground ends first;
    std::int16_t late = 0;  ///< and then, how long after it has.
    std::int16_t hold = 0;  ///< The jump key.
    std::int16_t wait = 0;  ///< In the air, before heading off.
    std::int16_t turnAt = never;
    std::int16_t grabAt = never; ///< When to reach for a ladder.
    int startFrame = 0;          ///< Near a moving platform, it begins at this frame of a round
    float period = 0;            ///< of this many.
    glm::vec2 aside{};           ///< From above: a detour on the way,
    glm::vec2 goal{};            ///< and where it ends, both from the node.
    std::int16_t jumpAgainAt = never;
    std::int16_t dashAt = never;
    std::int8_t kicks = 0;   ///< How many times it jumps off a wall,
    bool zigzags = false;    ///< whether to the wall across, or back to the same one,
    bool leavesWall = false; ///< and whether the last of those leads away.
};

/// A player that moves can be tried on: in the search a light one, and for a witness the real game's.
class TestAgent {
public:
    virtual ~TestAgent() = default;
    virtual Game game() = 0;
    /// False once the run has ended.
    virtual bool step(const Input& input) = 0;
};

/// Plays a move from the side, from about the node.
void perform(TestAgent& agent, const NavNode& from, const Move& move);
/// With no keys, until the player rests.
void settle(TestAgent& agent);

/// The moves to try from a node in one direction, or with 0 in neither. At a brink there are more.
std::vector<Move> movesFrom(const Game& game, const NavNode& from, int heading, bool atBrink);

} // namespace rw::runtime
