#include "exporters/lua/lua_text.h"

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

/// LuaJIT allows a function 65,536 constants, and each table and text in it is one.
constexpr std::size_t mostConstants = 60'000;

/// Of the function that it is in. One with too many is filled by functions of its own, and counts as one.
std::size_t constantsOf(const Json& value, bool counting = true)
{
    std::size_t count = 1;
    for (const Json& item : value.items())
        count += constantsOf(item) + (value.isObject() && !item.items().empty() ? 1 : 0);
    return counting && count > mostConstants ? 1 : count;
}

void appendInParts(std::string& out, const Json& value, std::size_t indent)
{
    out += "(function()\nlocal t = {};\n(function()";
    for (std::size_t index = 0, used = 0; index < value.items().size(); ++index) {
        const Json& item = value.items()[index];
        if (value.isObject() && item.isNull())
            continue;
        const std::size_t own = constantsOf(item) + 1;
        if (used += own; used > mostConstants) {
            out += "\nend)();\n(function()";
            used = own;
        }
        out += "\nt[";
        value.isObject() ? appendString(out, value.keys()[index]) : void(out += std::to_string(index + 1));
        appendValue(out += "] = ", item, indent);
    }
    out += "\nend)()\nreturn t\nend)()";
}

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
        (constantsOf(value, false) > mostConstants ? appendInParts : appendTable)(out, value, indent);
    else if (text.starts_with('[')) // A row of cells that was spelled out already.
        out.append("{").append(text.substr(1, text.size() - 2)).append("}");
    else
        out += value.isNull() ? "false" : text;
}

} // namespace

std::string toLua(const Json& value)
{
    std::string out = "return ";
    appendValue(out, value, 0);
    out += '\n';
    return out;
}

} // namespace rw
