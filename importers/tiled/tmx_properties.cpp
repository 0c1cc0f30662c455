#include "importers/tiled/tmx_properties.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"

namespace rw::tiled {
namespace {

/// A value that does not fit its type stays the text that it was.
Json typedValue(std::string_view type, const std::string& text, Id room)
{
    const std::optional<long long> whole = text.empty() ? 0 : parseInteger(text);
    const std::optional<double> number = text.empty() ? 0 : parseNumber(text);
    if (type == "int" && whole)
        return *whole;
    if (type == "float" && number)
        return *number;
    if (type == "bool" && (text == "true" || text == "false" || whole == 0 || whole == 1))
        return text == "true" || whole == 1;
    if (type == "object" && whole == 0)
        return {};
    if (type == "object" && whole && room)
        return objectId(room, *whole).text();
    if (const std::optional<Color> color = parseColor(text); color && type == "color")
        return color->text();
    return text;
}

/// A class's members and a list's items are child elements. Text of several lines is the element's content.
Json valueOf(XmlFile& file, pugi::xml_node element, Id room, int nesting = 0)
{
    if (nesting > limits::groupNesting)
        file.reject(element, fmt::format("properties are nested past the limit of {}", limits::groupNesting));
    const std::string_view type = element.attribute("type").as_string("string");
    if (type == "class") {
        Json members = Json::object();
        for (const pugi::xml_node member : element.child("properties").children("property"))
            members.add(member.attribute("name").value(), valueOf(file, member, room, nesting + 1));
        return members;
    }
    if (type == "list") {
        Json items = Json::array();
        for (const pugi::xml_node item : element.children("item"))
            items.push(valueOf(file, item, room, nesting + 1));
        return items;
    }
    // An empty colour is one that is not set, and a missing one is clear.
    return typedValue(type,
                      element.attribute("value").as_string(type == "color" ? element.text().as_string("#00000000")
                                                                           : element.text().get()),
                      room);
}

} // namespace

Id objectId(Id room, long long number)
{
    return room.derive(fmt::format("object {}", number));
}

Id layerId(Id room, std::string_view number)
{
    return room.derive(fmt::format("layer {}", number));
}

Properties readProperties(XmlFields& owner, Id room, Properties inherited)
{
    Properties properties = std::move(inherited);
    std::map<std::string, std::size_t> indexOf;
    for (std::size_t index = 0; index < properties.size(); ++index)
        indexOf.emplace(properties[index].name, index);

    for (const pugi::xml_node list : owner.children("properties")) {
        for (const pugi::xml_node element : list.children("property")) {
            XmlFields fields(owner.file(), element);
            const std::string type = fields.text("type", "string");
            fields.ignore({"value"});
            const std::string name = fields.text("name");
            Json notes = fields.notes();
            if (type == "list")
                notes.addMissing(Json().add(keptElements, Json::array()));
            Property property{name, type == "string" ? "text" : type, valueOf(owner.file(), element, room),
                              extrasWith(std::move(notes))};
            const auto [slot, isNew] = indexOf.emplace(property.name, properties.size());
            (isNew ? properties.emplace_back() : properties[slot->second]) = std::move(property);
        }
    }
    return properties;
}

void addNamedFiles(ImportJob& job, XmlFile& file)
{
    for (const pugi::xpath_node& found :
         file.failed() || job.game ? pugi::xpath_node_set()
                                   : file.root().select_nodes("//property[@type='file'] | //item[@type='file']")) {
        pugi::xml_attribute value = found.node().attribute("value");
        value = job.addNamedFile(file.path(), value.value(), [&] { return file.at(found.node()); }).c_str();
    }
}

Json takeProperty(Properties& properties, const std::string& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end())
        return {};
    Json value = std::move(found->value);
    properties.erase(found);
    return value;
}

} // namespace rw::tiled
