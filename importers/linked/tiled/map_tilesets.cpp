#include "importers/linked/tiled/map_tilesets.h"

#include "core/edit/room_origin.h"
#include "core/foreign/tiled_conventions.h"

namespace rw::linked {

std::uint32_t MapSide::gidOf(const Tile& tile) const
{
    const auto found =
        std::ranges::find_if(listed, [&](const ListedTileset& each) { return each.tileset->name == tile.tileset; });
    const std::optional<std::uint32_t> number =
        found == listed.end() ? std::nullopt : tileNumberOf(*found->tileset, tile.key);
    return number ? (found->first + *number) | tiled::flagsOf(tile.flips) : 0;
}

Gids MapSide::gidsOf(const Layer* layer) const
{
    Gids gids(room.cells().moved(movedOrigin(room)));
    const TileLayer* tiles = layer ? layer->as<TileLayer>() : nullptr;
    std::map<TileCell, std::uint32_t> known;
    (tiles ? tiles->cells : Grid<TileCell>()).forEachIn(room.cells(), [&](Point cell, TileCell tile) {
        const auto [entry, isNew] = known.try_emplace(tile);
        gids[cell + gids.area.origin()] = isNew ? entry->second = gidOf(tiles->tileOf(tile)) : entry->second;
    });
    return gids;
}

void listTilesets(MapSide& before, MapSide& after, pugi::xml_node source, std::span<const Id> ids,
                  std::span<const Tile> used)
{
    std::size_t place = 0;
    for (const pugi::xml_node element : source.children("tileset")) {
        const Tileset* old = place < ids.size() ? withId(before.project.tilesets, ids[place]) : nullptr;
        const Tileset* now = old ? withId(after.project.tilesets, old->id, old->name) : nullptr;
        if (old)
            before.listed.push_back({old, element.attribute("firstgid").as_uint(), element, place});
        if (now && isLinked(*now))
            after.listed.push_back({now, element.attribute("firstgid").as_uint(), element, place});
        ++place;
    }
    std::map<const Tileset*, std::uint32_t> needed;
    for (const Tile& tile : used) {
        const Tileset* tileset = after.project.tileset(tile.tileset);
        if (!tileset)
            continue;
        needed[tileset] = std::max(needed[tileset], tileNumberOf(*tileset, tile.key).value_or(0) + 1);
        if (std::ranges::count(after.listed, tileset, &ListedTileset::tileset) == 0)
            after.listed.push_back({tileset, 0, {}, place++});
    }
    const ListedTileset* last = nullptr;
    for (ListedTileset& each : after.listed) {
        const std::uint32_t count = last ? needed[last->tileset] : 0;
        const bool wasLater =
            !last || !each.source
            || each.source.attribute("firstgid").as_uint() > last->source.attribute("firstgid").as_uint();
        if (wasLater && each.first < (last ? last->first + std::max(count, 1U) : 1))
            each.first = last ? last->first + std::max(count, tileCountOf(*last->tileset)) : 1;
        last = &each;
    }
}

} // namespace rw::linked
