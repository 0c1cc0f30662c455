#include "core/registry/csv.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/bejson.h"
#include "core/registry/cell_text.h"
#include "core/registry/csv_layout.h"
#include "core/registry/row_edits.h"

#include <map>
#include <set>

namespace rw {
namespace {

bool isNumeric(const Column& column)
{
    return column.type == "integer" || column.type == "number";
}

/// Digits with at most points and commas among them, and a sign.
bool looksNumeric(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789.,eE+-") == std::string_view::npos
           && text.find_first_of("0123456789") != std::string_view::npos;
}

/// Such as 1,234: a whole number in one country and a fraction in the next.
bool couldBeThousands(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const std::size_t mark = text.find_first_of(".,");
    return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text[0] != '0'
           && text.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

DecimalMark markOf(const CsvLayout& sheet, const std::vector<std::pair<std::size_t, Column>>& columns)
{
    bool points = false;
    bool commas = false;
    bool anyComma = false;
    for (const DelimitedRow& row : sheet.rows) {
        for (const auto& [index, column] : columns) {
            const std::string_view text = isNumeric(column) ? trimmed(row.cells[index].text) : "";
            const bool hasPoint = text.find('.') != std::string_view::npos;
            const bool hasComma = text.find(',') != std::string_view::npos;
            points = points || (hasPoint && !hasComma && !couldBeThousands(text));
            commas = commas || (hasComma && !hasPoint && !couldBeThousands(text));
            anyComma = anyComma || hasComma;
        }
    }
    if (points || commas)
        return points == commas ? DecimalMark::Unknown : points ? DecimalMark::Point : DecimalMark::Comma;
    return sheet.separator != ';' ? DecimalMark::Point : anyComma ? DecimalMark::Comma : DecimalMark::Unknown;
}

std::string typeOf(const CsvLayout& sheet, std::size_t index)
{
    const auto all = [&](auto test) {
        return std::ranges::all_of(sheet.rows, [&](const DelimitedRow& row) {
            return trimmed(row.cells[index].text).empty() || test(trimmed(row.cells[index].text));
        });
    };
    // 007, +44 and a number too long for a double are codes, and would not come back as they went in.
    const auto isNumber = [](std::string_view text) {
        std::string plain(text);
        std::ranges::replace(plain, ',', '.');
        return looksNumeric(text) && parseJson(plain) && parseNumber(plain)
               && (plain.size() <= 15 || plain.find('.') != std::string::npos);
    };
    const auto isJson = [](char opening) {
        return [opening](std::string_view text) { return text.starts_with(opening) && parseJson(text); };
    };
    if (all([](std::string_view) { return false; }))
        return "string";
    if (all(isNumber) && (sheet.separator != ',' || all([](std::string_view text) {
                              return text.find(',') == std::string_view::npos;
                          })))
        return all([](std::string_view text) { return text.find_first_of(".,eE") == std::string_view::npos; })
                   ? "integer"
                   : "number";
    if (all([](std::string_view text) { return foldCase(text) == "true" || foldCase(text) == "false"; }))
        return "boolean";
    return all(isJson('[')) ? "array" : all(isJson('{')) ? "object" : "string";
}

/// Such as `$120`, `15 %` or `1,080`.
bool isDressedNumber(std::string_view text)
{
    std::string bare(text);
    for (const std::string_view sign : {"$", "€", "£", "¥", "%", ",", " ", "\u00a0", "\u202f"}) {
        for (std::size_t at = bare.find(sign); at != std::string::npos; at = bare.find(sign, at))
            bare.erase(at, sign.size());
    }
    return bare != text && parseNumber(bare);
}

/// A column of text that is mostly numbers, or mostly flags, was meant to be those.
void warnOfOddCells(const CsvLayout& sheet, std::size_t index, Warnings& warnings)
{
    const auto isNumber = [&](std::string_view text) {
        std::string plain(text);
        std::ranges::replace(plain, sheet.separator == ',' ? '.' : ',', '.');
        return parseJson(plain) && parseNumber(plain);
    };
    const auto isFlag = [](std::string_view text) { return foldCase(text) == "true" || foldCase(text) == "false"; };
    for (const bool numbers : {true, false}) {
        std::vector<const DelimitedRow*> odd;
        std::size_t usual = 0;
        for (const DelimitedRow& row : sheet.rows) {
            if (const std::string_view text = trimmed(row.cells[index].text); numbers ? isNumber(text) : isFlag(text))
                ++usual;
            else if (!text.empty())
                odd.push_back(&row);
        }
        const auto dressed = std::ranges::count_if(
            odd, [&](const DelimitedRow* row) { return numbers && isDressedNumber(row->cells[index].text); });
        const bool wasMeant = usual + dressed >= odd.size() - dressed;
        constexpr std::size_t most = 10;
        for (const DelimitedRow* row : std::span(odd).first(wasMeant ? std::min(odd.size(), most) : 0))
            warnings.push_back(
                {.cause = fmt::format("'{}' is not {}, so the whole column '{}' is read as text{}",
                                      trimmed(row->cells[index].text), numbers ? "a plain number" : "true or false",
                                      sheet.names[index],
                                      odd.size() > most ? fmt::format(" (one of {} such cells)", odd.size()) : ""),
                 .line = row->line,
                 .column = static_cast<int>(index) + 1});
    }
}

/// For each row, a value for each of these columns of the sheet.
Result<std::vector<std::vector<Json>>> valuesOf(const CsvLayout& sheet,
                                                const std::vector<std::pair<std::size_t, Column>>& columns)
{
    const DecimalMark mark = markOf(sheet, columns);
    std::vector<std::vector<Json>> rows;
    for (const DelimitedRow& row : sheet.rows) {
        std::vector<Json>& values = rows.emplace_back();
        for (const auto& [index, column] : columns) {
            Result<Json> value = parseDelimitedCell(column, row.cells[index], mark);
            if (!value)
                return Failure(
                    Error{.cause = value.error().cause, .line = row.line, .column = static_cast<int>(index) + 1});
            values.push_back(std::move(*value));
        }
    }
    return rows;
}

/// A spreadsheet turns 0.70 into 0.7, an empty text into nothing, and one kind of line end into another. None of that
/// is an edit.
bool meansTheSame(const Json& old, const Json& value, const DelimitedCell& written)
{
    std::string text = cellText(old);
    std::erase(text, '\r');
    // Whole numbers too long for a double can differ and still compare equal as doubles.
    const bool bothWhole = (old.text() + value.text()).find_first_of(".eE") == std::string::npos;
    return old == value || (old.number() && old.number() == value.number() && !bothWhole)
           || (old.isString() && text == unguarded(written.text));
}

/// What pairs a row of a file with one of the table. A row with no key is known only by all of its cells.
std::string identityOf(const Table& table, const std::vector<Json>& cells, std::size_t keyColumn,
                       const std::vector<std::size_t>& matched)
{
    const std::vector<Column>& columns = table.columns();
    const std::string type = table.frame->hasRecordTypes() ? cells[0].text() : "";
    if (const auto own = std::ranges::find(columns, type, &Column::owner);
        !type.empty() && own != columns.end() && !columns[keyColumn].owner().empty())
        keyColumn = own - columns.begin();
    std::string identity = type + '\n' + cellText(cells[keyColumn]);
    for (const std::size_t column : cellText(cells[keyColumn]).empty() ? matched : std::vector<std::size_t>())
        identity += '\n' + cellText(cells[column]);
    return identity;
}

/// For each column of the sheet, which of the table's it is.
Result<std::vector<std::size_t>> matchColumns(const CsvLayout& sheet, const Table& like, Warnings& warnings)
{
    std::multimap<std::string, std::size_t> unmatched;
    for (std::size_t column = 0; column < like.columns().size(); ++column)
        unmatched.emplace(looseName(like.columns()[column].name), column);
    std::vector<std::size_t> matched;
    for (const std::string& name : sheet.names) {
        const auto [first, end] = unmatched.equal_range(looseName(name));
        const auto exact =
            std::find_if(first, end, [&](const auto& each) { return like.columns()[each.second].name == name; });
        const std::optional<std::size_t> found =
            first == end ? std::nullopt : std::optional(unmatched.extract(exact == end ? first : exact).mapped());
        if (!found)
            return Failure(Error{
                .cause = fmt::format("the table has no {}column '{}'; add it there first, or take it out of this file",
                                     like.findColumn(name) ? "second " : "", name),
                .line = sheet.headerLine,
                .column = static_cast<int>(matched.size()) + 1});
        matched.push_back(*found);
    }
    std::string lacking;
    const std::set<std::size_t> given(matched.begin(), matched.end());
    for (std::size_t column = 0; column < like.columns().size(); ++column) {
        if (!given.contains(column))
            lacking += fmt::format("{}'{}'", lacking.empty() ? "" : ", ", like.columns()[column].name);
    }
    if (!lacking.empty())
        warnings.push_back({"the file has no column " + lacking});
    return matched;
}

} // namespace

std::string tableAsCsv(const Table& table, char separator)
{
    std::string text;
    const auto addLine = [&](const std::vector<Json>& cells) {
        for (const Json& cell : cells)
            text.append(&cell == cells.data() ? 0 : 1, separator).append(delimitedCell(cell, separator));
        text += "\r\n";
    };
    std::vector<Json> names(table.columns().size());
    std::ranges::transform(table.columns(), names.begin(), &Column::name);
    addLine(names);
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        addLine(table.cells(row));
    // Without the mark, Excel reads anything but ASCII in its own code page.
    const bool ascii = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return ascii ? text : std::string(byteOrderMark) + text;
}

Result<Json> parseDelimitedCell(const Column& column, const DelimitedCell& cell, DecimalMark mark)
{
    if (cell.text.empty())
        return cell.quoted && column.type == "string" ? Json("") : Json();
    std::string text = unguarded(cell.text);
    if (const std::string_view number = trimmed(text); isNumeric(column) && looksNumeric(number)) {
        const DecimalMark own = number.find(',') != std::string_view::npos ? DecimalMark::Comma : DecimalMark::Point;
        if (couldBeThousands(number) && own != mark)
            return fail("'{}' in '{}' could be a fraction or a number of thousands; write it without a thousands "
                        "separator, or with another number of decimals",
                        number, column.name);
        if (std::ranges::count(number, ',') == 1 && number.find('.') == std::string_view::npos)
            std::ranges::replace(text, ',', '.');
    }
    return parseCell(column, text);
}

Result<Table> tableFromCsv(std::string_view text, const Table& like, std::size_t keyColumn, IdSource& ids,
                           Warnings& warnings)
{
    RW_TRY(const CsvLayout sheet, readCsvLayout(text, like.columns(), warnings));
    RW_TRY(const std::vector<std::size_t> matched, matchColumns(sheet, like, warnings));
    std::vector<std::pair<std::size_t, Column>> columns;
    columns.reserve(matched.size());
    for (const std::size_t column : matched)
        columns.emplace_back(columns.size(), like.columns()[column]);
    RW_TRY(const auto values, valuesOf(sheet, columns));

    if (!like.rows.empty() && std::ranges::count(matched, keyColumn) == 0)
        return Failure(
            Error{.cause = fmt::format("the file has no column '{}', which is the key that tells the rows apart",
                                       like.columns()[keyColumn].name),
                  .line = sheet.headerLine,
                  .column = 1});
    std::multimap<std::string, std::size_t> byKey;
    for (std::size_t row = 0; row < like.rows.size(); ++row)
        byKey.emplace(identityOf(like, like.cells(row), keyColumn, matched), row);
    std::vector<Shared<std::string>> rows;
    for (const std::vector<Json>& given : values) {
        std::vector<Json> cells(like.columns().size());
        for (std::size_t index = 0; index < given.size(); ++index)
            cells[matched[index]] = given[index];
        const std::string key = identityOf(like, cells, keyColumn, matched);
        const auto old = byKey.lower_bound(key);
        if (old == byKey.end() || old->first != key) {
            rows.emplace_back(newRowText(like, std::move(cells), ids));
            continue;
        }
        const std::size_t row = byKey.extract(old).mapped();
        cells = like.cells(row);
        for (std::size_t index = 0; index < given.size(); ++index) {
            if (!meansTheSame(cells[matched[index]], given[index], sheet.rows[rows.size()].cells[index]))
                cells[matched[index]] = given[index];
        }
        RW_TRY(std::string changed, rowWithCells(*like.frame, *like.rows[row], cells));
        rows.push_back(changed == *like.rows[row] ? like.rows[row] : std::move(changed));
    }
    return withRows(like, std::move(rows));
}

Result<Table> tableFromCsv(std::string_view text, const std::string& recordType, Warnings& warnings)
{
    RW_TRY(const CsvLayout sheet, readCsvLayout(text, {}, warnings));
    TableDraft draft{.recordType = recordType};
    std::vector<std::pair<std::size_t, Column>> columns;
    std::set<std::string_view> names;
    for (const std::string& name : sheet.names) {
        if (!names.insert(name).second)
            return Failure(
                Error{.cause = fmt::format("two columns are named '{}'", name), .line = sheet.headerLine, .column = 1});
        draft.columns.push_back({name, typeOf(sheet, columns.size())});
        if (draft.columns.back().type == "string")
            warnOfOddCells(sheet, columns.size(), warnings);
        columns.emplace_back(columns.size(), draft.columns.back());
    }
    RW_TRY(draft.rows, valuesOf(sheet, columns));
    return newTable(draft);
}

} // namespace rw
