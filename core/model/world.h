#pragma once

#include "core/base/id.h"
#include "core/base/persistent_map.h"
#include "core/model/property.h"

namespace rw {

/// One placing of a site in a world.
struct SiteInstance {
    std::string site;
    Point position{};
    Json extras;

    bool operator==(const SiteInstance&) const = default;
};

struct World {
    Id id;
    std::string name;
    PersistentMap<std::string, SiteInstance> sites; ///< By the id that the designer gave each.
    Properties properties;
    Json extras;

    bool operator==(const World&) const = default;
};

} // namespace rw
