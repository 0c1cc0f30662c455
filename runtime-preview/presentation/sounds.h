#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// The cues that the game gives by itself, besides `moveCues`. Each sounds if it has a row of Sounds.
inline constexpr std::array<std::string_view, 14> eventCues{"hurt",        "hit",      "death",    "pickup", "ability",
                                                            "door_opened", "portal",   "dialogue", "choice", "quest",
                                                            "heal",        "level_up", "won",      "lost"};

/// The effects of the last step, each once. The host plays them only for a step that is seen live.
std::vector<Sound> effectsOf(const Engine& engine);

struct PlayingMusic {
    Sound sound;
    double seconds = 0; ///< Since it began. It loops.
};
std::optional<PlayingMusic> musicOf(const Engine& engine);

} // namespace rw::runtime
