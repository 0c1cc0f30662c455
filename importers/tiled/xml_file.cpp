#include "importers/tiled/xml_file.h"

#include "core/base/decoding.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"

#include <sstream>

namespace rw::tiled {
namespace {

/// The parser's offsets are into the text as UTF-8.
std::string asParsed(std::string bytes, pugi::xml_encoding encoding)
{
    const std::map<pugi::xml_encoding, const char*> names{{pugi::encoding_latin1, "ISO-8859-1"},
                                                          {pugi::encoding_utf16_le, "UTF-16LE"},
                                                          {pugi::encoding_utf16_be, "UTF-16BE"},
                                                          {pugi::encoding_utf32_le, "UTF-32LE"},
                                                          {pugi::encoding_utf32_be, "UTF-32BE"}};
    return names.contains(encoding) ? decodeFrom(bytes, names.at(encoding)).value_or(bytes) : std::move(bytes);
}

struct NestingGauge : pugi::xml_tree_walker {
    pugi::xml_node tooDeep;

    bool for_each(pugi::xml_node& node) override
    {
        if (depth() >= limits::nesting)
            tooDeep = node;
        return !tooDeep;
    }
};

} // namespace

XmlFile::XmlFile(Path path, std::string text) : m_path(std::move(path))
{
    parse(text);
    m_lineStarts.push_back(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (std::size_t offset = 0; (offset += plainAsciiLength(std::string_view(text).substr(offset))) < text.size();
         ++offset) {
        if (text[offset] == '\n')
            m_lineStarts.push_back(offset + 1);
        else if ((text[offset] & 0xC0) == 0x80)
            m_hiddenBytes.push_back(offset);
    }
    if (NestingGauge gauge; !m_error && m_offsets.empty() && !m_document.traverse(gauge))
        reject(gauge.tooDeep, fmt::format("elements are nested deeper than the limit of {} levels", limits::nesting));
}

void XmlFile::parse(std::string& text)
{
    const auto rejectAt = [&](std::size_t offset, std::string cause) {
        m_error = errorAt(text, offset, std::move(cause));
        m_error->file = m_path.string();
    };
    if (trimmed(text).starts_with('{')) {
        Result<ElementOffsets> built = inFile(m_path.string(), buildFromJson(m_document, text));
        if (built)
            m_offsets = std::move(*built);
        else
            m_error = built.error();
        return;
    }
    const pugi::xml_parse_result parsed =
        m_document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    text = asParsed(std::move(text), parsed.encoding);
    const auto offset = static_cast<std::size_t>(parsed.offset);

    if (trimmed(text).empty())
        rejectAt(0, "the file is empty");
    else if (!trimmed(text).starts_with('<'))
        rejectAt(0, "this is neither XML nor JSON, as Tiled's files are");
    else if (!parsed && text.find('>', offset + 1) == std::string::npos)
        rejectAt(offset, "the XML ends before its elements are closed; the file may have been cut short");
    else if (!parsed)
        rejectAt(offset, fmt::format("not valid XML: {}", foldCase(parsed.description())));
    else if (const std::size_t invalid = findInvalidUtf8(text); invalid != std::string::npos)
        rejectAt(invalid, "the text is not UTF-8; save the file as UTF-8");
}

Error XmlFile::at(pugi::xml_node element, std::string cause) const
{
    const auto inJson = m_offsets.find(element.internal_object());
    const std::size_t offset = std::max(
        m_lineStarts.front(), inJson != m_offsets.end()
                                  ? inJson->second
                                  : static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0)));
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    const auto hidden =
        std::ranges::lower_bound(m_hiddenBytes, offset) - std::ranges::lower_bound(m_hiddenBytes, next[-1]);
    return {std::move(cause), m_path.string(), static_cast<int>(next - m_lineStarts.begin()),
            1 + static_cast<int>(offset - next[-1]) - static_cast<int>(hidden)};
}

void XmlFile::reject(pugi::xml_node element, std::string cause)
{
    if (!m_error)
        m_error = at(element, std::move(cause));
}

void XmlFile::reject(Error error)
{
    if (!m_error)
        m_error = std::move(error);
}

void XmlFile::expectRoot(std::string_view name)
{
    if (root().name() != name)
        reject(root(), fmt::format("this is not a Tiled {}: it starts with <{}>", name, root().name()));
}

