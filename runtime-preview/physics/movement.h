#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// Lists where the platforms of the live rooms are in this step.
void placePlatforms(const Game& game);
/// Lists the solid entities as walls. With `carrying` they are platforms too, that have moved since the last time.
void placeSolids(const Game& game, bool carrying);
/// As far as walls and floors allow. True if it was stopped.
bool moveBy(const Game& game, Body& body, Vec distance);
/// Throws an entity, as a spring does.
void launch(const Game& game, Entity& entity, Vec velocity);

/// The abilities that change how the player moves.
inline constexpr std::array<std::string_view, 3> movementAbilities{"double_jump", "dash", "wall_jump"};
/// Starts or goes on with the player's dash. True while it is in one.
bool dashes(const Game& game, Entity& player);

/// One step of an entity, by its intent and its velocity: along x and then along y, so that it slides along walls.
void moveEntity(const Game& game, Entity& entity);
/// Whether it has fallen below every room that is over or under it.
bool hasFallenOut(const Game& game, const Body& body);

/// Lists the entities that are awake in the grid.
void indexEntities(const Game& game);
/// Parts those that overlap, and has them bounce.
void collideEntities(const Game& game);

/// From the side, how much an actor's speed along the ground can change in a step.
double speedChange(const Rules& rules, double speed);
/// The part of moveEntity() that is for a platformer. `speed` is on the terrain that it is on.
void moveFromTheSide(const Game& game, Entity& entity, double speed);

} // namespace rw::runtime
