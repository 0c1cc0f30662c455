#include "core/registry/table.h"

#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/column_edits.h"

namespace rw {
namespace {

/// `null` if the row is shorter than that.
std::string_view sourceOf(std::string_view row, std::size_t cell)
{
    JsonScanner scanner(row);
    scanner.enter('[');
    for (std::size_t count = 0; scanner.nextItem(); ++count) {
        const std::size_t start = scanner.nextOffset();
        scanner.skip();
        if (count == cell)
            return row.substr(start, scanner.offset() - start);
    }
    return "null";
}

} // namespace

const Json& TableFrame::fields() const
{
    return header.find("Fields")   ? header["Fields"]
           : header.find("fields") ? header["fields"]
                                   : header["header"]["fields"];
}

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
        if (const std::size_t cell = frame->cellOf(column); cell < stored.items().size())
            values[column] = stored.items()[cell];
    }
    return values;
}

Json Table::cell(std::size_t row, std::size_t column) const
{
    return JsonScanner(sourceOf(*rows[row], frame->cellOf(column))).read();
}

std::string Table::cellSource(std::size_t row, std::size_t column) const
{
    return std::string(sourceOf(*rows[row], frame->cellOf(column)));
}

Json Table::rowId(std::size_t row) const
{
    return frame->idCell ? JsonScanner(sourceOf(*rows[row], *frame->idCell)).read() : Json();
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
    const std::string valueText = toText(value);
    if (cellSource(row, column) == valueText || cell(row, column) == value)
        return *this;
    // A cell stands three levels down in its file, and the file must still be within the limit on nesting.
    RW_CHECK(parseJson("[[[" + valueText + "]]]"));
    const std::size_t place = frame->cellOf(column);
    return Table{frame, rows.replaced(row, withItemReplaced(paddedRow(*rows[row], place + 1), 0, place, valueText))};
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
