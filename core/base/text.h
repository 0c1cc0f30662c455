#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// All text in the core is UTF-8, and nothing here depends on the locale.
namespace rw {

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Unicode's case folding, in normal form C: names that Windows or macOS would take for one come out the same.
std::string foldCase(std::string_view text);
/// The same without accents, strokes and other marks, for searching: `Łódź` gives `lodz`.
std::string foldMarks(std::string_view text);

/// The whole text, spaces around it aside, must be a finite number.
std::optional<double> parseNumber(std::string_view text);
/// As parseNumber(), and the number must be whole. `3.0` is 3.
std::optional<long long> parseInteger(std::string_view text);
/// The shortest spelling that reads back as the same number.
std::string formatNumber(double value);
/// "1 room", "2 rooms".
std::string countOf(std::size_t count, std::string_view noun);

/// The length of the UTF-8 character that starts the text; 0 if it is not a valid one.
std::size_t utf8Length(std::string_view text);
/// How many bytes at the start are printable ASCII other than a double quote or a backslash.
std::size_t plainAsciiLength(std::string_view text);
/// The offset of the first byte that is not valid UTF-8, or `npos`.
std::size_t findInvalidUtf8(std::string_view text);
void appendUtf8(std::string& text, char32_t character);
/// With a space for each character that XML cannot hold, even escaped.
std::string xmlSafe(std::string_view text);

/// An error at the line and column of a byte offset.
Error errorAt(std::string_view text, std::size_t offset, std::string cause);

} // namespace rw
