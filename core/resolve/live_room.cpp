#include "core/resolve/live_room.h"

#include "core/geometry/shapes.h"
#include "core/resolve/auto_tiles.h"
#include "core/resolve/tile_collision.h"

#include <climits>

namespace rw {
namespace {

struct ShownFrame {
    const AnimationFrame* frame;
    long long from;
    long long until;
};

/// There must be frames.
ShownFrame shownFrameOf(const TileDetails& tile, long long time)
{
    long long round = 0;
    for (const AnimationFrame& frame : tile.frames)
        round += std::max(frame.milliseconds, 0);
    long long from = round > 0 ? time - time % round : 0;
    for (const AnimationFrame& frame : tile.frames) {
        if (tile.frames.size() > 1 && time < from + frame.milliseconds)
            return {&frame, from, from + frame.milliseconds};
        from += std::max(frame.milliseconds, 0);
    }
    return {tile.frames.data(), 0, LLONG_MAX};
}

} // namespace

ResolvedRoom withTerrainEdits(ResolvedRoom room, const TerrainEdits& edits, const TerrainTypes& types)
{
    Grid<std::uint16_t>::Draft cells(room.terrain);
    for (const auto& [cell, key] : edits) {
        const auto index = std::ranges::find(room.terrainTypes, key, &TerrainType::key) - room.terrainTypes.begin();
        if (!key.empty() && index == std::ssize(room.terrainTypes))
            room.terrainTypes.push_back(types[key]);
        if (const Point at(cell.second, cell.first); room.room->cells().contains(at))
            cells.set(at, static_cast<std::uint16_t>(key.empty() ? 0 : index + 1));
    }
    room.terrain = cells.finish();
    followRuleTiles(room);
    return room;
}

bool isLive(const Project& project, const Layer& layer, const Object& object)
{
    constexpr std::string_view classes[] = {"key", "pickup", "door", "platform", "spawn"};
    const std::string& className = project.classOf(object);
    return std::ranges::count(classes, className) > 0 || !project.scriptOf(className, layer.name).empty();
}

std::shared_ptr<const ResolvedRoom> withoutLiveTiles(const Project& project, const ResolvedRoom& room)
{
    std::shared_ptr<ResolvedRoom> changed;
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        const Layer& layer = *room.layers[index].layer;
        const auto* own = layer.as<ObjectLayer>();
        if (!own)
            continue;
        ObjectLayer kept = *own;
        std::size_t place = 0;
        for (const Shared<Object>& object : own->objects) {
            if (object->shape == Shape::Tile && isLive(project, layer, *object))
                kept.objects = kept.objects.erased(place);
            else
                ++place;
        }
        if (place == own->objects.size())
            continue;
        Layer without = layer;
        without.content = std::move(kept);
        changed = changed ? changed : std::make_shared<ResolvedRoom>(room);
        changed->layers[index].layer = std::move(without);
    }
    return changed;
}

TileKey tileAt(const Tileset& tileset, const TileKey& key, long long time)
{
    const TileDetails* details = tileset.details(key);
    return details && !details->frames.empty() ? shownFrameOf(*details, time).frame->tile : key;
}

std::optional<std::pair<long long, long long>> stillSpanAround(const ResolvedRoom& room,
                                                               const std::vector<std::string>& tilesets, long long time)
{
    std::pair span(0LL, LLONG_MAX);
    for (const std::string& name : tilesets) {
        const Shared<Tileset>* tileset = room.tilesets.find(name);
        if (!tileset)
            continue;
        for (const auto& [key, tile] : (*tileset)->tiles) {
            if (tile.frames.empty())
                continue;
            const ShownFrame shown = shownFrameOf(tile, time);
            span = {std::max(span.first, shown.from), std::min(span.second, shown.until)};
        }
    }
    return span.second == LLONG_MAX ? std::nullopt : std::optional(span);
}

Rect animatedArea(const ResolvedRoom& room, const Rect& area, long long otherTime)
{
    const auto differs = [&](const std::string& name, const TileKey& key) {
        const Shared<Tileset>* tileset = room.tilesets.find(name);
        return tileset && tileAt(**tileset, key, room.time) != tileAt(**tileset, key, otherTime);
    };
    Rect changed;
    for (const ResolvedLayer& layer : room.layers) {
        const auto note = [&](const Rect& part) {
            changed = changed.united(layer.inRoom(part.grown(room.overhang)).intersected(area));
        };
        if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects) {
                if (object->shape == Shape::Tile && differs(object->tile.tileset, object->tile.key))
                    note(enclosing(boundsOf(object->outline()).grown(std::max(object->size.x, object->size.y))));
            }
        }
        const auto* tiles = layer.layer->as<TileLayer>();
        if (!tiles || !layer.look.visible)
            continue;
        for (const LooseTile& loose : tiles->loose) {
            if (const Tile tile = tiles->tileOf(loose.tile); differs(tile.tileset, tile.key))
                note(Rect::at(loose.position, layer.cellSize));
        }
        const Rect cells =
            layer.grid.cellsUnder(enclosing(toBox(area.grown(room.overhang + room.lift)).moved(-layer.look.offset)))
                .intersected(layer.cells);
        const ShownTiles shown = shownTiles(room, layer, cells.empty() ? Rect{} : cells);
        for (int index = 0; index < std::ssize(shown.tiles.cells); ++index) {
            const TileCell tile = shown.tiles.cells[index];
            const TileSource* source = tile.source == 0 ? nullptr : &shown.legend[tile.source - 1];
            if (source && differs(source->tileset, {source->image, tile.row, tile.column}))
                note(layer.grid.boxOf(cells.origin() + Point(index % cells.width, index / cells.width))
                         .grown(room.lift));
        }
    }
    return changed;
}

} // namespace rw
