#pragma once

#include "core/base/enum_names.h"
#include "core/geometry/rect.h"
#include "core/json/json.h"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace rw {

/// What the camera stays inside, where no `camera` object says: the linked rooms, the player's room, or nothing.
enum class CameraMode { Rooms, Room, Free };
inline constexpr EnumNames<CameraMode, 3> cameraModeWords{{"rooms", "room", "free"}};

inline constexpr std::array<std::string_view, 4> hudParts{"health", "level", "items", "quests"};

/// An input that the game's scripts have besides the built-in ones.
struct GameAction {
    std::string name;
    std::string key;
    std::string button; ///< Of a gamepad.
    Json extras;

    bool operator==(const GameAction&) const = default;
};

/// How the project's game is shown and controlled, and what its scripts are given to.
struct PlaySettings {
    Size screen{}; ///< In pixels. With none, the game fills whatever it is shown in.
    CameraMode camera = CameraMode::Rooms;
    std::vector<std::string> hiddenHud; ///< Some of `hudParts`.
    std::vector<GameAction> actions;
    std::map<std::string, std::string> classScripts; ///< In place of the script of the class's or actor's own name.
    std::map<std::string, std::string> layerScripts; ///< By the name of a layer, in any room.
    Json extras;

    bool operator==(const PlaySettings&) const = default;
};

} // namespace rw
