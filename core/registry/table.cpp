#include "core/registry/table.h"

#include "core/json/json_scanner.h"

namespace rw {
namespace {

std::size_t cellOfColumn(const TableFrame& frame, std::size_t column)
{
    return frame.idCell && column >= *frame.idCell ? column + 1 : column;
}

std::string withCellText(std::string row, std::size_t cell, const std::string& value)
{
    JsonScanner scanner(row);
    scanner.enter('[');
    std::size_t count = 0;
    std::size_t end = scanner.offset();
    for (; scanner.nextItem(); ++count) {
        const std::size_t start = scanner.nextOffset();
        scanner.skip();
        end = scanner.offset();
        if (count == cell)
            return row.replace(start, end - start, value);
    }
    std::string added;
    for (; count <= cell; ++count)
        added.append(count > 0 ? ", " : "").append(count == cell ? value : "null");
    return row.insert(end, added);
}

} // namespace

std::optional<std::size_t> Table::findColumn(std::string_view name) const
{
    const auto found = std::ranges::find(columns(), name, &Column::name);
    if (found == columns().end())
        return std::nullopt;
    return found - columns().begin();
}

std::vector<Json> Table::cells(std::size_t row) const
{
    const Json stored = JsonScanner(*rows[row]).read();
    std::vector<Json> values(columns().size());
    for (std::size_t column = 0; column < values.size(); ++column) {
        if (const std::size_t cell = cellOfColumn(*frame, column); cell < stored.items().size())
            values[column] = stored.items()[cell];
    }
    return values;
}

Json Table::record(std::size_t row) const
{
    std::vector<Json> values = cells(row);
    Json named = Json::object();
    for (std::size_t column = 0; column < values.size(); ++column)
        named.add(columns()[column].name, std::move(values[column]));
    return named;
}

Result<Table> Table::withCell(std::size_t row, std::size_t column, const Json& value) const
{
    if (row >= rows.size() || column >= columns().size())
        return fail("the table has no cell at row {}, column {}", row, column);
    if (cells(row)[column] == value)
        return *this;
    const std::string valueText = toText(value);
    // A cell stands three levels down in its file, and the file must still be within the limit on nesting.
    RW_CHECK(parseJson("[[[" + valueText + "]]]"));
    return Table{frame, rows.replaced(row, withCellText(*rows[row], cellOfColumn(*frame, column), valueText))};
}

Result<Table> Table::withEmptyRow(IdSource& ids) const
{
    if (frame->version.ends_with("db"))
        return fail("a row cannot be added to a table of several record types");
    Json row = Json::array();
    if (frame->idCell) {
        const std::string a = ids.next().text();
        const std::string b = ids.next().text();
        row.push(
            fmt::format("{}-{}-4{}-8{}-{}", a.substr(0, 8), a.substr(8, 4), a.substr(13), b.substr(0, 3), b.substr(4)));
    }
    for (std::size_t column = 0; column < columns().size(); ++column)
        row.push({});
    if (!rows.empty()) {
        const std::string& last = *rows[rows.size() - 1];
        return Table{frame, rows.inserted(rows.size(), last.substr(0, last.find('[')) + toText(row))};
    }
    TableFrame opened = *frame;
    const std::string lineEnd = opened.before.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (opened.after.starts_with(']'))
        opened.after.insert(0, lineEnd + "  ");
    return Table{std::move(opened), rows.inserted(0, lineEnd + "    " + toText(row))};
}

std::string Table::text() const
{
    std::string whole = frame->before;
    const char* separator = "";
    for (const Shared<std::string>& row : rows)
        whole.append(std::exchange(separator, ",")).append(*row);
    return whole + frame->after;
}

} // namespace rw
