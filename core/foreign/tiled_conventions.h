#pragma once

#include "core/model/object.h"
#include "core/model/tileset.h"

/// What Tiled's importer and exporter must agree on.
namespace rw::tiled {

/// The key, in a thing's extras, of an object that holds the XML attributes that have no place in the model.
inline const std::string notesKey = "tiled";
/// In a tile's extras, the same for the group that holds its collision shapes.
inline const std::string shapesNotesKey = "tiledShapes";
// Keys of that object which are not attributes. XML names cannot start with `#`.
inline const std::string keptElements = "#elements"; ///< Child elements, as a list of XML texts.
inline const std::string keptText = "#text";         ///< The notes of an object's <text> element.
inline const std::string keptSource = "#source";     ///< The path of a tileset that could not be found.

inline const std::string keptPlace = "#place"; ///< Of a collection's tile in its list, where that is not in order.

// Properties that carry through Tiled what only Roomwright has.
inline const std::string roleProperty = "roomwright:role"; ///< `terrain` on the terrain layer and its tileset.
inline const std::string terrainRole = "terrain";
inline const std::string visibleProperty = "roomwright:visible";
inline const std::string inFrontProperty = "roomwright:inFront";
inline const std::string terrainProperty = "roomwright:terrain";
inline const std::string heightsProperty = "roomwright:heights"; ///< The step, the climb, and a line for each row.

/// The top four bits of a global tile id are flags.
inline constexpr std::uint32_t idMask = 0x0fffffff;
Flips flipsOf(std::uint32_t gid);
std::uint32_t flagsOf(Flips flips);

/// Tiled puts the alpha first, and may leave out the `#`.
std::optional<Color> parseColor(std::string_view text);
std::string colorText(Color color);

/// The point of a tile object that its position refers to, as a fraction of its size.
Vec objectAnchor(const Tileset* tileset, const GridStyle& grid = {});
/// On an isometric map, Tiled counts an object's position along the grid's axes. These convert to and from that.
Object toMapSpace(Object object, const GridGeometry& grid, const Tileset* tileset);
Object fromMapSpace(Object object, const GridGeometry& grid, const Tileset* tileset);

/// How many tiles there were to a row of its sheet when its notes were made, which the numbers in those go by. 0 in a
/// collection.
int notedColumnsOf(const Tileset& tileset);

/// Whether a layer draws each of its tiles at the size of a cell, and not at its own.
bool fitsGrid(const Tileset& tileset);
/// Whether a tile that is drawn at another size keeps its proportions, in the middle of its box.
bool keepsAspect(const Tileset& tileset);

/// From 0 to 1.
double opacityOf(const Object& object);

/// Tiled has no notion of "in front of the actors", so games go by a layer's name.
bool isNamedAsInFront(std::string_view layerName);

} // namespace rw::tiled
