#include "core/edit/paint_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/model/layer_groups.h"

namespace rw {
namespace {

Result<std::uint16_t> cellFor(KeyGrid& keys, const BrushCell& brushCell)
{
    return brushCell.tile ? fail("tiles cannot be painted on the terrain, or on a data layer")
                          : keys.cellFor(brushCell.terrain);
}

Result<TileCell> cellFor(TileLayer& tiles, const BrushCell& brushCell)
{
    return !brushCell.terrain.empty() ? fail("terrain cannot be painted on a tile layer")
           : brushCell.tile           ? tiles.cellFor(*brushCell.tile)
                                      : TileCell{};
}

/// The legend grows only by the inks that are used, and not at all if no cell changes.
template <class Content>
Result<> paintOn(Layer& layer, const Rect& layerCells, const CellSet& cells, const Pattern& pattern)
{
    const Content& before = *layer.as<Content>();
    Content after = before;
    std::vector<std::optional<decltype(after.cells.at({}))>> values(pattern.legend.size());
    Result<> made;
    const auto paintRun = [&](const CellSet::Run& run, const auto& set) {
        for (int x = run.from; x < run.to && made; ++x) {
            const std::uint32_t place = pattern.placeAt({x, run.y});
            if (place != 0 && !values[place - 1])
                made = cellFor(after, pattern.legend[place - 1]).map([&](auto value) { values[place - 1] = value; });
            if (place != 0 && made)
                set(x, *values[place - 1]);
        }
    };
    long long count = 0;
    for (const CellSet::Run& run : cells.runs())
        count += run.to - run.from;
    // Most of a large layer is quicker made anew, row by row.
    if (count > 1 << 16 && count * 2 > static_cast<long long>(layerCells.width) * layerCells.height) {

        auto run = cells.runs().begin();
        std::vector<decltype(after.cells.at({}))> band;
        const auto keep = [&band](int, auto old) { band.insert(band.end(), old.begin(), old.end()); };
        after.cells = decltype(after.cells)::fromRows(layerCells.size(), [&](int y, auto row) {
            if (y % chunkSide == 0) {
                band.clear();
                before.cells.forEachRow({0, y, layerCells.width, chunkSide}, keep);
            }
            std::copy_n(&band[row.size() * (y % chunkSide)], row.size(), row.begin());
            for (; run != cells.runs().end() && run->y == y; ++run)
                paintRun(*run, [&row](int x, auto value) { row[x] = value; });
        });
    } else {
        typename decltype(after.cells)::Draft draft(after.cells);
        for (const CellSet::Run& run : cells.runs())
            paintRun(run, [&](int x, auto value) { draft.set({x, run.y}, value); });
        after.cells = draft.finish();
    }
    RW_CHECK(made);
    if (!(after.cells == before.cells))
        layer.content = std::move(after);
    return {};
}

CellSet within(const CellSet& cells, const Rect& area)
{
    std::vector<CellSet::Run> runs;
    for (const CellSet::Run& run : cells.runsIn(area.y, area.bottom()))
        runs.push_back({run.y, std::max(run.from, area.x), std::min(run.to, area.right())});
    return CellSet(std::move(runs));
}

Result<Project> withTerrainOfTiles(const Project& project, const Room& room, const Layer& layer, const CellSet& cells,
                                   const Pattern& tiles)
{
    std::vector<BrushCell> legend;
    for (const BrushCell& brushCell : tiles.legend) {
        const Tileset* tileset = brushCell.tile ? project.tileset(brushCell.tile->tileset) : nullptr;
        const TileDetails* details = tileset ? tileset->details(brushCell.tile->key) : nullptr;
        legend.push_back({{}, details ? details->terrain : ""});
    }
    if (isLocked(room, room.terrainLayer()) || std::ranges::count(legend, BrushCell{}) == std::ssize(legend))
        return project;
    const Size cellSize = room.cellSizeOf(layer);
    const auto placeAt = [&](Point cell) -> std::uint32_t {
        const Rect over = cellsUnder(Rect::at(cell * room.tileSize, room.tileSize), cellSize);
        for (int index = 0; index < over.width * over.height; ++index) {
            const Point each = over.origin() + Point(index % over.width, index / over.width);
            const std::uint32_t place = cellSize == room.tileSize || cells.contains(each) ? tiles.placeAt(each) : 0;
            if (place != 0 && !legend[place - 1].terrain.empty())
                return place;
        }
        return 0;
    };
    return paint(project, room.name, room.terrainLayer().id, regridded(cells, cellSize, room.tileSize),
                 {legend, placeAt});
}

} // namespace

Result<Project> paint(const Project& project, const std::string& room, Id layer, const CellSet& cells,
                      const Pattern& pattern, TileTerrain tileTerrain)
{
    RW_TRY(const Room* target, lookUpRoom(project, room));
    CellSet inside;
    RW_TRY(Project painted, changeLayer(project, room, layer, [&](Layer& changed) -> Result<> {
               const Rect all = target->cellsOf(changed);
               inside = within(cells, all);
               if (isLocked(*target, changed))
                   return fail("layer '{}' is locked", changed.name);
               if (changed.as<TerrainLayer>())
                   return paintOn<TerrainLayer>(changed, all, inside, pattern);
               if (changed.as<DataLayer>())
                   return paintOn<DataLayer>(changed, all, inside, pattern);
               return changed.as<TileLayer>() ? paintOn<TileLayer>(changed, all, inside, pattern)
                                              : fail("layer '{}' does not hold tiles", changed.name);
           }));
    if (tileTerrain == TileTerrain::Left || !target->layer(layer)->as<TileLayer>())
        return painted;
    return withTerrainOfTiles(painted, *target, *target->layer(layer), inside, pattern);
}

Result<Project> paintTerrain(const Project& project, const std::string& room, std::span<const Point> cells,
                             const std::string& type)
{
    RW_TRY(const Room* target, lookUpRoom(project, room));
    return paint(project, room, target->terrainLayer().id, CellSet::of(cells),
                 {{BrushCell{{}, type}}, [](Point) { return 1; }});
}

Result<Project> paintTiles(const Project& project, const std::string& room, Id layer, std::span<const Point> cells,
                           const std::optional<Tile>& tile)
{
    return paint(project, room, layer, CellSet::of(cells), {{BrushCell{tile}}, [](Point) { return 1; }});
}

} // namespace rw
