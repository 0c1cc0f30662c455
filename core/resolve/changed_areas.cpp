#include "core/geometry/shapes.h"
#include "core/resolve/resolved_room.h"

namespace rw {
namespace {

/// Nothing stands for "anywhere".
using Areas = std::optional<std::vector<Rect>>;

/// A legend that has only grown gives the old cells their old meaning.
template <class Entry>
bool agree(const std::vector<Entry>& a, const std::vector<Entry>& b)
{
    const auto [endOfA, endOfB] = std::ranges::mismatch(a, b);
    return endOfA == a.end() || endOfB == b.end();
}

std::vector<Rect> inPixels(std::vector<Rect> cells, const GridGeometry& grid, Point origin = {})
{
    for (Rect& each : cells)
        each = grid.areaOf(each).moved(origin);
    return cells;
}

/// Where the terrain that rules can see has changed, beyond the room's edges.
std::vector<Rect> changedAround(const ResolvedRoom& before, const ResolvedRoom& after)
{
    std::vector<Rect> areas;
    for (const auto& [these, others] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const Neighbour& each : these->neighbours) {
            const auto other = std::ranges::find(others->neighbours, each.bounds, &Neighbour::bounds);
            if (other == others->neighbours.end() || other->grid != each.grid
                || !agree(other->terrain.legend, each.terrain.legend))
                areas.push_back(each.bounds);
            else if (these == &before)
                std::ranges::copy(
                    inPixels(each.terrain.cells.changedCells(other->terrain.cells), each.grid, each.bounds.origin()),
                    std::back_inserter(areas));
        }
    }
    return areas;
}

Areas changedObjects(const ObjectLayer& before, const ObjectLayer& after)
{
    const auto pictured = [](const ObjectLayer& layer) {
        std::vector<Shared<Object>> objects;
        for (const Shared<Object>& object : layer.objects) {
            if (object->hasPicture())
                objects.push_back(object);
        }
        return objects;
    };
    return before.sortByY == after.sortByY && pictured(before) == pictured(after) ? Areas(std::in_place) : std::nullopt;
}

/// Where one has a loose tile that the other lacks, or has at another place in their order.
std::vector<Rect> changedLooseTiles(const TileLayer& before, const TileLayer& after, Size cellSize)
{
    if (before.loose == after.loose)
        return {};
    std::map<std::pair<int, int>, std::array<std::vector<const LooseTile*>, 2>> byChunk;
    const Size side = cellSize * chunkSide;
    for (const int which : {0, 1}) {
        for (const LooseTile& each : (which == 0 ? before : after).loose)
            byChunk[{floorDiv(each.position.x, side.x), floorDiv(each.position.y, side.y)}][which].push_back(&each);
    }
    std::vector<Rect> areas;
    for (const auto& [chunk, sides] : byChunk) {
        if (!std::ranges::equal(sides[0], sides[1], [](const LooseTile* a, const LooseTile* b) { return *a == *b; }))
            areas.push_back(Rect::at(Point(chunk.first, chunk.second) * side, side + cellSize));
    }
    return areas;
}

/// In the layer's own pixels.
Areas changedIn(const ResolvedRoom& before, const ResolvedRoom& after, std::size_t index)
{
    const ResolvedLayer& old = before.layers[index];
    const ResolvedLayer& now = after.layers[index];
    if (old.look != now.look || old.cellSize != now.cellSize || old.tiler != now.tiler || old.layer->id != now.layer->id
        || old.layer->content.index() != now.layer->content.index())
        return std::nullopt;
    std::vector<Rect> areas;
    if (now.layer->as<TerrainLayer>() || now.tiler) {
        if (!agree(before.terrainTypes, after.terrainTypes))
            return std::nullopt;
        areas = before.terrain.changedCells(after.terrain);
    }
    if (now.tiler) {
        for (const Rect& area : changedAround(before, after))
            areas.push_back(now.grid.cellsUnder(area));
        for (Rect& cells : areas)
            cells = cells.grown(now.tiler->reach() * (now.grid.style.isRagged() ? 2 : 1));
    }
    areas = inPixels(std::move(areas), now.grid);
    if (old.layer.isSame(now.layer) || now.layer->as<TerrainLayer>())
        return areas;
    if (const auto* objects = now.layer->as<ObjectLayer>())
        return changedObjects(*old.layer->as<ObjectLayer>(), *objects);
    const auto* oldTiles = old.layer->as<TileLayer>();
    const auto* newTiles = now.layer->as<TileLayer>();
    if (!newTiles || !agree(oldTiles->legend, newTiles->legend) || !(oldTiles->kept == newTiles->kept))
        return std::nullopt;
    std::ranges::copy(changedLooseTiles(*oldTiles, *newTiles, now.cellSize), std::back_inserter(areas));
    std::ranges::copy(inPixels(oldTiles->cells.changedCells(newTiles->cells), now.grid), std::back_inserter(areas));
    return areas;
}

} // namespace

std::vector<Rect> changedAreas(const ResolvedRoom& before, const ResolvedRoom& after)
{
    const Rect everything = before.extent.united(after.extent);
    if (before.room->pixelSize() != after.room->pixelSize() || before.room->background != after.room->background
        || before.room->geometry() != after.room->geometry() || before.room->heights.step != after.room->heights.step
        || before.room->seed != after.room->seed || before.layers.size() != after.layers.size()
        || before.tilesets != after.tilesets || before.sprites != after.sprites || before.assets != after.assets)
        return {everything};

    const int lift = std::max(before.lift, after.lift);
    // A cliff is drawn down to the cell in front of it, and an object stands on a cell.
    std::vector<Rect> raised =
        lift == 0 ? std::vector<Rect>() : before.room->heights.cells.changedCells(after.room->heights.cells);
    for (Rect& cells : raised)
        cells = after.room->geometry().areaOf(cells.grown(2));
    std::vector<Rect> areas;
    for (std::size_t index = 0; index < after.layers.size(); ++index) {
        Areas changes = changedIn(before, after, index);
        const auto* objects = after.layers[index].layer->as<ObjectLayer>();
        if (!changes)
            return {everything};
        changes->insert(changes->end(), raised.begin(), objects ? raised.begin() : raised.end());
        for (const Shared<Object>& object :
             objects && !raised.empty() ? objects->objects : PersistentList<Shared<Object>>()) {
            if (object->hasPicture() && before.room->liftOf(*object) != after.room->liftOf(*object))
                changes->push_back(enclosing(boundsOf(object->outline())));
        }
        for (const Rect& area : *changes)
            areas.push_back(after.layers[index].inRoom(
                area.united(area.moved({0, -lift})).grown(std::max(before.overhang, after.overhang))));
    }
    return areas;
}

} // namespace rw
