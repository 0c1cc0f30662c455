#include "core/store/layer_json.h"

#include "core/store/cell_rows.h"
#include "core/store/common_fields.h"
#include "core/store/object_json.h"

namespace rw {
namespace {

constexpr Json::Layout block = Json::Layout::Block;
const std::string keptLetter = "k";

void addCellSize(Json& json, const std::optional<Size>& cellSize)
{
    if (cellSize)
        json.add("cellSize", *cellSize);
}

void addKeyGrid(Json& json, const KeyGrid& grid, Size size)
{
    const Letters letters = lettersFor(grid.legend);
    Json legend = Json::object(block);
    for (std::size_t index = 0; index < grid.legend.size(); ++index)
        legend.add(letters[index], grid.legend[index]);
    json.add("legend", std::move(legend)).add("rows", writeRows(grid.cells, size, letters));
}

Json writeRuleInputs(const RuleInputs& inputs)
{
    Json groups = Json::array();
    for (const Id group : inputs.groups)
        groups.push(group.text());
    Json json = Json()
                    .addUnless("", "source", inputs.source)
                    .addUnless("", "mask", inputs.mask)
                    .addUnless(0, "seed", inputs.seed);
    return json.addUnless(Json::array(), "groups", std::move(groups)).addUnless("", "tileset", inputs.tileset);
}

RuleInputs readRuleInputs(JsonFields& layer)
{
    JsonFields fields(layer.object("ruleInputs"), layer.faults());
    RuleInputs inputs{.source = fields.text("source", ""),
                      .mask = fields.text("mask", ""),
                      .seed = fields.integer("seed", anyInteger, 0),
                      .tileset = fields.text("tileset", "")};
    for (const std::string& group : readTexts(fields, "groups")) {
        if (!Id::parse(group))
            fields.reject("groups", "must be a list of the ids of groups of rules");
        inputs.groups.push_back(Id::parse(group).value_or(Id{}));
    }
    return inputs;
}

void addTiles(Json& json, const TileLayer& tiles, Size size, LateRows* late)
{
    json.addUnless("", "rules", tiles.rules).addUnless({}, "ruleInputs", writeRuleInputs(tiles.inputs));
    addCellSize(json, tiles.cellSize);
    std::vector<std::string> names(tiles.legend.size());
    std::ranges::transform(tiles.legend, names.begin(),
                           [](const TileSource& source) { return source.tileset + '/' + source.image; });
    const Letters letters = lettersFor(names);
    Json legend = Json::object(block);
    for (std::size_t index = 0; index < tiles.legend.size(); ++index) {
        const auto& [tileset, image] = tiles.legend[index];
        legend.add(letters[index], image.empty() ? Json(tileset) : Json::array().push(tileset).push(image));
    }
    json.add("legend", std::move(legend))
        .add("rows", late ? late->add(tiles.cells, size, letters) : writeRows(tiles.cells, size, letters));
    Json loose = Json::array(block);
    for (const LooseTile& each : tiles.loose) {
        Json line = Json::object().add("tile", tileCellText(each.tile, letters)).add("at", each.position);
        loose.push(line.addUnless(1, "alpha", each.alpha).addMissing(each.extras));
    }
    json.addUnless(Json::array(), "loose", std::move(loose));
    if (!tiles.kept.empty())
        json.add("kept", writeRows(tiles.kept, size, {keptLetter}));
}

void addContent(Json& json, const Layer& layer, Size size, LateRows* late = nullptr)
{
    if (const auto* terrain = layer.as<TerrainLayer>()) {
        addKeyGrid(json, *terrain, size);
    } else if (const auto* data = layer.as<DataLayer>()) {
        addCellSize(json, data->cellSize);
        addKeyGrid(json, *data, size);
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        addTiles(json, *tiles, size, late);
    } else if (const auto* image = layer.as<ImageLayer>()) {
        json.add("file", image->file).addUnless({}, "transparent", writeColor(image->transparent));
        json.addUnless(false, "repeatX", image->repeatX).addUnless(false, "repeatY", image->repeatY);
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        json.addUnless({}, "color", writeColor(objects->color)).addUnless(false, "sortByY", objects->sortByY);
        Json lines = Json::array(block);
        for (const Shared<Object>& object : objects->objects)
            lines.push(writeObject(*object));
        json.add("objects", std::move(lines));
    }
}

/// Writes the layers from `next` on that are at this nesting, and moves `next` past them.
Json writeMembers(const Room& room, std::size_t& next, int nesting, LateRows* late)
{
    Json list = Json::array(block);
    while (next < room.layers.size() && room.layers[next]->nesting == nesting) {
        const Layer& layer = *room.layers[next++];
        const LayerLook& look = layer.look;
        Json json = Json::object(block);
        json.add("id", layer.id.text()).add("name", layer.name).add("kind", layer.kind());
        json.addUnless("", "follows", layer.definition ? layer.definition.text() : "")
            .addUnless(Json::array(), "overrides", writeTexts(layer.overrides));
        json.addUnless("", "class", layer.className).addUnless(true, "visible", look.visible);
        json.addUnless(false, "locked", layer.locked)
            .addUnless(false, "inFront", look.inFront)
            .addUnless(false, "walls", layer.walls);
        json.addUnless(1, "opacity", look.opacity).addUnless(Vec{}, "offset", look.offset);
        json.addUnless(Vec(1), "parallax", look.parallax).addUnless(white.text(), "tint", look.tint.text());
        json = withProperties(std::move(json), layer.properties, layer.extras);
        addContent(json, layer, room.cellsOf(layer).size(), late);
        if (layer.as<GroupLayer>())
            json.add("layers", writeMembers(room, next, nesting + 1, late));
        list.push(std::move(json));
    }
    return list;
}

/// The layer's `cellSize`, if it has one, and how many such cells cover the room.
std::pair<std::optional<Size>, Size> readCellSize(JsonFields& fields, const Room& room)
{
    const Size cellSize = fields.point("cellSize", pixelSizeRange, room.tileSize);
    const Size cells = room.grid.isOrthogonal() ? ceilDiv(room.pixelSize(), cellSize) : room.size;
    if (cells.x > limits::roomSide || cells.y > limits::roomSide)
        fields.reject("cellSize", fmt::format("makes a grid past the limit of {} cells a side", limits::roomSide));
    return {fields.has("cellSize") ? std::optional(cellSize) : std::nullopt, cells};
}

KeyGrid readKeyGrid(JsonFields& fields, Size size)
{
    KeyGrid grid;
    const Json& legend = fields.object("legend");
    for (const Json& key : legend.items()) {
        if (!key.isString() || key.text().empty())
            fields.faults().reject(key, "a legend's entry must be a name, in double quotes");
        grid.legend.push_back(key.text());
    }
    grid.cells =
        readRows<std::uint16_t>(fields.list("rows"), size, LegendKeys(legend, fields.faults()), fields.faults());
    return grid;
}

TileLayer readTiles(JsonFields& fields, const Room& room)
{
    const auto [cellSize, size] = readCellSize(fields, room);
    TileLayer tiles{.cellSize = cellSize, .rules = fields.text("rules", ""), .inputs = readRuleInputs(fields)};
    const Json& legend = fields.object("legend");
    for (const Json& source : legend.items()) {
        const std::span<const Json> pair = source.items();
        if (source.isString())
            tiles.legend.push_back({source.text()});
        else if (source.isArray() && pair.size() == 2 && pair[0].isString() && pair[1].isString())
            tiles.legend.push_back({pair[0].text(), pair[1].text()});
        else
            fields.faults().reject(source, "a legend's entry must be a tileset, or a tileset and an image");
    }
    const LegendKeys keys(legend, fields.faults());
    tiles.cells = readRows<TileCell>(fields.list("rows"), size, keys, fields.faults());

    std::vector<LooseTile> loose;
    for (const Json& json : fields.list("loose")) {
        JsonFields line(json, fields.faults());
        const std::optional<TileCell> tile = parseTileCell(line.text("tile"), keys);
        if (!tile)
            line.reject("tile", "is not a tile of this layer's legend");
        loose.push_back(
            {tile.value_or(TileCell{}), line.point("at", coordinateRange), line.fraction("alpha", 1), line.rest()});
    }
    tiles.loose = PersistentList(std::move(loose));
    const Json keptLegend = Json::object().add(keptLetter, true);
    tiles.kept =
        readRows<std::uint16_t>(fields.list("kept"), size, LegendKeys(keptLegend, fields.faults()), fields.faults());
    return tiles;
}

decltype(Layer::content) readContent(JsonFields& fields, const Room& room)
{
    const std::string kind = fields.text("kind");
    if (kind == "terrain")
        return TerrainLayer{readKeyGrid(fields, room.size)};
    if (kind == "tiles")
        return readTiles(fields, room);
    if (kind == "data") {
        const auto [cellSize, size] = readCellSize(fields, room);
        return DataLayer{readKeyGrid(fields, size), cellSize};
    }
    if (kind == "image")
        return ImageLayer{fields.text("file", ""), readColor(fields, "transparent"), fields.flag("repeatX", false),
                          fields.flag("repeatY", false)};
    if (kind == "objects") {
        std::vector<Shared<Object>> objects;
        for (const Json& object : fields.list("objects"))
            objects.emplace_back(readObject(object, fields.faults()));
        return ObjectLayer{readColor(fields, "color"), fields.flag("sortByY", false),
                           PersistentList(std::move(objects))};
    }
    if (kind == "group")
        return GroupLayer{};
    return UnknownLayer{kind};
}

Id readDefinition(JsonFields& fields)
{
    const std::string text = fields.text("follows", "");
    const std::optional<Id> id = Id::parse(text);
    if (!id && !text.empty())
        fields.reject("follows", "must be the id of one of the project's layers");
    return id.value_or(Id{});
}

void readMembers(std::span<const Json> list, int nesting, JsonFaults& faults, Room& room)
{
    for (const Json& json : list) {
        if (room.layers.size() >= limits::layers)
            faults.reject(json, fmt::format("the room is past the limit of {} layers", limits::layers));
        if (nesting > limits::groupNesting)
            faults.reject(json, fmt::format("groups are nested past the limit of {}", limits::groupNesting));
        if (faults.any())
            return;
        JsonFields fields(json, faults);
        Layer layer{.id = readId(fields),
                    .name = fields.text("name", ""),
                    .content = readContent(fields, room),
                    .nesting = nesting,
                    .className = fields.text("class", ""),
                    .locked = fields.flag("locked", false),
                    .look = {.visible = fields.flag("visible", true),
                             .inFront = fields.flag("inFront", false),
                             .opacity = fields.fraction("opacity", 1),
                             .offset = fields.vec("offset", Vec{}),
                             .parallax = fields.vec("parallax", Vec(1)),
                             .tint = readColor(fields, "tint").value_or(white)},
                    .properties = readProperties(fields),
                    .definition = readDefinition(fields),
                    .overrides = readTexts(fields, "overrides"),
                    .walls = fields.flag("walls", false)};
        if (room.layer(layer.id))
            fields.reject("id", "is that of another layer of this room");
        const std::span<const Json> members = layer.as<GroupLayer>() ? fields.list("layers") : std::span<const Json>();
        layer.extras = fields.rest();
        room.layers.emplace_back(std::move(layer));
        readMembers(members, nesting + 1, faults, room);
    }
}

} // namespace

Json writeLayers(const Room& room, LateRows* late)
{
    std::size_t next = 0;
    Json layers = writeMembers(room, next, 0, late);
    assert(next == room.layers.size());
    return layers;
}

void readLayers(JsonFields& file, Room& room)
{
    readMembers(file.list("layers"), 0, file.faults(), room);
    if (std::ranges::count_if(room.layers, [](const Shared<Layer>& layer) { return layer->as<TerrainLayer>(); }) != 1)
        file.reject("layers", "must have exactly one layer of the kind \"terrain\"");
}

Json writeLayerContent(const Layer& layer, Size size)
{
    Json json = Json::object(block).add("kind", layer.kind());
    addContent(json, layer, size);
    return json;
}

Layer readLayerContent(JsonFields& fields, Size size)
{
    return {.content = readContent(fields, {.size = size})};
}

} // namespace rw
