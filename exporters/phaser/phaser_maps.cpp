#include "exporters/phaser/phaser_maps.h"

#include "core/foreign/file_properties.h"
#include "core/foreign/tiled_conventions.h"
#include "core/model/names.h"
#include "exporters/json/json_export.h"

namespace rw::phaser {
namespace {

using engines::Cell;
using engines::Sheet;

Json propertiesOf(const Properties& properties)
{
    Json list = Json::array();
    for (const Property& property : properties) {
        const bool isPlain = property.type == "bool" || property.type == "int" || property.type == "float";
        if (!property.value.isNull())
            list.push(Json()
                          .add("name", property.name)
                          .add("type", isPlain                     ? property.type
                                       : property.value.isString() ? "string"
                                                                   : "class")
                          .add("value", withExportedPaths(property.value)));
    }
    return list;
}

Json shapeOf(const Object& object, int number)
{
    const Box box = object.localBox();
    const bool isTile = object.shape == Shape::Tile;
    const Vec corner = object.toRoom(object.hasBox() ? Vec(box.x, isTile ? box.bottom() : box.y) : Vec());
    Json json = Json()
                    .add("id", number)
                    .add("name", object.name)
                    .add("type", object.className)
                    .add("x", corner.x)
                    .add("y", corner.y);
    json.add("width", object.hasBox() ? box.width : 0)
        .add("height", object.hasBox() ? box.height : 0)
        .add("rotation", object.rotation)
        .add("visible", object.visible);
    // Phaser knows no capsules or curves.
    if (object.hasPoints() || object.shape == Shape::Capsule || (object.slant != 0 && object.hasBox())) {
        Json points = Json::array();
        for (const Vec point : object.outline()) {
            const Vec own = slanted(object.toLocal(point) - (object.hasBox() ? box.origin() : Vec()), object.slant);
            points.push(Json().add("x", own.x).add("y", own.y));
        }
        json.add(object.isLine() ? "polyline" : "polygon", std::move(points));
    } else if (object.shape == Shape::Text) {
        json.add("text", Json()
                             .add("text", object.text.content)
                             .addUnless("", "fontfamily", object.text.font)
                             .add("pixelsize", object.text.pixelSize)
                             .add("color", tiled::colorText(object.text.color))
                             .add("wrap", object.text.wrap));
    }
    return json.addUnless(false, "point", object.shape == Shape::Point)
        .addUnless(false, "ellipse", object.shape == Shape::Ellipse && object.slant == 0);
}

class MapWriter {
public:
    MapWriter(const engines::Art& art, const ResolvedRoom& room) : m_art(art), m_room(room) {}

    Json write(const std::map<std::string, std::string>& imageKeys, Warnings& warnings)
    {
        m_names = {"Collision", "Fences"};
        for (const ResolvedLayer& layer : m_room.layers) {
            if (layer.layer->as<TerrainLayer>() || layer.layer->as<TileLayer>()) {
                for (const engines::CellLayer& cells : m_art.layersOf(m_room, layer, warnings))
                    addCells(headOf(layer, "tilelayer", cells.name, cells.offset, cells.opacity, cells.cellSize),
                             cells);
            } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
                addObjects(headOf(layer, "objectgroup"), *objects);
            } else if (const auto* image = layer.layer->as<ImageLayer>();
                       image && !m_art.imageOf(*image).first.empty()) {
                m_layers.push(headOf(layer, "imagelayer", layer.layer->name, layer.look.offset, layer.look.opacity,
                                     m_room.room->tileSize,
                                     {{"key", "text", imageKeys.at(m_art.imageOf(*image).first)},
                                      {"repeatX", "bool", image->repeatX},
                                      {"repeatY", "bool", image->repeatY}})
                                  .add("image", m_art.imageOf(*image).first));
            } else if (layer.layer->as<DataLayer>()) {
                warnings.push_back({fmt::format(
                    "Phaser's maps have no place for the data layer '{}'; the json export has it", layer.layer->name)});
            }
        }
        addCells(Json::object(block)
                     .add("name", "Collision")
                     .add("type", "tilelayer")
                     .add("visible", false)
                     .add("opacity", 0),
                 m_art.collisionOf(m_room, true));
        addFences();

