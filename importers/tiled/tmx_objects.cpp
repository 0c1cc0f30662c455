#include "core/base/limits.h"
#include "core/edit/template_edits.h"
#include "core/foreign/tiled_conventions.h"
#include "core/model/names.h"
#include "importers/tiled/tmx_map.h"
#include "importers/tiled/tmx_properties.h"

namespace rw::tiled {
namespace {

std::vector<Vec> readPoints(XmlFile& file, pugi::xml_node element)
{
    std::vector<Vec> points;
    for (const std::string_view pair : split(element.attribute("points").value(), ' ')) {
        if (pair.empty())
            continue;
        const std::vector<std::string_view> parts = split(pair, ',');
        const std::optional<double> x = parseNumber(parts.front());
        const std::optional<double> y = parseNumber(parts.back());
        if (parts.size() == 2 && x && y && std::max(std::abs(*x), std::abs(*y)) <= limits::coordinate)
            points.emplace_back(*x, *y);
        else
            file.reject(element, fmt::format("'{}' is not a point such as 16,-8", pair));
    }
    return points;
}

void readTile(MapReading& map, XmlFields& fields, const GidTable& gids, Object& object)
{
    const auto gid = static_cast<std::uint32_t>(fields.whole("gid", 0, std::numeric_limits<std::uint32_t>::max()));
    const std::optional<Tile> tile = gids.tile(gid & ~flagsOf(turnThird));
    const Tileset* tileset = tile ? map.job.project().tileset(tile->tileset) : nullptr;
    object.shape = tile ? Shape::Tile : Shape::Rectangle;
    object.tile = tile.value_or(Tile{});
    object.pivot = objectAnchor(tileset);
    if (!tile)
        return map.warnOfMany(map.file.root(), "objects whose tile no tileset has became rectangles");
    const Size natural = tileset->pictureOf(tile->key).value_or(TilePicture{}).region.size();
    object.size = {object.size.x == 0 ? natural.x : object.size.x, object.size.y == 0 ? natural.y : object.size.y};
}

/// Returns the notes of a <text> element.
Json readShape(XmlFields& fields, Object& object)
{
    constexpr std::pair<const char*, Shape> elements[] = {{"point", Shape::Point},       {"ellipse", Shape::Ellipse},
                                                          {"capsule", Shape::Capsule},   {"polygon", Shape::Polygon},
                                                          {"polyline", Shape::Polyline}, {"text", Shape::Text}};
    for (const auto& [name, shape] : elements) {
        const pugi::xml_node element = fields.child(name);
        if (!element)
            continue;
        object.shape = shape;
        object.tile = {};
        object.text = {};
        object.points = readPoints(fields.file(), element);
        if (shape != Shape::Text)
            return {};
        XmlFields text(fields.file(), element);
        object.text = {element.text().get(), text.text("fontfamily"),
                       text.integer("pixelsize", {1, limits::imageSide}, 16), text.color("color").value_or(Color{}),
                       text.flag("wrap", false)};
        return text.notes();
    }
    return {};
}

/// Lays what the element says over `object`, which is blank or a template.
Object readObject(MapReading& map, XmlFields& fields, const GidTable& gids, Object object)
{
    object.name = fields.text("name", object.name);
    object.className = fields.className(object.className);
    object.position = Vec(fields.number("x", 0), fields.number("y", 0)) - map.origin();
    object.size = {fields.number("width", object.size.x), fields.number("height", object.size.y)};
    object.rotation = fields.number("rotation", object.rotation);
    object.visible = fields.flag("visible", object.visible);
    object.properties = readProperties(fields, map.room.id, std::move(object.properties));
    Json textNotes = readShape(fields, object);
    if (fields.has("gid")) {
        object.points.clear();
        object.text = {};
        readTile(map, fields, gids, object);
    }
    object.extras =
        extrasWith(fields.notes().addUnless({}, keptText, std::move(textNotes)).addMissing(object.extras[notesKey]));
    return object;
}

Object readTemplate(MapReading& map, pugi::xml_node instance, const std::string& written)
{
    const Path path = followPath(map.file.path(), written);
    for (const auto& [name, source] : map.job.project().settings->templates) {
        if (map.job.game && linkOf(source)["file"].text() == map.job.game->keyOf(path))
            return instanceOfTemplate(name, source);
    }
    Result<std::string> text = map.job.read(path);
    if (!isFile(path))
        map.job.warn(map.file.at(
            instance, fmt::format("the template '{}' is missing; its objects lack what it gave them", written)));
    else if (!text)
        map.file.reject(text.error());
    if (!text)
        return {};
    XmlFile file(path, std::move(*text));
    Object object = readTemplateFile(map, file);
    if (const Result<> status = file.status(); !status)
        map.file.reject(status.error());
    return object;
}

} // namespace

Object readCollisionShape(XmlFile& file, pugi::xml_node element)
{
    XmlFields fields(file, element);
    Object shape{.name = fields.text("name"),
                 .className = fields.className(),
                 .position = {fields.number("x", 0), fields.number("y", 0)},
                 .size = {fields.number("width", 0), fields.number("height", 0)},
                 .rotation = fields.number("rotation", 0),
                 .visible = fields.flag("visible", true),
                 .properties = readProperties(fields, {})};
    Json textNotes = readShape(fields, shape);
    shape.extras = extrasWith(fields.notes().addUnless({}, keptText, std::move(textNotes)));
    return shape;
}

Object readTemplateFile(MapReading& map, XmlFile& file)
{
    file.expectRoot("template");
    addNamedFiles(map.job, file);
    XmlFields root(file, file.root());
    const GidTable gids = map.tilesets.readAll(root, map.room.tileSize);
    XmlFields fields(file, root.child("object"));
    fields.ignore({"id"});
    Object object = readObject(map, fields, gids, {});
    if (!map.job.game || file.failed())
        return object;

    Settings settings = *map.job.project().settings;
    const std::string stem = file.path().stem().string();
    const Json link = map.job.linkTo(file.path(), stem);
    const std::string name = unusedName(usableName(stem), [&](const std::string& other) {
        return settings.templates.contains(other) && linkOf(settings.templates[other]) != link;
    });
    object.position = {};
    object.extras.set(linkKeyName, link);
    settings.templates[name] = object;
    map.job.project() = map.job.project().with(std::move(settings));
    return instanceOfTemplate(name, object);
}

PersistentList<Shared<Object>> readObjects(MapReading& map, XmlFields& layer)
{
    std::vector<Shared<Object>> objects;
    std::map<std::string, Object> templates{{"", Object{}}};
    for (const pugi::xml_node element : layer.children("object")) {
        if (map.file.failed())
            break;
        XmlFields fields(map.file, element);
        const std::string written = fields.text("template");
        if (!templates.contains(written))
            templates[written] = readTemplate(map, element, written);
        if (!written.empty() && !map.job.game)
            map.warnOfMany(element, "instances of templates became plain objects");

        const long long number = parseInteger(element.attribute("id").value()).value_or(0);
        Id id = objectId(map.room.id, number);
        const bool repeated = number > 0 && map.usedIds.contains(id);
        if (repeated)
            map.warnOfMany(element, "objects had the same id as another, and were given ids of their own; a reference "
                                    "to such an id leads to the first");
        if (repeated || number <= 0) {
            fields.ignore({"id"});
            id = unnumberedObjectId(map.room.id, map.usedIds.size());
        }
        map.usedIds.insert(id);
        Object object = readObject(map, fields, map.gids, templates[written]);
        object.id = id;
        const Tileset* tileset = map.job.project().tileset(object.tile.tileset);
        objects.emplace_back(fromMapSpace(std::move(object), map.room.geometry(), tileset));
    }
    return PersistentList(std::move(objects));
}

} // namespace rw::tiled
