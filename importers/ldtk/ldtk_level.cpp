#include "core/edit/kept_tiles.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/array_2d.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"
#include "importers/ldtk/ldtk_project.h"

#include <QPainter>
#include <glm/common.hpp>
#include <ranges>
#include <utility>

namespace rw::ldtk {
namespace {

using Mask = Grid<std::uint16_t>;

/// With `listsAll`, the legend starts with every value of the definition.
KeyGrid readIntGrid(JsonFields& layer, const Json& definition, Size size, bool listsAll)
{
    KeyGrid grid;
    for (long long place = 0;
         const Json& value : listsAll ? definition["intGridValues"].items() : std::span<const Json>()) {
        if (!grid.cellFor(keyOfValue(definition, value["value"].integer().value_or(++place))))
            break;
    }
    std::map<long long, std::uint16_t> places{{0, 0}};
    const std::span<const Json> values = layer.list("intGridCsv");
    const Size stored(layer.integer("__cWid", {0, limits::roomSide}, size.x),
                      layer.integer("__cHei", {0, limits::roomSide}, size.y));
    if (!values.empty() && std::ssize(values) != std::ptrdiff_t{stored.x} * stored.y)
        layer.reject("intGridCsv", fmt::format("holds {} cells, where the layer's size calls for {}", values.size(),
                                               stored.x * stored.y));
    Mask::Draft cells;
    const auto set = [&](long long index, const Json& json, int shift) {
        if (!json.integer())
            return layer.faults().reject(json, "an IntGrid value must be a whole number");
        const long long value = std::clamp(*json.integer(), -1'000'000LL, 1'000'000LL) + shift;
        if (!places.contains(value))
            places[value] = grid.cellFor(keyOfValue(definition, value)).value_or(0);
        if (const Point cell(index % stored.x, index / stored.x); value != 0 && Rect::at({}, size).contains(cell))
            cells.set(cell, places[value]);
    };
    for (long long index = 0; index < std::ssize(values) && !layer.faults().any(); ++index)
        set(index, values[index], 0);
    // Older files list only the cells that have a value, and count values from 0.
    for (const Json& cell : values.empty() && stored.x > 0 ? layer.list("intGrid") : std::span<const Json>())
        set(cell["coordId"].integer().value_or(-1), cell["v"], 1);
    grid.cells = cells.finish();
    return grid;
}

/// Terrain lies on the room's own cells, so an offset of its layer moves it by this many of them.
Point terrainShift(const Definitions& project, const Json& level, Size cellSize)
{
    for (const Json& layer : level["layerInstances"].items()) {
        if (project.terrain && layer["layerDefUid"] == (*project.terrain)["uid"]) {
            const Vec offset(layer["__pxTotalOffsetX"].number().value_or(0),
                             layer["__pxTotalOffsetY"].number().value_or(0));
            return rounded(glm::clamp(offset / Vec(cellSize), Vec(-limits::roomSide), Vec(limits::roomSide)));
        }
    }
    return {};
}

KeyGrid shifted(const Definitions& project, KeyGrid grid, const Rect& cells, Point shift, const Layer& layer,
                Size cellSize)
{
    if (layer.look.offset != Vec(shift * cellSize))
        project.warn(fmt::format(
            "the offset of '{}' is not a whole number of cells, so its terrain is on the nearest ones", layer.name));
    if (shift == Point{})
        return grid;
    Mask::Draft moved;
    grid.cells.forEachIn(cells, [&](Point cell, std::uint16_t value) {
        if (cells.contains(cell + shift))
            moved.set(cell + shift, value);
        else
            project.warn(
                fmt::format("the offset of '{}' takes cells out of their level, and those are left out", layer.name));
    });
    grid.cells = moved.finish();
    return grid;
}

TileLayer readTiles(const Definitions& project, JsonFields& layer, const Json& definition, const Rect& cells,
                    Size cellSize, Point moved)
{
    const Json& uid = layer.take("__tilesetDefUid");
    const Tileset* tileset = project.tileset(uid);
    const Tileset standIn{.name = project.named("tilesets", uid)["identifier"].text(), .tileSize = cellSize};
    const Tileset& sheet = tileset ? *tileset : standIn;
    std::vector<StackedTile> tiles;
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Json& json : layer.list(list)) {
            JsonFields fields(json, layer.faults());
            tiles.push_back({{sheet.name, keyAt(sheet, fields.point("src", pixels)),
                              static_cast<Flips>(fields.integer("f", {0, 3}, 0))},
                             fields.point("px", pixels) + moved,
                             fields.fraction("a", 1)});
        }
    }
    const Vec pivot(definition["tilePivotX"].number().value_or(0), definition["tilePivotY"].number().value_or(0));
    return withTilesLaid(project.job.project(), {}, tiles, cells, cellSize, pivot);
}

