#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

namespace rw {

inline constexpr std::array<std::string_view, 16> gamepadButtons{
    "a",         "b",          "x",    "y",     "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
    "leftstick", "rightstick", "back", "start", "dpup",         "dpdown",        "dpleft",      "dpright"};

/// Those that are down on any gamepad, which may be plugged in at any time. The left stick counts as the pad's arrows.
std::set<std::string> gamepadButtonsDown();

} // namespace rw
