#pragma once

#include <string>
#include <vector>

namespace rw {

/// The LuaLS annotations of the API of game scripts.
std::string scriptAnnotations();

/// A field or a function, as those describe it.
struct ApiEntry {
    std::string owner; ///< `game`, `Actor`, `Script`...
    std::string name;
    bool isFunction = false;
    std::string type; ///< Or a function's parameters, in brackets, and what it gives.
    std::string help;
};

/// In the order of the annotations. An entry with no name describes its owner.
const std::vector<ApiEntry>& scriptApi();

/// The manual's page of reference, in Markdown.
std::string scriptReference();

} // namespace rw
