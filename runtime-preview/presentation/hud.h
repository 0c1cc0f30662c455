#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// What the player is told. A part that the game does not use, or that the project hides, is empty.
struct Hud {
    std::optional<double> health; ///< These two are shares, from 0 to 1.
    std::optional<double> experience;
    std::string status;
    std::string items;
    std::string quests;       ///< One to a line.
    std::vector<HudItem> own; ///< What scripts have put there, in the order of their names.
    std::string line;         ///< Of dialogue.
    Speech speech;

    bool operator==(const Hud&) const = default;
};

Hud hudOf(const Game& game);

} // namespace rw::runtime
