#pragma once

#include "core/geometry/rect.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rw::runtime {

inline constexpr int stepsPerSecond = 60;
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// The keys that are down during one step.
struct Input {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;

    bool operator==(const Input&) const = default;
};

struct Body {
    Vec position{}; ///< Its centre, in the level's pixels.
    Vec previous{}; ///< Where it was a step ago, for drawing between steps.
    Vec size{};
    Vec velocity{}; ///< Pixels a second.
    int depth = 0;
    bool grounded = false;

    Box box() const { return Box::at(position - size / 2.0, size); }
    bool operator==(const Body&) const = default;
};

/// Marks an entity that the keyboard moves.
struct Controlled {
    double speed = 0; ///< Pixels a second.
    Vec home{};       ///< Where it starts again after a fatal fall.
    bool jumpHeld = false;

    bool operator==(const Controlled&) const = default;
};

struct Entity {
    std::string kind; ///< Its row of ActorStats.
    Body body;
    std::optional<Controlled> controlled;

    bool operator==(const Entity&) const = default;
};

/// All that changes in play, as a plain value. The player is the first entity.
struct State {
    std::uint64_t frame = 0;
    std::vector<Entity> entities;

    const Entity& player() const { return entities.front(); }
    bool operator==(const State&) const = default;
};

} // namespace rw::runtime
