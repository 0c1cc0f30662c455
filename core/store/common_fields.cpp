#include "core/store/common_fields.h"
#include "core/store/cell_rows.h"

namespace rw {
namespace {

/// The type that a bare value is read as. It goes by the number and not its spelling, so that `3.0` is `3`.
std::string_view impliedType(const Json& value)
{
    switch (value.kind()) {
    case Json::Kind::String:
        return "text";
    case Json::Kind::Boolean:
        return "bool";
    case Json::Kind::Number:
        return value.integer() ? "int" : "float";
    case Json::Kind::Array:
        return "list";
    default:
        return "";
    }
}

Property readProperty(const std::string& name, const Json& json, JsonFaults& faults)
{
    Property property{name, std::string(impliedType(json)), json};
    if (json.isObject()) {
        JsonFields fields(json, faults);
        property.type = fields.text("type");
        property.value = fields.take("value");
        property.extras = fields.rest();
    }
    if (const std::optional<long long> whole = property.value.integer(); whole && property.type == "int")
        property.value = *whole;
    return property;
}

} // namespace

Json fileHeader(std::string_view kind)
{
    return Json::object(Json::Layout::Block)
        .add("format", fmt::format("roomwright.{}", kind))
        .add("version", formatVersion);
}

void readFileHeader(JsonFields& file, std::string_view kind)
{
    if (const std::string format = fmt::format("roomwright.{}", kind); file.take("format").text() != format)
        file.reject("format", fmt::format("must be \"{}\": this is not a Roomwright {} file", format, kind));
    if (const int version = file.integer("version", {1, anyInteger.high}); version > formatVersion)
        file.reject("version", fmt::format("is {}, and this Roomwright reads format version {} at most; {}", version,
                                           formatVersion, newerVersionAdvice));
}

Id readId(JsonFields& fields, std::string_view key)
{
    const std::optional<Id> id = Id::parse(fields.text(key));
    if (!id || !*id)
        fields.reject(key, "must be 16 hexadecimal digits, not all zero");
    return id.value_or(Id{});
}

Json writeColor(const std::optional<Color>& color)
{
    return color ? Json(color->text()) : Json();
}

std::optional<Color> readColor(JsonFields& fields, std::string_view key)
{
    const std::optional<Color> color = Color::parse(fields.text(key, ""));
    if (!color && fields.has(key))
        fields.reject(key, "must be a colour such as \"#ff8800\"");
    return color;
}

void addTileKey(Json& json, const TileKey& key)
{
    if (key.image.empty())
        json.add("cell", Point(key.column, key.row));
    else
        json.add("image", key.image);
}

TileKey readTileKey(JsonFields& fields)
{
    if (fields.has("image"))
        return {.image = fields.text("image")};
    const Point cell = fields.point("cell", {0, limits::imageSide - 1});
    return {.row = cell.y, .column = cell.x};
}

void addTile(Json& json, const Tile& tile)
{
    addTileKey(json.add("tileset", tile.tileset), tile.key);
    json.addUnless("", "flip", flipLetters(tile.flips));
}

Tile readTile(JsonFields& fields)
{
    Tile tile{fields.text("tileset"), readTileKey(fields)};
    const std::string letters = fields.text("flip", "");
    std::string_view rest = letters;
    tile.flips = takeFlips(rest);
    if (!rest.empty())
        fields.reject("flip", "must be made of the letters H, V and D");
    return tile;
}

Json writeTexts(const std::vector<std::string>& texts, Json::Layout layout)
{
    Json list = Json::array(layout);
    for (const std::string& text : texts)
        list.push(text);
    return list;
}

std::vector<std::string> readTexts(JsonFields& fields, std::string_view key)
{
    std::vector<std::string> texts;
    for (const Json& item : fields.list(key)) {
        if (!item.isString())
            fields.reject(key, "must be a list of names");
        texts.push_back(item.text());
    }
    return texts;
}

Json withProperties(Json json, const Properties& properties, const Json& extras)
{
    Json written = Json::object(json.layout());
    for (const Property& property : properties) {
        const bool bare =
            property.type == impliedType(property.value) && !property.value.isObject() && property.extras.empty();
        if (bare)
            written.add(property.name, property.value);
        else
            written.add(
                property.name,
                Json::object().add("type", property.type).add("value", property.value).addMissing(property.extras));
    }
    if (!properties.empty())
        json.add("properties", std::move(written));
    json.addMissing(extras);
    return json;
}

Properties readProperties(JsonFields& owner)
{
    const Json& json = owner.object("properties");
    Properties properties;
    for (std::size_t index = 0; index < json.keys().size(); ++index)
        properties.push_back(readProperty(json.keys()[index], json.items()[index], owner.faults()));
    return properties;
}

} // namespace rw
