#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// A potion is counted, a boost is used up, and equipment is owned once and worn if it is better than what is.
void giveItem(const Game& game, const std::string& id);

/// Runs a row of Events, if its condition holds. What is wrong with it is reported as a `log` event.
void runEvent(const Game& game, const std::string& id);
/// Why a command of a script cannot be run; empty if it can.
std::string faultOfCommand(const Rules& rules, const Json& command);

/// Only an active quest advances. Past its last objective it is completed.
void advanceQuest(const Game& game, const Json& quest);
void win(const Game& game, std::string_view cause);
/// Dialogue, quests, and the victory condition of the player's room.
void tellStory(const Game& game);

/// Keys, doors, pickups, triggers, goals, portals and talking.
void touchMarkers(Game& game);
/// The player takes a key or a pickup.
void collect(const Game& game, const Marker& marker);

} // namespace rw::runtime
