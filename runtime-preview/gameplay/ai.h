#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Has an actor choose a target and a behaviour, and sets its intent for the next step.
void think(const Game& game, Entity& entity);
Behaviour behaviourOf(const Game& game, const Entity& entity);
/// Walks that way. From the side that means left or right, with a jump if something is in the way.
void steer(const Game& game, Entity& entity, Vec heading, double pace = 1);

} // namespace rw::runtime
