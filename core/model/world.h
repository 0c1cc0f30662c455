#pragma once

#include "core/base/id.h"
#include "core/base/persistent_map.h"
#include "core/model/property.h"

namespace rw {

/// Which room of a world or site. It stays good across edits, as an index would not.
struct RoomKey {
    std::string siteInstance; ///< Empty outside a world.
    std::string instance;

    auto operator<=>(const RoomKey&) const = default;
};

/// "Its anchor lies on this anchor of that site instance."
struct Join {
    std::string anchor;
    std::string parent;
    std::string parentAnchor;
    Json extras;

    bool operator==(const Join&) const = default;
};

/// A link from a gateway of one site instance to a gateway of another.
struct WorldLink {
    RoomKey from;
    RoomKey to;
    bool twoWay = true;
    Json extras;

    std::pair<RoomKey, RoomKey> key() const { return std::minmax(from, to); }
    bool operator==(const WorldLink&) const = default;
};

/// One placing of a site in a world.
struct SiteInstance {
    std::string site;
    Point position{}; ///< Counts only while it is not joined.
    std::optional<Join> join;
    Json extras;

    bool operator==(const SiteInstance&) const = default;
};

struct World {
    Id id;
    std::string name;
    PersistentMap<std::string, SiteInstance> sites; ///< By the id that the designer gave each.
    PersistentMap<std::pair<RoomKey, RoomKey>, WorldLink> links;
    Properties properties;
    Json extras;

    bool operator==(const World&) const = default;
};

} // namespace rw
