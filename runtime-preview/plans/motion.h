#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Takes each entity that has a Motion towards its target. In a scenario it glides there at its speed. In a project it
/// walks, by the same intent that keys give, and gives up when it gets no nearer.
void carryOutMotions(const Game& game);
/// How near counts as there, for one that walks.
bool hasArrived(const Game& game, const Entity& entity, Vec target);

Json pointJson(Vec point);

} // namespace rw::runtime
