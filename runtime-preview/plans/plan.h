#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

/// What an action of some type does. It only states intents, which systems carry out.
struct ActionHandler {
    enum class Progress { Running, Done };

    /// An error means that the action is invalid.
    std::function<Result<>(const Game&, Entity& actor, const Json& payload)> start;
    /// From the step that it starts in. An error means that it has failed.
    std::function<Result<Progress>(const Game&, Entity& actor, const Json& payload)> step;
};

/// By type. A game may add its own before it starts any engine.
std::map<std::string, ActionHandler, std::less<>>& actionHandlers();

/// Runs a list of `{type, actorId, payload}`, one at a time, after all other systems. Each starts in the step after the
/// last one ended, and finding that there are no more takes a step too. One that fails ends the plan.
System planSystem(Json plan);

// Those that are built in.
ActionHandler moveDirectionAction();
ActionHandler moveToAction();
ActionHandler attackAction();
ActionHandler pickUpAction();

} // namespace rw::runtime
