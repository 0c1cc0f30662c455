#include "core/base/text.h"
#include "core/json/json.h"

namespace rw {
namespace {

void appendEscape(std::string& out, char character)
{
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    if (const std::size_t index = special.find(character); index != std::string_view::npos)
        out.append({'\\', letters[index]});
    else if (static_cast<unsigned char>(character) < 0x20)
        out += fmt::format("\\u{:04x}", static_cast<int>(character));
    else
        appendUtf8(out, 0xFFFD); // Not UTF-8: written as it is, the file could not be opened again.
}

void appendString(std::string& out, std::string_view text)
{
    out += '"';
    std::size_t plainFrom = 0;
    for (std::size_t offset = 0; (offset += plainAsciiLength(text.substr(offset))) < text.size();) {
        const auto byte = static_cast<unsigned char>(text[offset]);
        const bool special = byte < 0x20 || byte == '"' || byte == '\\';
        const std::size_t length = special ? 0 : byte < 0x80 ? 1 : utf8Length(text.substr(offset));
        if (length > 0) {
            offset += length;
            continue;
        }
        out += text.substr(plainFrom, offset - plainFrom);
        appendEscape(out, text[offset]);
        plainFrom = ++offset;
    }
    out += text.substr(plainFrom);
    out += '"';
}

/// Enough for the value's text, unless that has many escapes.
std::size_t roomFor(const Json& value, std::size_t indent)
{
    std::size_t room = value.text().size() + 2 * indent + 8;
    for (const std::string& key : value.keys())
        room += key.size() + 4;
    for (const Json& item : value.items())
        room += roomFor(item, indent + 2);
    return room;
}

void appendValue(std::string& out, const Json& value, std::size_t indent);

void appendItems(std::string& out, const Json& value, std::size_t indent)
{
    const bool block = value.layout() == Json::Layout::Block && !value.empty();
    out += value.isObject() ? '{' : '[';
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        if (index > 0)
            out += block ? "," : ", ";
        if (block)
            out.append("\n").append(indent + 2, ' ');
        if (value.isObject()) {
            appendString(out, value.keys()[index]);
            out += ": ";
        }
        appendValue(out, value.items()[index], block ? indent + 2 : indent);
    }
    if (block)
        out.append("\n").append(indent, ' ');
    out += value.isObject() ? '}' : ']';
}

void appendValue(std::string& out, const Json& value, std::size_t indent)
{
    if (value.isString())
        appendString(out, value.text());
    else if (value.isArray() || value.isObject())
        appendItems(out, value, indent);
    else
        out += value.isNull() ? std::string_view("null") : value.text();
}

} // namespace

std::string toText(const Json& value)
{
    std::string out;
    appendValue(out, value, 0);
    return out;
}

std::string toFileText(const Json& value)
{
    std::string out;
    // Growing a text of many megabytes would copy it, and hold it twice.
    out.reserve(roomFor(value, 0) + 1);
    appendValue(out, value, 0);
    out += '\n';
    return out;
}

} // namespace rw
