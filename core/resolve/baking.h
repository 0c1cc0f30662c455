#pragma once

#include "core/model/project.h"

namespace rw {

/// The key, in a variant's extras, that names the room that it is a variant of.
inline constexpr std::string_view variantOfKey = "variantOf";

/// Whether objects of the built-in classes get their fields too. A Tiled map may use their names for its own ends.
enum class BuiltInFields { Filled, Left };

/// The project for a game that knows nothing of rules or classes: biomes are painted terrain, rule layers hold plain
/// tiles, and objects have every field of their class. Instances of a room whose tiles differ at the seams each get a
/// variant of it, `room-2` and so on.
Project baked(const Project& project, BuiltInFields builtIn = BuiltInFields::Filled);

} // namespace rw
