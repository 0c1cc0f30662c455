#pragma once

#include "importers/linked/tiled/cell_data.h"
#include "importers/linked/tiled/describing.h"

/// The tilesets that a map lists, and the global ids that they give its tiles.
namespace rw::linked {

struct ListedTileset {
    const Tileset* tileset;
    std::uint32_t first;
    pugi::xml_node source;
    std::size_t place; ///< In the file's list, or past its end.
};

/// A map before or after the edits.
struct MapSide {
    const Project& project;
    const Room& room;
    std::vector<ListedTileset> listed;

    std::uint32_t gidOf(const Tile& tile) const;
    /// All 0 unless it is a tile layer.
    Gids gidsOf(const Layer* layer) const;
};

/// Fills in both lists. `ids` are those of the tilesets of the file, whose root is `source`, and `used` are the tiles
/// that it must number afterwards. A first gid moves only where the tileset before it needs the room.
void listTilesets(MapSide& before, MapSide& after, pugi::xml_node source, std::span<const Id> ids,
                  std::span<const Tile> used);

} // namespace rw::linked
