#include "importers/csv/grid_layout.h"

#include "core/base/text.h"

namespace rw {
namespace {

bool isFilled(const DelimitedCell& cell)
{
    return !cell.text.empty();
}

bool isWord(const DelimitedCell& cell)
{
    return isFilled(cell) && !parseNumber(cell.text);
}

bool isBlank(const DelimitedRow& row)
{
    return std::ranges::none_of(row.cells, isFilled);
}

/// The commonest outside quotes.
char separatorOf(std::string_view text)
{
    std::map<char, int> counts;
    bool isQuoted = false;
    for (const char character : text.substr(0, 1 << 16)) {
        isQuoted = isQuoted != (character == '"');
        counts[character] += isQuoted ? 0 : 1;
    }
    return std::ranges::max({',', ';', '\t'}, {}, [&](char each) { return counts[each]; });
}

template <class Test>
bool anyCell(std::span<const DelimitedRow> rows, Test test)
{
    return std::ranges::any_of(rows, [&](const DelimitedRow& row) { return std::ranges::any_of(row.cells, test); });
}

void warnAt(Warnings& warnings, const DelimitedRow& row, std::string cause, std::size_t column = 1)
{
    warnings.push_back({.cause = std::move(cause), .line = row.line, .column = static_cast<int>(column)});
}

void dropEmptyLines(GridRows& rows, Warnings& warnings)
{
    const auto isEmpty = [](const DelimitedRow& row) {
        return row.cells.size() == 1 && !row.cells[0].quoted && (isBlank(row) || row.cells[0].text.starts_with("```"));
    };
    const auto gap = std::find_if(std::ranges::find_if_not(rows, isEmpty), rows.end(), isEmpty);
    if (!std::all_of(gap, rows.end(), isEmpty))
        warnAt(warnings, *gap, "an empty line is not a row of the grid, and is left out");
    std::erase_if(rows, isEmpty);
}

/// A title is words above a grid of numbers, or one cell that is like no other above a wider grid.
void dropTitles(GridRows& rows, Warnings& warnings)
{
    while (rows.size() > 1 && !isBlank(rows.front())) {
        const DelimitedRow& first = rows.front();
        const std::span<const DelimitedRow> rest = std::span(rows).subspan(1);
        const std::span<const DelimitedRow> body = rest.subspan(std::min<std::size_t>(rest.size() - 1, 3));
        const DelimitedCell& word = *std::ranges::find_if(first.cells, isFilled);
        const auto filled = std::ranges::count_if(first.cells, isFilled);
        const bool isAboveNumbers =
            std::ranges::count_if(first.cells, isWord) == filled && anyCell(body, isFilled) && !anyCell(body, isWord);
        const bool isAlone = filled == 1 && &word == first.cells.data() && isWord(word) && rows.back().cells.size() > 1
                             && !anyCell(rest, [&](const DelimitedCell& cell) { return cell.text == word.text; });
        const bool isUnlike = first.cells.size() == 1 || word.text.find(' ') != std::string::npos;
        if (!isAboveNumbers && !(isAlone && isUnlike))
            return isAlone ? warnAt(warnings, first,
                                    fmt::format("'{}' could be a title, but is read as a cell of the grid", word.text))
                           : void();
        warnAt(warnings, first, fmt::format("'{}' is taken for a title, and its line is left out", word.text));
        rows.erase(rows.begin());
    }
}

/// Tiled and LDtk end every line but the last with a comma.
void dropLineEndCommas(GridRows& rows)
{
    const auto isOneLonger = [&](const DelimitedRow& row) {
        return row.cells.size() == rows.back().cells.size() + 1 && !isFilled(row.cells.back());
    };
    if (rows.size() > 1 && std::all_of(rows.begin(), rows.end() - 1, isOneLonger)) {
        for (DelimitedRow& row : std::span(rows).first(rows.size() - 1))
            row.cells.pop_back();
    }
}

/// Blank cells are empty ones, but not in a grid that writes those as a number and fills every other cell.
void dropBlankRowsAndColumns(GridRows& rows, Warnings& warnings)
{
    std::vector<bool> used;
    for (const DelimitedRow& row : rows) {
        used.resize(std::max(used.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            used[column] = used[column] || isFilled(row.cells[column]);
    }
    const auto usedCount = std::ranges::count(used, true);
    if (usedCount == 0)
        return;
    const bool isFull = std::ranges::all_of(rows, [&](const DelimitedRow& row) {
        return isBlank(row) || std::ranges::count_if(row.cells, isFilled) == usedCount;
    });
    const bool hasMark = anyCell(rows, [](const DelimitedCell& cell) { return cell.text == "0" || cell.text == "-1"; });
    const bool drops =
        isFull && !anyCell(rows, isWord)
        && (hasMark || !anyCell(rows, [](const DelimitedCell& cell) { return isFilled(cell) && cell.text != "1"; }));

    if (const auto row = std::ranges::find_if(rows, isBlank);
        row != rows.end() && (isFull || isBlank(rows.front()) || isBlank(rows.back())))
        warnAt(warnings, isFull || row == rows.begin() ? *row : rows.back(),
               drops ? "this row has only separators, and is left out"
                     : "this row has only separators, and is read as a row of empty cells");
    if (const auto column = std::find(used.begin(), used.end(), false);
        column != used.end() && (isFull || !used.front() || !used.back()))
        warnAt(warnings, rows.front(),
               fmt::format("{}, which {}", used.back() ? "this column is blank" : "each line ends in a separator",
                           drops ? "is left out" : "is read as a column of empty cells"),
               used.back() ? column - used.begin() + 1 : used.size());
    if (!drops)
        return;
    std::erase_if(rows, isBlank);
    for (DelimitedRow& row : rows)
        std::erase_if(row.cells, std::not_fn(isFilled));
}

} // namespace

Result<GridRows> readGrid(std::string_view text, Warnings& warnings)
{
    const bool isNamed = text.starts_with("sep=") && text.size() > 4;
    RW_TRY(GridRows rows, readDelimited(text, isNamed ? text[4] : separatorOf(text)));
    rows.erase(rows.begin(), rows.begin() + (isNamed ? 1 : 0));
    for (DelimitedRow& row : rows) {
        for (DelimitedCell& cell : row.cells) {
            // Between tabs quotes may be text, but not around a name.
            const std::string_view name = trimmed(cell.text);
            const bool isQuoted = !cell.quoted && name.size() > 1 && name.starts_with('"') && name.ends_with('"');
            cell.text = unguarded(std::string(isQuoted ? name.substr(1, name.size() - 2) : name));
        }
    }
    dropEmptyLines(rows, warnings);
    dropTitles(rows, warnings);
    dropLineEndCommas(rows);
    dropBlankRowsAndColumns(rows, warnings);
    if (const auto odd = std::ranges::find_if(
            rows, [&](const DelimitedRow& row) { return row.cells.size() != rows.front().cells.size(); });
        odd != rows.end())
        warnAt(warnings, *odd,
               fmt::format("rows differ in length: this has {}, and the first {}; the shorter ones end in empty cells",
                           countOf(odd->cells.size(), "cell"), rows.front().cells.size()));
    return rows;
}

} // namespace rw
