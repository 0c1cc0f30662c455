#include "importers/tiled/json_as_xml.h"

#include "core/json/json_scanner.h"

#include <algorithm>

namespace rw::tiled {
namespace {

/// As parseJson(), but a layer's list of tiles stays text: a value for each cell is what makes large maps slow.
Json readValue(JsonScanner& scanner, std::string_view text, bool holdsLayers)
{
    const std::size_t start = scanner.nextOffset();
    Json value;
    if (holdsLayers && scanner.enter('[')) {
        for (value = Json::array(); scanner.nextItem();)
            value.push(readValue(scanner, text, true));
    } else if (holdsLayers && scanner.enter('{')) {
        value = Json::object();
        for (std::string key; scanner.nextKey(key);) {
            if (const std::size_t from = scanner.nextOffset(); key == "data" && text.substr(from).starts_with('[')) {
                scanner.skip();
                value.add("#csv", text.substr(from + 1, std::max(scanner.offset(), from + 2) - from - 2));
            } else {
                value.add(key, readValue(scanner, text, key == "layers" || key == "chunks"));
            }
        }
    } else {
        return scanner.read();
    }
    value.setOffset(start);
    return value;
}

std::string joined(const Json& numbers)
{
    std::string text;
    for (const Json& number : numbers.items())
        text += (number.text() == "-1" ? "" : number.text()) + ',';
    return text.substr(0, text.size() - 1);
}

class Builder {
public:
    using Node = pugi::xml_node;
    using Keys = std::initializer_list<std::string_view>;

    ElementOffsets offsets;

    void addMap(Node parent, const Json& json)
    {
        Node map = add(parent, "map", json, {"type", "layers", "tilesets", "editorsettings"});
        if (const Json* settings = json.find("editorsettings")) {
            const Node element = add(map, "editorsettings", {});
            for (const std::string& key : settings->keys())
                add(element, key == "export" ? "export" : "chunksize", (*settings)[key]);
        }
        for (const Json& tileset : json["tilesets"].items())
            addTileset(map, tileset);
        for (const Json& layer : json["layers"].items())
            addLayer(map, layer);
    }

    void addTemplate(Node parent, const Json& json)
    {
        const Node element = add(parent, "template", {});
        if (json.find("tileset"))
            addTileset(element, json["tileset"]);
        addObject(element, json["object"]);
    }

    void addTileset(Node parent, const Json& json)
    {
        Node tileset = add(parent, "tileset", json,
                           {"type", "image", "imagewidth", "imageheight", "transparentcolor", "tileoffset", "grid",
                            "transformations", "tiles", "tileproperties", "tilepropertytypes", "terrains", "wangsets"});
        for (const char* part : {"tileoffset", "grid", "transformations"}) {
            if (json.find(part))
                add(tileset, part, json[part]);
        }
        addImage(tileset, json);
        addList(tileset, "terraintypes", "terrain", json["terrains"]);
        // Before Tiled 1.2, tiles and their properties were objects with the tiles' numbers as keys.
        const Json& tiles = json["tiles"];
        for (std::size_t index = 0; index < tiles.items().size(); ++index)
            addTile(tileset, tiles.isObject() ? Json(tiles.items()[index]).set("id", tiles.keys()[index])
                                              : tiles.items()[index]);
        for (const std::string& number : json["tileproperties"].keys()) {
            Node tile = tileset.find_child_by_attribute("tile", "id", number.c_str());
            addProperties(tile ? tile : add(tileset, "tile", Json().add("id", number)), json["tileproperties"][number],
                          json["tilepropertytypes"][number]);
        }
        const Node sets = json["wangsets"].empty() ? Node() : add(tileset, "wangsets", {});
        for (const Json& set : json["wangsets"].items()) {
            const Node element = add(sets, "wangset", set, {"colors", "wangtiles"});
            for (const Json& color : set["colors"].items())
                add(element, "wangcolor", color);
            for (const Json& tile : set["wangtiles"].items())
                add(element, "wangtile", Json(tile).set("wangid", joined(tile["wangid"])));
        }
    }

private:
    /// Each key that is not handled elsewhere becomes an attribute.
    Node add(Node parent, const char* name, const Json& json, Keys handled = {})
    {
        Node element = parent.append_child(name);
        offsets[element.internal_object()] = json.offset();
        for (std::size_t index = 0; index < json.keys().size(); ++index) {
            const std::string& key = json.keys()[index];
            const Json& value = json.items()[index];
            if (value.isNull() || key == "properties" || key == "propertytypes" || std::ranges::count(handled, key) > 0)
                continue;
            const std::string text = value.kind() == Json::Kind::Boolean   ? (value.isTrue() ? "1" : "0")
                                     : value.isArray() || value.isObject() ? toText(value)
                                                                           : value.text();
            element.append_attribute(key.c_str()).set_value(text.c_str());
        }
        addProperties(element, json["properties"], json["propertytypes"]);
        return element;
    }

    void addList(Node parent, const char* name, const char* itemName, const Json& list)
    {
        const Node element = list.empty() ? Node() : add(parent, name, {});
        for (const Json& item : list.items())
            add(element, itemName, item);
    }

