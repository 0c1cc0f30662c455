#pragma once

#include "core/layout/scene.h"
#include "core/resolve/resolver.h"

namespace rw::runtime {

struct LevelRoom {
    RoomKey key;
    Rect bounds;
    int depth = 0;
    std::shared_ptr<const ResolvedRoom> content;
    std::vector<std::size_t> exits; ///< The rooms that can be entered from it.

    /// Null for an empty cell. The point is in the level's pixels, and inside the room.
    const TerrainType* terrainAt(Vec point) const;
};

/// All that stays the same in play: a snapshot of a scene, which later edits do not reach.
struct Level {
    std::vector<LevelRoom> rooms; ///< Those of the scene that are not missing.
    Rect bounds;
    Movement movement = Movement::TopDown;
    Vec tile{}; ///< The project's tile size, which the player's size and jump are measured in.

    /// The topmost room of that depth there; null if there is none.
    const LevelRoom* roomAt(Vec point, int depth) const;
};

Level levelOf(const Scene& scene, const Resolver& resolver);

} // namespace rw::runtime
