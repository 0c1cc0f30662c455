#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Where an actor of this size stands in a box: in its middle from above, and on its floor from the side.
Vec standingIn(const Box& box, Vec size, Movement movement);
/// With the components that its kind calls for, and no id yet.
Entity newActor(const Rules& rules, int kind, Vec position, int room, int depth);
double mostHealth(const ActorKind& kind, const Fighter& fighter);
/// Puts the player somewhere else, which may be in another world. That resets the scene.
void movePlayer(Game& game, const Subject& subject, const Body& body);

/// The player's room and those linked from it are live, unless they are switched off.
void listLiveRooms(const Level& level, int around, std::vector<int>& rooms);
/// Wakes, spawns and removes actors to match the live rooms, and adds those that were born in this step.
void updateRooms(const Game& game);

} // namespace rw::runtime
