#include "exporters/json/json_export.h"

#include "core/foreign/tiled_conventions.h"
#include "core/navigation/navmask_text.h"
#include "core/resolve/baking.h"
#include "core/store/common_fields.h"
#include "exporters/engines/engine_art.h"

#include <bit>
#include <charconv>
#include <unordered_map>

namespace rw {
namespace {

/// A list of rows of numbers. Each row is built as text: a value for each cell is what makes large maps slow.
template <class Cell, class NumberOf>
Json numberRows(const Grid<Cell>& grid, const Rect& cells, NumberOf numberOf)
{
    Json rows = Json::array(block);
    grid.forEachRow(cells, [&](int, std::span<const Cell> row) {
        std::string text = "[";
        for (const Cell cell : row) {
            char digits[20];
            text.append(digits, std::to_chars(std::begin(digits), std::end(digits), numberOf(cell)).ptr) += ',';
        }
        text.back() = ']';
        rows.push(Json::verbatim(std::move(text)));
    });
    return rows;
}

void addKeys(Json& json, const std::vector<std::string>& legend, const Grid<std::uint16_t>& grid, const Rect& cells)
{
    Json keys = Json::array();
    for (const std::string& key : legend)
        keys.push(key);
    json.add("keys", std::move(keys)).add("cells", numberRows(grid, cells, [](std::uint16_t cell) { return cell; }));
}

Json tileForGame(const ResolvedRoom& room, const Tile& tile, bool isInCell = false)
{
    const Shared<Tileset>* tileset = room.tilesets.find(tile.tileset);
    Json json = Json::object().add("tileset", tile.tileset);
    addPicture(json, tileset ? tileset->get() : nullptr, tile.key);
    json.add("flipX", (tile.flips & flipHorizontal) != 0).add("flipY", (tile.flips & flipVertical) != 0);
    if (isInCell && room.room->grid.isHexagonal())
        return json.add("flipDiagonal", false).add("rotation", 60 * hexagonTurnOf(tile.flips));
    return json.add("flipDiagonal", (tile.flips & flipDiagonal) != 0);
}

void addTiles(Json& json, const ResolvedRoom& room, const TileLayer& tiles, const Rect& cells)
{
    Json palette = Json::array(block);
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    const auto numberOf = [&](TileCell cell) -> std::size_t {
        if (cell == TileCell{})
            return 0;
        const auto [entry, isNew] = numbers.try_emplace(std::bit_cast<std::uint64_t>(cell), numbers.size() + 1);
        if (isNew)
            palette.push(tileForGame(room, tiles.tileOf(cell), true));
        return entry->second;
    };
    Json rows = numberRows(tiles.cells, cells, numberOf);
    Json loose = Json::array(block);
    for (const LooseTile& each : tiles.loose)
        loose.push(Json::object()
                       .add("tile", numberOf(each.tile))
                       .add("x", each.position.x)
                       .add("y", each.position.y)
                       .add("alpha", each.alpha));
    json.add("tiles", std::move(palette)).add("cells", std::move(rows)).add("loose", std::move(loose));
}

Json objectForGame(const ResolvedRoom& room, const Object& object)
{
    const Vec corner = object.toRoom(object.localBox().origin());
    Json json = Json::object().add("id", object.id.text()).add("name", object.name).add("class", room.classOf(object));
    json.add("shape", shapeWords.of(object.shape)).add("x", corner.x).add("y", corner.y);
    json.add("width", object.size.x)
        .add("height", object.size.y)
        .add("rotation", object.rotation)
        .add("visible", object.visible)
        .addUnless(1, "opacity", tiled::opacityOf(object))
        .addUnless(0, "slant", object.slant)
        .addUnless(0, "lift", -room.room->liftOf(object).y);
    if (object.hasPoints()) {
        const auto listOf = [&](const std::vector<Vec>& points) {
            Json list = Json::array();
            for (const Vec point : points)
                list.push(point - object.localBox().origin());
            return list;
        };
        json.add("points", listOf(object.flatPoints()));
        if (object.shape == Shape::Curve)
            json.add("controls", listOf(object.points));
    } else if (object.shape == Shape::Text) {
        json.add("text", object.text.content).add("font", object.text.font).add("fontSize", object.text.pixelSize);
        json.add("color", object.text.color.text()).add("wrap", object.text.wrap);
        const Json& style = object.extras[tiled::notesKey][tiled::keptText];
        json.addUnless({}, "halign", style["halign"]).addUnless({}, "valign", style["valign"]);
        for (const char* flag : {"bold", "italic", "underline", "strikeout"})
            json.addUnless(false, flag, style[flag] == "1");
    } else if (object.shape == Shape::Tile) {
        json.add("tile", tileForGame(room, object.tile));
    }
    return json.add("properties", propertiesForGame(room.propertiesOf(object)));
}

Json layerForGame(const ResolvedRoom& room, const ResolvedLayer& resolved)
{
    const Layer& layer = *resolved.layer;
    const LayerLook& look = resolved.look;
    Json json = Json::object(block).add("id", layer.id.text()).add("name", layer.name).add("kind", layer.kind());
    json.add("class", layer.className)
        .add("visible", look.visible)
        .add("inFront", look.inFront)
        .add("opacity", look.opacity);
    json.add("offsetX", look.offset.x)
        .add("offsetY", look.offset.y)
        .add("parallaxX", look.parallax.x)
        .add("parallaxY", look.parallax.y);
    json.add("tint", look.tint.text()).add("properties", propertiesForGame(layer.properties));
    if (layer.as<TerrainLayer>() || layer.as<DataLayer>() || layer.as<TileLayer>())
        json.add("cellWidth", resolved.cellSize.x).add("cellHeight", resolved.cellSize.y);

    if (layer.as<TerrainLayer>()) {
        addKeys(json, room.terrainKeys().legend, room.terrain, resolved.cells);
    } else if (const auto* data = layer.as<DataLayer>()) {
        addKeys(json, data->legend, data->cells, resolved.cells);
    } else if (const auto* tiles = layer.as<TileLayer>()) {
        addTiles(json, room, *tiles, resolved.cells);
    } else if (const auto* image = layer.as<ImageLayer>()) {
        json.add("image", image->file.empty() ? Json() : Json(image->file))
            .add("transparent", writeColor(image->transparent));
        json.add("repeatX", image->repeatX).add("repeatY", image->repeatY);
    } else if (const auto* objects = layer.as<ObjectLayer>()) {
        Json list = Json::array(block);
        for (const Shared<Object>& object : objects->objects)
            list.push(objectForGame(room, *object));
        json.add("sortByY", objects->sortByY)
            .addUnless({}, "color", writeColor(objects->color))
            .add("objects", std::move(list));
    }
    return json.addUnless(false, "locked", layer.locked);
}

/// Their looks are worked into their layers already.
Json groupsForGame(const Room& room)
{
    Json groups = Json::array(block);
    for (auto layer = room.layers.begin(); layer != room.layers.end(); ++layer) {
        const Layer& group = **layer;
        if (!group.as<GroupLayer>())
            continue;
        Json members = Json::array();
        for (auto member = layer + 1; member != room.layers.end() && (*member)->nesting > group.nesting; ++member) {
            if ((*member)->nesting == group.nesting + 1)
                members.push((*member)->id.text());
        }
        Json json = Json::object().add("id", group.id.text()).add("name", group.name).add("class", group.className);
        json.addUnless(false, "locked", group.locked);
        groups.push(json.add("properties", propertiesForGame(group.properties)).add("members", std::move(members)));
    }
    return groups;
}

} // namespace

Json navmaskRows(const Navmask& mask)
{
    Json rows = Json::array(block);
    for (std::string& row : rowsOf(mask))
        rows.push(std::move(row));
    return rows;
}

Json gridForGame(const Room& room)
{
    const GridStyle& grid = room.grid;
    Json json = Json().addUnless("orthogonal", "orientation", orientationWords.of(grid.orientation));
    if (grid.isRagged())
        json.add("staggerAxis", staggerAxisWords.of(grid.axis))
            .add("staggerIndex", staggerIndexWords.of(grid.index))
            .add("sideLength", grid.isHexagonal() ? grid.sideLength : 0);
    return json;
}

Json heightsForGame(const Room& room)
{
    const Heights& heights = room.heights;
    return heights.cells.empty() ? Json()
                                 : Json::object(block)
                                       .add("step", heights.step)
                                       .add("climb", heights.climb)
                                       .add("cells", numberRows(heights.cells, room.cells(),
                                                                [](std::uint8_t height) { return int{height}; }));
}

Json roomForGame(const ResolvedRoom& room)
{
    const Room& own = *room.room;
    Json layers = Json::array(block);
    for (const ResolvedLayer& layer : room.layers)
        layers.push(layerForGame(room, layer));
    Json json = Json::object(block).add("id", own.id.text()).add("name", own.name).add("class", own.className);
    json.add("variantOf", own.extras[variantOfKey]);
    json.add("width", own.pixelSize().x)
        .add("height", own.pixelSize().y)
        .add("columns", own.size.x)
        .add("rows", own.size.y);
    json.add("tileWidth", own.tileSize.x)
        .add("tileHeight", own.tileSize.y)
        .add("background", writeColor(own.background));
    json.add("properties", propertiesForGame(own.properties)).add("layers", std::move(layers));
    json.addUnless(Json::array(), "groups", groupsForGame(own));
    json.addUnless("right-down", "renderOrder", renderOrderWords.of(own.grid.order))
        .addUnless({}, "grid", gridForGame(own));
    json.addUnless({}, "heights", heightsForGame(own));
    Json walls = Json::array(block);
    room.tileWalls.forEachIn(own.cells(), [&](Point cell, std::uint8_t) {
        walls.push(
            Json().add("column", cell.x).add("row", cell.y).add("shape", terrainShapeWords.of(room.shapeAt(cell))));
    });
    json.addUnless(Json::array(), "tileWalls", std::move(walls));
    Json fences = Json::array(block);
    for (const auto& [from, to] : engines::fencesOf(room))
        fences.push(Json(from).push(to.x).push(to.y));
    json.addUnless(Json::array(), "fences", std::move(fences));
    json.add("victory", victoryWords.of(own.victory));
    json.add("navmask", navmaskRows(Navmask(
                            {std::make_shared<const ResolvedRoom>(room),
                             Rect::at({}, own.grid.isOrthogonal() ? own.pixelSize() : own.geometry().groundSize())},
                            {})));
    return json;
}

} // namespace rw
