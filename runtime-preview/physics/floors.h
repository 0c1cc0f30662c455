#pragma once

#include "runtime-preview/engine/game.h"

namespace rw::runtime {

/// What a body in a platformer can stand on.
struct Floor {
    double y = 0;
    bool thin = false;          ///< It can be dropped through.
    std::uint64_t platform = 0; ///< If it moves.
};

struct FloorSearch {
    double up = 0; ///< How far its feet may be lifted, out of a slope.
    double down = 0;
    bool throughThin = false;
};

/// The highest within reach of its feet. On a slope a body stands on the middle of its bottom edge, and elsewhere on
/// any of it.
std::optional<Floor> floorUnder(const Game& game, const Body& body, const FloorSearch& search);

} // namespace rw::runtime