constexpr double mostFittedPixels = 4096.0 * 4096;

/// An image layer has no scale, so a background that is cropped or stretched becomes an image of its own.
void addBackground(Definitions& project, const Json& level, JsonFaults& faults, Room& room)
{
    if (level["bgRelPath"].text().empty())
        return;
    const Path file = followPath(project.file, level["bgRelPath"].text());
    const ImportedImage image = project.job.addImage(file, {{}, project.file.string()});
    Layer layer{.id = room.id.derive("background"), .name = "Background", .content = ImageLayer{image.asset}};
    const bool repeats = level["bgPos"].text() == "Repeat";
    const std::span<const Json> crop = level["__bgPos"]["cropRect"].items();
    const Result<QImage> source = readFile(file).and_then(decodeImage);
    if (repeats) {
        layer.content = ImageLayer{image.asset, {}, true, true};
        const Vec pivot(level["bgPivotX"].number().value_or(0), level["bgPivotY"].number().value_or(0));
        layer.look.offset =
            floored(glm::clamp(pivot, 0.0, 1.0) * Vec(room.pixelSize() - image.size.value_or(room.pixelSize())));
    } else if (source && crop.size() == 4) {
        JsonFields place(level["__bgPos"], faults);
        const auto part = [&](int index) { return crop[index].number().value_or(0); };
        const Box from{part(0), part(1), part(2), part(3)};
        const Size size = glm::clamp(rounded(from.size() * place.vec("scale", Vec(1))), Size(1),
                                     glm::min(room.pixelSize(), Size(limits::imageSide)));
        layer.look.offset = place.vec("topLeftPx", Vec{});
        if (static_cast<double>(size.x) * size.y > mostFittedPixels) {
            project.job.warn({fmt::format("the background of '{}' is too large to stretch, and keeps its own size",
                                          level["identifier"].text()),
                              project.file.string()});
        } else if (from != Box::at({}, *image.size) || size != *image.size) {
            QImage fitted(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
            fitted.fill(Qt::transparent);
            QPainter(&fitted).drawImage(QRectF(fitted.rect()), *source, toQt(from));
            layer.content =
                ImageLayer{project.job
                               .addImage(Path(fmt::format("{} {}x{}.png", file.stem().string(), size.x, size.y)),
                                         encodePng(fitted), {})
                               .asset};
        }
    }
    if (project.job.game)
        layer.extras.add(linkKeyName, Json().add("part", "background"));
    room.layers.emplace_back(std::move(layer));
}

Layer plainLayer(const Definitions& project, JsonFields& fields, const Json& definition, const Room& room)
{
    const std::string name = fields.text("__identifier");
    const Vec drift(definition["parallaxFactorX"].number().value_or(0),
                    definition["parallaxFactorY"].number().value_or(0));
    if (drift != Vec{} && definition["parallaxScaling"].isTrue())
        project.warn(fmt::format("the layer '{}' keeps its parallax, but is not scaled by it", name));
    Layer layer{.id = room.id.derive(fields.take("layerDefUid").text()),
                .name = name,
                .look = {.visible = fields.flag("visible", true),
                         .inFront = tiled::isNamedAsInFront(name),
                         .opacity = fields.fraction("__opacity", 1),
                         .offset = Point(fields.integer("__pxTotalOffsetX", pixels, 0),
                                         fields.integer("__pxTotalOffsetY", pixels, 0)),
                         .parallax = 1.0 - glm::clamp(drift, -1.0, 1.0)}};
    while (room.layer(layer.id))
        layer.id = layer.id.derive("again");
    return layer;
}

/// One layer of LDtk's, which is two here if it is an IntGrid with rules.
struct LayerParts {
    const Definitions& project;
    const Json& json;
    const Json& definition;
    Room& room;
    Layer plain;

    Layer partOf(std::string_view part, decltype(Layer::content) content) const
    {
        Layer layer = plain;
        layer.id = plain.id.derive(part);
        layer.content = std::move(content);
        if (project.job.game)
            layer.extras.add(
                linkKeyName,
                Json().add("key", json["layerDefUid"].text()).add("part", part).addUnless({}, "iid", json["iid"]));
        return layer;
    }

    void addGrid(KeyGrid grid, Point shift, bool hasTiles, const std::optional<Size>& ownSize) const
    {
        const auto isTerrain = [](const Shared<Layer>& each) { return each->as<TerrainLayer>(); };
        const bool givesTerrain =
            &definition == project.terrain && !ownSize && std::ranges::none_of(room.layers, isTerrain);
        // The terrain has no offset, and a linked grid must keep its own.
        const bool becomesTerrain = givesTerrain && (!project.job.game || plain.look.offset == Vec{});
        if (becomesTerrain)
            grid = shifted(project, std::move(grid), room.cells(), shift, plain, room.tileSize);
        Layer layer = becomesTerrain ? partOf("grid", TerrainLayer{std::move(grid)})
                                     : partOf("grid", DataLayer{std::move(grid), ownSize});
        layer.walls = givesTerrain && !becomesTerrain;
        layer.look.offset = becomesTerrain ? Vec{} : layer.look.offset;
        layer.look.visible = layer.look.visible && !(becomesTerrain && hasTiles);
        if (project.job.game) {
            Json values = Json::array();
            Json colors;
            for (const Json& value : definition["intGridValues"].items()) {
                values.push(value.find("value") ? value["value"] : Json(values.items().size() + 1));
                colors.set(keyOfValue(definition, values.items().back().integer().value_or(0)), value["color"]);
            }
            layer.extras.edit(linkKeyName).add("colors", std::move(colors));
            layer.extras.edit(linkKeyName)
                .add("values", std::move(values))
                .addUnless(false, "isUnderTiles", hasTiles)
                .addUnless(false, "isTerrain", layer.walls);
        }
        room.layers.emplace_back(std::move(layer));
    }
};

Result<> addLayers(Definitions& project, const Json& level, const Json& json, JsonFaults& faults, Room& room)
{
    JsonFields fields(json, faults);
    const Json& definition = project.named("layers", json["layerDefUid"]);
    const LayerParts parts{project, json, definition, room, plainLayer(project, fields, definition, room)};
    const std::string type = fields.text("__type");
    const Size cellSize(fields.integer("__gridSize", gridRange));
    const std::optional<Size> ownSize = cellSize == room.tileSize ? std::nullopt : std::optional(cellSize);
    const Rect cells = Rect::at({}, ceilDiv(room.pixelSize(), cellSize));
    if (const Result<> fits = checkRoomSize(cells.size(), cellSize); !fits)
        fields.reject("__gridSize", "makes a grid that is too large: " + fits.error().cause);
    RW_CHECK(faults.orValue(0));

    if (type == "Entities") {
        Layer layer = parts.partOf("objects", readEntities(project, fields, parts.plain.id));
        if (project.job.game)
            layer.extras.edit(linkKeyName).add("gridSize", cellSize.x);
        room.layers.emplace_back(std::move(layer));
        return {};
    }
    const bool hasTiles = type != "IntGrid" || !json["autoLayerTiles"].empty()
                          || (!definition["autoRuleGroups"].empty() && project.tileset(json["__tilesetDefUid"]));
    const Point shift = project.job.game ? Point{} : terrainShift(project, level, room.tileSize);
    if (type == "IntGrid")
        parts.addGrid(readIntGrid(fields, definition, cells.size(), project.job.game != nullptr), shift, hasTiles,
                      ownSize);
    if (!hasTiles)
        return {};

    TileLayer ruled;
    RW_CHECK(readRules(project, json, ruled));
    // Tiles that rules choose are in the cells of their terrain.
    const bool readsTerrain = project.terrain && ruled.inputs.source == (*project.terrain)["identifier"].text();
    const Point moved = readsTerrain && !ownSize ? shift * cellSize : Point{};
    TileLayer tiles = readTiles(project, fields, definition, cells, cellSize, moved);
    tiles.cellSize = ownSize;
    tiles.rules = ruled.rules;
    tiles.inputs = ruled.inputs;
    if (!tiles.rules.empty())
        tiles.kept = Mask::fromRows(cells.size(), [](int, std::span<std::uint16_t> row) { std::ranges::fill(row, 1); });
    Layer layer = parts.partOf("tiles", std::move(tiles));
    layer.name += type == "IntGrid" ? " tiles" : "";
    layer.look.offset -= moved;
    if (project.job.game)
        layer.extras.edit(linkKeyName).addUnless(false, "isAuto", type != "Tiles");
    room.layers.emplace_back(std::move(layer));
    return {};
}

/// A linked layer keeps no tiles that are just what its rules give, so that two designers' edits of its grid merge.
void settleRules(const Definitions& project, std::span<const Json> instances, Room& room)
{
    for (Shared<Layer>& slot : room.layers) {
        if (!stackedRulesOf(project.job.project(), *slot))
            continue;
        Layer layer = *slot;
        auto& tiles = std::get<TileLayer>(layer.content);
        if (tiles.inputs.source == room.terrainLayer().name
            && std::ranges::none_of(room.layers, [&](const Shared<Layer>& other) {
                   return other->name == tiles.inputs.source && other->as<DataLayer>();
               }))
            tiles.inputs.source.clear();
        const auto json = std::ranges::find(instances, linkOf(layer)["key"].text(),
                                            [](const Json& each) { return each["layerDefUid"].text(); });
        if (json != instances.end()) {
            const std::vector<StackedTile> made = stackedTiles(project.job.project(), room, layer, room.terrain());
            const Json& sheet = project.named("tilesets", (*json)["__tilesetDefUid"]);
            const auto isSame = [&, width = (*json)["__cWid"].integer().value_or(0)](const StackedTile& tile,
                                                                                     const Json& entry) {
                return tileEntry(tile, sheet, Json::array().push(tile.rule).push(tile.cell.x + tile.cell.y * width),
                                 entry.find("a") != nullptr)
                       == entry;
            };
            if ((*json)["autoLayerTiles"].isNull())
                tiles = withTilesLaid(project.job.project(), tiles, made, room.cellsOf(layer), room.cellSizeOf(layer),
                                      stackedRulesOf(project.job.project(), layer)->tilePivot);
            else if (std::ranges::equal(made, (*json)["autoLayerTiles"].items(), isSame))
                tiles = withoutKeptTiles(std::move(tiles));
            else // For an undo that goes back past a save.
                layer.extras.edit(linkKeyName).set("keptTiles", toText((*json)["autoLayerTiles"]));
        }
        slot = std::move(layer);
    }
}

} // namespace

