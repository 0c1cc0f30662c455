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
/// The same for every room that has any.
std::map<std::string, int> instanceCounts(const Project& project);

/// The top left of a room of this size that is so attached to a parent there. One that would be past the limit stands
/// just past it.
Point attachedPosition(const Rect& parent, Size size, const Attachment& attachment);

/// Each ring of instances that hang from one another, as a merge or an edit by hand can leave: each hangs from the
/// next.
std::vector<std::vector<std::string>> attachmentCycles(const Site& site);
/// The same for sites that are joined to one another.
std::vector<std::vector<std::string>> joinCycles(const World& world);

/// These instances and all that hang from them.
std::set<std::string> withDescendants(const Site& site, std::vector<std::string> ids);

} // namespace rw
