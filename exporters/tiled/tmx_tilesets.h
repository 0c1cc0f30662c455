#pragma once

#include "core/resolve/terrain_types.h"
#include "core/store/file_batch.h"
#include "exporters/export_job.h"
#include "exporters/tiled/xml_parts.h"

#include <set>

namespace rw::tiled {

/// A tileset as maps refer to it.
struct ExportedTileset {
    std::string source;
    int columns = 0;                             ///< 0 in a collection.
    std::map<std::string, std::uint32_t> images; ///< In a collection.
    std::uint32_t count = 0;                     ///< One past its highest tile number.

    /// Nothing for a tile that Tiled has no number for.
    std::optional<std::uint32_t> numberOf(const TileKey& key) const;
};

using ExportedTilesets = std::map<std::string, ExportedTileset>;

ExportedTilesets addTilesets(Output& output, const Project& project, Dialect dialect);

/// A tileset of plain colours, one for each terrain type, so that Tiled can hold the terrain as a tile layer.
class TerrainTileset {
public:
    TerrainTileset(const Project& project, Dialect dialect);

    void addFiles(FileBatch& files) const;
    std::string source(Size tileSize) const;
    const std::vector<TerrainType>& types() const { return m_types; }
    std::uint32_t numberOf(const std::string& key) const { return m_numbers.at(key); }

private:
    Dialect m_dialect;
    std::vector<TerrainType> m_types;
    std::map<std::string, std::uint32_t> m_numbers;
    std::set<std::pair<int, int>> m_tileSizes;
};

} // namespace rw::tiled
