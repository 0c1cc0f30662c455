#pragma once

#include "exporters/tiled/xml_parts.h"
#include "importers/linked/game_save.h"

/// Things as Tiled would write them, for patchTiledText() to compare.
namespace rw::linked {

/// How many tiles Tiled counts to a row of the sheet; 0 in a collection.
int columnsOf(const Tileset& tileset);
std::optional<std::uint32_t> tileNumberOf(const Tileset& tileset, const TileKey& key);
std::uint32_t tileCountOf(const Tileset& tileset);

inline bool isEmbedded(const Tileset& tileset)
{
    return linkOf(tileset).find("part") != nullptr;
}

/// Describes things of one project for one file.
struct Describer {
    const GameSave& save;
    const Project& project;
    std::string file;
    pugi::xml_node source; ///< The file's root.
    const tiled::Numbers& numbers;

    /// With a class, a property gets the type of its field's enum.
    void addProperties(pugi::xml_node owner, Properties properties, const std::string& className = {}) const;
    void addImage(pugi::xml_node owner, const std::string& asset, Size size,
                  const std::optional<Color>& transparent) const;
    void addTileset(pugi::xml_node element, const Tileset& tileset) const;
    /// `old` is its element in the file, if it has one. `gidOf` is asked only if the object needs a tile of its own.
    pugi::xml_node addObject(pugi::xml_node parent, const Object& object, pugi::xml_node old,
                             const std::function<std::uint32_t(const Tile&)>& gidOf) const;
    /// Null unless it is an instance of one of the game's templates.
    const Object* templateOf(const Object& object) const;
};

/// Each makes the changes to its kind of file.
void saveMap(GameSave& save, const Room* old, const Room& room);
Result<> saveWorlds(GameSave& save);
Result<> saveTiledClasses(GameSave& save);

/// A map of the game's for new files to be like; empty if there is none.
std::string modelMapOf(const GameSave& save, const std::string& file);

} // namespace rw::linked
