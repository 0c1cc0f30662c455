#pragma once

#include "importers/import_job.h"
#include "importers/tiled/xml_file.h"

namespace rw::tiled {

/// How the tile numbers of a Tiled tileset map to the project's tiles.
struct TileNumbering {
    std::string tileset;
    int columns = 0;                             ///< As the file recorded them; 0 in a collection.
    std::map<std::uint32_t, std::string> images; ///< In a collection.
    /// Only in the tileset that an export makes for terrain, which is not added to the project.
    std::optional<std::map<std::uint32_t, std::string>> terrain;

    std::optional<TileKey> keyOf(std::uint32_t number) const;
};

/// The tilesets of one map or template, by their first global id.
class GidTable {
public:
    void add(std::uint32_t firstGid, std::shared_ptr<const TileNumbering> numbering);

    /// Nothing if no tileset has the tile.
    std::optional<Tile> tile(std::uint32_t gid) const;
    /// Empty if it is not a terrain tile.
    std::string terrain(std::uint32_t gid) const;
    std::vector<std::string> tilesets() const;
    /// One for each that was added, in that order.
    const std::vector<std::string>& listed() const { return m_listed; }

private:
    std::pair<const TileNumbering*, std::uint32_t> locate(std::uint32_t gid) const;

    std::map<std::uint32_t, std::shared_ptr<const TileNumbering>> m_tilesets;
    std::vector<std::string> m_listed;
};

/// Adds tilesets to the project, reading each file once however many maps use it.
class TilesetReader {
public:
    explicit TilesetReader(ImportJob& job) : m_job(job) {}

    /// The <tileset> children of a map or template. Faults are recorded in its file.
    GidTable readAll(XmlFields& owner, Size tileSize);
    /// A <tileset> element that holds its own definition.
    std::shared_ptr<const TileNumbering> read(XmlFile& file, pugi::xml_node element);

private:
    std::shared_ptr<const TileNumbering> readExternal(XmlFile& from, pugi::xml_node element, Size tileSize);
    int readSheet(XmlFields& fields, Tileset& tileset);
    void readTiles(XmlFields& fields, Tileset& tileset, TileNumbering& numbering);
    /// A linked game's maps may each hold a copy of one tileset.
    std::string linkEmbedded(const XmlFile& file, const Tileset& tileset, const ImportJob::Build<Tileset>& build);
    std::shared_ptr<const TileNumbering> add(XmlFile& file, const Path& source, Tileset tileset,
                                             TileNumbering numbering);

    ImportJob& m_job;
    std::map<Path, std::shared_ptr<const TileNumbering>> m_files;
};

/// Adds a rule set for each Wang set of a <tileset>, and a terrain type for each of its colours.
void addWangRules(ImportJob& job, XmlFile& file, pugi::xml_node tileset, const TileNumbering& numbering);

/// The image that an <image> element names, added to the project's assets.
ImportedImage readImage(ImportJob& job, XmlFields& image);

} // namespace rw::tiled
