#pragma once

#include "core/model/project.h"
#include "core/pixels/drawing.h"

/// Edits that change a tileset or a sprite together with its image.
namespace rw {

// Each also makes an image of that name.
Result<Project> newTileset(const Project& project, const std::string& name, Size tileSize, Size tiles, IdSource& ids);
Result<Project> newSprite(const Project& project, const std::string& name, Size frameSize, int frames, IdSource& ids);
/// A tileset and a room of one name, from a picture of a level.
Result<Project> roomFromPicture(const Project& project, const Pixels& picture, const std::string& name, Size tileSize,
                                IdSource& ids);

/// Keeps its top left. It refuses to cut into a sprite's frames.
Result<Project> resizedImage(const Project& project, const std::string& file, Size size);
/// By columns on the right and rows at the bottom, so that nothing moves.
Result<Project> grownSheet(const Project& project, const std::string& file, const SheetGrid& grid, Size by);

/// Moves tiles by so many cells, with their details and every use. Those that they land on take their old places.
Result<Project> moveTiles(const Project& project, const std::string& tileset, std::span<const Point> cells, Point by);

struct AddedTiles {
    Project project;
    Point first;
};
/// Copies a tile, with its details, to the first cell after all that are in use. The sheet grows if need be.
Result<AddedTiles> duplicateTile(const Project& project, const std::string& tileset, Point cell);
/// Puts the 47 tiles that five pieces make under the sheet, and adds rules for them, named after the tileset.
Result<AddedTiles> addAutoTileSet(const Project& project, const std::string& tileset, std::span<const Point> pieces,
                                  const std::string& terrain, IdSource& ids);

/// Copies a frame to the first cell after all that are in use, in the same way.
Result<AddedTiles> duplicateFrame(const Project& project, const SpriteSheet& sprite, Point cell);

/// In place of any that it has, those that version 1 kept as Tiled wrote them included.
void setShapes(TileDetails& tile, std::vector<Object> shapes);
/// Gives each tile the shapes of the alpha of its picture.
Result<Project> withShapesTraced(const Project& project, const std::string& tileset, std::span<const TileKey> keys);

} // namespace rw
