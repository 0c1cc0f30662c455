#include "core/edit/room_resize.h"

#include "core/base/limits.h"
#include "core/edit/damage.h"
#include "core/edit/grid_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/room_origin.h"
#include "core/layout/footprint.h"
#include "core/layout/site_layout.h"
#include "core/layout/world_layout.h"

#include <glm/common.hpp>

namespace rw {
namespace {

/// The part of a grid under `kept`, moved to the origin.
template <class Cell>
Grid<Cell> cut(const Grid<Cell>& grid, const Rect& kept)
{
    // With the origin unmoved, the chunks inside stay shared with the undo history.
    const bool inPlace = kept.origin() == Point{};
    typename Grid<Cell>::Draft draft(inPlace ? grid : Grid<Cell>());
    for (const auto& [key, chunk] : grid.chunks()) {
        if (inPlace && key.cells().intersected(kept) == key.cells())
            continue;
        grid.forEachIn(key.cells(), [&](Point cell, Cell value) {
            if (inPlace != kept.contains(cell))
                draft.set(cell - kept.origin(), inPlace ? Cell{} : value);
        });
    }
    return draft.finish();
}

template <class Position>
Position withinLimit(Position position)
{
    return glm::clamp(position, Position(-limits::coordinate), Position(limits::coordinate));
}

/// `room` has its new size already, and its top left has moved by `shift` pixels.
Result<Layer> reframed(Layer layer, const Room& room, Point firstCell, Point shift)
{
    const Size cellSize = room.cellSizeOf(layer);
    const Rect kept = room.cellsOf(layer).moved(room.grid.isOrthogonal() ? floorDiv(shift, cellSize) : firstCell);
    if (kept.width > limits::roomSide || kept.height > limits::roomSide)
        return fail("layer '{}' would be past the limit of {} cells a side", layer.name, limits::roomSide);
    // A grid of another cell size moves by whole cells, and its offset takes up the rest.
    Point inContent = room.grid.isOrthogonal() ? kept.origin() * cellSize : shift;
    std::visit(
        [&](auto& content) {
            if constexpr (requires { content.cells; })
                content.cells = cut(content.cells, kept);
            if constexpr (requires { content.kept; })
                content.kept = cut(content.kept, kept);
        },
        layer.content);
    if (shift == Point{})
        return layer;

    if (auto* tiles = std::get_if<TileLayer>(&layer.content)) {
        std::vector<LooseTile> loose;
        for (const LooseTile& each : tiles->loose)
            loose.emplace_back(each).position = withinLimit(each.position - inContent);
        tiles->loose = PersistentList(std::move(loose));
    } else if (auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
        std::vector<Shared<Object>> moved;
        for (const Shared<Object>& each : objects->objects) {
            Object object = *each;
            object.position = withinLimit(object.position - Vec(shift));
            moved.emplace_back(std::move(object));
        }
        objects->objects = PersistentList(std::move(moved));
    } else if (layer.as<ImageLayer>()) {
        inContent = {};
    }
    layer.look.offset = withinLimit(layer.look.offset - Vec(shift - inContent));
    return layer;
}

/// An anchor on an edge stands for that edge, and so moves with it, even on a locked layer.
void moveAnchorsOnEdges(Room& room, const Room& old, Point shift)
{
    std::map<Id, Point> moves;
    for (const auto& [anchor, position] : anchorObjects(old)) {
        for (const int axis : {0, 1}) {
            if (position[axis] == 0 || position[axis] == old.pixelSize()[axis])
                moves[anchor->id][axis] =
                    shift[axis] + (position[axis] == 0 ? 0 : room.pixelSize()[axis] - position[axis]);
        }
    }
    for (Shared<Layer>& shared : room.layers) {
        if (moves.empty() || !shared->as<ObjectLayer>())
            continue;
        Layer layer = *shared;
        PersistentList<Shared<Object>>& objects = std::get<ObjectLayer>(layer.content).objects;
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (const auto move = moves.find(objects[index]->id); move != moves.end()) {
                Object moved = *objects[index];
                moved.position = withinLimit(moved.position + Vec(move->second));
                objects = objects.replaced(index, std::move(moved));
            }
        }
        shared = std::move(layer);
    }
}

/// How far the top left of a room's picture moves when its first cell becomes that one.
Point shiftOfPicture(const Room& old, const Room& room, Point firstCell)
{
    return old.geometry().boxOf(firstCell).origin() - room.geometry().boxOf({}).origin();
}

Result<Project> withExtent(const Project& project, const Room& old, const Rect& cells)
{
    RW_CHECK(checkRoomSize(cells.size(), old.tileSize));
    if (!Rect{}.grown(limits::roomSide + 1).contains(cells.origin()))
        return fail("an edge cannot move by more than the limit of {} tiles", limits::roomSide);
    Room room = old;
    room.size = cells.size();
    // So that each row stays shifted, or not, as it was.
    if (old.grid.isRagged())
        room.grid.index = old.geometry().isShifted(cells.origin()) ? StaggerIndex::Even : StaggerIndex::Odd;
    room.heights.cells = cut(old.heights.cells, cells);
    const Point shift = shiftOfPicture(old, room, cells.origin());
    if (cells.origin() != Point{})
        moveOrigin(room, cells.origin());
    room.biomeOffset += room.biome.empty() ? Point{} : cells.origin();
    for (Shared<Layer>& shared : room.layers) {
        RW_TRY(Layer layer, reframed(*shared, room, cells.origin(), shift));
        if (!(layer == *shared))
            shared = std::move(layer);
    }
    if (room.grid.isOrthogonal())
        moveAnchorsOnEdges(room, old, shift);
    return withPlaytestsCarried(project.with(std::move(room)), old, cells.origin());
}

/// `firstCell` is the old cell of the resized room that is now its first.
Instance heldInPlace(Instance instance, const Site& site, const Project& before, const Project& after,
                     const std::string& resized, Point firstCell)
{
    const Instance* parent = instance.attachment ? site.instance(instance.attachment->parent) : nullptr;
    const Room& old = *before.room(resized);
    const auto shiftOf = [&](const Instance& each) {
        return each.room == resized ? firstCell * old.geometry().pitch() : Point{};
    };
    if (!parent) {
        if (instance.room == resized)
            instance.position = withinLimit(instance.position + shiftOfPicture(old, *after.room(resized), firstCell));
        return instance;
    }
    Attachment& attachment = *instance.attachment;
    const int along = axisAlong(attachment.side);
    const auto fromParent = [&](const Project& project) {
        return attachedPosition(footprintOf(project, *parent).frame(), footprintOf(project, instance).frame().size(),
                                attachment)[along];
    };
    // Along the seam both keep their contents where they were, so that doorways still meet.
    const int wanted = fromParent(before) + (shiftOf(instance) - shiftOf(*parent))[along];
    attachment.offset =
        std::clamp(attachment.offset + wanted - fromParent(after), -limits::coordinate, limits::coordinate);
    return instance;
}

/// `resized` with the instances of its sites where they were in `project`: the free ones, and perhaps the attached.
Project withInstancesHeld(Project resized, const Project& project, const std::string& name, Point firstCell,
                          bool attachedToo)
{
    for (const auto& [siteName, before] : project.sites) {
        Site site = *before;
        for (const auto& [id, instance] : before->instances) {
            if (instance->attachment && !attachedToo)
                continue;
            if (Instance held = heldInPlace(*instance, *before, project, resized, name, firstCell); held != *instance)
                site.instances = site.instances.with(id, std::move(held));
        }
        if (!(site == *before))
            resized = resized.with(std::move(site));
    }
    return resized;
}

} // namespace

Result<Project> resizeRoom(const Project& project, const std::string& name, Size size)
{
    RW_TRY(const Room* old, lookUpRoom(project, name));
    RW_TRY(Project resized, withExtent(project, *old, Rect::at({}, size)));
    // New rows of an isometric room reach out to the left.
    if (shiftOfPicture(*old, *resized.room(name), {}) == Point{})
        return resized;
    return withInstancesHeld(resized, project, name, {}, false);
}

Result<Project> moveRoomEdges(const Project& project, const std::string& name, const Rect& cells)
{
    RW_TRY(const Room* old, lookUpRoom(project, name));
    RW_CHECK(checkReadable(project, cells.origin() == Point{} ? 0 : InSites | InTables | InPlaytests));
    RW_TRY(const Project resized, withExtent(project, *old, cells));
    return changePortals(withInstancesHeld(resized, project, name, cells.origin(), true), [&](Portal& portal) {
        portal.cell -= portal.room == name ? cells.origin() : Point{};
        portal.targetCell -= portal.targetRoom == name ? cells.origin() : Point{};
    });
}

} // namespace rw
