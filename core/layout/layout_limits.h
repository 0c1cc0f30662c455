#pragma once

#include "core/layout/scene.h"

namespace rw {

/// A room or site that attachments or joins put past the limit on positions.
struct TooFar {
    Subject subject;
    std::string id;

    std::string text() const;
};
/// The first of each site and world.
std::vector<TooFar> findTooFar(const Project& project);

/// Refuses an edit that puts anything there, as attaching, resizing or moving a room can do to another.
Result<> checkLayoutLimits(const Project& before, const Project& after);

} // namespace rw
