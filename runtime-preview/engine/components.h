#pragma once

#include "core/geometry/motion.h"

#include <cstdint>

namespace rw::runtime {

inline constexpr int stepsPerSecond = 60;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

constexpr int stepsIn(double seconds)
{
    return static_cast<int>(seconds * stepsPerSecond + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative.
}

// Each component lists its fields in `each`, which is how states are hashed and actors are shown. Times are in steps.

struct Body {
    Vec position{}; ///< Its centre, in the level's pixels.
    Vec previous{}; ///< Where it was a step ago, for drawing between steps.
    Vec size{};
    Vec velocity{}; ///< Pixels a second. From above, walking is not part of it.
    Vec facing{1, 0};
    int depth = 0;
    int room = -1; ///< That its centre is in, or was in last.
    bool grounded = false;
    bool blocked = false; ///< By a wall, in the last step.
    bool jostled = false; ///< By one of its own group, ahead of it.

    Box box() const { return Box::at(position - size / 2.0, size); }
    bool operator==(const Body&) const = default;
    void each(auto visit) const
    {
        visit("position", position, "size", size, "velocity", velocity, "facing", facing, "depth", depth, "room", room,
              "grounded", grounded, "blocked", blocked, "jostled", jostled);
    }
};

/// What the keys, a plan or a mind want of an actor. Systems carry it out.
struct Intent {
    Vec move{}; ///< As a share of its speed.
    bool jump = false;
    bool attack = false;
    bool spin = false;
    bool use = false;
    bool potion = false;
    bool dash = false;
    bool keepsFacing = false; ///< It does not turn the way that it moves.

    bool operator==(const Intent&) const = default;
    void each(auto visit) const
    {
        visit("move", move, "jump", jump, "attack", attack, "spin", spin, "use", use, "potion", potion);
    }
};

/// Moves by its intent.
struct Walker {
    std::uint64_t riding = 0; ///< A platform's id.
    int coyote = 0;
    int buffer = 0;
    bool jumpHeld = false;
    bool rising = false; ///< In a jump that letting go will cut short.
    bool climbing = false;
    bool swimming = false;
    bool onLedge = false; ///< It can drop through what it stands on.

    bool operator==(const Walker&) const = default;
    void each(auto visit) const
    {
        visit("riding", riding, "coyote", coyote, "buffer", buffer, "jumpHeld", jumpHeld, "rising", rising, "climbing",
              climbing, "swimming", swimming, "onLedge", onLedge);
    }
};

/// What the player's abilities of movement keep from one step to the next.
struct Agility {
    bool jumpedInAir = false;
    bool dashedInAir = false;
    bool slidesDownWall = false;
    int dashLeft = 0;
    int dashWait = 0;
    int pushedOffWall = 0; ///< For so long, the keys do not steer.

    bool operator==(const Agility&) const = default;
    void each(auto visit) const
    {
        visit("jumpedInAir", jumpedInAir, "dashedInAir", dashedInAir, "slidesDownWall", slidesDownWall, "dashLeft",
              dashLeft, "dashWait", dashWait, "pushedOffWall", pushedOffWall);
    }
};

/// What a player who is seen in the first person keeps from one step to the next.
struct Gait {
    static constexpr int headings = 144; ///< In a whole turn, clockwise from the right.

    int gaze = 0; ///< The heading that is seen, which follows the body's.
    int lastGaze = 0;
    std::optional<Vec> to; ///< The middle of the cell that it is stepping to.
    int stalled = 0;
    std::uint16_t queued = 0; ///< Keys that were pressed meanwhile.

    bool operator==(const Gait&) const = default;
    void each(auto visit) const { visit("gaze", gaze, "to", to, "stalled", stalled, "queued", queued); }
};

/// How an entity moves: by the game's own physics; by its velocity alone, until a wall; or through everything.
enum class Drive : std::uint8_t { Physics, Fly, Ghost };

struct Health {
    double current = 0;
    double most = 0;
    int immune = 0;

    bool operator==(const Health&) const = default;
    void each(auto visit) const { visit("current", current, "most", most, "immune", immune); }
};

struct Fighter {
    int level = 1;
    int potions = 0;
    double xp = 0;
    double bonus = 0;  ///< To its attack, from items that were used up, or from its spawn.
    double guard = 0;  ///< To its defence, from its spawn,
    double vigour = 0; ///< and to its health.

    bool operator==(const Fighter&) const = default;
    void each(auto visit) const
    {
        visit("level", level, "potions", potions, "xp", xp, "bonus", bonus, "guard", guard, "vigour", vigour);
    }
};

enum class Phase { Idle, Alert, WindUp, Charge, CoolDown };

struct AiState {
    std::uint32_t target = 0;
    int searchIn = 0;
    int timer = 0;
    int leg = 0; ///< Of its path.
    Phase phase = Phase::Idle;
    bool roused = false; ///< It has its active behaviour.
    Vec aim{};
    Vec post{};

    bool operator==(const AiState&) const = default;
    void each(auto visit) const
    {
        visit("target", target, "searchIn", searchIn, "timer", timer, "leg", leg, "phase", phase, "roused", roused,
              "aim", aim, "post", post);
    }
};

/// Ties an actor to the room that owns it, and to where it came from.
struct RoomOwnership {
    int owner = 0;
    int spawnRoom = 0;
    std::uint64_t spawn = 0;

    bool operator==(const RoomOwnership&) const = default;
    void each(auto visit) const { visit("owner", owner, "spawnRoom", spawnRoom, "spawn", spawn); }
};

/// Flies straight, and hurts what its shooter is hostile to.
struct Shot {
    std::uint32_t shooter = 0;
    int life = 0;

    bool operator==(const Shot&) const = default;
    void each(auto visit) const { visit("shooter", shooter, "life", life); }
};

/// A plan's wish to be somewhere. It is taken off on arriving, or when no more progress is made.
struct Motion {
    Vec target{};
    int stalled = 0;

    bool operator==(const Motion&) const = default;
    void each(auto visit) const { visit("target", target, "stalled", stalled); }
};

// As released in version 1.
using Mind = AiState;
using Tenancy = RoomOwnership;

} // namespace rw::runtime