    /// JSON does not say what type a class's members are, so that is taken from their values.
    static std::string typeOf(const Json& value)
    {
        return value.isObject()                                         ? "class"
               : value.isArray()                                        ? "list"
               : value.kind() == Json::Kind::Boolean                    ? "bool"
               : value.kind() != Json::Kind::Number                     ? "string"
               : value.text().find_first_of(".eE") == std::string::npos ? "int"
                                                                        : "float";
    }

    void addValue(Node parent, const char* name, const Json& property)
    {
        const Json& value = property["value"];
        const std::string type = property.find("type") ? property["type"].text() : typeOf(value);
        Node element = add(parent, name, property, {"value", "type"});
        if (type != "string")
            element.append_attribute("type").set_value(type.c_str());
        if (value.isObject())
            addProperties(element, value, {});
        else if (!value.isArray())
            element.append_attribute("value").set_value(value.text().c_str());
        for (const Json& item : value.isArray() ? value.items() : std::span<const Json>())
            addValue(element, "item", item.find("value") ? item : Json().add("value", item));
    }

    void addProperties(Node owner, const Json& properties, const Json& types)
    {
        const Node list = properties.empty() ? Node() : add(owner, "properties", {});
        for (std::size_t index = 0; index < properties.items().size(); ++index) {
            const Json& item = properties.items()[index];
            const std::string name = properties.isObject() ? properties.keys()[index] : "";
            addValue(list, "property",
                     properties.isArray()
                         ? item
                         : Json().add("name", name).addUnless({}, "type", types[name]).add("value", item));
        }
    }

    void addImage(Node owner, const Json& json)
    {
        if (json["image"].text().empty())
            return;
        Json image =
            Json().add("source", json["image"]).add("width", json["imagewidth"]).add("height", json["imageheight"]);
        image.add("trans", json["transparentcolor"]).setOffset(json["image"].offset());
        add(owner, "image", image);
    }

    void addTile(Node tileset, const Json& json)
    {
        Node tile =
            add(tileset, "tile", json, {"image", "imagewidth", "imageheight", "objectgroup", "animation", "terrain"});
        if (json.find("terrain"))
            tile.append_attribute("terrain").set_value(joined(json["terrain"]).c_str());
        addImage(tile, json);
        if (json["objectgroup"].isObject())
            addLayer(tile, Json(json["objectgroup"]).set("type", "objectgroup"));
        addList(tile, "animation", "frame", json["animation"]);
    }

    void addObject(Node layer, const Json& json)
    {
        Node object = add(layer, "object", json, {"ellipse", "point", "capsule", "polygon", "polyline", "text"});
        for (const char* shape : {"ellipse", "point", "capsule"}) {
            if (json[shape].isTrue())
                object.append_child(shape);
        }
        for (const char* shape : {"polygon", "polyline"}) {
            std::string points;
            for (const Json& point : json[shape].items())
                points += fmt::format("{}{},{}", points.empty() ? "" : " ", point["x"].text(), point["y"].text());
            if (json[shape].isArray())
                add(object, shape, Json().add("points", points));
        }
        if (json["text"].isObject())
            add(object, "text", json["text"], {"text"}).text().set(json["text"]["text"].text().c_str());
    }

    static void addCells(Node holder, const Json& json)
    {
        holder.text().set((json.find("#csv") ? json["#csv"] : json["data"]).text().c_str());
    }

    void addLayer(Node parent, const Json& json)
    {
        const std::string& type = json["type"].text();
        const bool known = type == "objectgroup" || type == "imagelayer" || type == "group";
        Node layer = add(parent, known ? type.c_str() : "layer", json,
                         {"type", "startx", "starty", "data", "#csv", "chunks", "encoding", "compression", "objects",
                          "layers", "image", "imagewidth", "imageheight", "transparentcolor"});
        for (const char* place : {"x", "y"}) {
            if (layer.attribute(place).as_double() == 0)
                layer.remove_attribute(place);
        }
        addImage(layer, json);
        for (const Json& object : json["objects"].items())
            addObject(layer, object);
        for (const Json& member : json["layers"].items())
            addLayer(layer, member);
        if (known)
            return;
        Json form = Json()
                        .add("encoding", json.find("encoding") ? json["encoding"] : "csv")
                        .add("compression", json["compression"]);
        form.setOffset(json.offset());
        const Node data = add(layer, "data", form);
        if (!json.find("chunks"))
            addCells(data, json);
        for (const Json& chunk : json["chunks"].items())
            addCells(add(data, "chunk", chunk, {"data", "#csv"}), chunk);
    }
};

} // namespace

Result<ElementOffsets> buildFromJson(pugi::xml_document& document, std::string_view text)
{
    JsonScanner scanner(text);
    const Json json = readValue(scanner, text, true);
    RW_CHECK(scanner.finish());
    Builder builder;
    if (json["type"].text() == "map" || json.find("layers"))
        builder.addMap(document, json);
    else if (json.find("object"))
        builder.addTemplate(document, json);
    else
        builder.addTileset(document, json);
    return std::move(builder.offsets);
}

} // namespace rw::tiled
