#pragma once

#include <optional>
#include <string>

namespace rw {

/// The Lua source of a game script. Its name is its path in the `scripts` folder, without `.lua`: `lever`,
/// `lib/easing`.
struct Script {
    std::string text;

    bool operator==(const Script&) const = default;
};

/// The script that belongs to no object.
inline constexpr char gameScript[] = "game";

inline std::string scriptFile(const std::string& name)
{
    return "scripts/" + name + ".lua";
}

/// Nothing if a path, from the project's folder, is not that of a script.
inline std::optional<std::string> scriptNameIn(const std::string& path)
{
    const std::size_t frame = scriptFile("").size();
    return path.starts_with("scripts/") && path.ends_with(".lua") && path.size() > frame
               ? std::optional(path.substr(path.find('/') + 1, path.size() - frame))
               : std::nullopt;
}

/// Whether a script of this name can be the behaviour of an object or actor.
inline bool isBehaviour(const std::string& name)
{
    return name != gameScript && name.find('/') == std::string::npos;
}

} // namespace rw
