#include "core/edit/paint_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"

namespace rw {
namespace {

/// `cellFor` may grow the layer's legend, which is undone if no cell changes.
template <class Content, class CellFor>
Result<> paint(Layer& layer, const Rect& bounds, std::span<const Point> cells, CellFor cellFor)
{
    if (layer.locked)
        return fail("layer '{}' is locked", layer.name);
    const Content* before = layer.as<Content>();
    if (!before)
        return fail("layer '{}' does not hold tiles", layer.name);
    Content after = *before;
    RW_TRY(const auto value, cellFor(after));
    typename decltype(after.cells)::Draft draft(after.cells);
    for (const Point cell : cells) {
        if (bounds.contains(cell))
            draft.set(cell, value);
    }
    after.cells = draft.finish();
    if (!(after.cells == before->cells))
        layer.content = std::move(after);
    return {};
}

std::vector<Point> terrainUnder(const Room& room, const Layer& layer, std::span<const Point> cells)
{
    const Size cellSize = room.cellSizeOf(layer);
    std::vector<Point> under;
    for (const Point cell : cells) {
        if (!room.cellsOf(layer).contains(cell))
            continue;
        const Rect area = cellsUnder(Rect::at(cell * cellSize, cellSize), room.tileSize);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x)
                under.emplace_back(x, y);
        }
    }
    return under;
}

} // namespace

Result<Project> paintTerrain(const Project& project, const std::string& room, std::span<const Point> cells,
                             const std::string& type)
{
    RW_TRY(const Room* target, lookUpRoom(project, room));
    return changeLayer(project, room, target->terrainLayer().id, [&](Layer& layer) {
        return paint<TerrainLayer>(layer, target->cells(), cells, [&](KeyGrid& grid) { return grid.cellFor(type); });
    });
}

Result<Project> paintTiles(const Project& project, const std::string& room, Id layer, std::span<const Point> cells,
                           const std::optional<Tile>& tile)
{
    RW_TRY(const Room* target, lookUpRoom(project, room));
    const auto cellFor = [&](TileLayer& tiles) { return tile ? tiles.cellFor(*tile) : TileCell{}; };
    RW_TRY(Project painted, changeLayer(project, room, layer, [&](Layer& changed) {
               return paint<TileLayer>(changed, target->cellsOf(changed), cells, cellFor);
           }));

    const Tileset* tileset = tile ? project.tileset(tile->tileset) : nullptr;
    const TileDetails* details = tileset ? tileset->details(tile->key) : nullptr;
    if (!details || details->terrain.empty() || target->terrainLayer().locked)
        return painted;
    return paintTerrain(painted, room, terrainUnder(*target, *target->layer(layer), cells), details->terrain);
}

} // namespace rw
