#include "exporters/tiled/xml_parts.h"

#include "core/base/text.h"
#include "core/edit/object_edits.h"
#include "core/foreign/file_properties.h"
#include "core/foreign/tiled_conventions.h"

#include <ranges>
#include <set>

namespace rw::tiled {
namespace {

bool isXmlName(std::string_view name)
{
    const auto starts = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80);
    };
    const auto follows = [&](char c) {
        return starts(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ':';
    };
    return !name.empty() && starts(name[0]) && std::ranges::all_of(name, follows);
}

/// Tiled's number for the object that a value names; 0 for none.
long long numberOf(const Property& property, const Json& value, const Numbers& objects, std::set<std::string>& losses)
{
    const std::optional<Id> id = Id::parse(value.text());
    if (id && !objects.contains(*id))
        losses.insert(fmt::format("a reference to an object of another map, so '{}' names none", property.name));
    return !id ? parseInteger(value.text()).value_or(0) : objects.contains(*id) ? objects.at(*id) : 0;
}

std::string valueText(const Property& property, const Numbers& objects, std::set<std::string>& losses)
{
    const std::string& text = property.value.text();
    if (property.type == "object" && !property.value.isArray())
        return std::to_string(numberOf(property, property.value, objects, losses));
    if (property.value.isArray() && !referencesIn({property}).empty()) {
        Json numbers = Json::array();
        for (const Json& item : property.value.items())
            numbers.push(Id::parse(item.text()) ? Json(numberOf(property, item, objects, losses)) : item);
        return toText(numbers);
    }
    if (const std::optional<Color> color = Color::parse(text); color && property.type == "color")
        return color->alpha == 255 ? "#ff" + colorText(*color).substr(1) : colorText(*color);
    return property.value.isArray() || property.value.isObject() ? toText(withExportedPaths(property.value)) : text;
}

struct StringWriter : pugi::xml_writer {
    std::string text;

    void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
};

} // namespace

Element& Element::set(const char* name, std::string_view value)
{
    m_node.append_attribute(name).set_value(xmlSafe(value).c_str());
    return *this;
}

Element& Element::set(const char* name, double value)
{
    return set(name, formatNumber(value));
}

Element& Element::setUnless(std::string_view usual, const char* name, std::string_view value)
{
    return value == usual ? *this : set(name, value);
}

Element& Element::setUnless(double usual, const char* name, double value)
{
    return value == usual ? *this : set(name, value);
}

Element& Element::setColor(const char* name, const std::optional<Color>& color)
{
    return color ? set(name, colorText(*color)) : *this;
}

Element& Element::setText(std::string_view text)
{
    m_node.text().set(xmlSafe(text).c_str());
    return *this;
}

Element& Element::restore(const Json& notes)
{
    for (std::size_t index = 0; index < notes.keys().size(); ++index) {
        const std::string& name = notes.keys()[index];
        if (isXmlName(name) && !m_node.attribute(name.c_str()))
            set(name.c_str(), notes.items()[index].text());
    }
    for (const Json& xml : notes[keptElements].items()) {
        pugi::xml_document kept;
        if (kept.load_string(xml.text().c_str(), pugi::parse_default | pugi::parse_ws_pcdata_single))
            m_node.append_copy(kept.document_element());
    }
    return *this;
}

Element XmlDocument::root(const char* name)
{
    Element(m_document.append_child(pugi::node_declaration)).set("version", "1.0").set("encoding", "UTF-8");
    return Element(m_document.append_child(name));
}

void XmlDocument::placeFileProperties(const Project& project, int up, Dialect dialect, std::set<std::string>& losses)
{
    for (const pugi::xpath_node& found : m_document.select_nodes("//property[@type='file'] | //item[@type='file']")) {
        pugi::xml_attribute value = found.node().attribute("value");
        std::string path = value.value();
        if (path.empty() || path.starts_with('/') || path.find(':') != std::string::npos)
            continue;
        const std::string room = std::filesystem::path(path).stem().string();
        if (isMapPath(path) && project.room(room))
            path = room + mapExtension(dialect);
        else if (project.assets.contains(path))
            path = exportedPath(path);
        else
            losses.insert(fmt::format("the file '{}', which a property names but the project does not have", path));
        for (int level = 0; level < up; ++level)
            path.insert(0, "../");
        value = path.c_str();
    }
}

std::string XmlDocument::text(Dialect dialect) const
{
    if (dialect == Dialect::Json)
        return toFileText(asTiledJson(m_document.document_element()));
    StringWriter writer;
    m_document.save(writer, " ");
    return std::move(writer.text);
}

std::vector<long long> keepNumbers(std::span<const Json* const> extras, long long lowest, long long& next)
{
    constexpr long long none = -1;
    std::vector<long long> numbers;
    std::set<long long> used;
    for (const Json* each : extras) {
        const long long old = parseInteger((*each)[notesKey]["id"].text()).value_or(none);
        numbers.push_back(old >= lowest && old <= idMask && used.insert(old).second ? old : none);
        next = std::max(next, numbers.back() + 1);
    }
    for (long long& number : numbers)
        number = number == none ? next++ : number;
    return numbers;
}

void addLosses(Warnings& warnings, const std::set<std::string>& losses, const std::string& file)
{
    for (const std::string& loss : losses)
        warnings.push_back(
            {fmt::format("{} {}",
                         loss.starts_with("the file '") ? "the export lacks" : "Tiled's format has no place for", loss),
             file});
}

void addProperties(Element owner, const Properties& properties, std::set<std::string>& losses, const Numbers& objects)
{
    // Of Tiled's types, only a reference can be unset.
    const auto isSet = [](const Property& property) { return !property.value.isNull() || property.type == "object"; };
    if (std::ranges::none_of(properties, isSet))
        return;
    Element list = owner.child("properties");
    for (const Property& property : properties | std::views::filter(isSet)) {
        Element element = list.child("property").set("name", property.name);
        // An imported class or list goes back as the elements that it came in, which know its members' types.
        // One that was made here has no form in Tiled but text.
        const bool compound = property.value.isArray() || property.value.isObject();
        const bool asElements =
            compound
            && ((property.value.empty() && property.type == "class") || property.extras[notesKey].find(keptElements));
        const bool isText =
            property.type == "text" || property.type == "enum" || property.type == "row" || property.type == "point";
        if (!isText && (asElements || !compound))
            element.setUnless("", "type", property.type);
        if (!asElements)
            element.set("value", valueText(property, objects, losses));
        element.restore(property.extras[notesKey]);
    }
}

void addImage(Element owner, const std::string& file, int up, Size size, const std::optional<Color>& transparent)
{
    std::string source = file;
    for (int level = 0; level < up; ++level)
        source.insert(0, "../");
    Element image = owner.child("image").set("source", source);
    if (transparent)
        image.set("trans", colorText(*transparent).substr(1));
    image.setUnless(0, "width", size.x).setUnless(0, "height", size.y);
}

} // namespace rw::tiled
