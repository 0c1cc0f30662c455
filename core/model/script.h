#pragma once

#include <string>

namespace rw {

/// The Lua source of a script. Its name is its path in its folder, without `.lua`: `lever`,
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

/// Whether a script of this name can be the behaviour of an object or actor.
inline bool isBehaviour(const std::string& name)
{
    return name != gameScript && name.find('/') == std::string::npos;
}

} // namespace rw