        const Room& room = *m_room.room;
        Properties properties = room.properties;
        if (room.background)
            properties.push_back({"roomwright:background", "text", room.background->text()});
        properties.push_back({"roomwright:heights", "json", heightsForGame(room)});
        Json map = Json::object(block)
                       .add("type", "map")
                       .add("version", "1.10")
                       .add("orientation", orientationWords.of(room.grid.orientation))
                       .add("renderorder", renderOrderWords.of(room.grid.order));
        if (room.grid.isRagged())
            map.add("staggeraxis", staggerAxisWords.of(room.grid.axis))
                .add("staggerindex", staggerIndexWords.of(room.grid.index))
                .add("hexsidelength", gridForGame(room)["sideLength"]);
        map.add("infinite", false)
            .add("width", room.size.x)
            .add("height", room.size.y)
            .add("tilewidth", room.tileSize.x)
            .add("tileheight", room.tileSize.y);
        return map.add("properties", propertiesOf(properties))
            .add("tilesets", std::move(m_tilesets))
            .add("layers", std::move(m_layers));
    }

private:
    /// What Phaser's loader leaves out is in properties, for roomwright.js.
    Json headOf(const ResolvedLayer& layer, const char* type, const std::string& name, Vec offset, double opacity,
                Size cell, Properties more = {})
    {
        const LayerLook& look = layer.look;
        Properties properties = layer.layer->properties;
        more.insert(more.end(), {{"order", "int", m_layers.items().size()},
                                 {"parallax", "point", look.parallax == Vec(1) ? Json() : look.parallax},
                                 {"tint", "text", look.tint == white ? Json() : look.tint.text()},
                                 {"inFront", "bool", look.inFront ? Json(true) : Json()},
                                 {"cell", "point", cell == m_room.room->tileSize ? Json() : cell}});
        for (const Property& property : more)
            properties.emplace_back(property).name.insert(0, "roomwright:");
        // Phaser finds layers by their names.
        Json head =
            Json::object(block)
                .add("name", unusedName(name, [this](const std::string& each) { return !m_names.insert(each).second; }))
                .add("type", type)
                .addUnless("", "class", layer.layer->className);
        return head.add("visible", look.visible)
            .add("opacity", opacity)
            .add("offsetx", offset.x)
            .add("offsety", offset.y)
            .add("properties", propertiesOf(properties));
    }
    Json headOf(const ResolvedLayer& layer, const char* type)
    {
        return headOf(layer, type, layer.layer->name, layer.look.offset, layer.look.opacity, m_room.room->tileSize);
    }

    std::uint32_t gidOf(const Cell& cell, Size cellSize)
    {
        if (cell.sheet < 0)
            return 0;
        const Sheet& sheet = m_art.sheets()[cell.sheet];
        const auto [first, isNew] = m_firstGids.try_emplace(cell.sheet, m_nextGid);
        if (isNew)
            addTileset(sheet, cellSize);
        return (first->second + cell.cell.y * sheet.count().x + cell.cell.x) | tiled::flagsOf(cell.flips & ~turnThird);
    }

    void addTileset(const Sheet& sheet, Size cellSize)
    {
        const Size count = sheet.count();
        const Size size = sheet.grid.cellSize;
        Json tiles = Json::array(block);
        for (const auto& [key, tile] : sheet.tiles) {
            Json frames = Json::array();
            for (const auto& [cell, time] : tile.frames)
                frames.push(Json().add("tileid", cell.y * count.x + cell.x).add("duration", time));
            Json shapes = Json::array();
            for (const Object& shape : tile.details.shapes)
                shapes.push(shapeOf(shape, static_cast<int>(shapes.items().size()) + 1));
            if (const std::vector<Vec> outline = sheet.wallOf(tile); !outline.empty())
                shapes.push(shapeOf({.shape = Shape::Polygon, .points = outline}, 1));
            Properties properties = tile.details.properties;
            if (!tile.details.terrain.empty() && !findProperty(properties, "terrain"))
                properties.push_back({"terrain", "text", tile.details.terrain});
            Json json = Json()
                            .add("id", key.first * count.x + key.second)
                            .addUnless("", "type", tile.details.className)
                            .addUnless(Json::array(), "properties", propertiesOf(properties));
            json.addUnless(Json::array(), "animation", std::move(frames));
            tiles.push(shapes.empty() ? json
                                      : json.add("objectgroup",
                                                 Json().add("type", "objectgroup").add("objects", std::move(shapes))));
        }
        Json json = Json::object(block)
                        .add("firstgid", m_nextGid)
                        .add("name", sheet.name)
                        .add("image", sheet.file)
                        .add("imagewidth", sheet.imageSize.x)
                        .add("imageheight", sheet.imageSize.y);
        json.add("tilewidth", size.x)
            .add("tileheight", size.y)
            .add("margin", sheet.grid.margin)
            .add("spacing", sheet.grid.spacing)
            .add("columns", count.x)
            .add("tilecount", count.x * count.y);
        // Phaser hangs a tile from the top of its cell, and takes its offset away, where Tiled stands it and adds that.
        if (const Point offset = Point(0, size.y - cellSize.y) - sheet.offset; offset != Point())
            json.add("tileoffset", Json().add("x", offset.x).add("y", offset.y));
        m_tilesets.push(json.add("tiles", std::move(tiles)));
        m_nextGid += count.x * count.y;
    }

