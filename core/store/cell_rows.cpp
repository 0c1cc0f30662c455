#include "core/store/cell_rows.h"

#include "core/base/id.h"
#include "core/base/limits.h"

#include <charconv>
#include <set>

namespace rw {
namespace {

bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

bool take(std::string_view& text, char character)
{
    const bool found = text.starts_with(character);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool takeNumber(std::string_view& text, std::uint16_t& number)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return error == std::errc{};
}

bool takeCell(std::string_view& text, const LegendKeys& legend, std::uint16_t& place)
{
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    place = legend.placeOf(text.substr(0, length));
    text.remove_prefix(length);
    return place != 0;
}

bool takeCell(std::string_view& text, const LegendKeys& legend, TileCell& cell)
{
    if (!takeCell(text, legend, cell.source) || !takeNumber(text, cell.column) || !take(text, ',')
        || !takeNumber(text, cell.row))
        return false;
    cell.flips = takeFlips(text);
    return cell.column < limits::imageSide && cell.row < limits::imageSide;
}

void appendNumber(std::string& out, std::size_t number)
{
    char digits[20];
    out.append(digits, std::to_chars(std::begin(digits), std::end(digits), number).ptr);
}

void appendCell(std::string& out, std::uint16_t place, const Letters& letters)
{
    out += place == 0 ? std::string_view(".") : letters[place - 1];
}

void appendCell(std::string& out, TileCell cell, const Letters& letters)
{
    appendCell(out, cell.source, letters);
    if (cell.source == 0)
        return;
    appendNumber(out, cell.column);
    out += ',';
    appendNumber(out, cell.row);
    if (cell.flips != 0)
        out += flipLetters(cell.flips);
}

template <class Cell>
Result<> readRow(std::string_view text, const LegendKeys& legend, std::span<Cell> row)
{
    for (std::size_t x = 0;;) {
        while (take(text, ' ')) {
        }
        if (text.empty())
            return {};
        const std::string_view start = text;
        Cell cell{};
        std::uint16_t count = 1;
        const bool valid = (take(text, '.') || takeCell(text, legend, cell))
                           && (!take(text, '*') || takeNumber(text, count)) && (text.empty() || text[0] == ' ');
        if (!valid)
            return fail("'{}' at column {} is not a cell of this layer's legend", start.substr(0, start.find(' ')), x);
        if (count > row.size() - x)
            return fail("it has more than the {} cells that fit the room", row.size());
        std::ranges::fill(row.subspan(x, count), cell);
        x += count;
    }
}

} // namespace

Letters lettersFor(std::span<const std::string> names)
{
    Letters all;
    std::set<std::string> taken;
    for (const std::string& name : names) {
        std::uint64_t hash = Id{}.derive(name).value;
        std::string letters;
        for (; letters.size() < 2 || !taken.insert(letters).second; hash /= 26)
            letters += static_cast<char>('a' + hash % 26);
        all.push_back(std::move(letters));
    }
    return all;
}

LegendKeys::LegendKeys(const Json& legend, JsonFaults& faults)
{
    if (legend.keys().size() > limits::legend)
        faults.reject(legend, fmt::format("the legend is past the limit of {} entries", limits::legend));
    for (std::size_t index = 0; index < legend.keys().size() && !faults.any(); ++index) {
        const std::string& key = legend.keys()[index];
        const auto place = static_cast<std::uint16_t>(index + 1);
        if (key.empty() || !std::ranges::all_of(key, isLetter))
            faults.reject(legend.items()[index], fmt::format("the legend's key '{}' must be letters from a to z", key));
        else if (!m_all.emplace(key, place).second)
            faults.reject(legend.items()[index], fmt::format("the legend has the key '{}' twice", key));
        else if (key.size() == 2)
            m_pairs[(key[0] - 'a') * 26 + key[1] - 'a'] = place;
    }
}

std::uint16_t LegendKeys::placeOf(std::string_view letters) const
{
    if (letters.size() == 2)
        return m_pairs[(letters[0] - 'a') * 26 + letters[1] - 'a'];
    const auto found = m_all.find(letters);
    return found == m_all.end() ? 0 : found->second;
}

std::string flipLetters(Flips flips)
{
    return std::string((flips & flipHorizontal) ? "H" : "") + ((flips & flipVertical) ? "V" : "")
           + ((flips & flipDiagonal) ? "D" : "");
}

Flips takeFlips(std::string_view& text)
{
    for (Flips flips = 0;;) {
        if (take(text, 'H'))
            flips |= flipHorizontal;
        else if (take(text, 'V'))
            flips |= flipVertical;
        else if (take(text, 'D'))
            flips |= flipDiagonal;
        else
            return flips;
    }
}

std::string tileCellText(TileCell cell, const Letters& letters)
{
    std::string text;
    appendCell(text, cell, letters);
    return text;
}

std::optional<TileCell> parseTileCell(std::string_view text, const LegendKeys& legend)
{
    TileCell cell;
    return takeCell(text, legend, cell) && text.empty() ? std::optional(cell) : std::nullopt;
}

template <class Cell>
Json writeRows(const Grid<Cell>& grid, Size size, const Letters& letters)
{
    Json rows = Json::array(Json::Layout::Block);
    grid.forEachRow(grid.empty() ? Rect{} : Rect::at({}, size), [&](int, std::span<const Cell> row) {
        std::string text;
        for (auto run = row.begin(); run != row.end();) {
            const auto end = std::find_if(run, row.end(), [&](Cell cell) { return cell != *run; });
            if (end == row.end() && *run == Cell{})
                break;
            if (!text.empty())
                text += ' ';
            appendCell(text, *run, letters);
            if (end - run > 1)
                appendNumber(text += '*', end - run);
            run = end;
        }
        rows.push(std::move(text));
    });
    return rows;
}

template <class Cell>
Grid<Cell> readRows(std::span<const Json> rows, Size size, const LegendKeys& legend, JsonFaults& faults)
{
    if (std::ssize(rows) > size.y)
        faults.reject(rows[size.y], fmt::format("there are more than the {} rows that fit the room", size.y));
    if (faults.any())
        return {};
    return Grid<Cell>::fromRows({size.x, rows.size()}, [&](int y, std::span<Cell> row) {
        if (!rows[y].isString())
            faults.reject(rows[y], fmt::format("row {} must be text, in double quotes", y));
        else if (const Result<> read = readRow(rows[y].text(), legend, row); !read)
            faults.reject(rows[y], fmt::format("row {}: {}", y, read.error().cause));
    });
}

template Json writeRows(const Grid<TileCell>&, Size, const Letters&);
template Json writeRows(const Grid<std::uint16_t>&, Size, const Letters&);
template Grid<TileCell> readRows(std::span<const Json>, Size, const LegendKeys&, JsonFaults&);
template Grid<std::uint16_t> readRows(std::span<const Json>, Size, const LegendKeys&, JsonFaults&);

} // namespace rw
