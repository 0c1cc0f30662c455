#pragma once

#include "core/json/json.h"

namespace rw {

/// A named, typed value on a room, layer, object, tileset or tile.
struct Property {
    std::string name;
    /// One of `fieldTypes`. Other types are kept as they are.
    std::string type;
    Json value;
    /// Here and throughout the model: keys that this version gives no meaning, kept for saving and exporting.
    Json extras;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// Null if there is none of that name.
inline const Property* findProperty(const Properties& properties, std::string_view name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

} // namespace rw
