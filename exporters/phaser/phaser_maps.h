#pragma once

#include "exporters/engines/engine_art.h"

namespace rw::phaser {

/// A Tiled map in JSON, with just what Phaser's loader reads, as it reads it. `imageKeys` are by file.
Json mapOf(const engines::Art& art, const ResolvedRoom& room, const std::map<std::string, std::string>& imageKeys,
           Warnings& warnings);

} // namespace rw::phaser
