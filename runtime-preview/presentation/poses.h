#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// What an actor can be seen doing, by its bit in `Entity::poses`. Each is the name of an animation, and where it has
/// several the first counts.
inline constexpr std::array<std::string_view, 8> poseWords{"attack", "dash", "wall_slide", "climb",
                                                           "swim",   "fall", "jump",       "walk"};

/// Notes what each actor is doing, and since when, so that an animation starts at its first frame.
void updatePoses(const Game& game);

/// `left`, `right`, `up` or `down`.
std::string_view wayOf(const Game& game, const Body& body);
/// The name of its sprite: what a script has set, or else that of its object, its kind or its class.
std::string spriteNameOf(const Game& game, const Entity& entity);
/// The one of that name for that way, or else of that name; null if there is neither.
const Animation* animationNamed(const SpriteSheet& sprite, std::string_view name, std::string_view way);
/// The best that it has for these poses, or else `idle`, or else its first. Null if it has none.
const Animation* animationFor(const SpriteSheet& sprite, unsigned poses, std::string_view way);

} // namespace rw::runtime
