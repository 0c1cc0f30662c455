#include "core/resolve/resolved_room.h"

#include "core/base/limits.h"
#include "core/geometry/shapes.h"

namespace rw {
namespace {

LayerLook within(const LayerLook& group, const LayerLook& own)
{
    const Vec offset = group.offset + own.offset;
    constexpr double far = limits::coordinate;
    return {.visible = group.visible && own.visible,
            .inFront = group.inFront || own.inFront,
            .opacity = group.opacity * own.opacity,
            .offset = {std::clamp(offset.x, -far, far), std::clamp(offset.y, -far, far)},
            .parallax = group.parallax * own.parallax,
            .tint = own.tint.tinted(group.tint)};
}

int overhangOf(const Project& project, const TileLayer& tiles, Size cellSize)
{
    int overhang = 0;
    for (const TileSource& source : tiles.legend) {
        const Tileset* tileset = project.tileset(source.tileset);
        const auto picture = tileset ? tileset->pictureOf({.image = source.image}) : std::nullopt;
        if (!picture)
            continue;
        // A quarter turn swaps a tile's sides, so its longer one may lie along the cell's shorter one.
        const int excess = std::max(picture->region.width, picture->region.height) - std::min(cellSize.x, cellSize.y);
        const int shift = std::max(std::abs(tileset->offset.x), std::abs(tileset->offset.y));
        overhang = std::max(overhang, std::max(excess, 0) + shift);
    }
    return overhang;
}

Rect inRoom(const ResolvedLayer& layer, const Rect& area, int overhang)
{
    return enclosing(toBox(area.grown(overhang)).moved(layer.look.offset));
}

Rect extentOf(const ResolvedLayer& layer, int overhang)
{
    Rect covered;
    if (const auto* tiles = layer.layer->as<TileLayer>()) {
        covered = Rect::at({}, layer.cells.size() * layer.cellSize);
        for (const LooseTile& loose : tiles->loose)
            covered = covered.united(Rect::at(loose.position, layer.cellSize));
    } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
        for (const Shared<Object>& object : objects->objects) {
            if (object->shape == Shape::Tile || object->shape == Shape::Text)
                covered = covered.united(enclosing(boundsOf(object->outline())));
        }
    }
    return covered.empty() ? covered : inRoom(layer, covered, overhang);
}

/// A legend that has only grown gives the old cells their old meaning.
template <class Entry>
bool agree(const std::vector<Entry>& a, const std::vector<Entry>& b)
{
    const auto [endOfA, endOfB] = std::ranges::mismatch(a, b);
    return endOfA == a.end() || endOfB == b.end();
}

/// Nothing if more than cells has changed.
std::optional<std::vector<Rect>> changedCells(const ResolvedRoom& before, const ResolvedRoom& after, std::size_t index)
{
    const ResolvedLayer& old = before.layers[index];
    const ResolvedLayer& now = after.layers[index];
    if (old.look != now.look || old.cellSize != now.cellSize)
        return std::nullopt;
    if (old.layer->as<TerrainLayer>() && now.layer->as<TerrainLayer>()
        && agree(before.terrainTypes, after.terrainTypes))
        return before.terrain.changedCells(after.terrain);
    if (old.layer.isSame(now.layer) && !now.layer->as<TerrainLayer>())
        return std::vector<Rect>();
    const auto* oldTiles = old.layer->as<TileLayer>();
    const auto* newTiles = now.layer->as<TileLayer>();
    if (oldTiles && newTiles && agree(oldTiles->legend, newTiles->legend) && oldTiles->loose == newTiles->loose)
        return oldTiles->cells.changedCells(newTiles->cells);
    return std::nullopt;
}

const TileDetails* tileOf(const ResolvedRoom& room, const Object& object)
{
    const Shared<Tileset>* tileset = object.shape == Shape::Tile ? room.tilesets.find(object.tile.tileset) : nullptr;
    return tileset ? (*tileset)->details(object.tile.key) : nullptr;
}

} // namespace

const std::string& ResolvedRoom::classOf(const Object& object) const
{
    const TileDetails* tile = object.className.empty() ? tileOf(*this, object) : nullptr;
    return tile ? tile->className : object.className;
}

Properties ResolvedRoom::propertiesOf(const Object& object) const
{
    Properties properties = object.properties;
    if (const TileDetails* tile = tileOf(*this, object)) {
        std::ranges::copy_if(tile->properties, std::back_inserter(properties), [&](const Property& inherited) {
            return std::ranges::find(object.properties, inherited.name, &Property::name) == object.properties.end();
        });
    }
    return properties;
}

ResolvedRoom resolve(const Project& project, const Shared<Room>& room, const TerrainTypes& types)
{
    ResolvedRoom resolved{.room = room,
                          .terrain = room->terrain().cells,
                          .tilesets = project.tilesets,
                          .assets = project.assets,
                          .extent = Rect::at({}, room->pixelSize())};
    for (const std::string& key : room->terrain().legend)
        resolved.terrainTypes.push_back(types[key]);

    std::vector<LayerLook> groups(1);
    for (const Shared<Layer>& layer : room->layers) {
        groups.resize(layer->nesting + 1);
        const LayerLook look = within(groups.back(), layer->look);
        if (layer->as<GroupLayer>())
            groups.push_back(look);
        else
            resolved.layers.push_back({layer, look, room->cellSizeOf(*layer), room->cellsOf(*layer)});
        if (const auto* tiles = layer->as<TileLayer>())
            resolved.overhang = std::max(resolved.overhang, overhangOf(project, *tiles, room->cellSizeOf(*layer)));
    }
    for (const ResolvedLayer& layer : resolved.layers)
        resolved.extent = resolved.extent.united(extentOf(layer, resolved.overhang));
    return resolved;
}

std::vector<Rect> changedAreas(const ResolvedRoom& before, const ResolvedRoom& after)
{
    const Rect everything = before.extent.united(after.extent);
    if (before.room->pixelSize() != after.room->pixelSize() || before.room->background != after.room->background
        || before.layers.size() != after.layers.size() || before.tilesets != after.tilesets
        || before.assets != after.assets)
        return {everything};

    std::vector<Rect> areas;
    for (std::size_t index = 0; index < after.layers.size(); ++index) {
        const std::optional<std::vector<Rect>> changes = changedCells(before, after, index);
        if (!changes)
            return {everything};
        const ResolvedLayer& layer = after.layers[index];
        for (const Rect& cells : *changes) {
            const Rect pixels = Rect::at(cells.origin() * layer.cellSize, cells.size() * layer.cellSize);
            areas.push_back(inRoom(layer, pixels, std::max(before.overhang, after.overhang)));
        }
    }
    return areas;
}

} // namespace rw
