#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Calls the scripts' `touch`, `leave`, `use`, timers and `step`, and then `hurt` and `event` for all that has
/// happened.
void runHooks(Game& game);
/// Keeps the objects with scripts to those of the live rooms, and calls `start` for whatever is new.
void startScripts(Game& game);
/// Delivers what scripts and events have left for later: damage, signals and the player's travel.
void settleScripts(Game& game);

/// Adds a `script_error` event, with the failure's `message`, `file` and `line`.
Event& reportScriptError(const Game& game, const Error& error);

/// The values of a Lua expression, in which `self` is that actor. The game is left as it was.
Result<std::string> evaluate(const Game& game, std::uint32_t self, const std::string& expression);
/// Whether one of the `objectives` of the game's script holds. It cannot change the game.
bool scriptedObjectiveHolds(const Game& game, const Json& objective);

} // namespace rw::runtime
