#include "exporters/godot/godot_tilesets.h"

#include "core/geometry/shapes.h"
#include "core/resolve/tile_collision.h"
#include "exporters/godot/godot_text.h"

#include <glm/geometric.hpp>

namespace rw::godot {
namespace {

using engines::CellKey;
using engines::Sheet;

/// For each sheet, the cells that rooms use, with a bit for each way in which they are flipped.
using UsedTiles = std::map<int, std::map<CellKey, unsigned>>;

/// The custom data layers: each name's place and Godot's type. A name that has several types takes any.
using DataLayers = std::map<std::string, std::pair<std::size_t, int>>;

Properties dataOf(const Sheet::Tile& tile)
{
    Properties data = tile.details.properties;
    for (const auto& [name, text] : {std::pair("class", tile.details.className), {"terrain", tile.details.terrain}}) {
        if (!text.empty() && !findProperty(data, name))
            data.push_back({name, "text", text});
    }
    std::erase_if(data, [](const Property& each) { return each.value.isNull() || each.name.empty(); });
    return data;
}

int variantTypeOf(const Property& property)
{
    const std::string text = variantOf(property.value, property.type);
    return text.starts_with("Color")                       ? 20
           : text.starts_with("Vector2")                   ? 5
           : property.value.isString()                     ? 4
           : property.value.isObject()                     ? 27
           : property.value.isArray()                      ? 28
           : !property.value.number()                      ? 1
           : text.find_first_of(".e") == std::string::npos ? 2
                                                           : 3;
}

/// From the middle of the cell to the top left of a picture of this size, which stands on the cell's bottom left.
Vec cornerOf(const Sheet& sheet, Size size, Size cellSize)
{
    return Vec(sheet.offset) + Vec(0, cellSize.y - size.y) - Vec(cellSize) / 2.0;
}

std::string tileText(const Sheet& sheet, const CellKey& key, Flips flips, Size cellSize, const DataLayers& layers)
{
    const auto found = sheet.tiles.find(key);
    const Sheet::Tile none;
    const Sheet::Tile& tile = found == sheet.tiles.end() ? none : found->second;
    const std::string cell = fmt::format("{}:{}/", key.second, key.first);
    std::string text;
    for (std::size_t frame = 0; flips == 0 && frame < tile.frames.size(); ++frame)
        text += fmt::format("{}animation_frame_{}/duration = {}\n", cell, frame,
                            real(std::max(tile.frames[frame].second, 1) / 1000.0));
    text += fmt::format("{0}{1} = {1}\n", cell, flips);
    const auto set = [&](std::string_view property, std::string_view value) {
        text += fmt::format("{}{}/{} = {}\n", cell, flips, property, value);
    };
    for (const auto& [flip, property] :
         {std::pair(flipHorizontal, "flip_h"), {flipVertical, "flip_v"}, {flipDiagonal, "transpose"}}) {
        if ((flips & flip) != 0)
            set(property, "true");
    }
    const Size own = sheet.grid.cellSize;
    const Size size = (flips & flipDiagonal) != 0 ? Size(own.y, own.x) : own;
    const Vec corner = cornerOf(sheet, size, cellSize);
    if (const Vec origin = -corner - Vec(size) / 2.0; origin != Vec())
        set("texture_origin", wholeVector(rounded(origin)));

    std::vector<std::vector<Vec>> polygons{sheet.wallOf(tile)};
    std::ranges::transform(tile.details.shapes, std::back_inserter(polygons), polygonOf);
    std::erase(polygons, std::vector<Vec>());
    for (std::size_t index = 0; index < polygons.size(); ++index) {
        for (Vec& point : polygons[index])
            point = corner + flippedIn(point, own, flips);
        set(fmt::format("physics_layer_0/polygon_{}/points", index), vectors(polygons[index]));
        if (tile.terrain == TerrainShape::OneWay)
            set(fmt::format("physics_layer_0/polygon_{}/one_way", index), "true");
    }
    for (const Property& property : dataOf(tile))
        set(fmt::format("custom_data_{}", layers.at(property.name).first), variantOf(property.value, property.type));
    return text;
}

std::string sourceText(File& file, const Sheet& sheet, std::map<CellKey, unsigned> used, Size cellSize,
                       const DataLayers& layers)
{
    // Beyond this, only the tiles that are used or have details are made, since Godot is slow to load many.
    constexpr int mostTiles = 4096;
    const Size count = sheet.count();
    CellSet::rectangle(count.x * count.y <= mostTiles ? Rect::at({}, count) : Rect()).forEach([&used](Point cell) {
        used[{cell.y, cell.x}];
    });
    for (const auto& [key, tile] : sheet.tiles) {
        used[key];
        // A frame cannot be a tile too.
        for (std::size_t frame = 1; frame < tile.frames.size(); ++frame)
            used.erase({tile.frames[frame].first.y, tile.frames[frame].first.x});
    }
    std::string text =
        fmt::format("resource_name = {}\ntexture = {}\nmargins = {}\nseparation = {}\ntexture_region_size = {}\n",
                    inQuotes(sheet.name), file.external("Texture2D", sheet.file), wholeVector(Point(sheet.grid.margin)),
                    wholeVector(Point(sheet.grid.spacing)), wholeVector(sheet.grid.cellSize));
    for (const auto& [key, ways] : used) {
        for (Flips flips = 0; flips < 8; ++flips) {
            if (flips == 0 || ((ways >> flips & 1) != 0 && alternativeOf(sheet, flips, cellSize) == flips))
                text += tileText(sheet, key, flips, cellSize, layers);
        }
    }
    return text;
}

/// Godot's hexagons overlap by a quarter. Any others are its squares in a wall, which have the same neighbours.
bool hasGodotsHexagons(const GridGeometry& grid)
{
    return grid.style.isHexagonal()
           && 4 * grid.pitch()[static_cast<int>(grid.style.axis)]
                  == 3 * grid.boxOf({}).size()[static_cast<int>(grid.style.axis)];
}

Size tileSizeOf(const GridGeometry& grid)
{
    return grid.style.isHexagonal() && !hasGodotsHexagons(grid) ? grid.pitch() : grid.boxOf({}).size();
}

std::string tilesetText(const engines::Art& art, UsedTiles used, const GridGeometry& grid)
{
    const Size cellSize = grid.boxOf({}).size();
    for (int index = 0; index < std::ssize(art.sheets()); ++index) {
        if (art.sheets()[index].grid.cellSize == cellSize && art.sheets()[index].cellOutline.empty())
            used[index];
    }
    File file;
    const GridStyle& style = grid.style;
    if (!style.isOrthogonal())
        file.set("tile_shape", style.hasDiamonds()       ? "1"
                               : hasGodotsHexagons(grid) ? "3"
                                                         : "2")
            .set("tile_layout", style.isIsometric()                 ? "5"
                                : style.index == StaggerIndex::Even ? "1"
                                                                    : "0")
            .set("tile_offset_axis", style.isRagged() && style.axis == StaggerAxis::X ? "1" : "0");
    file.set("tile_size", wholeVector(tileSizeOf(grid))).set("physics_layer_0/collision_layer", "1");
    DataLayers layers;
    for (const auto& [sheet, cells] : used) {
        for (const auto& [key, tile] : art.sheets()[sheet].tiles) {
            for (const Property& property : dataOf(tile)) {
                int& type =
                    layers.try_emplace(property.name, layers.size(), variantTypeOf(property)).first->second.second;
                type = type == variantTypeOf(property) ? type : 0;
            }
        }
    }
    for (std::size_t place = 0; place < layers.size(); ++place) {
        const auto& [name, layer] =
            *std::ranges::find(layers, place, [](const auto& each) { return each.second.first; });
        file.set(fmt::format("custom_data_layer_{}/name", place), inQuotes(name))
            .set(fmt::format("custom_data_layer_{}/type", place), std::to_string(layer.second));
    }
    for (const auto& [sheet, cells] : used)
        file.set(fmt::format("sources/{}", sheet),
                 file.internal("TileSetAtlasSource", sourceText(file, art.sheets()[sheet], cells, cellSize, layers)));
    return file.resource("TileSet");
}

} // namespace

std::string tilesetFileOf(const GridGeometry& grid)
{
    return fmt::format("tilesets/{}.tres", engines::nameOf(grid));
}

Vec layerOriginOf(const GridGeometry& grid)
{
    return grid.style.isIsometric() ? Vec(grid.boxOf({}).origin())
                                    : Vec(grid.boxOf({}).size() - tileSizeOf(grid)) / 2.0;
}

Flips flipsOn(const GridGeometry& grid, Flips flips)
{
    const Flips mirrors = flipHorizontal | flipVertical;
    return !grid.style.isHexagonal() ? flips & ~turnThird
                                     : (flips & mirrors) ^ (hexagonTurnOf(flips) == 3 ? mirrors : 0);
}

int alternativeOf(const Sheet& sheet, Flips flips, Size cellSize)
{
    // Flags flip a tile around the middle of its cell, which is right only if it fills just that.
    return sheet.grid.cellSize == cellSize && sheet.offset == Point()
                   && (cellSize.x == cellSize.y || (flips & flipDiagonal) == 0)
               ? flips << 12
               : flips;
}

std::vector<Vec> polygonOf(const Object& shape)
{
    std::vector<Vec> outline = shape.isLine() ? std::vector<Vec>() : shape.outline();
    const auto isSame = [](Vec one, Vec other) { return glm::distance(one, other) < 0.01; };
    outline.erase(std::unique(outline.begin(), outline.end(), isSame), outline.end());
    if (outline.size() > 1 && isSame(outline.front(), outline.back()))
        outline.pop_back();
    return outline.size() < 3 || boundsOf(outline).empty() ? std::vector<Vec>() : outline;
}

void addTilesets(ExportJob& job, const engines::Art& art)
{
    std::map<std::string, std::pair<GridGeometry, UsedTiles>> byGrid;
    const auto usedOn = [&byGrid](const GridGeometry& grid) -> UsedTiles& {
        return byGrid.try_emplace(tilesetFileOf(grid), grid, UsedTiles()).first->second.second;
    };
    for (const auto& [name, room] : job.project.rooms) {
        usedOn(room->geometry())[art.terrainSheetOf(room->geometry())];
        for (const Shared<Layer>& layer : room->layers) {
            const auto* tiles = layer->as<TileLayer>();
            if (!tiles)
                continue;
            std::set<TileCell> painted;
            tiles->cells.forEachIn(room->cellsOf(*layer), [&painted](Point, TileCell tile) { painted.insert(tile); });
            for (const LooseTile& loose : tiles->loose)
                painted.insert(loose.tile);
            UsedTiles& used = usedOn(room->geometryOf(*layer));
            for (const TileCell tile : painted) {
                if (const engines::Cell cell = art.find(tiles->tileOf(tile)); cell.sheet >= 0)
                    used[cell.sheet][{cell.cell.y, cell.cell.x}] |= 1U << flipsOn(room->geometry(), cell.flips);
            }
        }
    }
    for (const auto& [file, used] : byGrid)
        job.files.write(file, tilesetText(art, used.second, used.first));
}

} // namespace rw::godot
