#pragma once

#include "core/base/id.h"
#include "core/base/persistent_map.h"
#include "core/base/shared.h"
#include "core/model/property.h"
#include "core/model/side.h"

namespace rw {

/// "Flush on this side of the parent, aligned so, and moved down or right along that side by the offset."
struct Attachment {
    std::string parent;
    Side side = Side::Right;
    Align align = Align::Start;
    int offset = 0;
    Json extras;

    bool operator==(const Attachment&) const = default;
};

/// One placing of a room in a site.
struct Instance {
    std::string room;
    Point position{}; ///< Counts only while it is not attached.
    std::optional<Attachment> attachment;
    int depth = 0;
    int order = 0; ///< Among instances of one depth, a higher one is drawn later. Ties are harmless, and go by id.
    std::optional<Size> standInSize; ///< In pixels, for while the room is missing.
    bool gateway = false;            ///< Links from other sites may lead here.
    Json extras;

    bool operator==(const Instance&) const = default;
};

/// "From one instance, the other can be entered."
struct Link {
    std::string from;
    std::string to;
    bool twoWay = true;
    Json extras;

    bool operator==(const Link&) const = default;
};

/// Two instances have at most one link between them, whichever way it runs.
using LinkKey = std::pair<std::string, std::string>;

inline LinkKey linkKey(const std::string& a, const std::string& b)
{
    return a < b ? LinkKey{a, b} : LinkKey{b, a};
}

/// An `anchor` object of one instance's room, by which the site can be joined to another.
struct SiteAnchor {
    std::string instance;
    Id object;
    Json extras;

    bool operator==(const SiteAnchor&) const = default;
};

struct Site {
    Id id;
    std::string name;
    PersistentMap<std::string, Shared<Instance>> instances; ///< By the id that the designer gave each.
    PersistentMap<LinkKey, Shared<Link>> links;
    PersistentMap<std::string, SiteAnchor> anchors;
    Properties properties;
    Json extras;

    const Instance* instance(const std::string& instanceId) const
    {
        const Shared<Instance>* found = instances.find(instanceId);
        return found ? found->get() : nullptr;
    }

    bool operator==(const Site&) const = default;
};

} // namespace rw
