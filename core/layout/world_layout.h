#pragma once

#include "core/model/project.h"

namespace rw {

/// The room's objects of the class `anchor`, and where each is in the room.
std::vector<std::pair<const Object*, Point>> anchorObjects(const Room& room);

/// Where each of a site's anchors is, in the site's pixels. One whose room or object is gone is left out.
std::map<std::string, Point> anchorsOf(const Project& project, const Site& site);

/// Where each site instance's 0,0 is in the world. One whose join leads nowhere, or closes a cycle in a file edited by
/// hand, stands at its own position.
std::map<std::string, Point> siteOrigins(const Project& project, const World& world);

} // namespace rw
