#pragma once

#include "core/resolve/resolved_room.h"
#include "exporters/export_job.h"
#include "exporters/tiled/tmx_tilesets.h"
#include "exporters/tiled/xml_parts.h"

namespace rw::tiled {

void addMap(Output& output, const Project& project, const ResolvedRoom& room, const ExportedTilesets& tilesets,
            const TerrainTileset& terrain, Dialect dialect);

/// Writes an object as the child of a layer. `gid` is 0 unless it has a tile that Tiled can show.
/// Nothing if the tile has none.
void addCollisionShapes(Element tile, const TileDetails& details, std::set<std::string>& losses);
void addObject(Element layer, const Object& object, std::uint32_t gid, const Tileset* tileset, const Numbers& numbers,
               long long number, std::set<std::string>& losses);

/// The attributes of a <map> that say what its grid is, but for its sizes.
void setGrid(Element map, const GridStyle& grid);

} // namespace rw::tiled
