#pragma once

#include "core/model/project.h"

/// Cells that fall outside a resized room are dropped; objects stay. Rooms attached to it follow, in every site.
namespace rw {

/// Adds or drops cells on the right and at the bottom. An attached instance keeps its alignment and offset.
Result<Project> resizeRoom(const Project& project, const std::string& name, Size size);

/// Moves any of a room's edges: `cells` is its new extent, counted from its present top left. Its contents stay where
/// they are in each site, as far as staying flush with a parent allows, and portals keep their cells.
Result<Project> moveRoomEdges(const Project& project, const std::string& name, const Rect& cells);

} // namespace rw
