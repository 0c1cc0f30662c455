#pragma once

#include "core/base/result.h"
#include "core/model/grid.h"
#include "core/model/object.h"

#include <variant>

namespace rw {

/// A grid of words. Each cell is a place in the legend, counting from 1; 0 is empty.
/// Legends only ever grow, so that painting changes no row of the file but the painted ones.
struct KeyGrid {
    std::vector<std::string> legend;
    Grid<std::uint16_t> cells;

    /// Empty for an empty cell.
    std::string_view at(Point cell) const;
    /// The cell value for a key, which is added to the legend if need be.
    Result<std::uint16_t> cellFor(const std::string& key);

    bool operator==(const KeyGrid&) const = default;
};

/// What each cell of the room means: a key of the ObjectRules registry, or the built-in `solid`.
struct TerrainLayer : KeyGrid {
    bool operator==(const TerrainLayer&) const = default;
};

/// A further grid of values, which only the game gives a meaning.
struct DataLayer : KeyGrid {
    std::optional<Size> cellSize; ///< The room's tile size if not given.

    bool operator==(const DataLayer&) const = default;
};

/// A tile that is stacked on another, off the grid or outside the room.
struct LooseTile {
    TileCell tile;
    Point position{}; ///< The top left of the cell that it is drawn as if in, in pixels.
    double alpha = 1;
    Json extras;

    bool operator==(const LooseTile&) const = default;
};

/// What a layer gives a rule set that stacks.
struct RuleInputs {
    std::string source;     ///< The name of a data layer that the rules read in place of the terrain.
    std::string mask;       ///< The name of a tile layer whose tiles keep the rules out of their cells.
    int seed = 0;           ///< Added to the room's.
    std::vector<Id> groups; ///< The optional ones that run here.
    std::string tileset;    ///< Its tiles of the same numbers take the place of the rules' own.

    bool operator==(const RuleInputs&) const = default;
};

struct TileLayer {
    std::optional<Size> cellSize; ///< The room's tile size if not given.
    std::vector<TileSource> legend;
    Grid<TileCell> cells;
    PersistentList<LooseTile> loose; ///< Drawn over the grid, in order.
    std::string rules;               ///< A rule set, which fills the cells that are not painted.

    /// Not 0 where another editor's rules chose the tiles. Those stand in for ours until the terrain near them changes.
    Grid<std::uint16_t> kept;
    RuleInputs inputs;

    /// By `source`, the last column and row that the grid's cells have; -1 for one that has none.
    std::vector<Point> furthestTiles() const;

    /// The cell must not be empty.
    Tile tileOf(TileCell cell) const;
    /// The cell value for a tile, whose source is added to the legend if need be.
    Result<TileCell> cellFor(const Tile& tile);

    bool operator==(const TileLayer&) const = default;
};

struct ImageLayer {
    std::string file;
    std::optional<Color> transparent;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const ImageLayer&) const = default;
};

struct ObjectLayer {
    std::optional<Color> color;
    bool sortByY = false; ///< Objects lower in the room are drawn over higher ones, instead of in list order.
    PersistentList<Shared<Object>> objects;

    bool operator==(const ObjectLayer&) const = default;
};

/// Holds the layers that follow it at a greater nesting.
struct GroupLayer {
    bool operator==(const GroupLayer&) const = default;
};

/// A kind that this version does not know. Its content is in the layer's extras.
struct UnknownLayer {
    std::string kind;

    bool operator==(const UnknownLayer&) const = default;
};

/// How a layer is drawn. A group's look is passed on to its members.
struct LayerLook {
    bool visible = true;
    bool inFront = false; ///< Of the actors, in play.
    double opacity = 1;
    Vec offset{};
    Vec parallax{1, 1};
    Color tint = white;

    bool operator==(const LayerLook&) const = default;
};

struct Layer {
    Id id;
    std::string name;
    std::variant<TerrainLayer, TileLayer, ObjectLayer, ImageLayer, DataLayer, GroupLayer, UnknownLayer> content;
    int nesting = 0; ///< How many groups it is in.
    std::string className;
    bool locked = false;
    LayerLook look;
    Properties properties;
    Json extras;
    Id definition;                      ///< The project's layer that it follows, if any.
    std::vector<std::string> overrides; ///< The settings in which it does not, by their keys in a file.

    bool walls = false; ///< The cells that it covers are solid, and its lines cannot be crossed.

    /// Null if the layer is of another kind.
    template <class Content>
    const Content* as() const
    {
        return std::get_if<Content>(&content);
    }

    /// `terrain`, `tiles`, `objects`, `image`, `data` or `group`.
    std::string_view kind() const;

    bool operator==(const Layer&) const = default;
};

inline constexpr std::string_view solidTerrain = "solid";

} // namespace rw
