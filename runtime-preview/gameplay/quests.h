#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// A potion is counted, a boost is used up, and equipment is owned once and worn if it is better than what is.
void giveItem(const Game& game, const std::string& id);

void giveAbility(const Game& game, const std::string& ability);
/// Adds a line to the dialogue, unless it is waiting there already. Returns the rest of it, for choices to be added.
Speech& say(const Game& game, const std::string& line, const std::string& speaker = {});
/// Ends the line on show, with the choice that is lit if it has any.
void dismissLine(const Game& game);
/// Runs a row of Events, if its condition holds. What is wrong with it is reported as a `log` event.
void runEvent(const Game& game, const std::string& id);
/// Why a command of a script cannot be run; empty if it can.
std::string faultOfCommand(const Rules& rules, const Json& command);

/// Only an active quest advances. Past its last objective it is completed.
void advanceQuest(const Game& game, const Json& quest);
void win(const Game& game, std::string_view cause);
/// Dialogue, quests, and the victory condition of the player's room.
void updateQuests(const Game& game);

/// Keys, doors, pickups, triggers, goals, portals and talking.
void touchMarkers(Game& game);
/// The event that talking to a spawn's actor runs, if there is one of that id.
std::string talkOf(const Marker& spawn);
/// In a peaceful run, the player has reached a spawn: its actor is talked to, or if it is a foe, defeated.
void meet(const Game& game, const Marker& spawn);
/// Whether the actor of a spawn must be defeated for this victory.
bool countsFor(const Rules& rules, const Marker& spawn, Victory victory);
/// The player takes a key or a pickup.
void collect(const Game& game, const Marker& marker);

} // namespace rw::runtime
