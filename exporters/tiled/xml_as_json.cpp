#include "core/base/text.h"
#include "exporters/tiled/xml_parts.h"

#include <set>

namespace rw::tiled {
namespace {

using Node = pugi::xml_node;
constexpr Json::Layout block = Json::Layout::Block;

/// XML has only text, so the names of attributes say which are numbers and flags.
Json typed(std::string_view name, std::string_view text)
{
    static const std::set<std::string_view> flags{
        "bold",   "hflip",     "infinite",  "italic", "kerning", "locked", "preferuntransformed", "repeatx", "repeaty",
        "rotate", "strikeout", "underline", "vflip",  "visible", "wrap"};
    static const std::set<std::string_view> numbers{
        "columns",   "startx",        "starty",      "duration",        "firstgid",        "gid",
        "height",    "hexsidelength", "id",          "margin",          "nextlayerid",     "nextobjectid",
        "offsetx",   "offsety",       "opacity",     "parallaxoriginx", "parallaxoriginy", "parallaxx",
        "parallaxy", "pixelsize",     "probability", "rotation",        "spacing",         "tile",
        "tilecount", "tileheight",    "tileid",      "tilewidth",       "width",           "x",
        "y"};
    if (flags.contains(name))
        return text == "1" || text == "true";
    if (const std::optional<double> number = numbers.contains(name) ? parseNumber(text) : std::nullopt)
        return *number;
    if (name != "wangid" && name != "terrain")
        return text;
    Json list = Json::array();
    for (const std::string_view part : split(text, ','))
        list.push(parseInteger(part).value_or(-1));
    return list;
}

Json propertyOf(Node element);

Json valueOf(Node element)
{
    const std::string_view type = element.attribute("type").value();
    const std::string_view text = element.attribute("value").as_string(element.text().get());
    Json value = type == "class"  ? Json::object()
                 : type == "list" ? Json::array()
                 : type == "bool" ? Json(text == "true" || text == "1")
                                  : Json(text);
    if (const std::optional<long long> whole = type == "int" || type == "object" ? parseInteger(text) : std::nullopt)
        return *whole;
    if (const std::optional<double> number = type == "float" ? parseNumber(text) : std::nullopt)
        return *number;
    for (const Node member : type == "class" ? element.child("properties").children("property") : Node().children(""))
        value.add(member.attribute("name").value(), valueOf(member));
    for (const Node item : type == "list" ? element.children("item") : Node().children(""))
        value.push(propertyOf(item));
    return value;
}

Json propertyOf(Node element)
{
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes())
        json.add(attribute.name(), attribute.value());
    return json.set("type", element.attribute("type").as_string("string")).set("value", valueOf(element));
}

template <class Convert>
Json listOf(Node parent, const char* name, Convert convert)
{
    Json list = Json::array(block);
    for (const Node child : parent.children(name))
        list.push(convert(child));
    return list;
}

/// Its attributes, properties and image.
Json plain(Node element)
{
    Json json = Json::object(element.first_child() ? block : Json::Layout::Line);
    for (const pugi::xml_attribute attribute : element.attributes())
        json.add(attribute.name(), typed(attribute.name(), attribute.value()));
    if (const Node image = element.child("image")) {
        json.add("image", image.attribute("source").value())
            .addUnless(0, "imagewidth", image.attribute("width").as_int())
            .addUnless(0, "imageheight", image.attribute("height").as_int());
        json.addUnless("#", "transparentcolor", std::string("#") + image.attribute("trans").value());
    }
    json.addUnless(Json::array(), "properties", listOf(element.child("properties"), "property", propertyOf));
    return json;
}

Json objectOf(Node element)
{
    static const Json usual = Json()
                                  .add("name", "")
                                  .add("type", "")
                                  .add("x", 0)
                                  .add("y", 0)
                                  .add("width", 0)
                                  .add("height", 0)
                                  .add("rotation", 0)
                                  .add("visible", true);
    // In an instance, each would take the place of its template's.
    Json json = plain(element).addMissing(element.attribute("template") ? Json() : usual);
    for (const Node shape : element.children()) {
        const std::string name = shape.name();
        if (name == "text") {
            json.add(name, plain(shape).add("text", shape.text().get()));
        } else if (name == "polygon" || name == "polyline") {
            Json points = Json::array();
            for (const std::string_view pair : split(shape.attribute("points").value(), ' ')) {
                if (const std::vector<std::string_view> parts = split(pair, ','); parts.size() == 2)
                    points.push(Json().add("x", typed("x", parts[0])).add("y", typed("y", parts[1])));
            }
            json.add(name, std::move(points));
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            json.add(name, true);
        }
    }
    return json;
}

Json layersOf(Node parent);

Json cellsOf(Node holder, bool isBase64)
{
    return isBase64 ? Json(holder.text().get()) : Json::verbatim(fmt::format("[{}]", holder.text().get()));
}

void addLayerData(Json& layer, Node data)
{
    if (data.find_child([](Node each) { return each.type() == pugi::node_pi; })) {
        layer.add("data", Json::verbatim(std::string(cellsMark(Dialect::Json))));
        return;
    }
    const bool isBase64 = data.attribute("encoding").value() == std::string_view("base64");
    if (isBase64)
        layer.add("encoding", "base64").add("compression", data.attribute("compression").value());
    if (data.child("chunk") || data.text().empty())
        layer.add("chunks", listOf(data, "chunk",
                                   [&](Node chunk) { return plain(chunk).add("data", cellsOf(chunk, isBase64)); }));
    else
        layer.add("data", cellsOf(data, isBase64));
}

Json layerOf(Node element)
{
    static const Json usual = Json().add("name", "").add("x", 0).add("y", 0).add("opacity", 1).add("visible", true);
    const std::string_view kind = element.name();
    Json json = Json::object(block)
                    .add("type", kind == "layer" ? "tilelayer" : kind)
                    .addMissing(plain(element))
                    .addMissing(usual);
    if (kind == "layer")
        addLayerData(json, element.child("data"));
    else if (kind == "objectgroup")
        json.addMissing(Json().add("draworder", "topdown")).add("objects", listOf(element, "object", objectOf));
    else if (kind == "group")
        json.add("layers", layersOf(element));
    else
        json.addMissing(Json().add("image", ""));
    return json;
}

Json layersOf(Node parent)
{
    Json layers = Json::array(block);
    for (const Node child : parent.children()) {
        if (const std::string_view name = child.name();
            name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")
            layers.push(layerOf(child));
    }
    return layers;
}

Json tileOf(Node element)
{
    Json json =
        plain(element).addUnless(Json::array(), "animation", listOf(element.child("animation"), "frame", plain));
    return element.child("objectgroup") ? json.add("objectgroup", layerOf(element.child("objectgroup"))) : json;
}

Json wangSetOf(Node element)
{
    return plain(element)
        .add("colors", listOf(element, "wangcolor", plain))
        .add("wangtiles", listOf(element, "wangtile", plain));
}

Json tilesetOf(Json json, Node element)
{
    if (element.attribute("source"))
        return json;
    json.addMissing(Json().add("margin", 0).add("spacing", 0));
    for (const char* part : {"tileoffset", "grid", "transformations"}) {
        if (element.child(part))
            json.add(part, plain(element.child(part)));
    }
    json.addUnless(Json::array(), "terrains", listOf(element.child("terraintypes"), "terrain", plain));
    json.addUnless(Json::array(), "tiles", listOf(element, "tile", tileOf));
    return json.addUnless(Json::array(), "wangsets", listOf(element.child("wangsets"), "wangset", wangSetOf));
}

} // namespace

Json asTiledJson(pugi::xml_node root)
{
    Json json = plain(root).set("type", root.name());
    if (json["type"].text() == "template")
        return json.add("object", objectOf(root.child("object")))
            .addUnless(Json::object(), "tileset", plain(root.child("tileset")));
    json.addMissing(Json().add("tiledversion", tmxVersion));
    if (json["type"].text() != "map")
        return tilesetOf(std::move(json), root);
    Json settings;
    for (const Node each : root.child("editorsettings").children())
        settings.add(each.name(), plain(each));
    json.addUnless({}, "editorsettings", std::move(settings));
    return json.add("tilesets", listOf(root, "tileset", [](Node each) { return tilesetOf(plain(each), each); }))
        .add("layers", layersOf(root));
}

} // namespace rw::tiled