Result<Room> readLevel(Definitions& project, const Json& level, JsonFaults& faults, Id id)
{
    JsonFields fields(level, faults);
    JsonFields root(project.root, project.faults);
    const Size size(fields.integer("pxWid", {1, pixels.high}), fields.integer("pxHei", {1, pixels.high}));
    const Size tileSize(project.terrain ? JsonFields(*project.terrain, project.faults).integer("gridSize", gridRange)
                                        : root.integer("defaultGridSize", gridRange, 16));
    Room room{.id = id,
              .size = ceilDiv(size, tileSize),
              .tileSize = tileSize,
              .background = Color::parse(level["__bgColor"].text())};
    room.trim = room.size * tileSize - size;
    if (const Result<> fits = checkRoomSize(room.size, tileSize); !fits)
        fields.reject(room.size.x > room.size.y ? "pxWid" : "pxHei", "is too large: " + fits.error().cause);
    const std::span<const Json> layers = fields.list("layerInstances");
    if (!fields.has("layerInstances"))
        fields.reject("layerInstances", "must be a list, unless the level is in a file of its own");
    RW_CHECK(faults.orValue(0));

    room.properties = readFields(project, fields.list("fieldInstances"), {{}, tileSize.x});
    addBackground(project, level, faults, room);
    for (const Json& layer : std::views::reverse(layers)) {
        RW_CHECK(addLayers(project, level, layer, faults, room));
        if (room.layers.size() >= limits::layers)
            faults.reject(layer, fmt::format("the level is past the limit of {} layers", limits::layers));
    }
    if (std::ranges::none_of(room.layers, [](const Shared<Layer>& each) { return each->as<TerrainLayer>(); }))
        room.layers.emplace_back(project.job.game ? blankTerrainOf(id)
                                                  : Layer{.id = id.derive("terrain"),
                                                          .name = "Terrain",
                                                          .content = TerrainLayer{},
                                                          .look = {.visible = false}});
    if (!faults.any())
        settleRules(project, layers, room);
    // For a level that is deleted, and comes back after a save.
    Json background = Json::object();
    for (const char* key : {"bgRelPath", "bgPos", "bgPivotX", "bgPivotY", "__bgPos"})
        background.addUnless({}, key, level["bgRelPath"].isNull() ? Json() : level[key]);
    if (project.job.game)
        room.extras.add(linkKeyName,
                        Json().add("uid", level["uid"]).addUnless(Json::object(), "background", background));
    return faults.orValue(std::move(room));
}

} // namespace rw::ldtk
