#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

double attackOf(const Game& game, const Entity& entity);
double defenceOf(const Game& game, const Entity& entity);
/// To go from a level to the next.
double xpNeededAt(int level);

/// One blow, with its chance of being critical, and its knockback. `from` is where it comes from.
void strike(const Game& game, Entity& attacker, Entity& target, Vec from, double times = 1);
/// Takes health, and reports `damage` and then `death`. With no attacker, `cause` names what did it.
void hurt(const Game& game, Entity* attacker, Entity& target, double damage, std::string_view cause = {});
void lose(const Game& game, std::string_view cause);

Box bladeOf(const Game& game, const Swing& swing, const Entity& attacker);
/// How far from its centre an actor's swing can hit.
double swingReach(const Rules& rules);

/// Swings, shots, contact, harmful terrain, potions and falls.
void fight(const Game& game);

} // namespace rw::runtime
