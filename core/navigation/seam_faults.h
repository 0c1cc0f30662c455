#pragma once

#include "core/navigation/navmask.h"

namespace rw {

/// A stretch of a room's edge where actors will not move as the terrain suggests.
struct SeamFault {
    enum class Kind {
        PhantomWall, ///< Flagged, though the solid goes on in the next room.
        Leak,        ///< Not flagged, though the next room is open.
        NoOpening,   ///< A link whose whole shared edge is walled up.
    };

    Kind kind;
    const SceneRoom* room;
    Side side;
    Rect area; ///< On the ground: one pixel thick, just outside the room.
    std::string message;
    std::string remedy; ///< What `fix` does; empty if there is none.
    std::function<Result<Project>(const Project&)> fix;
};

/// Of the rooms that touch an area. With a mode, as if every edge had that.
std::vector<SeamFault> seamFaults(const Resolver& resolver, const Scene& scene, const Rect& area,
                                  std::optional<EdgeMode> mode = {});
/// The same for just these rooms and links.
std::vector<SeamFault> seamFaults(const Resolver& resolver, const Scene& scene,
                                  const std::vector<const SceneRoom*>& rooms, const std::vector<SceneLink>& links,
                                  std::optional<EdgeMode> mode = {});

} // namespace rw
