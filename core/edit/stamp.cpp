#include "core/edit/stamp.h"

#include "core/geometry/grid_shapes.h"
#include "core/model/layer_groups.h"
#include "core/model/turning.h"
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

Stamp Stamp::lifted(const Layer& layer, const CellSet& cells, const GridGeometry& grid)
{
    Stamp stamp;
    if (const KeyGrid* terrain = keyGridOf(layer))
        stamp = liftedFrom(terrain->cells, cells,
                           [&](std::uint16_t cell) { return BrushCell{{}, terrain->legend[cell - 1]}; });
    else if (const auto* tiles = layer.as<TileLayer>())
        stamp = liftedFrom(tiles->cells, cells, [&](TileCell cell) { return BrushCell{tiles->tileOf(cell)}; });
    stamp.startsShifted = stamp.size != Size(1) && grid.isShifted(cells.bounds().origin());
    return stamp;
}

Point Stamp::homeOn(const GridGeometry& grid) const
{
    return Point(grid.style.isRagged() && grid.isShifted({}) != startsShifted ? 1 : 0);
}

CellSet Stamp::blockAt(Point corner, const GridGeometry& grid) const
{
    return carried(grid, CellSet::rectangle(Rect::at(homeOn(grid), size)), homeOn(grid), corner);
}

Stamp Stamp::turned(Turn turn, const GridGeometry& grid) const
{
    const auto moved = [&, home = homeOn(grid)](Point cell) {
        return grid.fromAxial(rw::turned(grid.lattice(), grid.toAxial(home + cell), turn));
    };
    Rect bounds;
    if (grid.style.isRagged())
        cells.forEachIn(Rect::at({}, size),
                        [&](Point cell, std::uint32_t) { bounds = bounds.united(Rect::at(moved(cell), Size(1))); });
    else if (!empty())
        bounds = Rect::at(moved({}), Size(1)).united(Rect::at(moved(size - 1), Size(1)));
    Stamp result{bounds.size(), legend, {}, bounds.size() != Size(1) && grid.isShifted(bounds.origin())};
    for (BrushCell& brushCell : result.legend) {
        if (brushCell.tile)
            brushCell.tile->flips = turnedFlips(grid.lattice(), brushCell.tile->flips, turn);
    }
    Grid<std::uint32_t>::Draft draft;
    cells.forEachIn(Rect::at({}, size),
                    [&](Point cell, std::uint32_t place) { draft.set(moved(cell) - bounds.origin(), place); });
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

Pattern Pattern::repeating(const Stamp& stamp, Point origin, const GridGeometry& grid)
{
    if (stamp.empty() || stamp.size == Size(1))
        return {stamp.legend, [place = stamp.cells.at({})](Point) { return place; }};
    return {stamp.legend,
            [cells = stamp.cells, size = stamp.size, home = stamp.homeOn(grid), origin, grid](Point cell) {
                const Point own = grid.carried(cell, origin, home) - home;
                return cells.at(own - floorDiv(own, size) * size);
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
