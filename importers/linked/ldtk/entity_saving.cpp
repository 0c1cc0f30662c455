#include "core/base/text.h"
#include "core/json/json_fields.h"
#include "importers/linked/ldtk/ldtk_saver.h"
#include "importers/linked/patching/list_alignment.h"

/// Entities, and the values of fields.
namespace rw::linked {
namespace {

Json editorValue(const char* kind, Json value)
{
    return Json().add("id", kind).add("params", Json::array().push(std::move(value)));
}

/// As `__value` has it. A point has been made a cell already.
Json gameValueOf(const LdtkSaver& saver, const LdtkSaver::Side& side, const std::string& type, const Json& value)
{
    if (const std::optional<Id> id = Id::parse(value.text()); type == "object")
        return id && side.references.contains(*id) ? side.references.at(*id) : Json();
    if (const std::optional<Color> color = Color::parse(value.text()); type == "color")
        return color ? Json(ldtkColor(*color)) : Json();
    if (const std::optional<Vec> cell = toVec(value); type == "point")
        return cell ? Json().add("cx", cell->x).add("cy", cell->y) : Json();
    if (type == "Tile" && value.isObject())
        return Json()
            .add("tilesetUid", value["tilesetUid"])
            .add("x", value["x"])
            .add("y", value["y"])
            .add("w", value["w"])
            .add("h", value["h"]);
    if (type == "file" && value.text().starts_with(gameAssetsFolder))
        return saver.save.pathBetween(saver.file, gameFileOfAsset(value.text()));
    if (type == "int" || type == "float")
        return !value.number() ? Json() : type == "int" ? Json(std::llround(*value.number())) : value;
    return type == "bool" ? Json(value.isTrue()) : value.isNull() ? value : Json(value.text());
}

Json defaultGameValueOf(const Json& definition, const std::string& type)
{
    const std::span<const Json> usual = definition["defaultOverride"]["params"].items();
    if (type == "color")
        return fmt::format("#{:06X}", usual.empty() ? 0 : usual[0].integer().value_or(0) & 0xffffff);
    if (!usual.empty() && type != "Tile")
        return usual[0];
    return type == "bool"                                                            ? Json(false)
           : (type == "int" || type == "float") && !definition["canBeNull"].isTrue() ? Json(0)
                                                                                     : Json();
}

/// The definition of the enum's value that a field has first; null if there is none.
const Json& firstOptionOf(const Json& defs, const Json& definition, const Json& value)
{
    return itemWith(ldtk::enumOf(defs, definition)["values"], "id",
                    value.isArray() && !value.empty() ? value.items().front() : value);
}

} // namespace

Json LdtkSaver::editorValueOf(const Side& side, const std::string& type, const Json& value) const
{
    const Json own = gameValueOf(*this, side, type, value);
    if (own.isNull())
        return {};
    if (type == "color")
        return editorValue("V_Int", std::stoi(own.text().substr(1), nullptr, 16));
    if (type == "int" || type == "float" || type == "bool")
        return editorValue(type == "int" ? "V_Int" : type == "float" ? "V_Float" : "V_Bool", own);
    if (own.isObject())
        return editorValue("V_String", type == "object"  ? own["entityIid"].text()
                                       : type == "point" ? own["cx"].text() + ',' + own["cy"].text()
                                                         : fmt::format("{},{},{},{}", own["x"].text(), own["y"].text(),
                                                                       own["w"].text(), own["h"].text()));
    // LDtk escapes these once more than JSON needs.
    std::string text;
    for (const char character : own.text())
        text += character == '\\' ? R"(\\)" : character == '\n' ? R"(\n)" : std::string(1, character);
    return editorValue("V_String", text);
}

Json LdtkSaver::describeFields(const Side& side, const Json& definitions, const Properties& properties, Vec origin,
                               int gridSize) const
{
    Json fields = Json::array();
    for (const Json& definition : definitions.items()) {
        const std::string type = ldtk::ourType(ldtk::itemTypeOf(definition["__type"].text()));
        const Property* own = findProperty(properties, definition["identifier"].text());
        const bool isList = definition["isArray"].isTrue();
        Json values = Json::array();
        Json edited = Json::array();
        for (Json item : !own ? std::span<const Json>() : isList ? own->value.items() : std::span(&own->value, 1)) {
            if (const std::optional<Vec> point = type == "point" ? toVec(item) : std::nullopt)
                item = floored((*point + origin) / Vec(gridSize));
            const Json value = gameValueOf(*this, side, type, item);
            // LDtk drops a reference to what is gone.
            if (value.isNull() && (!isList || (type == "object" && !item.isNull())))
                continue;
            values.push(value.isNull() ? defaultGameValueOf(definition, type) : value);
            edited.push(editorValueOf(side, type, item));
        }
        const Json value = isList           ? values
                           : values.empty() ? defaultGameValueOf(definition, type)
                                            : values.items().front();
        const std::string& mode = definition["editorDisplayMode"].text();
        const Json& tile = type == "Tile" ? (isList && !value.empty() ? value.items().front() : value)
                                          : firstOptionOf(side.defs, definition, value)["tileRect"];
        Json field = Json()
                         .add("__identifier", definition["identifier"])
                         .add("__type", definition["__type"])
                         .add("__value", value);
        field.add("__tile", tile.isObject() && (mode == "EntityTile" || mode == "LevelTile") ? tile : Json());
        fields.push(field.add("defUid", definition["uid"]).add("realEditorValues", std::move(edited)));
    }
    return fields;
}

std::string LdtkSaver::entityIidOf(const Object& object) const
{
    const std::string& read = object.extras["iid"].text();
    return !read.empty() && ldtk::objectId(file, read, true) == object.id ? read : ldtk::iidOf(object.id);
}

Json LdtkSaver::describeEntity(const Side& side, const Room& room, const LdtkLayer& layer, const Object& object) const
{
    const Json& definition = itemWith(side.defs["entities"], "identifier", object.className);
    const int gridSize = static_cast<int>(
        std::max<long long>(itemWith(side.defs["layers"], "uid", layer.uid())["gridSize"].integer().value_or(1), 1));
    const Point position = rounded(object.position);
    Json fields = describeFields(side, definition["fieldDefs"], object.properties, object.position, gridSize);
    Json tile;
    Json color;
    for (std::size_t index = 0; index < fields.items().size(); ++index) {
        const Json& field = fields.items()[index];
        const Json& kind = definition["fieldDefs"].items()[index];
        tile = tile.isNull() ? field["__tile"] : tile;
        const std::optional<long long> ofOption = firstOptionOf(side.defs, kind, field["__value"])["color"].integer();
        if (kind["useForSmartColor"].isTrue() && color.isNull())
            color = ofOption                     ? Json(fmt::format("#{:06X}", *ofOption & 0xffffff))
                    : field["__type"] == "Color" ? field["__value"]
                                                 : Json();
    }
    // A point on the far edge of a cell belongs to that cell.
    const Point inCell = position - Point(object.pivot.x == 1 ? 1 : 0, object.pivot.y == 1 ? 1 : 0);
    Json json = Json()
                    .add(identityKey, object.id.text())
                    .add("__identifier", object.className)
                    .add("__grid", inCell / gridSize)
                    .add("__pivot", object.pivot);
    json.add("__tags", definition["tags"].isArray() ? definition["tags"] : Json::array())
        .add("__tile", tile.isNull() ? definition["tileRect"] : tile);
    json.add("__smartColor", color.isNull() ? definition["color"] : color).add("iid", entityIidOf(object));
    json.add("width", rounded(object.size).x)
        .add("height", rounded(object.size).y)
        .add("defUid", definition["uid"])
        .add("px", position)
        .add("fieldInstances", std::move(fields));
    const auto placing = side.placings.find(linkOf(room)["part"].text());
    if (placing != side.placings.end() && !placing->second["isLinear"].isTrue() && isAtLeast("1.3.4")) {
        const Point inWorld = position + rounded(toVec(placing->second["at"]).value_or(Vec{}));
        json.add("__worldX", inWorld.x).add("__worldY", inWorld.y);
    }
    return json;
}

} // namespace rw::linked
