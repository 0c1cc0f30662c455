#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

using ObjectiveTest = std::function<bool(const Game&, const Json& objective)>;
/// By type. A game may add its own before it starts any engine.
std::map<std::string, ObjectiveTest, std::less<>>& objectiveTests();

/// Refuses one of an unknown type, at any depth.
Result<> checkObjective(const Json& objective);
/// One that lacks a field does not hold.
Result<bool> holds(const Game& game, const Json& objective);

/// The actor that an action or objective names. In a project, naming none means the player.
Entity* actorIn(const Game& game, const Json& fields);
/// From `x` and `y`. In a project they count from the top left of the room named by `room`, if there is one.
std::optional<Vec> positionIn(const Game& game, const Json& fields);

} // namespace rw::runtime
