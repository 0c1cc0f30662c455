#pragma once

#include "core/base/result.h"
#include "core/geometry/array_2d.h"

namespace rw {

struct DungeonOptions {
    Size size{48, 36}; ///< In cells.
    int seed = 1;
    bool maze = false; ///< Corridors only.
    int depth = 4;     ///< How many times the area is halved, as far as chambers still fit.
    int smallestChamber = 4;
    int largestChamber = 8;
    int margin = 2;   ///< From a chamber to the border of its part.
    int bias = 2;     ///< How many steps a corridor keeps its direction, if it can.
    int deadEnds = 3; ///< How many are spared when the others are joined into loops. A maze keeps all.
    int locks = 1;

    bool operator==(const DungeonOptions&) const = default;
};

/// Every open cell can be reached. The first key lies in the open, each other is in the chamber behind the door before
/// its own, and the goal is behind the last door.
struct Dungeon {
    enum class Cell : std::uint8_t { Wall, Corridor, Chamber };

    Array2D<Cell> cells{{}};
    std::vector<Rect> parts; ///< They tile the whole area.
    Point start{};
    Point goal{};
    Rect temple; ///< Empty in a maze.
    std::vector<Point> keys;
    std::vector<Point> doors; ///< One for each key.
};

/// The same on every machine. Options that cannot be met are refused with the reason.
Result<Dungeon> makeDungeon(const DungeonOptions& options);

} // namespace rw
