#pragma once

#include "core/model/project.h"
#include "core/terrain/dungeon.h"

/// What these make is ordinary terrain and objects, with nothing kept of how they were made.
namespace rw {

/// The project's types for a wall, a corridor and a chamber.
std::array<std::string, 3> dungeonTerrain(const Project& project);

Result<Project> addDungeonRoom(const Project& project, const std::string& name, const Dungeon& dungeon, IdSource& ids);
/// With a room for each part, named after the site. They are attached, and linked wherever a corridor crosses.
Result<Project> addDungeonSite(const Project& project, const std::string& name, const Dungeon& dungeon, IdSource& ids);

} // namespace rw
