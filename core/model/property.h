#pragma once

#include "core/json/json.h"

namespace rw {

/// A named, typed value on a room, layer, object, tileset or tile.
struct Property {
    std::string name;
    /// `text`, `bool`, `int`, `float`, `color`, `file` or `object` (an object's id). Other types are kept as they are.
    std::string type;
    Json value;
    /// Here and throughout the model: keys that this version gives no meaning, kept for saving and exporting.
    Json extras;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

} // namespace rw
