#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace rw {
namespace {

bool isContinuation(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

char32_t lowerCase(char32_t c)
{
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within('A', 'Z') || (within(0xC0, 0xDE) && c != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F))
        return c + 0x20;
    if (within(0x400, 0x40F))
        return c + 0x50;
    if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177))
        return c | 1;
    if (within(0x139, 0x148) || within(0x179, 0x17E))
        return c + (c & 1);
    return c;
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string foldCase(std::string_view text)
{
    std::string folded;
    while (!text.empty()) {
        const std::size_t length = utf8Length(text);
        const auto lead = static_cast<char32_t>(static_cast<unsigned char>(text[0]));
        const std::size_t taken = std::max<std::size_t>(length, 1);
        if (length == 1)
            appendUtf8(folded, lowerCase(lead));
        else if (length == 2)
            appendUtf8(folded, lowerCase(((lead & 0x1F) << 6) | (static_cast<unsigned char>(text[1]) & 0x3FU)));
        else
            folded += text.substr(0, taken);
        text.remove_prefix(taken);
    }
    return folded;
}

std::optional<double> parseNumber(std::string_view text)
{
    const std::optional<double> value = parseWhole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<long long> parseInteger(std::string_view text)
{
    if (const auto exact = parseWhole<long long>(text))
        return exact;
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) > 9e15)
        return std::nullopt;
    return static_cast<long long>(*value);
}

std::string formatNumber(double value)
{
    return value == 0 ? "0" : fmt::format("{}", value);
}

std::string countOf(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::size_t utf8Length(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return 1;
    const std::size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    if (length == 0 || text.size() < length || !std::ranges::all_of(text.substr(1, length - 1), isContinuation))
        return 0;
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool notACharacter = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || notACharacter ? 0 : length;
}

std::size_t plainAsciiLength(std::string_view text)
{
    // Eight bytes at a time, since maps are megabytes of these. Subtracting sets the top bit of a byte that was less.
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
        std::memcpy(&word, &text[length], sizeof word);
        if ((word | (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones)) & ones * 0x80)
            break;
    }
    for (; length < text.size(); ++length) {
        if (const auto byte = static_cast<unsigned char>(text[length]);
            byte < ' ' || byte >= 0x80 || byte == '"' || byte == '\\')
            break;
    }
    return length;
}

std::size_t findInvalidUtf8(std::string_view text)
{
    for (std::size_t offset = 0; (offset += plainAsciiLength(text.substr(offset))) < text.size();) {
        const std::size_t length = utf8Length(text.substr(offset));
        if (length == 0)
            return offset;
        offset += length;
    }
    return std::string_view::npos;
}

void appendUtf8(std::string& text, char32_t character)
{
    if ((character >= 0xD800 && character < 0xE000) || character > 0x10FFFF)
        character = 0xFFFD;
    const int extra = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr unsigned leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[extra] | (character >> (6 * extra)));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
}

std::string decodeText(std::string bytes)
{
    const bool bigEndian = bytes.starts_with("\xFE\xFF");
    if (!bigEndian && !bytes.starts_with("\xFF\xFE"))
        return bytes;
    const auto unitAt = [&](std::size_t offset) {
        const auto high = static_cast<unsigned char>(bytes[offset + (bigEndian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[offset + (bigEndian ? 1 : 0)]);
        return static_cast<char32_t>(high << 8 | low);
    };
    std::string text;
    for (std::size_t offset = 2; offset + 1 < bytes.size(); offset += 2) {
        char32_t character = unitAt(offset);
        if ((character & 0xFC00) == 0xD800 && offset + 3 < bytes.size() && (unitAt(offset + 2) & 0xFC00) == 0xDC00) {
            offset += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(offset) & 0x3FF);
        }
        appendUtf8(text, character);
    }
    return text;
}

Error errorAt(std::string_view text, std::size_t offset, std::string cause)
{
    std::string_view before = text.substr(0, offset);
    if (before.starts_with(byteOrderMark))
        before.remove_prefix(byteOrderMark.size());
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {.cause = std::move(cause),
            .line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
            .column = 1 + static_cast<int>(std::ssize(line) - std::ranges::count_if(line, isContinuation))};
}

} // namespace rw
