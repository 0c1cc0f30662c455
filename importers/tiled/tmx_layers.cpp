#include "core/base/limits.h"
#include "core/foreign/tiled_conventions.h"
#include "importers/tiled/layer_data.h"
#include "importers/tiled/tmx_map.h"
#include "importers/tiled/tmx_properties.h"

#include <glm/common.hpp>
#include <unordered_map>

namespace rw::tiled {
namespace {

constexpr IntRange sideRange{0, limits::roomSide};

/// A layer's data, or one chunk of it.
struct Block {
    Rect cells; ///< In the room.
    std::vector<std::uint32_t> gids;
};

Rect chunkCells(XmlFile& file, pugi::xml_node chunk)
{
    XmlFields fields(file, chunk);
    const IntRange anywhere{-limits::coordinate, limits::coordinate};
    return {fields.integer("x", anywhere), fields.integer("y", anywhere), fields.integer("width", sideRange),
            fields.integer("height", sideRange)};
}

/// Calls `use` with one block at a time, so that many vast chunks are never held at once.
template <class Use>
void forEachBlock(MapReading& map, XmlFields& layer, Use use)
{
    const pugi::xml_node data = layer.child("data");
    const auto decode = [&](pugi::xml_node holder, const Rect& cells) {
        if (map.file.failed())
            return;
        auto gids = decodeTiles(data, holder, static_cast<std::size_t>(cells.width) * cells.height);
        if (gids)
            use(Block{cells.moved(-map.firstCell), std::move(*gids)});
        else
            map.file.reject(holder, fmt::format("layer '{}': {}", layer.text("name"), gids.error().cause));
    };
    layer.ignore({"width", "height"});
    for (const pugi::xml_node chunk : data.children("chunk"))
        decode(chunk, chunkCells(map.file, chunk));
    const bool infinite = map.file.root().attribute("infinite").as_bool();
    if (data && !data.child("chunk") && !(infinite && trimmed(data.text().get()).empty() && !data.child("tile")))
        decode(data, {0, 0, layer.integer("width", sideRange, map.room.size.x),
                      layer.integer("height", sideRange, map.room.size.y)});
}

/// `convert` is asked once for each different gid.
template <class Cell, class Convert>
Grid<Cell> readGrid(MapReading& map, XmlFields& layer, Convert convert)
{
    std::unordered_map<std::uint32_t, Cell> known;
    // In front of that, for the few gids that nearly every cell has.
    std::vector<std::pair<std::uint32_t, Cell>> recent(1024);
    const auto cellOf = [&](std::uint32_t gid) {
        const auto& [lastGid, lastCell] = recent[gid % 1024];
        if (lastGid == gid)
            return lastCell;
        if ((gid & idMask) == 0)
            return Cell{};
        const auto [entry, isNew] = known.try_emplace(gid);
        if (isNew)
            entry->second = convert(gid);
        if (entry->second == Cell{})
            map.warnOfMany(layer.element(), "tiles that no tileset has are left out");
        else
            recent[gid % 1024] = *entry;
        return entry->second;
    };
    Grid<Cell> grid;
    forEachBlock(map, layer, [&](const Block& block) {
        auto gid = block.gids.begin();
        if (block.cells == map.room.cells()) {
            // Tiles join the legend in the order in which they are met, and then all cores can look them up.
            for (const auto* last = recent.data(); const std::uint32_t each : block.gids) {
                if (last[each % 1024].first != each)
                    cellOf(each);
            }
            grid = Grid<Cell>::fromRowsInParallel(map.room.size, [&](int y, std::span<Cell> row) {
                std::transform(gid + y * std::ssize(row), gid + (y + 1) * std::ssize(row), row.begin(),
                               [&known, last = recent.data()](std::uint32_t each) {
                                   return last[each % 1024].first == each ? last[each % 1024].second
                                          : (each & idMask) == 0          ? Cell{}
                                                                          : known.at(each);
                               });
            });
            return;
        }
        typename Grid<Cell>::Draft draft(grid);
        for (int y = block.cells.y; y < block.cells.bottom(); ++y) {
            for (int x = block.cells.x; x < block.cells.right(); ++x, ++gid) {
                if (*gid != 0 && map.room.cells().contains({x, y}))
                    draft.set({x, y}, cellOf(*gid));
                else if (*gid != 0)
                    map.warnOfMany(layer.element(), "tiles outside the map's size are left out");
            }
        }
        grid = draft.finish();
    });
    return grid;
}

TileLayer readTiles(MapReading& map, XmlFields& layer)
{
    TileLayer tiles;
    tiles.cells = readGrid<TileCell>(map, layer, [&](std::uint32_t gid) {
        const std::optional<Tile> tile = map.gids.tile(map.room.grid.isHexagonal() ? gid : gid & ~flagsOf(turnThird));
        return tile ? tiles.cellFor(*tile).value_or(TileCell{}) : TileCell{};
    });
    return tiles;
}

TerrainLayer readTerrain(MapReading& map, XmlFields& layer)
{
    TerrainLayer terrain;
    terrain.cells = readGrid<std::uint16_t>(
        map, layer, [&](std::uint32_t gid) { return terrain.cellFor(map.gids.terrain(gid)).value_or(0); });
    return terrain;
}

ImageLayer readImageLayer(MapReading& map, XmlFields& layer)
{
    XmlFields image(map.file, layer.child("image"));
    const bool hasImage = !image.text("source").empty() || image.element().child("data");
    const std::optional<Color> transparent = image.color("trans");
    return {hasImage ? readImage(map.job, image).asset : "", transparent, layer.flag("repeatx", false),
            layer.flag("repeaty", false)};
}

/// How old versions of Tiled moved a layer: one of tiles by tiles, and an image by pixels.
Vec oldPosition(XmlFields& layer)
{
    constexpr IntRange range{-limits::roomSide, limits::roomSide};
    return layer.element().name() == std::string_view("layer")
               ? Vec(layer.integer("x", range, 0), layer.integer("y", range, 0))
               : Vec(layer.number("x", 0), layer.number("y", 0));
}

void readContent(MapReading& map, XmlFields& fields, Layer& layer)
{
    const std::string_view kind = fields.element().name();
    const bool hasTerrain =
        std::ranges::any_of(map.room.layers, [](const Shared<Layer>& each) { return each->as<TerrainLayer>(); });
    if (kind == "layer" && !hasTerrain && !map.job.game
        && takeProperty(layer.properties, roleProperty).text() == terrainRole) {
        layer.content = readTerrain(map, fields);
        layer.look.visible = takeProperty(layer.properties, visibleProperty).isTrue();
    } else if (kind == "layer") {
        layer.content = readTiles(map, fields);
        layer.look.offset += oldPosition(fields) * Vec(map.room.tileSize);
    } else if (kind == "objectgroup") {
        layer.content =
            ObjectLayer{fields.color("color"), fields.text("draworder") != "index", readObjects(map, fields)};
    } else if (kind == "imagelayer") {
        layer.content = readImageLayer(map, fields);
        const Vec position = oldPosition(fields);
        layer.look.offset += (fields.has("offsetx") ? Vec{} : position) - Vec(map.pictureOrigin());
    } else {
        layer.content = GroupLayer{};
    }
}

constexpr const char* layerElements[] = {"layer", "objectgroup", "imagelayer", "group"};

void markLayersTaken(XmlFields& parent)
{
    for (const char* name : layerElements)
        parent.child(name);
}

} // namespace

void readLayers(MapReading& map, XmlFields& parent, int nesting)
{
    markLayersTaken(parent);
    for (const pugi::xml_node element : parent.element().children()) {
        if (std::ranges::find(layerElements, std::string_view(element.name())) == std::end(layerElements))
            continue;
        if (map.room.layers.size() >= limits::layers)
            map.file.reject(element, fmt::format("the map is past the limit of {} layers", limits::layers));
        if (nesting >= limits::groupNesting && element.name() == std::string_view("group"))
            map.file.reject(element, fmt::format("groups are nested past the limit of {}", limits::groupNesting));
        if (map.file.failed())
            return;

        XmlFields fields(map.file, element);
        Layer layer{.id = layerId(map.room.id, element.attribute("id").value()),
                    .name = fields.text("name"),
                    .nesting = nesting,
                    .className = fields.text("class"),
                    .locked = fields.flag("locked", false),
                    .look = {.visible = fields.flag("visible", true),
                             .opacity = std::clamp(fields.number("opacity", 1), 0.0, 1.0),
                             .offset = {fields.number("offsetx", 0), fields.number("offsety", 0)},
                             .parallax = {fields.number("parallaxx", 1), fields.number("parallaxy", 1)},
                             .tint = fields.color("tintcolor").value_or(white)},
                    .properties = readProperties(fields, map.room.id)};
        while (!map.usedIds.insert(layer.id).second)
            layer.id = layer.id.derive("again");
        const Json inFront = takeProperty(layer.properties, inFrontProperty);
        layer.look.inFront = inFront.isNull() ? isNamedAsInFront(layer.name) : inFront.isTrue();
        readContent(map, fields, layer);
        if (std::string_view(element.attribute("mode").as_string("normal")) != "normal")
            map.warnOfMany(element, "a layer's blend mode is kept for Tiled, but is not drawn");
        layer.look.offset = glm::clamp(layer.look.offset, Vec(-limits::coordinate), Vec(limits::coordinate));
        const bool isGroup = layer.as<GroupLayer>() != nullptr;
        if (isGroup)
            markLayersTaken(fields);
        layer.extras = extrasWith(fields.notes());
        map.room.layers.emplace_back(std::move(layer));
        if (isGroup)
            readLayers(map, fields, nesting + 1);
    }
}

Rect chunkBounds(XmlFile& file)
{
    Rect bounds;
    for (const pugi::xpath_node& chunk : file.root().select_nodes("//layer/data/chunk"))
        bounds = bounds.united(chunkCells(file, chunk.node()));
    return bounds;
}

Rect tileBounds(XmlFile& file)
{
    Rect bounds;
    for (const pugi::xpath_node& chunk : file.root().select_nodes("//layer/data/chunk")) {
        const Rect cells = chunkCells(file, chunk.node());
        const std::size_t count = file.failed() ? 0 : static_cast<std::size_t>(cells.width) * cells.height;
        const auto gids = decodeTiles(chunk.parent(), chunk.node(), count);
        for (int index = 0; gids && index < std::ssize(*gids); ++index) {
            if ((*gids)[index] != 0)
                bounds =
                    bounds.united(Rect::at(cells.origin() + Point(index % cells.width, index / cells.width), {1, 1}));
        }
    }
    return bounds;
}

} // namespace rw::tiled
