#pragma once

#include "runtime-preview/engine/game.h"

/// Play in the first person is play from above, with other meanings for the keys.
namespace rw::runtime {

/// How many steps a door is seen to take to open.
inline constexpr int doorSteps = stepsIn(0.35);

/// The nearest of `Gait::headings`.
int headingOf(Vec facing);
Vec facingOf(int heading);
/// The shorter way from one heading to another, which is clockwise if it is more than 0.
int turnBetween(int from, int to);

/// Turns the player that way at once, or by steps to the nearest quarter.
void faceAtOnce(State& state, const Rules& rules, int heading);

/// Up and down walk, and left and right turn, or with the dash key go sideways.
void steerInFirstPerson(const Game& game, Entity& player);

/// Whether a step or a turn is still under way.
bool isStriding(const State& state);

/// Has the gaze follow the body, and lets doors finish opening.
void updateGaze(const Game& game);

} // namespace rw::runtime
