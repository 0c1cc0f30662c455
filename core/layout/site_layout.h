#pragma once

#include "core/model/project.h"

#include <set>

namespace rw {

struct PlacedInstance {
    std::string id;
    Shared<Instance> instance;
    Rect bounds; ///< In the site's pixels.
};

/// Where every instance is, in drawing order. It does not recurse, so a chain may be of any length.
/// An instance whose parent is missing, or that closes a cycle in a file edited by hand, stands at its own position.
std::vector<PlacedInstance> layOut(const Project& project, const Site& site);

/// In pixels. A missing room still takes up space, so that it can be seen and its children stay in order.
Size sizeOf(const Project& project, const Instance& instance);

/// In all sites together.
int instanceCount(const Project& project, const std::string& room);

/// The top left of a room of this size that is so attached to a parent there.
Point attachedPosition(const Rect& parent, Size size, const Attachment& attachment);

/// Whether `ancestor` is the instance's parent, or that one's parent, and so on.
bool hangsFrom(const Site& site, const std::string& id, const std::string& ancestor);

/// These instances and all that hang from them.
std::set<std::string> withDescendants(const Site& site, std::vector<std::string> ids);

} // namespace rw
