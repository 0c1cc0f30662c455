#include "core/edit/patch_edits.h"

#include "core/edit/layer_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/paint_edits.h"
#include "core/geometry/grid_shapes.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"

#include <set>

namespace rw {
namespace {

bool holdsCells(const Layer& layer)
{
    return layer.as<TileLayer>() || layer.as<TerrainLayer>();
}

GridGeometry gridOf(const Room& room, Size cellSize)
{
    return {room.grid, cellSize, room.size};
}

std::vector<Id> objectsIn(const Room& room, const Region& region)
{
    std::vector<Id> ids;
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (std::ranges::count(region.layers, layer.id) == 0)
            return;
        const Vec middle = room.footOf(object) + offsetOf(room, layer);
        if (region.cells.contains(gridOf(room, region.cellSize).cellAt(middle)))
            ids.push_back(object.id);
    });
    return ids;
}

void addObjects(Patch& patch, const Room& room, const std::vector<Id>& ids, Vec origin)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    forEachObject(room, [&](const Layer& layer, const Object& object) {
        if (!chosen.contains(object.id))
            return;
        if (patch.parts.empty() || patch.parts.back().layer != layer.id)
            patch.parts.push_back({layer.id, layer.name});
        patch.parts.back().objects.emplace_back(object).position -= origin;
    });
}

Result<Project> clearCells(Project project, const Room& room, const Region& region)
{
    for (const Id id : region.layers) {
        if (const Layer* layer = room.layer(id); layer && holdsCells(*layer)) {
            RW_TRY(project,
                   paint(project, room.name, id, regridded(region.cells, region.cellSize, room.cellSizeOf(*layer)),
                         Pattern::repeating(Stamp::of(BrushCell{}))));
        }
    }
    return project;
}

Room withHeightsMoved(Room room, const CellSet& cells, Point byCells)
{
    const GridGeometry grid = room.geometry();
    const Point first = cells.bounds().origin();
    const CellSet inside = cells.intersected(CellSet::rectangle(room.cells()));
    Grid<std::uint8_t>::Draft draft(room.heights.cells);
    inside.forEach([&](Point cell) { draft.set(cell, 0); });
    inside.forEach([&](Point cell) {
        if (const Point to = grid.carried(cell, first, first + byCells); room.cells().contains(to))
            draft.set(to, room.heights.cells.at(cell));
    });
    room.heights.cells = draft.finish();
    return room;
}

Result<Project> stampAt(const Project& project, const std::string& room, Id layer, const Patch::Part& part,
                        Point pixels)
{
    const GridGeometry grid = gridOf(*project.room(room), part.cellSize);
    const Point at = grid.cellAt(Vec(pixels) + (grid.style.isOrthogonal() ? Vec() : Vec(grid.tile) / 2.0));
    return paint(project, room, layer, part.stamp.blockAt(at, grid), Pattern::repeating(part.stamp, at, grid),
                 TileTerrain::Left);
}

bool suits(const Layer& layer, const Patch::Part& part)
{
    return !part.objects.empty()     ? layer.as<ObjectLayer>() != nullptr
           : part.stamp.holdsTiles() ? layer.as<TileLayer>() != nullptr
                                     : layer.as<TerrainLayer>() != nullptr;
}

Id layerFor(const Room& room, const Patch::Part& part, Id preferred)
{
    const Layer* best = nullptr;
    const auto rank = [&](const Layer& layer) {
        return std::tuple(layer.id == preferred, layer.id == part.layer, layer.name == part.name,
                          layer.as<TerrainLayer>() != nullptr);
    };
    for (const Shared<Layer>& layer : room.layers) {
        if (suits(*layer, part) && rank(*layer) > (best ? rank(*best) : std::tuple(false, false, false, false)))
            best = layer.get();
    }
    return best ? best->id : Id{};
}

/// Its parts have the same cells as it has.
Patch turnedOnGrid(Patch patch, Turn turn, const GridGeometry& grid)
{
    const Point home = Stamp{.startsShifted = patch.startsShifted}.homeOn(grid);
    const auto moved = [&](Point cell) { return grid.fromAxial(turned(grid.lattice(), grid.toAxial(cell), turn)); };
    std::vector<Point> cells;
    patch.cells.forEach([&](Point cell) { cells.push_back(moved(home + cell)); });
    const Rect bounds = cells.empty() ? Rect::at(moved(home), Size(1)) : CellSet::of(cells).bounds();
    const Size before = patch.cells.bounds().size();
    patch.cells = CellSet::of(cells).moved(-bounds.origin());
    patch.startsShifted = grid.isShifted(bounds.origin());
    for (Patch::Part& part : patch.parts) {
        Grid<std::uint32_t>::Draft draft;
        part.stamp.cells.forEachIn(Rect::at({}, before), [&](Point cell, std::uint32_t place) {
            draft.set(moved(home + cell) - bounds.origin(), place);
        });
        part.stamp = {bounds.size(), part.stamp.turned(turn, grid).legend, draft.finish(), patch.startsShifted};
        for (Object& object : part.objects) {
            const Vec corner(grid.boxOf(home).origin());
            const Point cell = grid.cellAt(corner + boundsOf(object.outline()).centre());
            object.position +=
                corner + grid.centreOf(moved(cell)) - grid.centreOf(cell) - Vec(grid.boxOf(bounds.origin()).origin());
        }
    }
    return patch;
}

} // namespace

CellSet Patch::cellsAt(Point corner, const GridGeometry& grid) const
{
    const Point home = Stamp{.startsShifted = startsShifted}.homeOn(grid);
    return carried(grid, cells.moved(home), home, corner);
}