    void addCells(Json head, const engines::CellLayer& layer)
    {
        const Size size = layer.cells.area.size();
        std::string data = "[";
        // Phaser does not know how hexagons are turned.
        Json turns = Json::array();
        for (int index = 0; Cell cell : layer.cells.cells) {
            if (layer.grid.style.isHexagonal() && hexagonTurnOf(cell.flips) != 0) {
                turns.push(Point(index, 60 * hexagonTurnOf(cell.flips)));
                cell.flips &= flipHorizontal | flipVertical;
            }
            data.append(std::to_string(gidOf(cell, layer.cellSize))) += ',';
            ++index;
        }
        head.addUnless(Json::array(), "turns", std::move(turns));
        data.back() = ']';
        m_layers.push(head.add("x", 0)
                          .add("y", 0)
                          .add("width", size.x)
                          .add("height", size.y)
                          .add("data", Json::verbatim(std::move(data))));
    }

    void addObjects(Json head, const ObjectLayer& layer)
    {
        Json objects = Json::array(block);
        for (const Object* object : engines::inDrawingOrder(layer, m_room.room->geometry())) {
            Properties properties = m_room.propertiesOf(*object);
            properties.push_back({"roomwright:id", "text", object->id.text()});
            Object lifted = *object;
            lifted.position += m_room.room->liftOf(*object);
            Json json = shapeOf(lifted, ++m_lastObject).set("type", m_room.classOf(*object));
            if (const Cell cell = object->shape == Shape::Tile ? m_art.find(object->tile) : Cell(); cell.sheet >= 0) {
                const Sheet& sheet = m_art.sheets()[cell.sheet];
                json.add("gid", gidOf(cell, m_room.room->tileSize));
                properties.push_back(
                    {"roomwright:offset", "point",
                     sheet.offset == Point() ? Json() : Vec(sheet.offset) * object->size / Vec(sheet.grid.cellSize)});
            }
            objects.push(json.add("properties", propertiesOf(properties)));
        }
        m_layers.push(head.add("objects", std::move(objects)));
    }

    void addFences()
    {
        Json objects = Json::array(block);
        for (const auto& [from, to] : engines::fencesOf(m_room)) {
            const Vec across = from.x == to.x ? Vec(1, 0) : Vec(0, 1);
            objects.push(shapeOf(m_room.room->grid.isOrthogonal() ? Object{.className = "fence",
                                                                           .position = Vec(from) - across,
                                                                           .size = Vec(to - from) + 2.0 * across}
                                                                  : Object{.className = "fence",
                                                                           .shape = Shape::Polyline,
                                                                           .position = from,
                                                                           .points = {{}, to - from}},
                                 ++m_lastObject));
        }
        if (!objects.empty())
            m_layers.push(Json::object(block)
                              .add("name", "Fences")
                              .add("type", "objectgroup")
                              .add("visible", false)
                              .add("opacity", 1)
                              .add("objects", std::move(objects)));
    }

    const engines::Art& m_art;
    const ResolvedRoom& m_room;
    Json m_layers = Json::array(block);
    Json m_tilesets = Json::array(block);
    std::set<std::string> m_names;
    std::map<int, std::uint32_t> m_firstGids;
    std::uint32_t m_nextGid = 1;
    int m_lastObject = 0;
};

} // namespace

Json mapOf(const engines::Art& art, const ResolvedRoom& room, const std::map<std::string, std::string>& imageKeys,
           Warnings& warnings)
{
    return MapWriter(art, room).write(imageKeys, warnings);
}

} // namespace rw::phaser
