#include "core/edit/room_resize.h"

#include "core/base/limits.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"
#include "core/layout/site_layout.h"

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

Result<Project> withExtent(const Project& project, const Room& old, const Rect& cells)
{
    RW_CHECK(checkRoomSize(cells.size(), old.tileSize));
    if (!Rect{}.grown(limits::roomSide + 1).contains(cells.origin()))
        return fail("an edge cannot move by more than the limit of {} tiles", limits::roomSide);
    Room room = old;
    room.size = cells.size();
    for (Shared<Layer>& shared : room.layers) {
        RW_TRY(Layer layer, reframed(*shared, room, cells.origin() * room.tileSize));
        if (!(layer == *shared))
            shared = std::move(layer);
    }
    return project.with(std::move(room));
}

Instance heldInPlace(Instance instance, const Site& site, const Project& before, const Project& after, Point shift)
{
    const Instance* parent = instance.attachment ? site.instance(instance.attachment->parent) : nullptr;
    if (!parent) {
        instance.position = withinLimit(instance.position + shift);
        return instance;
    }
    Attachment& attachment = *instance.attachment;
    const int along = axisAlong(attachment.side);
    const auto fromParent = [&](const Project& project) {
        return attachedPosition(Rect::at({}, sizeOf(project, *parent)), sizeOf(project, instance), attachment)[along];
    };
    // A parent that is the same room has moved its own corner by as much.
    const int wanted = fromParent(before) + (parent->room == instance.room ? 0 : shift[along]);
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
    RW_TRY(Project resized, withExtent(project, *old, cells));
    for (const auto& [siteName, before] : project.sites) {
        Site site = *before;
        for (const auto& [id, instance] : before->instances) {
            if (instance->room == name)
                site.instances = site.instances.with(
                    id, heldInPlace(*instance, *before, project, resized, cells.origin() * old->tileSize));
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
