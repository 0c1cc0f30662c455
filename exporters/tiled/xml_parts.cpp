#include "exporters/tiled/xml_parts.h"

#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"

#include <set>

namespace rw::tiled {
namespace {

/// XML cannot hold most control characters, even escaped.
std::string xmlSafe(std::string_view text)
{
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](char c) { return static_cast<unsigned char>(c) < 0x20 && c != '\n' && c != '\r' && c != '\t'; }, ' ');
    return safe;
}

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

std::string valueText(const Property& property, const Numbers& objects)
{
    const std::string& text = property.value.text();
    if (property.type == "object") {
        const auto found = objects.find(Id::parse(text).value_or(Id{}));
        return std::to_string(found != objects.end() ? found->second
                              : Id::parse(text)      ? 0
                                                     : parseInteger(text).value_or(0));
    }
    if (const std::optional<Color> color = Color::parse(text); color && property.type == "color")
        return color->alpha == 255 ? "#ff" + colorText(*color).substr(1) : colorText(*color);
    return property.value.isArray() || property.value.isObject() ? toText(property.value) : text;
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

void addProperties(Element owner, const Properties& properties, const Numbers& objects)
{
    if (properties.empty())
        return;
    Element list = owner.child("properties");
    for (const Property& property : properties) {
        Element element = list.child("property").set("name", property.name);
        // An imported class or list goes back as the elements that it came in, which know its members' types.
        // One that was made here has no form in Tiled but text.
        const bool compound = property.value.isArray() || property.value.isObject();
        const bool asElements =
            compound
            && ((property.value.empty() && property.type != "list") || property.extras[notesKey].find(keptElements));
        const bool isText =
            property.type == "text" || property.type == "enum" || property.type == "row" || property.type == "point";
        if (!isText && (asElements || !compound))
            element.setUnless("", "type", property.type);
        if (!asElements)
            element.set("value", valueText(property, objects));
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
