#include "exporters/godot/godot_rooms.h"

#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/shapes.h"
#include "core/layout/footprint.h"
#include "core/resolve/tile_collision.h"
#include "exporters/godot/godot_tilesets.h"
#include "exporters/json/json_export.h"

#include <fmt/ranges.h>

#include <numbers>

namespace rw::godot {
namespace {

std::string regionOf(const Box& box)
{
    return fmt::format("Rect2({}, {}, {}, {})", formatNumber(box.x), formatNumber(box.y), formatNumber(box.width),
                       formatNumber(box.height));
}

std::string bytesOf(const std::string& bytes)
{
    return "PackedByteArray(" + inQuotes(QByteArray::fromStdString(bytes).toBase64().toStdString()) + ')';
}

class RoomWriter {
public:
    RoomWriter(const engines::Art& art, const ResolvedRoom& room, const std::map<std::string, std::string>& scenes)
        : m_art(art), m_room(room), m_scenes(scenes)
    {
    }

    std::string write(Warnings& warnings)
    {
        const Room& room = *m_room.room;
        m_file.node("", room.name, "Node2D");
        m_file.set("texture_filter", "1").set("metadata/room_size", vector(room.pixelSize()));
        if (!room.heights.cells.empty()) {
            std::string cells;
            room.heights.cells.forEachRow(room.cells(), [&cells](int, std::span<const std::uint8_t> row) {
                cells.append(row.begin(), row.end());
            });
            m_file.set("metadata/room_heights", bytesOf(cells))
                .set("metadata/room_height_step", std::to_string(room.heights.step))
                .set("metadata/room_columns", std::to_string(room.size.x));
        }
        if (m_room.lift > 0)
            warnings.push_back(
                {fmt::format("Godot draws the cells of '{}' flat; their heights are its metadata", room.name)});
        addMetadata(m_file, room.properties);
        if (room.background) {
            m_file.node(".", "Background", "Polygon2D");
            m_file.set("color", colorOf(*room.background))
                .set("polygon", vectors(Footprint{Rect::at({}, room.pixelSize()), room.geometry()}.outline()));
        }
        const std::string ownNames[] = {"Collision", "Fences", "Navigation"};
        for (const std::string& name : ownNames)
            m_file.reserve(name);
        for (const ResolvedLayer& layer : m_room.layers)
            addLayer(layer, warnings);
        for (const std::string& name : ownNames)
            m_file.release(name);
        addCells(m_art.collisionOf(m_room, false));
        m_file.set("visible", "false").set("position", vector(layerOriginOf(room.geometry())));
        if (m_hasTurnedHexagons)
            warnings.push_back(
                {fmt::format("Godot cannot turn a tile by a sixth, so those of '{}' stand upright", room.name)});
        addFences();
        addNavigation(warnings);
        return m_file.scene();
    }

private:
    void setLook(const ResolvedLayer& layer, Vec offset, double opacity)
    {
        Color tint = layer.look.tint;
        tint.alpha = static_cast<std::uint8_t>(std::lround(tint.alpha * opacity));
        if (offset != Vec())
            m_file.set("position", vector(offset));
        if (tint != white)
            m_file.set("modulate", colorOf(tint));
        if (!layer.look.visible)
            m_file.set("visible", "false");
        if (layer.look.inFront)
            m_file.set("z_index", "1");
        if (layer.look.parallax != Vec(1))
            m_file.set("metadata/parallax", vector(layer.look.parallax));
        addMetadata(m_file, layer.layer->properties);
    }

    void addLayer(const ResolvedLayer& layer, Warnings& warnings)
    {
        const Layer& own = *layer.layer;
        if (own.as<TerrainLayer>() || own.as<TileLayer>()) {
            for (const engines::CellLayer& cells : m_art.layersOf(m_room, layer, warnings)) {
                addCells(cells);
                setLook(layer, cells.offset + layerOriginOf(cells.grid), cells.opacity);
                if (own.as<TerrainLayer>() || layer.look.parallax != Vec(1))
                    m_file.set("collision_enabled", "false");
            }
            return;
        }
        const std::string path = m_file.node(".", own.name, "Node2D");
        setLook(layer, layer.look.offset, layer.look.opacity);
        if (const auto* objects = own.as<ObjectLayer>()) {
            for (const Object* object : engines::inDrawingOrder(*objects, layer.grid))
                addObject(path, *object);
        } else if (const auto* image = own.as<ImageLayer>(); image && !m_art.imageOf(*image).first.empty()) {
            const auto [file, size] = m_art.imageOf(*image);
            const Box whole = toBox(m_room.extent).moved(-layer.look.offset);
            const Box shown =
                whole.intersected({image->repeatX ? whole.x : 0, image->repeatY ? whole.y : 0,
                                   image->repeatX ? whole.width : size.x, image->repeatY ? whole.height : size.y});
            addPicture(path, file, shown.empty() ? Box() : shown);
            m_file.set("position", vector(shown.origin())).set("texture_repeat", "2");
        } else if (const auto* data = own.as<DataLayer>()) {
            Json cells = Json::array(block);
            data->cells.forEachIn(layer.cells, [&](Point cell, std::uint16_t key) {
                cells.push(Json(cell).push(data->legend[key - 1]));
            });
            m_file.set("metadata/cell_size", wholeVector(layer.cellSize)).set("metadata/cells", variantOf(cells));
        }
    }

