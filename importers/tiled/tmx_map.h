#pragma once

#include "importers/tiled/tmx_tilesets.h"

namespace rw::tiled {

struct ImportedMap {
    std::string room;
    Point origin{}; ///< Where the room's top left was in the map, in pixels. It is 0,0 unless the map is infinite.
};

Result<ImportedMap> importMap(ImportJob& job, TilesetReader& tilesets, XmlFile& file);

/// Where the top left of a room's picture is in Tiled's. The room starts at `firstCell` of an infinite map whose file
/// has `rowsInFile` for its height, by which Tiled places an isometric one.
Point pictureOriginOf(const GridGeometry& grid, Point firstCell, int rowsInFile);
/// The same for a room that is edited in place.
Point pictureOriginOf(const Room& room);

/// A map being read.
struct MapReading {
    ImportJob& job;
    TilesetReader& tilesets;
    XmlFile& file;
    GidTable gids;
    Point firstCell{}; ///< Of the map, that is the room's 0,0.
    Room room;
    std::set<Id> usedIds;
    /// Faults that a map may have hundreds of, by what to say of them: the first element with each, and their count.
    std::map<std::string, std::pair<pugi::xml_node, std::size_t>> repeated;

    Point pictureOrigin() const
    {
        return pictureOriginOf(room.geometry(), firstCell, file.root().attribute("height").as_int());
    }
    /// In the coordinates of its objects.
    Vec origin() const { return Vec(firstCell) * Vec(room.geometry().pitch()); }
    void warnOfMany(pugi::xml_node element, const std::string& what)
    {
        ++repeated.try_emplace(what, element, 0).first->second.second;
    }
};

/// Appends the layers in a <map> or <group> to the room.
void readLayers(MapReading& map, XmlFields& parent, int nesting);
/// The cells that an infinite map's chunks cover.
Rect chunkBounds(XmlFile& file);
/// Those of them that hold its tiles.
Rect tileBounds(XmlFile& file);

PersistentList<Shared<Object>> readObjects(MapReading& map, XmlFields& layer);

/// One of a tile's.
Object readCollisionShape(XmlFile& file, pugi::xml_node element);
/// What a template file gives its instances. A linked one is added to the project's templates.
Object readTemplateFile(MapReading& map, XmlFile& file);

/// Makes the room's collision layers its walls. One that disagrees with terrain that an export put in the map counts
/// only if it was asked for by name.
void markWallLayers(MapReading& map, bool hasExportedTerrain);

} // namespace rw::tiled
