#pragma once

#include "core/model/project.h"

namespace rw {

/// Adds an empty room with the project's default layers. Its size is in tiles.
Result<Project> newRoom(const Project& project, const std::string& name, Size size, Size tileSize, IdSource& ids);

/// Of one edge, or with no side of all four.
Result<Project> setEdgeMode(const Project& project, const std::string& room, std::optional<Side> side, EdgeMode mode);
/// The topmost that has objects of this class, or else any that is neither locked nor the walls. Null if there is none.
const Layer* usualObjectLayer(const Room& room, const std::string& className);

/// Adds it to the room's Objects layer, which is made if need be.
Result<Project> addObject(const Project& project, const std::string& room, const Object& object, IdSource& ids);

/// Puts a `start` object here, in the room's pixels, in place of any that the room had.
Result<Project> placeStart(const Project& project, const std::string& room, Vec position, IdSource& ids);

} // namespace rw
