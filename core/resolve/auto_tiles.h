#pragma once

#include "core/resolve/resolved_room.h"

namespace rw {

struct ShownTiles {
    std::vector<TileSource> legend; ///< The layer's own, and then what its rules add.
    Array2D<TileCell> tiles;
};

/// What a tile layer shows in some of its cells: the tiles painted there, and elsewhere those that its rules give.
ShownTiles shownTiles(const ResolvedRoom& room, const ResolvedLayer& layer, const Rect& cells);

/// The same for all of it, as a layer without rules.
TileLayer bakedTiles(const ResolvedRoom& room, const ResolvedLayer& layer);

} // namespace rw
