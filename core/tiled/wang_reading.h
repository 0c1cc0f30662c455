#pragma once

#include "core/tiled/wang_set.h"

#include <pugixml.hpp>

namespace rw::tiled {

/// The sets of a <tileset> element, the terrain types of old versions first. `keyOf` gives the tile of a number.
std::vector<WangSet> readWangSets(pugi::xml_node element, const Tileset& tileset,
                                  const std::function<std::optional<TileKey>(std::uint32_t)>& keyOf);

} // namespace rw::tiled