Patch Patch::turned(Turn turn, const GridGeometry& grid) const
{
    if (!grid.style.isOrthogonal())
        return turnedOnGrid(*this, turn, grid);
    const bool swaps = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const int axis = turn == Turn::FlipHorizontally || turn == Turn::Clockwise ? 0 : 1;
    Patch result = *this;
    result.size = swaps ? Vec(size.y, size.x) : size;
    const auto turnedIn = [&](Vec extent, Vec point) {
        point = swaps ? Vec(point.y, point.x) : point;
        point[axis] = extent[axis] - point[axis];
        return point;
    };
    const auto moved = [&](Vec point) { return turnedIn(result.size, point); };
    // In cells, as the stamps turn: a cell need not be square.
    const Size across = cells.bounds().size();
    std::vector<Point> outline;
    cells.forEach([&](Point cell) {
        outline.push_back(floored(turnedIn(swaps ? Size(across.y, across.x) : across, Vec(cell) + 0.5)));
    });
    result.cells = CellSet::of(outline);
    for (Part& part : result.parts) {
        part.stamp = part.stamp.turned(turn);
        for (Object& object : part.objects) {
            const Vec middle = boundsOf(object.outline()).centre();
            object.position += moved(middle) - middle;
        }
    }
    return result;
}

Patch copyRegion(const Room& room, const Region& region)
{
    const Rect bounds = region.cells.bounds();
    Patch patch{region.cells.moved(-bounds.origin()),
                region.cellSize,
                bounds.size() * region.cellSize,
                {},
                room.geometry().isShifted(bounds.origin())};
    for (const Shared<Layer>& layer : room.layers) {
        const Size cellSize = room.cellSizeOf(*layer);
        if (std::ranges::count(region.layers, layer->id) == 0)
            continue;
        if (Stamp stamp = Stamp::lifted(*layer, regridded(region.cells, region.cellSize, cellSize), room.geometry());
            !stamp.empty())
            patch.parts.push_back({layer->id, layer->name, cellSize, std::move(stamp)});
    }
    addObjects(patch, room, objectsIn(room, region), gridOf(room, region.cellSize).boxOf(bounds.origin()).origin());
    return patch;
}

Patch copyObjects(const Room& room, const std::vector<Id>& objects)
{
    std::vector<Vec> corners;
    for (const FoundObject& found : findObjects(room, objects))
        std::ranges::copy(found.object->outline(), std::back_inserter(corners));
    const Box bounds = boundsOf(corners);
    const Vec origin(room.geometry().boxOf(room.geometry().cellAt(bounds.origin())).origin());
    Patch patch{.cellSize = room.tileSize, .size = bounds.end() - origin};
    addObjects(patch, room, objects, origin);
    return patch;
}

Result<Project> clearRegion(const Project& project, const std::string& room, const Region& region)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    RW_TRY(const Project cleared, clearCells(project, *old, region));
    return removeObjects(cleared, room, objectsIn(*old, region));
}

Result<Project> moveRegion(const Project& project, const std::string& room, const Region& region, Point byCells)
{
    RW_TRY(const Room* old, lookUpRoom(project, room));
    RW_TRY(Project moved, clearCells(project, *old, region));
    const GridGeometry grid = gridOf(*old, region.cellSize);
    const Point from = grid.boxOf(region.cells.bounds().origin()).origin();
    const Point to = grid.boxOf(region.cells.bounds().origin() + byCells).origin();
    for (const Patch::Part& part : copyRegion(*old, region).parts) {
        if (part.objects.empty()) {
            RW_TRY(moved, stampAt(moved, room, part.layer, part, to));
        }
    }
    if (!old->heights.cells.empty() && region.layers.size() > 1)
        moved = moved.with(withHeightsMoved(*moved.room(room), regridded(region.cells, region.cellSize, old->tileSize),
                                            byCells * region.cellSize / old->tileSize));
    return changeObjects(moved, room, objectsIn(*old, region), [&](Object& object) { object.position += to - from; });
}

Result<PastedPatch> pastePatch(const Project& project, const std::string& room, const Patch& patch, Point atPixels,
                               Id current, IdSource& ids)
{
    RW_CHECK(lookUpRoom(project, room));
    std::set<Id> taken;
    for (const auto& [name, each] : project.rooms)
        forEachObject(*each, [&](const Layer&, const Object& object) { taken.insert(object.id); });
    std::map<std::string, Id> newIds;
    for (const Patch::Part& part : patch.parts) {
        for (const Object& object : part.objects)
            newIds[object.id.text()] = taken.contains(object.id) ? ids.next() : object.id;
    }
    PastedPatch pasted{project};
    for (Patch::Part part : patch.parts) {
        Id layer = layerFor(*pasted.project.room(room), part, patch.parts.size() == 1 ? current : Id{});
        if (!layer) {
            Layer made{.id = layer = ids.next(), .name = part.name, .content = TileLayer{}};
            if (!part.objects.empty())
                made.content = ObjectLayer{};
            RW_TRY(pasted.project, addLayer(pasted.project, room, std::move(made),
                                            pasted.layers.empty() ? current : pasted.layers.back()));
        }
        pasted.layers.push_back(layer);
        if (part.objects.empty()) {
            // In a room of another tile size a patch keeps its cells, not its pixels.
            const Room& target = *pasted.project.room(room);
            part.cellSize = target.cellSizeOf(*target.layer(layer));
            RW_TRY(pasted.project, stampAt(pasted.project, room, layer, part, atPixels));
        }
        for (Object& object : part.objects) {
            pasted.objects.push_back(object.id = newIds.at(object.id.text()));
            object.position += atPixels;
            followNewIds(object.properties, newIds);
            RW_TRY(pasted.project, addObject(pasted.project, room, layer, object));
        }
    }
    return pasted;
}

} // namespace rw
