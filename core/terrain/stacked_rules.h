#pragma once

#include "core/model/project.h"

/// Runs a rule set that stacks, as LDtk runs the rules of a layer.
namespace rw {

/// The key, in a tileset's extras, of a text for each row of its sheet, with a `1` for each tile that hides all that is
/// under it. Such a tile stops later rules.
inline const std::string opaqueTilesKey = "opaque";

struct StackedTile {
    Tile tile;
    Point position{}; ///< Of its cell, with its offsets, in the layer's pixels.
    double alpha = 1;
    int rule = 0; ///< The seed of the rule that put it, and the cell that it matched.
    Point cell{};
};

int seedOf(const Rule& rule);

/// Null unless it is a tile layer whose rule set stacks.
const RuleSet* stackedRulesOf(const Project& project, const Layer& layer);

/// In drawing order. `terrain` is the room's, with whatever else decides it.
std::vector<StackedTile> stackedTiles(const Project& project, const Room& room, const Layer& layer,
                                      const KeyGrid& terrain);

/// Adds tiles to a layer, so that they are drawn in this order: the first in a cell goes in the grid, and any other is
/// loose. One that is not of the cell's size hangs from `pivot`.
TileLayer withTilesLaid(const Project& project, TileLayer layer, std::span<const StackedTile> tiles, const Rect& cells,
                        Size cellSize, Vec pivot);

} // namespace rw
