#include "core/registry/csv_layout.h"

#include "core/base/decoding.h"
#include "core/base/text.h"

#include <set>

namespace rw {
namespace {

bool isFilled(const DelimitedCell& cell)
{
    return !trimmed(cell.text).empty();
}

struct Reading {
    char separator;
    std::vector<DelimitedRow> rows;
    std::size_t header = 0;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> fit; ///< The greater, the likelier that this is how the file is meant.
};

/// The header is the row that names most of the expected columns, or else the first that is about as full as the
/// fullest.
Reading readingOf(std::vector<DelimitedRow> rows, char separator, const std::set<std::string>& expected)
{
    std::erase_if(rows, [](const DelimitedRow& row) {
        return std::ranges::none_of(row.cells, isFilled)
               || (row.cells.size() == 1 && row.cells[0].text.starts_with("```"));
    });
    Reading reading{separator, std::move(rows)};
    const std::span<const DelimitedRow> top =
        std::span(reading.rows).first(std::min<std::size_t>(reading.rows.size(), 50));
    std::ptrdiff_t fullest = 0;
    for (const DelimitedRow& row : top)
        fullest = std::max(fullest, std::ranges::count_if(row.cells, isFilled));
    std::pair<std::ptrdiff_t, bool> best{-1, false};
    for (std::size_t index = 0; index < top.size(); ++index) {
        const std::pair rank{
            std::ranges::count_if(top[index].cells,
                                  [&](const DelimitedCell& cell) { return expected.contains(looseName(cell.text)); }),
            3 * std::ranges::count_if(top[index].cells, isFilled) > 2 * fullest};
        if (rank > best)
            std::tie(best, reading.header) = std::pair(rank, index);
    }
    // A wrong separator gives one column, or rows of many lengths.
    for (const DelimitedRow& row : top.subspan(reading.header))
        reading.fit.second += row.cells.size() == top[reading.header].cells.size() && row.cells.size() > 1
                                  ? 1000 + std::ssize(row.cells)
                                  : 0;
    reading.fit.first = best.first;
    return reading;
}

Result<Reading> bestReading(std::string_view text, const std::set<std::string>& expected)
{
    const bool named = text.starts_with("sep=") && text.size() > 5 && (text[5] == '\r' || text[5] == '\n');
    Result<Reading> best = fail("the file is empty");
    for (const char separator : named ? text.substr(4, 1) : ",;\t") {
        Result<std::vector<DelimitedRow>> rows = readDelimited(text, separator);
        if (!rows) {
            if (text.find(separator) != std::string_view::npos && (!best || best->fit.second == 0))
                best = Failure(rows.error());
            continue;
        }
        if (named)
            rows->erase(rows->begin());
        Reading reading = readingOf(std::move(*rows), separator, expected);
        if (!reading.rows.empty()
            && (best ? reading.fit > best->fit : best.error().line == 0 || reading.fit.second > 0))
            best = std::move(reading);
    }
    return best;
}

} // namespace

std::string looseName(std::string_view name)
{
    std::string loose = foldCase(trimmed(name));
    std::erase_if(loose, [](char character) { return character == ' ' || character == '_' || character == '-'; });
    return loose;
}

Result<CsvLayout> readCsvLayout(std::string_view text, const std::vector<Column>& expected, Warnings& warnings)
{
    std::set<std::string> names;
    for (const Column& column : expected)
        names.insert(looseName(column.name));
    RW_TRY(Reading reading, bestReading(text, names));
    for (std::size_t index = 0; index < reading.header; ++index)
        warnings.push_back(
            {.cause = "this line is above the header, and is left out", .line = reading.rows[index].line, .column = 1});

    const DelimitedRow header = reading.rows[reading.header];
    // Numbers are no names: the real header is above, and this row has more cells than it.
    if (reading.header > 0 && reading.fit.first == 0
        && std::ranges::any_of(header.cells,
                               [](const DelimitedCell& cell) { return parseNumber(cell.text).has_value(); })) {
        const DelimitedRow& above = reading.rows[reading.header - 1];
        if (const auto blank = std::ranges::find_if_not(above.cells, isFilled); blank != above.cells.end())
            return Failure(
                Error{.cause = "this column has no name, so it is not clear which is the header; give it one",
                      .line = above.line,
                      .column = static_cast<int>(blank - above.cells.begin()) + 1});
        return Failure(Error{.cause = "this line has more cells than those above it, so it is not clear which is the "
                                      "header; give each column a name",
                             .line = header.line,
                             .column = 1});
    }
    CsvLayout layout{.separator = reading.separator, .headerLine = header.line};
    for (const DelimitedCell& cell : header.cells) {
        if (isFilled(cell))
            layout.names.push_back(unguarded(std::string(trimmed(cell.text))));
    }
    // A program that quotes every cell means nothing by quoting an empty one.
    const bool quotesAll = std::ranges::all_of(header.cells, &DelimitedCell::quoted);
    const bool spaced = header.cells.size() > 1
                        && std::all_of(header.cells.begin() + 1, header.cells.end(), [](const DelimitedCell& cell) {
                               return !cell.quoted && cell.text.starts_with(' ');
                           });
    if (const DelimitedRow& last = reading.rows.back(); looseName(last.cells[0].text) == "total")
        warnings.push_back(
            {.cause = "this looks like a line of totals, and is read as a row", .line = last.line, .column = 1});
    for (DelimitedRow& row : std::span(reading.rows).subspan(reading.header + 1)) {
        // Two quotes that each stand by themselves, in files that quote nothing, look like one cell of several lines.
        for (const DelimitedCell& cell :
             reading.separator == '\t' ? std::span(row.cells) : std::span<DelimitedCell>()) {
            if (cell.text.find('\n') != std::string::npos && cell.text.find('\t') != std::string::npos)
                warnings.push_back(
                    {.cause =
                         "a quote on this line is closed on a later one, so the lines between are read as one cell",
                     .line = row.line,
                     .column = static_cast<int>(&cell - row.cells.data()) + 1});
        }
        row.cells.resize(std::max(row.cells.size(), header.cells.size()));
        DelimitedRow& kept = layout.rows.emplace_back(DelimitedRow{.line = row.line});
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            if (spaced && index > 0 && !row.cells[index].quoted && row.cells[index].text.starts_with(' '))
                row.cells[index].text.erase(0, 1);
            if (index < header.cells.size() && isFilled(header.cells[index]))
                kept.cells.push_back({std::move(row.cells[index].text), row.cells[index].quoted && !quotesAll});
            else if (isFilled(row.cells[index]))
                return Failure(Error{.cause = fmt::format("'{}' is in a column that has no name on line {}; name it, "
                                                          "or quote the text that holds a separator",
                                                          row.cells[index].text, header.line),
                                     .line = row.line,
                                     .column = static_cast<int>(index) + 1});
        }
    }
    return layout;
}

} // namespace rw
