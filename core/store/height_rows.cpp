#include "core/store/height_rows.h"

#include "core/base/text.h"

namespace rw {

std::vector<std::string> heightRows(const Grid<std::uint8_t>& heights, Size size)
{
    std::vector<std::string> rows;
    heights.forEachRow(heights.empty() ? Rect() : Rect::at({}, size), [&](int, std::span<const std::uint8_t> row) {
        std::string& text = rows.emplace_back();
        for (std::size_t from = 0, to = 0; from < row.size(); from = to) {
            while (to < row.size() && row[to] == row[from])
                ++to;
            if (to < row.size() || row[from] != 0)
                text += fmt::format("{}{}{}", text.empty() ? "" : " ", row[from],
                                    to - from > 1 ? fmt::format("*{}", to - from) : "");
        }
    });
    return rows;
}

Result<Grid<std::uint8_t>> readHeightRows(std::span<const std::string> rows, Size size)
{
    if (std::ssize(rows) > size.y)
        return fail("there are {} rows of heights, and the room has {}", rows.size(), size.y);
    Grid<std::uint8_t>::Draft heights;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; const std::string_view word : split(rows[y], ' ')) {
            if (trimmed(word).empty())
                continue;
            const std::vector<std::string_view> parts = split(trimmed(word), '*');
            const long long height = parseInteger(parts.front()).value_or(-1);
            const long long count = parts.size() == 1 ? 1 : parseInteger(parts.back()).value_or(0);
            if (height < 0 || height > mostHeight || count < 1 || parts.size() > 2)
                return fail("'{}' in row {} is not a height from 0 to {}, such as 2 or 2*5", word, y, mostHeight);
            if (count > size.x - x)
                return fail("row {} of the heights is longer than the room's {} cells", y, size.x);
            for (const long long end = x + count; x < end; ++x)
                heights.set({x, y}, static_cast<std::uint8_t>(height));
        }
    }
    return heights.finish();
}

} // namespace rw
