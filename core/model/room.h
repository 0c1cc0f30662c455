#pragma once

#include "core/model/heights.h"
#include "core/model/layer.h"
#include "core/model/side.h"

namespace rw {

/// What the navmask reads beyond an edge of a room.
enum class EdgeMode { Neighbor, Open, Clamp };
inline constexpr EnumNames<EdgeMode, 3> edgeModeWords{{"neighbor", "open", "clamp"}};

/// How a biome draws its terrain. `Classic` is that of the BEJSON Gaming library, which goes by the room's name.
enum class Noise { Seeded, Classic };
inline constexpr EnumNames<Noise, 2> noiseWords{{"seeded", "classic"}};

/// What wins the game while the player is in a room, besides touching a goal.
enum class Victory { None, EliminateAll, EliminateBoss };
inline constexpr EnumNames<Victory, 3> victoryWords{{"none", "eliminate_all", "eliminate_boss"}};

/// A definition, which sites place any number of times.
struct Room {
    Id id;
    std::string name;
    std::string className;
    Size size{1, 1}; ///< In tiles.
    Size tileSize{16, 16};
    Size trim{}; ///< Pixels cut from the last column and row, for a room that is not a whole number of tiles.
    std::optional<Color> background;
    std::string biome;
    Noise noise = Noise::Seeded;
    bool biomeAcrossSite = false; ///< The biome is sampled at the site's coordinates, and so runs on across rooms.
    Point biomeOffset{}; ///< Otherwise, where the first cell is in the biome. It keeps that in place through a resize.
    int seed = 0;
    Victory victory = Victory::None;
    std::array<EdgeMode, 4> edges{};   ///< By Side.
    std::vector<std::string> tilesets; ///< Offered first for painting, and listed first in exports.
    /// From the bottom up, each group before its members. Exactly one is the terrain layer.
    std::vector<Shared<Layer>> layers;
    Properties properties;
    Json extras;
    GridStyle grid{}; ///< Unless it is orthogonal, the room has no trim, and its layers no cell sizes of their own.
    Heights heights{};

    GridGeometry geometry() const { return {grid, tileSize, size}; }
    Relief relief() const { return {geometry(), heights}; }
    Size pixelSize() const { return grid.isOrthogonal() ? size * tileSize - trim : geometry().pixelSize(); }
    Rect cells() const { return Rect::at({0, 0}, size); }

    const Layer* layer(Id layerId) const;
    const Layer& terrainLayer() const;
    const TerrainLayer& terrain() const { return *terrainLayer().as<TerrainLayer>(); }

    Size cellSizeOf(const Layer& layer) const;
    /// The cells of a layer's grid that cover the room.
    Rect cellsOf(const Layer& layer) const;
    GridGeometry geometryOf(const Layer& layer) const { return {grid, cellSizeOf(layer), cellsOf(layer).size()}; }
    /// Where an object stands: its middle, or for a tile that is not on an orthogonal grid, half a cell above its foot.
    Vec footOf(const Object& object) const;
    /// To add to an object for the height that it stands at.
    Vec liftOf(const Object& object) const;
    /// `tilesets`, and then any others that its tiles and objects name.
    std::vector<std::string> usedTilesets() const;

    bool operator==(const Room&) const = default;
};

/// Refuses a size in tiles, or a tile size, that is empty or past a limit.
Result<> checkRoomSize(Size size, Size tileSize);

} // namespace rw
