#include "core/resolve/resolved_room.h"

#include "core/base/limits.h"
#include "core/foreign/linked.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/resolve/prefabs.h"
#include "core/resolve/tile_collision.h"
#include "core/terrain/collision_layers.h"
#include "core/terrain/stacked_rules.h"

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

int overhangOf(const Project& project, const std::vector<TileSource>& legend, const GridGeometry& grid)
{
    const Size cellSize = grid.tile;
    int overhang = 0;
    for (const TileSource& source : legend) {
        const Tileset* tileset = project.tileset(source.tileset);
        const auto picture = tileset ? tileset->pictureOf({.image = source.image}) : std::nullopt;
        if (!picture)
            continue;
        // A quarter turn swaps a tile's sides, so its longer one may lie along the cell's shorter one.
        const Size own = picture->region.size();
        const Size drawn = tiled::fitsGrid(*tileset) ? cellSize : own;
        const int excess = std::max(drawn.x, drawn.y) - std::min(cellSize.x, cellSize.y);
        const Size scale = ceilDiv(drawn, {std::max(own.x, 1), std::max(own.y, 1)});
        const int shift = std::max(std::abs(tileset->offset.x) * scale.x, std::abs(tileset->offset.y) * scale.y);
        overhang = std::max(overhang, std::max(excess, 0) + shift
                                          + (grid.style.isHexagonal() ? std::max(drawn.x, drawn.y) / 4 + 1 : 0));
    }
    return overhang;
}

Rect extentOf(const ResolvedLayer& layer, int overhang)
{
    Rect covered;
    if (const auto* tiles = layer.layer->as<TileLayer>()) {
        covered = Rect::at({}, layer.grid.pixelSize());
        for (const LooseTile& loose : tiles->loose)
            covered = covered.united(Rect::at(loose.position, layer.cellSize));
    } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
        for (const Shared<Object>& object : objects->objects) {
            if (object->hasPicture())
                covered = covered.united(enclosing(boundsOf(object->outline())));
        }
    }
    return covered.empty() ? covered : layer.inRoom(covered.grown(overhang));
}

/// A painted cell keeps the rules out, and so do tiles that are kept from another editor.
Layer withStackedTiles(const Project& project, const Room& room, Layer layer, const KeyGrid& terrain)
{
    std::vector<StackedTile> stacked =
        layer.as<TileLayer>()->kept.empty() ? stackedTiles(project, room, layer, terrain) : std::vector<StackedTile>();
    const Vec pivot = stackedRulesOf(project, layer)->tilePivot;
    auto& tiles = std::get<TileLayer>(layer.content);
    std::erase_if(stacked, [&](const StackedTile& each) { return tiles.cells.at(each.cell) != TileCell{}; });
    const Grid<TileCell> painted = tiles.cells;
    tiles = withTilesLaid(project, tiles, stacked, room.cellsOf(layer), room.cellSizeOf(layer), pivot);
    Grid<TileCell>::Draft cells(tiles.cells);
    painted.forEachIn(room.cellsOf(layer), [&](Point cell, TileCell tile) { cells.set(cell, tile); });
    tiles.cells = cells.finish();
    tiles.kept = {};
    return layer;
}

const TileDetails* tileOf(const ByName<Tileset>& tilesets, const Object& object)
{
    const Shared<Tileset>* tileset = object.shape == Shape::Tile ? tilesets.find(object.tile.tileset) : nullptr;
    return tileset ? (*tileset)->details(object.tile.key) : nullptr;
}

} // namespace

const std::string& ResolvedRoom::classOf(const Object& object) const
{
    const TileDetails* tile = object.className.empty() ? tileOf(tilesets, object) : nullptr;
    return tile ? tile->className : object.className;
}

Properties ResolvedRoom::propertiesOf(const Object& object, const ByName<Tileset>& tilesets, const Settings& settings)
{
    Properties properties = object.properties;
    const TileDetails* tile = tileOf(tilesets, object);
    if (tile) {
        std::ranges::copy_if(tile->properties, std::back_inserter(properties), [&](const Property& inherited) {
            return !findProperty(object.properties, inherited.name);
        });
    }
    if (const ObjectClass* kind =
            settings.classNamed(tile && object.className.empty() ? tile->className : object.className)) {
        for (const Field& field : kind->fields) {
            if (!findProperty(properties, field.name))
                properties.push_back({field.name, field.type, field.initial});
        }
    }
    return properties;
}

bool ResolvedRoom::isDrawnByRules(const std::string& terrainKey) const
{
    return std::ranges::any_of(layers, [&](const ResolvedLayer& layer) {
        return layer.tiler && layer.look.visible && layer.tiler->covers(terrainKey);
    });
}