    void addCells(const engines::CellLayer& layer)
    {
        std::string bytes(2, '\0');
        bool overlaps = !layer.grid.style.isOrthogonal();
        CellSet::rectangle(layer.cells.area).forEach([&](Point at) {
            const engines::Cell& cell = layer.cells[at];
            if (cell.sheet < 0)
                return;
            const engines::Sheet& sheet = m_art.sheets()[cell.sheet];
            overlaps = overlaps || sheet.grid.cellSize != layer.cellSize || sheet.offset != Point();
            m_hasTurnedHexagons =
                m_hasTurnedHexagons || (layer.grid.style.isHexagonal() && hexagonTurnOf(cell.flips) % 3 != 0);
            for (const int number :
                 {at.x, at.y, cell.sheet, cell.cell.x, cell.cell.y,
                  alternativeOf(sheet, flipsOn(layer.grid, cell.flips), layer.grid.boxOf({}).size())})
                bytes.append({static_cast<char>(number), static_cast<char>(number >> 8)});
        });
        m_file.node(".", layer.name, "TileMapLayer");
        m_file.set("tile_map_data", bytesOf(bytes))
            .set("tile_set", m_file.external("TileSet", tilesetFileOf(layer.grid)));
        // Otherwise Godot draws them a block at a time, and by columns.
        if (overlaps)
            m_file.set("y_sort_enabled", "true");
    }

    void addPicture(const std::string& parent, const std::string& file, const Box& region)
    {
        m_file.node(parent, "Picture", "Sprite2D");
        m_file.set("texture", m_file.external("Texture2D", file))
            .set("centered", "false")
            .set("region_enabled", "true")
            .set("region_rect", regionOf(region));
    }

    void addTile(const std::string& path, const Object& object, const engines::Cell& cell)
    {
        const engines::Sheet& sheet = m_art.sheets()[cell.sheet];
        const Vec natural(sheet.grid.cellSize);
        const Box box = object.localBox().moved(Vec(sheet.offset) * object.size / natural);
        const auto place = [&](Vec point) {
            return box.origin() + flippedIn(point / natural, Vec(1), cell.flips) * box.size();
        };
        addPicture(path, sheet.file, toBox(sheet.grid.regionOf(cell.cell)));
        const Vec across = place({1, 0}) - place({});
        const Vec down = place({0, 1}) - place({});
        m_file.set("transform", fmt::format("Transform2D({}, {}, {}, {}, {}, {})", across.x, across.y, down.x, down.y,
                                            place({}).x, place({}).y));
        if (const double opacity = tiled::opacityOf(object); opacity != 1)
            m_file.set("modulate", fmt::format("Color(1, 1, 1, {})", opacity));
        const auto tile = sheet.tiles.find({cell.cell.y, cell.cell.x});
        if (tile == sheet.tiles.end() || tile->second.details.shapes.empty())
            return;
        const std::string body = m_file.node(path, "Body", "StaticBody2D");
        for (const Object& shape : tile->second.details.shapes) {
            std::vector<Vec> polygon = polygonOf(shape);
            std::ranges::transform(polygon, polygon.begin(), place);
            addPolygon(body, polygon);
        }
    }

    void addPolygon(const std::string& parent, const std::vector<Vec>& polygon)
    {
        if (polygon.empty())
            return;
        m_file.node(parent, "Shape", "CollisionPolygon2D");
        m_file.set("polygon", vectors(polygon));
    }

