#include "core/registry/row_edits.h"

#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/column_edits.h"

namespace rw {
namespace {

std::string lineEndOf(const TableFrame& frame)
{
    return frame.before.find("\r\n") == std::string::npos ? "\n" : "\r\n";
}

std::optional<std::size_t> declaredIdColumn(const TableFrame& frame)
{
    const auto found =
        std::ranges::find_if(frame.columns, [](const Column& column) { return column.name.ends_with("_uuid"); });
    const auto column = static_cast<std::size_t>(found - frame.columns.begin());
    return frame.declaresIds() && found != frame.columns.end() && column <= (frame.hasRecordTypes() ? 1 : 0)
               ? std::optional(column)
               : std::nullopt;
}

/// `row` without its white space, in that of `spaced`.
std::string respaced(const std::string& spaced, const std::string& row)
{
    return spaced.substr(0, spaced.find('[')) + row.substr(row.find('['), row.rfind(']') + 1 - row.find('['))
           + spaced.substr(spaced.rfind(']') + 1);
}

} // namespace

std::string newUuid(IdSource& ids)
{
    const std::string a = ids.next().text();
    const std::string b = ids.next().text();
    return fmt::format("{}-{}-4{}-8{}-{}", a.substr(0, 8), a.substr(8, 4), a.substr(13), b.substr(0, 3), b.substr(4));
}

bool looksLikeUuid(std::string_view text)
{
    return text.size() == 36 && std::ranges::count(text, '-') == 4
           && text.find_first_not_of("0123456789abcdefABCDEF-") == std::string_view::npos;
}

std::string newRowText(const Table& table, std::vector<Json> cells, IdSource& ids)
{
    const TableFrame& frame = *table.frame;
    cells.resize(frame.columns.size());
    if (const std::optional<std::size_t> column = declaredIdColumn(frame); column && cells[*column].isNull())
        cells[*column] = newUuid(ids);
    if (frame.idCell)
        cells.insert(cells.begin() + std::min(static_cast<std::ptrdiff_t>(*frame.idCell), std::ssize(cells)),
                     newUuid(ids));

    const std::string model = table.rows.empty() ? lineEndOf(frame) + "    [0, 0]" : *table.rows[table.rows.size() - 1];
    const std::vector<JsonItem> items = itemsAt(model, 0);
    const std::size_t close = model.rfind(']');
    const std::string gap = items.size() > 1 ? model.substr(items[0].to, items[1].start - items[0].to) : ", ";
    std::string text = model.substr(0, items.empty() ? close : items[0].start);
    for (const Json& cell : cells)
        text.append(&cell == cells.data() ? "" : gap).append(toText(cell));
    const std::size_t tail = items.empty() ? close : items.back().to;
    return text + model.substr(tail, close + 1 - tail);
}

Result<std::string> rowWithCells(const TableFrame& frame, const std::string& row, std::span<const Json> values)
{
    const Json old = JsonScanner(row).read();
    std::vector<std::size_t> changed;
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::size_t cell = frame.cellOf(column);
        if (cell < old.items().size() ? old.items()[cell] != values[column] : !values[column].isNull())
            changed.push_back(column);
    }
    if (changed.empty())
        return row;
    const std::string padded = paddedRow(row, frame.cellOf(changed.back()) + 1);
    const std::vector<JsonItem> items = itemsAt(padded, 0);
    std::string text;
    std::size_t copied = 0;
    for (const std::size_t column : changed) {
        const JsonItem& item = items[frame.cellOf(column)];
        text.append(padded, copied, item.from - copied) += toText(values[column]);
        copied = item.to;
    }
    text.append(padded, copied);
    // A row stands two levels down in its file, which must still be within the limit on nesting.
    RW_CHECK(parseJson("[[" + text + "]]"));
    return text;
}

Table withRows(const Table& table, std::vector<Shared<std::string>> rows)
{
    TableFrame frame = *table.frame;
    if (!table.rows.empty() || rows.empty() || !frame.after.starts_with(']'))
        return {table.frame, PersistentList(std::move(rows))};
    frame.after.insert(0, lineEndOf(frame) + "  ");
    return {std::move(frame), PersistentList(std::move(rows))};
}

Table withRowInserted(const Table& table, std::size_t row, IdSource& ids, const std::string& recordType)
{
    const TableFrame& frame = *table.frame;
    std::vector<Json> cells(frame.columns.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (const Json& options = frame.columns[column].field["enum"]; options.items().size() == 1)
            cells[column] = options.items().front();
    }
    if (frame.hasRecordTypes() && !cells.empty() && !frame.recordTypes.empty())
        cells[0] = recordType.empty() ? frame.recordTypes.front() : recordType;
    std::string text = newRowText(table, std::move(cells), ids);
    return table.rows.empty() ? withRows(table, {std::move(text)})
                              : Table{table.frame, table.rows.inserted(row, std::move(text))};
}

Table withRowDuplicated(const Table& table, std::size_t row, IdSource& ids)
{
    std::string text = respaced(*table.rows[table.rows.size() - 1], *table.rows[row]);
    const std::optional<std::size_t> id = table.frame->idCell ? table.frame->idCell : declaredIdColumn(*table.frame);
    if (id && *id < itemsAt(text, 0).size())
        text = withItemReplaced(std::move(text), 0, *id, toText(newUuid(ids)));
    return {table.frame, table.rows.inserted(row + 1, std::move(text))};
}

Table withRowsSwapped(const Table& table, std::size_t a, std::size_t b)
{
    const std::string& first = *table.rows[a];
    const std::string& second = *table.rows[b];
    return {table.frame, table.rows.replaced(a, respaced(first, second)).replaced(b, respaced(second, first))};
}

Table withoutRows(const Table& table, std::vector<std::size_t> rows)
{
    std::ranges::sort(rows, std::greater());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    Table changed = table;
    for (const std::size_t row : rows)
        changed.rows = changed.rows.erased(row);
    return changed;
}

} // namespace rw
