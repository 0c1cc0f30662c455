#pragma once

#include "core/foreign/linked.h"
#include "core/store/files.h"
#include <set>

namespace rw {

/// A file of a linked game, as it was read or last written.
struct GameFile {
    Id hash; ///< None if it was not there.
    FileStamp stamp;
    std::string bytes;         ///< Not kept of an image.
    std::vector<Id> tilesets;  ///< Of a map, one for each that it lists.
    bool isSubstitute = false; ///< What is on the disk is something else.
    bool isNew = false;        ///< A save has made it.
    Json summary;              ///< What edits need to know: a map's version, or a project file's definitions.

    bool operator==(const GameFile& other) const { return hash == other.hash && tilesets == other.tilesets; }
};

/// What makes an import read a game where it lies, in place of copying it. Files go by their paths from its folder.
struct GameReading {
    Path folder;
    Project own;                                    ///< Has the ids and names that its things have been given here.
    std::map<std::string, std::string> substitutes; ///< Read in place of what is on disk.

    std::string format; ///< Of the file that is being read.
    std::map<std::string, GameFile> files;
    std::set<std::string> listedFolders;
    Warnings faults; ///< Of files that were passed over.

    std::string keyOf(const Path& file) const
    {
        return file.lexically_normal().lexically_relative(folder).generic_string();
    }
    /// Notes the file among `files`.
    Result<std::string> read(const Path& file, bool keepsBytes);
};

/// The asset that stands for a file of the game, and back.
std::string assetOfGameFile(const std::string& file);
std::string gameFileOfAsset(const std::string& asset);

/// True in the extras of what the project keeps of an infinite map, if the room is not as large as its chunks.
inline const std::string ownExtentKey = "ownExtent";

/// In the extras of what the project keeps of an LDtk world: the uid of the IntGrid that is the terrain, or no text.
inline const std::string terrainLayerKey = "terrainLayer";

/// For a room whose game has no terrain.
inline Layer blankTerrainOf(Id room)
{
    return {.id = room.derive("terrain"),
            .name = "Terrain",
            .content = TerrainLayer{},
            .look = {.visible = false},
            .extras = Json().add(ownLayerKey, true)};
}

/// The id that a thing of this kind and name gets, unless it has one.
inline Id naturalIdOf(std::string_view kind, const std::string& name)
{
    return Id{}.derive(kind).derive(name);
}

} // namespace rw
