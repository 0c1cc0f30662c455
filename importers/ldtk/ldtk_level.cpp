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

KeyGrid readIntGrid(JsonFields& layer, const Json& definition, Size size)
{
    KeyGrid grid;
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

/// The first tile in a cell goes in the grid. Any other is loose, and so is drawn over it, as in LDtk.
TileLayer readTiles(const Definitions& project, JsonFields& layer, const Json& definition, const Rect& cells,
                    Size cellSize, Point moved)
{
    TileLayer tiles;
    const Json& uid = layer.take("__tilesetDefUid");
    const Tileset* tileset = project.tileset(uid);
    const Tileset standIn{.name = project.named("tilesets", uid)["identifier"].text(), .tileSize = cellSize};
    const Tileset& sheet = tileset ? *tileset : standIn;
    // LDtk hangs a tile of another size from the layer's pivot, where ours stand on the bottom left.
    const Vec pivot(definition["tilePivotX"].number().value_or(0), definition["tilePivotY"].number().value_or(0));
    const Point lift(0, sheet.tileSize.y - cellSize.y);
    const Point shift = moved + rounded(glm::clamp(pivot, 0.0, 1.0) * Vec(cellSize - sheet.tileSize));
    Array2D<char> covered(cells);
    Grid<TileCell>::Draft grid;
    std::vector<LooseTile> loose;
    // Above a vast tile all are loose, which spares marking the cells that it covers.
    bool buried = false;
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Json& json : layer.list(list)) {
            JsonFields fields(json, layer.faults());
            const Point corner = fields.point("px", pixels) + shift;
            const Tile tile{sheet.name, keyAt(sheet, fields.point("src", pixels)),
                            static_cast<Flips>(fields.integer("f", {0, 3}, 0))};
            const LooseTile each{tiles.cellFor(tile).value_or(TileCell{}), corner + lift, fields.fraction("a", 1)};
            const Point cell = floorDiv(each.position, cellSize);
            const Rect under = cellsUnder(Rect::at(corner, sheet.tileSize), cellSize).intersected(cells);
            buried = buried || static_cast<double>(under.width) * under.height > 1024;
            bool free = !buried && cell * cellSize == each.position && cells.contains(cell) && each.alpha == 1;
            for (int index = 0; !buried && !under.empty() && index < under.width * under.height; ++index)
                free = std::exchange(covered[under.origin() + Point(index % under.width, index / under.width)], 1) == 0
                       && free;
            if (free)
                grid.set(cell, each.tile);
            else
                loose.push_back(each);
        }
    }
    tiles.cells = grid.finish();
    tiles.loose = PersistentList(std::move(loose));
    return tiles;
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

Result<> addLayers(Definitions& project, const Json& level, const Json& json, JsonFaults& faults, Room& room)
{
    JsonFields fields(json, faults);
    const Json& definition = project.named("layers", json["layerDefUid"]);
    Layer plain = plainLayer(project, fields, definition, room);
    const auto add = [&](std::string_view part, std::string_view suffix, decltype(Layer::content) content,
                         bool shown = true) {
        Layer layer = plain;
        layer.id = plain.id.derive(part);
        layer.name += suffix;
        layer.content = std::move(content);
        layer.look.visible = plain.look.visible && shown;
        room.layers.emplace_back(std::move(layer));
    };
    const std::string type = fields.text("__type");
    const Size cellSize(fields.integer("__gridSize", gridRange));
    const std::optional<Size> ownSize = cellSize == room.tileSize ? std::nullopt : std::optional(cellSize);
    const Rect cells = Rect::at({}, ceilDiv(room.pixelSize(), cellSize));
    if (const Result<> fits = checkRoomSize(cells.size(), cellSize); !fits)
        fields.reject("__gridSize", "makes a grid that is too large: " + fits.error().cause);
    RW_CHECK(faults.orValue(0));
    if (type == "Entities") {
        add("objects", "", readEntities(project, fields, plain.id));
        return {};
    }
    const bool hasTiles = type != "IntGrid" || !json["autoLayerTiles"].empty()
                          || (!definition["autoRuleGroups"].empty() && project.tileset(json["__tilesetDefUid"]));
    const auto isTerrain = [](const Shared<Layer>& each) { return each->as<TerrainLayer>(); };
    const Point shift = terrainShift(project, level, room.tileSize);
    if (type == "IntGrid" && &definition == project.terrain && !ownSize
        && std::ranges::none_of(room.layers, isTerrain)) {
        KeyGrid grid = shifted(project, readIntGrid(fields, definition, cells.size()), cells, shift, plain, cellSize);
        const Vec offset = std::exchange(plain.look.offset, {});
        add("grid", "", TerrainLayer{std::move(grid)}, !hasTiles);
        plain.look.offset = offset;
    } else if (type == "IntGrid")
        add("grid", "", DataLayer{readIntGrid(fields, definition, cells.size()), ownSize});
    if (!hasTiles)
        return {};

    RW_TRY(const LayerRules rules, readRules(project, level, json));
    // Tiles that rules choose are in the cells of their terrain.
    const Point moved = ownSize || rules.ground.empty() ? Point{} : shift * cellSize;
    plain.look.offset -= moved;
    TileLayer tiles = readTiles(project, fields, definition, cells, cellSize, moved);
    tiles.cellSize = ownSize;
    tiles.rules = ownSize ? "" : rules.ground;
    if (!tiles.rules.empty())
        tiles.kept = Mask::fromRows(cells.size(), [](int, std::span<std::uint16_t> row) { std::ranges::fill(row, 1); });
    add("tiles", type == "IntGrid" ? " tiles" : "", tiles);
    if (!tiles.rules.empty() && !rules.details.empty())
        add("details", " details", TileLayer{.rules = rules.details, .kept = tiles.kept});
    return {};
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
        room.layers.emplace_back(Layer{
            .id = id.derive("terrain"), .name = "Terrain", .content = TerrainLayer{}, .look = {.visible = false}});
    return faults.orValue(std::move(room));
}

} // namespace rw::ldtk