Array2D<TerrainShape> ResolvedRoom::shapesIn(const Rect& cells) const
{
    Array2D<TerrainShape> shapes(cells);
    terrain.forEachIn(cells, [&](Point cell, std::uint16_t value) { shapes[cell] = terrainTypes[value - 1].shape; });
    tileWalls.forEachIn(cells, [&](Point cell, std::uint8_t shape) {
        shapes[cell] = shapes[cell] == TerrainShape::Open ? static_cast<TerrainShape>(shape) : shapes[cell];
    });
    return shapes;
}

KeyGrid ResolvedRoom::terrainKeys() const
{
    KeyGrid keys{std::vector<std::string>(terrainTypes.size()), terrain};
    std::ranges::transform(terrainTypes, keys.legend.begin(), &TerrainType::key);
    return keys;
}

ResolvedRoom resolve(const Project& project, const Shared<Room>& room, const TerrainTypes& types,
                     const AutoTilers& tilers, const KeyGrid* grown)
{
    const std::optional<Room> laid = withPrefabsLaid(project, *room);
    const Room& whole = laid ? *laid : *room;
    KeyGrid terrain = grown ? *grown : whole.terrain();
    if (grown && laid) {
        Grid<std::uint16_t>::Draft cells(terrain.cells);
        for (const Rect& area : room->terrain().cells.changedCells(whole.terrain().cells))
            whole.terrain().cells.forEachIn(area, [&](Point cell, std::uint16_t value) {
                if (value != room->terrain().cells.at(cell))
                    cells.set(cell, terrain.cellFor(whole.terrain().legend[value - 1]).value_or(0));
            });
        terrain.cells = cells.finish();
    }
    Grid<std::uint8_t> fences;
    for (const Shared<Layer>& layer : whole.layers) {
        if (layer->walls)
            terrain = withWalls(std::move(terrain), whole, *layer,
                                [&](const std::string& key) { return types.contains(key); });
        if (layer->walls && layer->as<ObjectLayer>())
            fences = withFences(fences, whole, *layer);
    }
    ResolvedRoom resolved{.room = room,
                          .terrain = terrain.cells,
                          .tilesets = project.tilesets,
                          .sprites = project.sprites,
                          .assets = project.assets,
                          .settings = project.settings,
                          .extent = Rect::at({}, room->pixelSize()),
                          .fences = fences};
    for (const std::string& key : terrain.legend)
        resolved.terrainTypes.push_back(types[key]);

    std::vector<LayerLook> groups(1);
    for (const Shared<Layer>& own : whole.layers) {
        // A game's own rules know nothing of biomes and walls.
        const Shared<Layer> layer =
            stackedRulesOf(project, *own) && whole.grid.isOrthogonal()
                ? withStackedTiles(project, whole, *own,
                                   isLinked(whole) ? static_cast<const KeyGrid&>(whole.terrain()) : terrain)
                : own;
        groups.resize(layer->nesting + 1);
        LayerLook look = within(groups.back(), layer->look);
        // Terrain is seen where it is played, which is on the room's own cells.
        if (layer->as<TerrainLayer>())
            look.offset = {};
        if (layer->as<GroupLayer>())
            groups.push_back(look);
        else
            resolved.layers.push_back(
                {layer, look, room->cellSizeOf(*layer), room->cellsOf(*layer), nullptr, room->geometryOf(*layer)});
        const auto* tiles = layer->as<TileLayer>();
        if (!tiles)
            continue;
        ResolvedLayer& added = resolved.layers.back();
        resolved.overhang = std::max(resolved.overhang, overhangOf(project, tiles->legend, added.grid));
        // A layer that every room has is for the rooms of its rules' grid.
        if (const auto found = tilers.find(tiles->rules);
            found != tilers.end() && added.cellSize == room->tileSize
            && (!layer->definition || found->second->rules()->lattice == added.grid.lattice())) {
            added.tiler = found->second;
            resolved.reach = std::max(resolved.reach, added.tiler->reach());
            resolved.overhang = std::max(resolved.overhang, overhangOf(project, added.tiler->legend(), added.grid));
        }
    }
    for (const ResolvedLayer& layer : resolved.layers)
        resolved.extent = resolved.extent.united(extentOf(layer, resolved.overhang));
    resolved.lift = room->grid.isOrthogonal() ? 0 : room->heights.highest() * room->heights.step;
    resolved.extent = resolved.extent.united(resolved.extent.moved({0, -resolved.lift}));
    addTileCollision(project, resolved);
    return resolved;
}

} // namespace rw
