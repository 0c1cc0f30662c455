#pragma once

#include "core/model/project.h"

namespace rw {

/// A site with every position worked out, in pixels: `rooms`, in drawing order, and `links`.
/// Scripts read this from `site show --json`, and games from an export.
Json layoutAsJson(const Project& project, const Site& site);

/// The same for a world: `sites`, each with where its own 0,0 is, and `links`.
Json layoutAsJson(const Project& project, const World& world);
Json linkAsJson(const WorldLink& link);

} // namespace rw
