#include "core/edit/room_resize.h"

#include "core/base/limits.h"
#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/room_origin.h"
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
Result<Layer> reframed(Layer layer, const Room& room, Point shift)
{
    const Size cellSize = room.cellSizeOf(layer);
    const Rect kept = room.cellsOf(layer).moved(floorDiv(shift, cellSize));
    if (kept.width > limits::roomSide || kept.height > limits::roomSide)
        return fail("layer '{}' would be past the limit of {} cells a side", layer.name, limits::roomSide);
    // A grid of another cell size moves by whole cells, and its offset takes up the rest.
    Point inContent = kept.origin() * cellSize;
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

Result<Project> withExtent(const Project& project, const Room& old, const Rect& cells)
{
    RW_CHECK(checkRoomSize(cells.size(), old.tileSize));
    if (!Rect{}.grown(limits::roomSide + 1).contains(cells.origin()))
        return fail("an edge cannot move by more than the limit of {} tiles", limits::roomSide);
    Room room = old;
    room.size = cells.size();
    if (cells.origin() != Point{})
        moveOrigin(room, cells.origin());
    room.biomeOffset += room.biome.empty() ? Point{} : cells.origin();
    for (Shared<Layer>& shared : room.layers) {
        RW_TRY(Layer layer, reframed(*shared, room, cells.origin() * room.tileSize));
        if (!(layer == *shared))
            shared = std::move(layer);
    }
    moveAnchorsOnEdges(room, old, cells.origin() * old.tileSize);
    return project.with(std::move(room));
}

/// `shift` is how far the top left of the resized room has moved.
Instance heldInPlace(Instance instance, const Site& site, const Project& before, const Project& after,
                     const std::string& resized, Point shift)
{
    const Instance* parent = instance.attachment ? site.instance(instance.attachment->parent) : nullptr;
    const auto shiftOf = [&](const Instance& each) { return each.room == resized ? shift : Point{}; };
    if (!parent) {
        instance.position = withinLimit(instance.position + shiftOf(instance));
        return instance;
    }
    Attachment& attachment = *instance.attachment;
    const int along = axisAlong(attachment.side);
    const auto fromParent = [&](const Project& project) {
        return attachedPosition(Rect::at({}, sizeOf(project, *parent)), sizeOf(project, instance), attachment)[along];
    };
    // Along the seam both keep their contents where they were, so that doorways still meet.
    const int wanted = fromParent(before) + (shiftOf(instance) - shiftOf(*parent))[along];
    attachment.offset =
        std::clamp(attachment.offset + wanted - fromParent(after), -limits::coordinate, limits::coordinate);
    return instance;
}

} // namespace

Result<Project> resizeRoom(const Project& project, const std::string& name, Size size)
{
    RW_TRY(const Room* old, lookUpRoom(project, name));
    return withExtent(project, *old, Rect::at({}, size));
}

Result<Project> moveRoomEdges(const Project& project, const std::string& name, const Rect& cells)
{
    RW_TRY(const Room* old, lookUpRoom(project, name));
    RW_CHECK(checkReadable(project, cells.origin() == Point{} ? 0 : InSites | InTables | InPlaytests));
    RW_TRY(Project resized, withExtent(project, *old, cells));
    for (const auto& [siteName, before] : project.sites) {
        Site site = *before;
        for (const auto& [id, instance] : before->instances) {
            if (Instance held = heldInPlace(*instance, *before, project, resized, name, cells.origin() * old->tileSize);
                held != *instance)
                site.instances = site.instances.with(id, std::move(held));
        }
        if (!(site == *before))
            resized = resized.with(std::move(site));
    }
    return changePortals(resized, [&](Portal& portal) {
        portal.cell -= portal.room == name ? cells.origin() : Point{};
        portal.targetCell -= portal.targetRoom == name ? cells.origin() : Point{};
    });
}

} // namespace rw
