#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// In pixels.
inline constexpr double sightRange = 200;

/// With no solid cell or closed seam between.
bool canSee(const Game& game, const Body& from, Vec point);
/// The same, within the 120° that it faces.
bool hasInView(const Game& game, const Body& from, Vec point);
/// Of those that it is hostile to and that are near: by distance, the weight of their group, and how hurt they are.
/// 0 if there is none.
std::uint32_t chooseTarget(const Game& game, const Entity& entity);

NavCell spotOf(const Game& game, const Body& body);
/// Which way to walk to get nearer to a spot, or further from it. Straight, if there is no path or it is very far.
/// All who go by one spot share one distance field.
enum class Approach { Toward, Away };
Vec headingBy(const Game& game, const Body& body, const NavCell& spot, Approach approach);
/// The first cell ahead of a body where a way branches off, or else where it must turn.
NavCell junctionAhead(const Game& game, const Body& body);

} // namespace rw::runtime