    void addObject(const std::string& layer, const Object& object)
    {
        const std::string& className = m_room.classOf(object);
        const auto scene = m_scenes.find(className);
        Object local = object;
        std::tie(local.position, local.rotation) = std::pair(Vec(), 0.0);
        const std::vector<Vec> polygon = object.hasPicture() ? std::vector<Vec>() : polygonOf(local);
        const std::string type = scene != m_scenes.end() ? m_file.external("PackedScene", scene->second)
                                 : !polygon.empty()      ? "Area2D"
                                 : object.isLine()       ? "Path2D"
                                 : object.hasPicture()   ? "Node2D"
                                                         : "Marker2D";
        const std::string path =
            m_file.node(layer, !object.name.empty() || className.empty() ? object.label() : className, type, className);
        m_file.set("position", vector(object.position));
        if (object.rotation != 0)
            m_file.set("rotation", real(object.rotation * std::numbers::pi / 180));
        if (!object.visible)
            m_file.set("visible", "false");
        addMetadata(m_file, m_room.propertiesOf(object));
        m_file.set("metadata/object_id", inQuotes(object.id.text()))
            .set("metadata/object_class", inQuotes(className))
            .set("metadata/object_box", regionOf(object.slant == 0 ? object.localBox() : boundsOf(local.outline())));
        if (object.hasPoints())
            m_file.set("metadata/object_points", vectors(local.outline()));
        if (scene != m_scenes.end())
            return;

        if (object.isLine()) {
            // Each point has a control before it and one after.
            std::vector<Vec> points;
            for (const Vec point : local.outline())
                points.insert(points.end(), {Vec(), Vec(), point});
            m_file.set("curve", m_file.internal("Curve2D", fmt::format("_data = {{\"points\": {}}}\npoint_count = {}\n",
                                                                       vectors(points), points.size() / 3)));
        } else if (const engines::Cell cell = object.shape == Shape::Tile ? m_art.find(object.tile) : engines::Cell();
                   cell.sheet >= 0 && !object.localBox().empty()) {
            addTile(path, object, cell);
        } else if (const Box box = object.localBox(); object.shape == Shape::Text) {
            m_file.node(path, "Text", "Label");
            m_file.set("offset_left", real(box.x))
                .set("offset_top", real(box.y))
                .set("offset_right", real(box.right()))
                .set("offset_bottom", real(box.bottom()));
            m_file.set("theme_override_colors/font_color", colorOf(object.text.color))
                .set("theme_override_font_sizes/font_size", std::to_string(object.text.pixelSize));
            m_file.set("text", inQuotes(object.text.content)).set("autowrap_mode", object.text.wrap ? "2" : "0");
        }
        addPolygon(path, polygon);
    }

    void addFences()
    {
        std::vector<Vec> ends;
        for (const auto& [from, to] : engines::fencesOf(m_room))
            ends.insert(ends.end(), {from, to});
        if (ends.empty())
            return;
        m_file.node(m_file.node(".", "Fences", "StaticBody2D"), "Shape", "CollisionShape2D");
        m_file.set("shape", m_file.internal("ConcavePolygonShape2D", "segments = " + vectors(ends) + '\n'));
    }

    /// A polygon for each open cell. Paths cross only a whole shared edge, so a corner in the middle of one closes it.
    void addNavigation(Warnings& warnings)
    {
        constexpr int mostCells = 512 * 512;
        const Room& room = *m_room.room;
        if (room.size.x * room.size.y > mostCells)
            return warnings.push_back(
                {fmt::format("'{}' is too large for a navigation region; bake one in Godot", room.name)});
        std::vector<Vec> vertices;
        std::map<std::pair<double, double>, std::size_t> numbers;
        std::vector<std::string> polygons;
        const Array2D<std::uint8_t> barriers = engines::barriersOf(m_room);
        CellSet::rectangle(room.cells()).forEach([&](Point cell) {
            if (fillsSide(m_room.shapeAt(cell), Side::Bottom))
                return;
            std::vector<Vec> outline = room.geometry().outlineOf(cell);
            // Of two cells that share a side, it is among the first half for just one.
            for (int side = room.geometry().sideCount() / 2; side-- > 0;) {
                if ((barriers[cell] >> side & 1) != 0)
                    outline.insert(outline.begin() + side + 1, (outline[side] + outline[side + 1]) / 2.0);
            }
            std::vector<std::size_t> corners;
            for (const Vec point : outline) {
                const auto [known, isNew] = numbers.try_emplace({point.x, point.y}, vertices.size());
                if (isNew)
                    vertices.push_back(point);
                corners.push_back(known->second);
            }
            polygons.push_back(fmt::format("PackedInt32Array({})", fmt::join(corners, ", ")));
        });
        m_file.node(".", "Navigation", "NavigationRegion2D");
        m_file.set("navigation_polygon",
                   m_file.internal("NavigationPolygon",
                                   fmt::format("vertices = {}\npolygons = Array[PackedInt32Array]([{}])\n",
                                               vectors(vertices), fmt::join(polygons, ", "))));
        // Otherwise Godot joins rooms through the thin walls between them.
        m_file.set("use_edge_connections", "false");
    }

    const engines::Art& m_art;
    const ResolvedRoom& m_room;
    const std::map<std::string, std::string>& m_scenes;
    File m_file;
    bool m_hasTurnedHexagons = false;
};

} // namespace

void addMetadata(File& file, const Properties& properties)
{
    std::vector<std::string> all;
    for (const Property& property : properties) {
        const std::string value = variantOf(property.value, property.type);
        all.push_back(inQuotes(property.name) + ": " + value);
        if (isIdentifier(property.name) && property.name != "properties" && !property.value.isNull())
            file.set("metadata/" + property.name, value);
    }
    if (!all.empty())
        file.set("metadata/properties", fmt::format("{{{}}}", fmt::join(all, ", ")));
}

std::string roomText(const engines::Art& art, const ResolvedRoom& room,
                     const std::map<std::string, std::string>& scenes, Warnings& warnings)
{
    return RoomWriter(art, room, scenes).write(warnings);
}

} // namespace rw::godot
