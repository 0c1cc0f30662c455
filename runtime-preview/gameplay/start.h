#pragma once

#include "runtime-preview/engine/engine.h"

namespace rw::runtime {

struct StartRequest {
    /// Start here, or at the nearest place in that room where the player fits, whatever `start` objects there are.
    std::optional<Vec> at;
    /// With no `start` object, begin in this room, in its largest open area. Otherwise the first room that has space.
    std::optional<RoomKey> room;
};

/// An engine with the standard systems and the player in place.
Result<Engine> startGame(const Scene& scene, const Resolver& resolver, const StartRequest& request = {});

/// The colour of an actor that has no sprite, from its row of ActorStats.
Color actorColor(const Project& project, const std::string& kind);

} // namespace rw::runtime