Result<> XmlFile::status() const
{
    if (m_error)
        return Failure(*m_error);
    return {};
}

pugi::xml_attribute XmlFields::take(const char* name)
{
    m_attributes.emplace_back(name);
    return m_element.attribute(name);
}

void XmlFields::reject(const char* name, std::string_view complaint)
{
    const pugi::xml_attribute attribute = m_element.attribute(name);
    m_file.reject(m_element,
                  attribute ? fmt::format("{}=\"{}\" in <{}> {}", name, attribute.value(), m_element.name(), complaint)
                            : fmt::format("<{}> lacks the attribute '{}'", m_element.name(), name));
}

std::string XmlFields::text(const char* name, std::string_view fallback)
{
    const pugi::xml_attribute attribute = take(name);
    return std::string(attribute ? attribute.value() : fallback);
}

long long XmlFields::whole(const char* name, long long low, long long high, std::optional<long long> fallback)
{
    const pugi::xml_attribute attribute = take(name);
    if (!attribute && fallback)
        return *fallback;
    const std::optional<long long> value = parseInteger(attribute.value());
    if (value && *value >= low && *value <= high)
        return *value;
    reject(name, fmt::format("must be a whole number from {} to the limit of {}", low, high));
    return low;
}

int XmlFields::integer(const char* name, IntRange range, std::optional<int> fallback)
{
    return static_cast<int>(whole(name, range.low, range.high, fallback));
}

double XmlFields::number(const char* name, double fallback)
{
    const pugi::xml_attribute attribute = take(name);
    const std::optional<double> value = attribute ? parseNumber(attribute.value()) : fallback;
    // Half the limit, since an infinite map's origin is still to be taken from it.
    if (value && std::abs(*value) * 2 <= limits::coordinate)
        return *value;
    reject(name, fmt::format("must be a number within the limit of {} either way", limits::coordinate / 2));
    return fallback;
}

bool XmlFields::flag(const char* name, bool fallback)
{
    const std::string value = foldCase(trimmed(text(name, fallback ? "1" : "0")));
    if (value != "0" && value != "1" && value != "true" && value != "false")
        reject(name, "must be 0 or 1");
    return value == "1" || value == "true";
}

std::optional<Color> XmlFields::color(const char* name)
{
    const std::string value = text(name);
    const std::optional<Color> parsed = parseColor(trimmed(value));
    if (!parsed && !value.empty())
        reject(name, "must be a colour such as #ff8800");
    return parsed;
}

std::string XmlFields::className(std::string_view fallback)
{
    return text("class", text("type", fallback));
}

void XmlFields::ignore(std::initializer_list<const char*> names)
{
    m_attributes.insert(m_attributes.end(), names.begin(), names.end());
}

pugi::xml_node XmlFields::child(const char* name)
{
    m_children.emplace_back(name);
    return m_element.child(name);
}

pugi::xml_object_range<pugi::xml_named_node_iterator> XmlFields::children(const char* name)
{
    m_children.emplace_back(name);
    return m_element.children(name);
}

Json XmlFields::notes() const
{
    Json kept;
    for (const pugi::xml_attribute attribute : m_element.attributes()) {
        if (std::ranges::find(m_attributes, attribute.name()) == m_attributes.end())
            kept.set(attribute.name(), attribute.value());
    }
    Json elements = Json::array();
    for (const pugi::xml_node node : m_element.children()) {
        if (node.type() != pugi::node_element || std::ranges::find(m_children, node.name()) != m_children.end())
            continue;
        std::ostringstream xml;
        node.print(xml, "", pugi::format_raw);
        elements.push(xml.str());
    }
    return kept.addUnless(Json::array(), keptElements, std::move(elements));
}

std::optional<Error> XmlFields::leftOut() const
{
    std::string names;
    for (const pugi::xml_attribute attribute : m_element.attributes()) {
        if (std::ranges::find(m_attributes, attribute.name()) == m_attributes.end())
            names += fmt::format("{}'{}'", names.empty() ? "" : ", ", attribute.name());
    }
    return names.empty() ? std::nullopt
                         : std::optional(Error{fmt::format("{} of <{}> is left out", names, m_element.name()),
                                               m_file.path().string()});
}

Json extrasWith(Json notes)
{
    return Json().addUnless({}, notesKey, std::move(notes));
}

} // namespace rw::tiled
