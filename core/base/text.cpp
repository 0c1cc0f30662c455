#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <fast_float/fast_float.h>
#include <utf8proc.h>

namespace rw {
namespace {

bool isContinuation(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

const utf8proc_uint8_t* bytesOf(std::string_view text)
{
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Letters with a stroke have no decomposition in Unicode, but are typed without it all the same.
utf8proc_int32_t withoutStroke(utf8proc_int32_t character, void*)
{
    const std::size_t found = std::u32string_view(U"łøđħŧı").find(static_cast<char32_t>(utf8proc_tolower(character)));
    return found == std::u32string_view::npos ? character : "lodhti"[found];
}

/// Of bytes that are not UTF-8, only the ASCII letters are folded.
std::string folded(std::string_view text, int options, utf8proc_custom_func change = nullptr)
{
    const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    utf8proc_uint8_t* mapped = nullptr;
    if (!std::ranges::all_of(text, isAscii)) {
        const auto all = static_cast<utf8proc_option_t>(options | UTF8PROC_CASEFOLD | UTF8PROC_STABLE);
        const utf8proc_ssize_t length =
            utf8proc_map_custom(bytesOf(text), std::ssize(text), &mapped, all, change, nullptr);
        if (const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(mapped, std::free); length >= 0)
            return {mapped, mapped + length};
    }
    std::string lower(text);
    for (char& byte : lower)
        byte = isAscii(byte) ? static_cast<char>(utf8proc_tolower(byte)) : byte;
    return lower;
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = [&] {
        // The web player's standard library has it only for whole numbers.
        if constexpr (std::is_floating_point_v<Number>)
            return fast_float::from_chars(text.data(), text.data() + text.size(), value);
        else
            return std::from_chars(text.data(), text.data() + text.size(), value);
    }();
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
    return folded(text, UTF8PROC_COMPOSE);
}

std::string foldMarks(std::string_view text)
{
    return folded(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK, withoutStroke);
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
    utf8proc_int32_t character = 0;
    return std::max<utf8proc_ssize_t>(utf8proc_iterate(bytesOf(text), std::ssize(text), &character), 0);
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
    const auto code = static_cast<utf8proc_int32_t>(character);
    utf8proc_uint8_t bytes[4];
    text.append(bytes, bytes + utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : 0xFFFD, bytes));
}

std::string xmlSafe(std::string_view text)
{
    std::string safe;
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(std::max<std::size_t>(length, 1))) {
        if (length = plainAsciiLength(text); length == 0)
            length = utf8Length(text);
        const std::string_view part = text.substr(0, length);
        const bool isControl = static_cast<unsigned char>(text[0]) < ' ' && !trimmed(part).empty();
        safe += length == 0 || isControl || part == "\uFFFE" || part == "\uFFFF" ? " " : part;
    }
    return safe;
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
