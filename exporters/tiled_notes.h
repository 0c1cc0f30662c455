#pragma once

#include "core/model/project.h"

namespace rw {

/// Warns of what an import kept for Tiled, and a format has no place for. `carried` are the attributes that it writes.
void warnOfTiledNotes(const Project& project, const std::set<std::string_view>& carried, Warnings& warnings);

} // namespace rw
