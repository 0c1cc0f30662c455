#pragma once

#include "core/base/id.h"
#include "core/json/json.h"
#include "core/registry/portals.h"

#include <array>

namespace rw {

/// The game's keys, by their bit in a set of them.
inline constexpr std::array<std::string_view, 10> keyWords{"left",   "right", "up",  "down",   "jump",
                                                           "attack", "spin",  "use", "potion", "dash"};
/// A project's own actions have the bits after those.
inline constexpr std::size_t mostOwnActions = 16 - keyWords.size();

/// Ten hours.
inline constexpr int mostFrames = 60 * 60 * 60 * 10;

/// The key, in a playtest's extras, that says whether its player has the double jump and the wall jump, when given
/// them. Runs were recorded before those did anything, and so one without it is tried first without them.
inline constexpr std::string_view agileKey = "agile";

/// Keys that stay down for some frames.
struct InputRun {
    std::uint16_t keys = 0;
    int frames = 0;

    bool operator==(const InputRun&) const = default;
};

/// A run that can be played again without a player, and what it must achieve.
struct Playtest {
    Id id;
    std::string name;
    /// What is played: the world, else the site, else the room by itself. With a position, also where it starts.
    Place place;
    std::string room;
    std::optional<Vec> position; ///< In the room's pixels. With none, the game starts as it does for a player.
    int seed = 0;
    std::vector<InputRun> input;
    Json plan;               ///< A list of actions, which drives the player in place of input.
    Json objective;          ///< With none, the game must be won.
    Json loss;               ///< What fails it, besides losing the game.
    int frameLimit = 10'000; ///< For a plan.
    Json extras;
    std::vector<std::string> actions; ///< Which of the project's own actions those bits of its input mean.

    bool operator==(const Playtest&) const = default;
};

// As released in version 1.
using Held = InputRun;

} // namespace rw
