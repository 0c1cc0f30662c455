#include "core/check/checks.h"
#include "core/edit/object_edits.h"
#include "core/edit/portal_edits.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <ranges>

namespace rw {
namespace {

/// Nothing if there is no open ground within some cells.
std::optional<Point> openCellNear(const ResolvedRoom& room, Point wanted)
{
    constexpr int reach = 24;
    const Point inside = glm::clamp(wanted, Point(0), room.room->size - 1);
    const Array2D<TerrainShape> shapes =
        room.shapesIn(Rect::at(inside, {1, 1}).grown(reach).intersected(room.room->cells()));
    const auto distance = [inside](Point cell) { return glm::length(Vec(cell - inside)); };
    std::optional<Point> best;
    for (int index = 0; index < std::ssize(shapes.cells); ++index) {
        const Point cell = shapes.area.origin() + Point(index % shapes.area.width, index / shapes.area.width);
        if (shapes.cells[index] != TerrainShape::Solid && (!best || distance(cell) < distance(*best)))
            best = cell;
    }
    return best;
}

/// A biome that runs across a site gives each instance other walls, so then only painted ones count.
bool isWall(const ResolvedRoom& room, Point cell)
{
    return room.shapeAt(cell) == TerrainShape::Solid
           && (!room.room->biomeAcrossSite || !room.room->terrain().at(cell).empty());
}

bool coversOpenCell(const ResolvedRoom& room, const Box& box)
{
    const Rect cells = room.room->geometry().cellsUnder(enclosing(box)).intersected(room.room->cells());
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (!isWall(room, {x, y}))
                return true;
        }
    }
    return false;
}

/// Moves each object from the cell of its problem to the open one nearest to that.
Result<Project> moveToOpenCells(const Project& project, std::span<const Problem> problems, IdSource&)
{
    const Resolver resolver(project);
    std::map<std::string, std::map<Id, Vec>> moves;
    for (const Problem& problem : problems) {
        const std::shared_ptr<const ResolvedRoom> room = resolver.room(problem.subject->name);
        if (const std::optional<Point> open = room ? openCellNear(*room, *problem.cell) : std::nullopt)
            moves[problem.subject->name][problem.object] =
                room->room->geometry().centreOf(*open) - room->room->geometry().centreOf(*problem.cell);
    }
    Project moved = project;
    for (const auto& entry : moves) {
        const auto objects = std::views::keys(entry.second);
        RW_TRY(moved, changeObjects(moved, entry.first, {objects.begin(), objects.end()},
                                    [&](Object& each) { each.position += entry.second.at(each.id); }));
    }
    return moved;
}

void checkObject(const RoomInProject& checked, const Layer& layer, const Object& object, Problems& problems)
{
    const std::string& kind = checked.project.classOf(object);
    if (kind != startClass && kind != "spawn")
        return;
    const std::shared_ptr<const ResolvedRoom> room = checked.resolver.room(checked.room.name);
    const Vec offset = std::ranges::find(room->layers, layer.id, [](const ResolvedLayer& each) {
                           return each.layer->id;
                       })->look.offset;
    const Box bounds = boundsOf(object.outline()).moved(offset);
    const Point cell = checked.room.geometry().cellAt(
        checked.room.grid.isOrthogonal() ? bounds.centre() : checked.room.footOf(object) + offset);
    const bool outside = !checked.room.cells().contains(cell);
    if (!outside && !isWall(*room, cell))
        return;
    // A game may mean anywhere in an area, and only what play starts from its middle has to be on open ground.
    const Vec across = bounds.size() / Vec(checked.room.tileSize);
    const bool isArea = std::max(across.x, across.y) >= 2 && kind != startClass;
    const bool isPartlyOpen = std::max(across.x, across.y) >= 2 && coversOpenCell(*room, bounds);
    const Properties properties = isPartlyOpen ? room->propertiesOf(object) : Properties();
    const Property* actor = findProperty(properties, "actor");
    if (isPartlyOpen && (!actor || actor->value.text().empty()))
        return;

    Problem& problem = problems.emplace_back(Problem{
        .severity = isPartlyOpen ? Problem::Severity::Warning : Problem::Severity::Error,
        .message = fmt::format("The {} {}at {},{} is {}", kind, object.name.empty() ? "" : "'" + object.name + "' ",
                               cell.x, cell.y, outside ? "outside the room" : "inside a wall"),
        .subject = checked.subject(),
        .cell = cell,
        .object = object.id});
    if (const std::optional<Point> open = openCellNear(*room, cell)) {
        const auto move = [problem](const Project& project, IdSource& ids) {
            return moveToOpenCells(project, std::span(&problem, 1), ids);
        };
        problem.fix = {fmt::format("Move it to {},{}", open->x, open->y), move,
                       !isArea && !isLocked(checked.room, layer), moveToOpenCells};
    }
}

void checkPortalEnd(const RoomInProject& checked, Point cell, const Portal& portal, Problems& problems)
{
    const std::shared_ptr<const ResolvedRoom> room = checked.resolver.room(checked.room.name);
    if (!checked.room.cells().contains(cell) || !isWall(*room, cell))
        return;
    Problem& problem = problems.emplace_back(
        Problem{.message = fmt::format("The portal '{}' has an end at {},{}, inside a wall", portal.id, cell.x, cell.y),
                .subject = checked.subject(),
                .cell = cell});
    if (const std::optional<Point> open = openCellNear(*room, cell)) {
        const auto move = [portal, open, isStart = portal.room == checked.room.name && portal.cell == cell](
                              const Project& project, IdSource&) {
            return changePortals(project, [&](Portal& each) {
                if (each == portal)
                    (isStart ? each.cell : each.targetCell) = *open;
            });
        };
        problem.fix = {fmt::format("Move it to {},{}", open->x, open->y), move};
    }
}

} // namespace

void checkPlacings(const RoomInProject& checked, Problems& problems)
{
    forEachObject(checked.room,
                  [&](const Layer& layer, const Object& object) { checkObject(checked, layer, object, problems); });
    if (const auto ends = checked.registryKeys.portalEnds.find(checked.room.name);
        ends != checked.registryKeys.portalEnds.end()) {
        for (const auto& [cell, portal] : ends->second)
            checkPortalEnd(checked, cell, portal, problems);
    }
}

} // namespace rw
