#include "importers/linked/ldtk/ldtk_text.h"

#include "core/json/json_rewrite.h"

#include <algorithm>

namespace rw::linked {
namespace {

/// LDtk puts on one line what weighs no more than this.
constexpr std::size_t heaviestLine = 85;
constexpr std::size_t numbersToALine = 35;

bool startsWithNumber(const Json& list)
{
    return list.isArray() && !list.empty() && list.items().front().kind() == Json::Kind::Number;
}

std::size_t weightOf(const Json& value, bool isNested)
{
    const std::size_t count = value.items().size();
    if (value.isString()) {
        // It counts as JavaScript does, in UTF-16.
        std::size_t length = 2;
        for (const char each : value.text()) {
            const auto byte = static_cast<unsigned char>(each);
            length += each == '\n' || each == '\\' || byte >= 0xf0 ? 2 : (byte & 0xc0) == 0x80 ? 0 : 1;
        }
        return length;
    }
    if (!value.isArray() && !value.isObject())
        return value.text() == "false" || value.text().find('.') != std::string::npos ? 5 : 4;
    if (value.isObject() && (isNested || count > 5))
        return 10 * count;
    if (value.isArray() && (count == 0 || (count < 50 && startsWithNumber(value))))
        return count == 0 ? 2 : count;
    if (value.isArray() && (isNested || count > 5))
        return 99;
    std::size_t sum = 0;
    for (const Json& item : value.items())
        sum += weightOf(item, true);
    return sum;
}

void appendNumbers(std::string& out, const Json& list, std::size_t indent)
{
    const std::string line = '\n' + std::string(indent + 1, '\t');
    out += '[' + line;
    for (std::size_t index = 1; index <= list.items().size(); ++index)
        out.append(list.items()[index - 1].text())
            .append(index < list.items().size() ? "," : "")
            .append(index % numbersToALine == 0 ? line : "");
    out.append("\n").append(indent, '\t') += ']';
}

void appendLdtk(std::string& out, const Json& value, std::size_t indent, bool isBlock)
{
    const std::size_t count = value.items().size();
    if (count == 0) {
        out += toText(value);
        return;
    }
    if (startsWithNumber(value) && count > heaviestLine)
        return appendNumbers(out, value, indent);
    isBlock = isBlock || (!startsWithNumber(value) && weightOf(value, false) > heaviestLine);
    const bool holdsBooleans = value.items().front().kind() == Json::Kind::Boolean;
    const bool isTight = value.isArray() && (holdsBooleans ? count > 5 : count == 1 || startsWithNumber(value));
    const std::string gap = isBlock ? '\n' + std::string(indent + 1, '\t') : isTight ? "" : " ";
    out += value.isObject() ? '{' : '[';
    for (std::size_t index = 0; index < count; ++index) {
        const Json& item = value.items()[index];
        out.append(index > 0 ? "," : "").append(gap);
        if (value.isObject())
            out.append(toText(value.keys()[index])).append(item.isObject() && item.empty() ? " : " : ": ");
        appendLdtk(out, item, isBlock ? indent + 1 : indent, value.isObject() && value.keys()[index] == "__header__");
    }
    out.append(gap, 0, isBlock ? gap.size() - 1 : gap.size()) += value.isObject() ? '}' : ']';
}

} // namespace

std::string ldtkText(const Json& root)
{
    std::string out;
    appendLdtk(out, root, 0, true);
    return out;
}

std::string rewriteLdtk(const std::string& source, const Json& parsed, const Json& changed)
{
    if (parsed == changed)
        return source;
    // Git may have changed its line ends, and an editor added one.
    std::string plain = source;
    const bool hasReturns = std::erase(plain, '\r') > 0;
    const std::size_t end = plain.find_last_not_of('\n') + 1;
    if (plain.compare(0, end, ldtkText(parsed)) != 0)
        return rewriteJson(source, parsed, changed);
    std::string text;
    for (const char character : ldtkText(changed) + plain.substr(end))
        text.append(hasReturns && character == '\n' ? "\r" : "") += character;
    return text;
}

} // namespace rw::linked
