#include "core/resolve/auto_tiles.h"

#include "core/geometry/cell_set.h"

#include <glm/common.hpp>
#include <ranges>

namespace rw {
namespace {

using Type = AutoTiler::Type;

std::vector<Type> typesOf(const AutoTiler& tiler, const std::vector<std::string>& legend)
{
    std::vector<Type> types{0};
    for (const std::string& key : legend)
        types.push_back(tiler.typeOf(key));
    return types;
}

Array2D<Type> terrainAround(const ResolvedRoom& room, const AutoTiler& tiler, const Rect& area)
{
    const Rect own = room.room->cells();
    std::vector<Type> types{0};
    for (const TerrainType& type : room.terrainTypes)
        types.push_back(tiler.typeOf(type.key));
    Array2D<Type> window(area);
    const Rect inside = area.intersected(own);
    room.terrain.forEachRow(inside, [&](int y, std::span<const std::uint16_t> row) {
        std::ranges::transform(row, &window[{inside.x, y}], [&](std::uint16_t cell) { return types[cell]; });
    });
    if (inside == area)
        return window;

    std::vector<std::vector<Type>> neighbourTypes;
    neighbourTypes.reserve(room.neighbours.size());
    for (const Neighbour& neighbour : room.neighbours)
        neighbourTypes.push_back(typesOf(tiler, neighbour.terrain.legend));
    const auto seenAt = [&](Point cell) -> std::optional<Type> {
        if (own.contains(cell))
            return types[room.terrain.at(cell)];
        // By the middle of the cell, which is right for a neighbour of another tile size or off the grid.
        const Point middle = room.neighbours.empty() ? Point() : floored(room.room->geometry().centreOf(cell));
        for (std::size_t index = 0; index < room.neighbours.size(); ++index) {
            const Neighbour& each = room.neighbours[index];
            if (!each.bounds.contains(middle))
                continue;
            if (const Point theirs = each.grid.cellAt(middle - each.bounds.origin());
                each.grid.cells().contains(theirs))
                return neighbourTypes[index][each.terrain.cells.at(theirs)];
        }
        return std::nullopt;
    };
    const auto typeAt = [&](Point cell) {
        if (tiler.rules()->beyond == Beyond::Empty)
            return seenAt(cell).value_or(0);
        // Past a corner, a neighbour along either edge is nearer than the corner cell itself.
        const Point nearest = glm::clamp(cell, Point{}, own.end() - 1);
        for (const Point each : {cell, Point(cell.x, nearest.y), Point(nearest.x, cell.y)}) {
            if (const std::optional<Type> type = seenAt(each))
                return *type;
        }
        return *seenAt(nearest);
    };
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (inside.contains({x, y}))
                x = inside.right() - 1;
            else
                window[{x, y}] = typeAt({x, y});
        }
    }
    return window;
}

/// The rules run in axial coordinates, a block at a time, since there a block's bounds are much larger than it is.
Array2D<TileCell> tilesOnRaggedGrid(const ResolvedRoom& room, const ResolvedLayer& layer, const Rect& cells)
{
    constexpr int side = 32;
    const GridGeometry& grid = layer.grid;
    const auto around = [&grid](const Rect& area, Point (GridGeometry::*convert)(Point) const) {
        Rect bounds;
        for (int corner = 0; corner < 4; ++corner)
            bounds = bounds.united(
                Rect::at((grid.*convert)(area.origin() + (area.size() - 1) * Point(corner % 2, corner / 2)), Size(1)));
        return bounds;
    };
    const Rect wholeRoom = around(layer.cells, &GridGeometry::toAxial);
    Array2D<TileCell> tiles(cells);
    CellSet::rectangle(cellsUnder(cells, Size(side))).forEach([&](Point place) {
        const Rect block = Rect::at(place * side, Size(side)).intersected(cells);
        const Rect axial = around(block, &GridGeometry::toAxial);
        Array2D<Type> window(axial.grown(layer.tiler->reach()));
        const Array2D<Type> terrain = terrainAround(room, *layer.tiler, around(window.area, &GridGeometry::fromAxial));
        CellSet::rectangle(window.area).forEach([&](Point at) { window[at] = terrain[grid.fromAxial(at)]; });
        const Array2D<TileCell> found = layer.tiler->tile(axial, window, wholeRoom, room.room->seed);
        CellSet::rectangle(block).forEach([&](Point cell) { tiles[cell] = found[grid.toAxial(cell)]; });
    });
    return tiles;
}

} // namespace

ShownTiles shownTiles(const ResolvedRoom& room, const ResolvedLayer& layer, const Rect& cells)
{
    const TileLayer& painted = *layer.layer->as<TileLayer>();
    ShownTiles shown{painted.legend, Array2D<TileCell>(cells)};
    if (layer.tiler && !cells.empty()) {
        const AutoTiler& tiler = *layer.tiler;
        shown.tiles = layer.grid.style.isRagged()
                          ? tilesOnRaggedGrid(room, layer, cells)
                          : tiler.tile(cells, terrainAround(room, tiler, cells.grown(tiler.reach())), layer.cells,
                                       room.room->seed);
        TileLayer merged{.legend = std::move(shown.legend)};
        std::vector<std::uint16_t> places{0};
        for (const auto& [tileset, image] : tiler.legend())
            places.push_back(merged.cellFor({tileset, {.image = image}}).value_or(TileCell{}).source);
        shown.legend = std::move(merged.legend);
        // Unless something is painted too, the rules' legend is the layer's.
        const bool isSame = std::ranges::equal(places, std::views::iota(0, static_cast<int>(places.size())));
        for (TileCell& cell : std::span(shown.tiles.cells).first(isSame ? 0 : shown.tiles.cells.size()))
            cell = places[cell.source] == 0 ? TileCell{}
                                            : TileCell{places[cell.source], cell.column, cell.row, cell.flips};
    }
    painted.kept.forEachIn(cells, [&](Point cell, std::uint16_t) { shown.tiles[cell] = {}; });
    painted.cells.forEachIn(cells, [&](Point cell, TileCell tile) { shown.tiles[cell] = tile; });
    return shown;
}

TileLayer bakedTiles(const ResolvedRoom& room, const ResolvedLayer& layer)
{
    constexpr int bandRows = 128;
    TileLayer baked = *layer.layer->as<TileLayer>();
    baked.rules.clear();
    baked.kept = {};
    baked.inputs = {};
    if (!layer.tiler)
        return baked;
    ShownTiles band{{}, Array2D<TileCell>({})};
    baked.cells = Grid<TileCell>::fromRows(layer.cells.size(), [&](int y, std::span<TileCell> row) {
        if (y % bandRows == 0)
            band = shownTiles(room, layer, layer.cells.intersected({0, y, layer.cells.width, bandRows}));
        std::copy_n(&band.tiles[{0, y}], row.size(), row.begin());
    });
    baked.legend = std::move(band.legend);
    return baked;
}

} // namespace rw
