#include "core/edit/stamp.h"

#include "core/model/layer_groups.h"
#include "core/terrain/cell_noise.h"

namespace rw {
namespace {

template <class Cell, class BrushCellOf>
Stamp liftedFrom(const Grid<Cell>& grid, const CellSet& cells, BrushCellOf brushCellOf)
{
    const Rect bounds = cells.bounds();
    Stamp stamp{.size = bounds.size()};
    std::map<Cell, std::uint32_t> places;
    Grid<std::uint32_t>::Draft draft;
    for (const auto& [y, from, to] : cells.runs()) {
        grid.forEachIn({from, y, to - from, 1}, [&](Point cell, Cell value) {
            const auto [place, isNew] = places.try_emplace(value, places.size() + 1);
            if (isNew)
                stamp.legend.push_back(brushCellOf(value));
            draft.set(cell - bounds.origin(), place->second);
        });
    }
    stamp.cells = draft.finish();
    return stamp;
}

/// Swapping x and y after a flip is the same as the other flip after the swap.
Flips transposed(Flips flips)
{
    return ((flips & flipHorizontal) ? flipVertical : 0) | ((flips & flipVertical) ? flipHorizontal : 0)
           | (~flips & flipDiagonal);
}

} // namespace

Stamp Stamp::of(BrushCell brushCell)
{
    return {{1, 1},
            {std::move(brushCell)},
            Grid<std::uint32_t>::fromRows({1, 1}, [](int, std::span<std::uint32_t> row) { row[0] = 1; })};
}

Stamp Stamp::of(const std::string& tileset, const Rect& cells)
{
    Stamp stamp{.size = cells.size()};
    stamp.cells = Grid<std::uint32_t>::fromRows(stamp.size, [&](int y, std::span<std::uint32_t> row) {
        for (int x = 0; x < cells.width; ++x) {
            stamp.legend.push_back({Tile{tileset, {.row = cells.y + y, .column = cells.x + x}}});
            row[x] = static_cast<std::uint32_t>(stamp.legend.size());
        }
    });
    return stamp;
}

Stamp Stamp::lifted(const Layer& layer, const CellSet& cells)
{
    if (const KeyGrid* terrain = keyGridOf(layer))
        return liftedFrom(terrain->cells, cells,
                          [&](std::uint16_t cell) { return BrushCell{{}, terrain->legend[cell - 1]}; });
    if (const auto* tiles = layer.as<TileLayer>())
        return liftedFrom(tiles->cells, cells, [&](TileCell cell) { return BrushCell{tiles->tileOf(cell)}; });
    return {};
}

Stamp Stamp::turned(Turn turn) const
{
    const bool swaps = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const int axis = turn == Turn::FlipHorizontally || turn == Turn::Clockwise ? 0 : 1;
    Stamp result{swaps ? Size(size.y, size.x) : size, legend};
    for (BrushCell& brushCell : result.legend) {
        if (brushCell.tile)
            brushCell.tile->flips = (swaps ? transposed(brushCell.tile->flips) : brushCell.tile->flips)
                                    ^ (axis == 0 ? flipHorizontal : flipVertical);
    }
    Grid<std::uint32_t>::Draft draft;
    cells.forEachIn(Rect::at({}, size), [&](Point cell, std::uint32_t place) {
        Point moved = swaps ? Point(cell.y, cell.x) : cell;
        moved[axis] = result.size[axis] - 1 - moved[axis];
        draft.set(moved, place);
    });
    result.cells = draft.finish();
    return result;
}

void Stamp::followTilesets(const Project& before, const Project& after)
{
    for (std::size_t index = 0; before.tilesets != after.tilesets && holdsTiles() && index < legend.size(); ++index)
        followTileset(*legend[index].tile, before, after);
}

void followTileset(Tile& tile, const Project& before, const Project& after)
{
    const Tileset* old = after.tileset(tile.tileset) ? nullptr : before.tileset(tile.tileset);
    for (const auto& [name, tileset] : old ? after.tilesets : ByName<Tileset>()) {
        if (tileset->id == old->id)
            tile.tileset = name;
    }
}

Pattern Pattern::repeating(const Stamp& stamp, Point origin)
{
    if (stamp.empty() || stamp.size == Size(1))
        return {stamp.legend, [place = stamp.cells.at({})](Point) { return place; }};
    return {stamp.legend, [cells = stamp.cells, size = stamp.size, origin](Point cell) {
                return cells.at(cell - origin - floorDiv(cell - origin, size) * size);
            }};
}

Pattern Pattern::scattering(const Stamp& stamp, const Project& project, std::uint64_t seed)
{
    if (stamp.empty())
        return repeating(stamp);
    std::vector<double> counts(stamp.legend.size());
    stamp.cells.forEachIn(Rect::at({}, stamp.size), [&](Point, std::uint32_t place) { ++counts[place - 1]; });
    WeightedChoice choice;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::optional<Tile>& tile = stamp.legend[index].tile;
        const Tileset* tileset = tile ? project.tileset(tile->tileset) : nullptr;
        const TileDetails* details = tileset ? tileset->details(tile->key) : nullptr;
        choice.add(counts[index] * (details ? details->weight : 1));
    }
    return {stamp.legend,
            [choice, seed](Point cell) { return static_cast<std::uint32_t>(choice.pick(cellNoise(seed, cell)) + 1); }};
}

} // namespace rw
