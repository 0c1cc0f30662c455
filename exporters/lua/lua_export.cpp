#include "exporters/json/json_export.h"

#include <utility>

namespace rw {
namespace {

void appendString(std::string& out, std::string_view text)
{
    out += '"';
    for (const char character : text) {
        if (character == '"' || character == '\\')
            out.append({'\\', character});
        else if (static_cast<unsigned char>(character) < ' ' || character == '\x7f')
            out += fmt::format("\\{:03}", static_cast<int>(character));
        else
            out += character;
    }
    out += '"';
}

bool isName(std::string_view key)
{
    static const std::set<std::string_view> keywords{
        "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "global", "goto", "if",
        "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until",  "while"};
    const auto isLetter = [](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || each == '_';
    };
    return !key.empty() && isLetter(key[0]) && !keywords.contains(key)
           && std::ranges::all_of(key, [&](char each) { return isLetter(each) || (each >= '0' && each <= '9'); });
}

void appendValue(std::string& out, const Json& value, std::size_t indent);

/// A null is left out of an object. In a list it is `false`, since `nil` would end the list.
void appendTable(std::string& out, const Json& value, std::size_t indent)
{
    const bool block = value.layout() == Json::Layout::Block && !value.empty();
    std::string_view gap;
    out += '{';
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        if (value.isObject() && value.items()[index].isNull())
            continue;
        out += std::exchange(gap, block ? "," : ", ");
        if (block)
            out.append("\n").append(indent + 2, ' ');
        if (value.isObject() && isName(value.keys()[index])) {
            out.append(value.keys()[index]).append(" = ");
        } else if (value.isObject()) {
            appendString(out += '[', value.keys()[index]);
            out += "] = ";
        }
        appendValue(out, value.items()[index], block ? indent + 2 : indent);
    }
    if (block)
        out.append("\n").append(indent, ' ');
    out += '}';
}

void appendValue(std::string& out, const Json& value, std::size_t indent)
{
    const std::string_view text = value.text();
    if (value.isString())
        appendString(out, text);
    else if (value.isArray() || value.isObject())
        appendTable(out, value, indent);
    else if (text.starts_with('[')) // A row of cells that was spelled out already.
        out.append("{").append(text.substr(1, text.size() - 2)).append("}");
    else
        out += value.isNull() ? "false" : text;
}

std::string toLua(const Json& value)
{
    std::string out = "return ";
    appendValue(out, value, 0);
    out += '\n';
    return out;
}

} // namespace

Result<> exportLua(ExportJob& job)
{
    return exportForGame(job, {".lua", toLua});
}

} // namespace rw
