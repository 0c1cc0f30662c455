#pragma once

#include "core/model/project.h"

/// Rows of the Portal registry name rooms and cells, and must follow when those change.
namespace rw {

/// The key of each row that starts or ends in the room.
std::vector<std::string> portalsAt(const Project& project, const std::string& room);

/// Points the ends that are in a room at another name, and moves their cells.
Result<Project> retargetPortals(const Project& project, const std::string& room, const std::string& newName,
                                Point shift);

} // namespace rw
