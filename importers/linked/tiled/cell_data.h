#pragma once

#include "core/geometry/array_2d.h"

#include <pugixml.hpp>

namespace rw::linked {

/// A tile layer's global ids, at their places in the map.
using Gids = Array2D<std::uint32_t>;

struct CellChange {
    pugi::xml_node source; ///< The layer's <data> in the file, if it is there.
    pugi::xml_node model;  ///< Any <data> of the game's, for a new layer to be like.
    Gids before;
    Gids after;
    bool isInfinite = false;
    bool isJson = false;
    int compressionLevel = -1;
};

/// Gives a layer its <data>, in the encoding that it had. A cell that has not changed keeps its number, and in a list
/// its characters.
void addCellData(pugi::xml_node layer, const CellChange& change);

/// Of a layer, or of all those of a map.
Rect areaOfChunks(pugi::xml_node owner);

} // namespace rw::linked
