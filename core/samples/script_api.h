#pragma once

#include <string>
#include <vector>

namespace rw {

enum class ScriptApi { Game, Editor };

/// Its LuaLS annotations.
std::string scriptAnnotations(ScriptApi api);

/// A field or a function, as those describe it.
struct ApiEntry {
    std::string owner; ///< `game`, `Actor`, `Script`...
    std::string name;
    bool isFunction = false;
    std::string type; ///< Or a function's parameters, in brackets, and what it gives.
    std::string help;
};

/// In the order of the annotations. An entry with no name describes its owner.
const std::vector<ApiEntry>& scriptApi(ScriptApi api);

/// The manual's page of reference, in Markdown.
std::string scriptReference(ScriptApi api);

} // namespace rw
