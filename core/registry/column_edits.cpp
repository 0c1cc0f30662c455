#include "core/registry/column_edits.h"

#include "core/json/json_splice.h"
#include "core/registry/bejson.h"
#include "core/registry/cell_text.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

Result<> checkNewName(const Table& table, const std::string& name)
{
    if (name.empty())
        return fail("a column needs a name");
    return table.findColumn(name) ? fail("there is already a column '{}'", name) : Result<>();
}

Result<> checkType(const Table& table, const std::string& type)
{
    if (std::ranges::count(columnTypes, type) == 0)
        return fail("'{}' is not a type of column", type);
    if (table.frame->version.ends_with('a') && (type == "array" || type == "object"))
        return fail("a file of version {} cannot have a column of the type {}", table.frame->version, type);
    return {};
}

Result<> checkChangeable(const Table& table, std::size_t column)
{
    if (column >= table.columns().size())
        return fail("the table has no column {}", column);
    if (column == 0 && table.frame->hasRecordTypes())
        return fail("'{}' must stay the first column of a table of several record types", recordTypeKey);
    return {};
}

} // namespace

Result<Table> withFieldKey(const Table& table, std::size_t column, std::string_view key, const std::string& value)
{
    const Column& old = table.columns()[column];
    return withFrameText(table, [&](std::string text) {
        if (old.field.isObject())
            return withKeySet(std::move(text), old.field.offset(), key, value);
        // A loose form may give a field as its bare name.
        const Json field = key == "name" ? Json(value) : Json::object().add("name", old.name).add("type", value);
        return withItemReplaced(std::move(text), table.frame->fields().offset(), column, toText(field));
    });
}

Result<Table> withFrameText(const Table& table, const std::function<std::string(std::string)>& change)
{
    RW_TRY(const Table empty, readBejson(change(table.frame->before + table.frame->after)));
    TableFrame frame = *empty.frame;
    frame.idCell = table.frame->idCell;
    return Table{std::move(frame), table.rows};
}

Table withEachRow(const Table& table, const std::function<std::string(std::string)>& change)
{
    std::vector<Shared<std::string>> rows;
    rows.reserve(table.rows.size());
    for (const Shared<std::string>& row : table.rows) {
        std::string text = change(*row);
        rows.push_back(text == *row ? row : Shared(std::move(text)));
    }
    return {table.frame, PersistentList(std::move(rows))};
}

std::string paddedRow(std::string row, std::size_t length)
{
    std::size_t count = itemsAt(row, 0).size();
    for (; count < length && count < 2; ++count)
        row = withItemInserted(std::move(row), 0, count, "null");
    if (count >= length)
        return row;
    const std::vector<JsonItem> items = itemsAt(row, 0);
    const std::string gap = row.substr(items[count - 2].to, items[count - 1].start - items[count - 2].to);
    std::string nulls;
    for (; count < length; ++count)
        nulls.append(gap) += "null";
    return row.insert(items.back().to, nulls);
}

Result<Table> withColumnAdded(const Table& table, const std::string& name, const std::string& type, IdSource& ids,
                              const std::string& owner)
{
    RW_CHECK(checkNewName(table, name));
    RW_CHECK(checkType(table, type));
    const TableFrame& frame = *table.frame;
    Json field = Json::object().add("name", name).add("type", type);
    if (frame.hasRecordTypes() && !frame.recordTypes.empty())
        field.add(std::string(recordTypeKey), owner.empty() ? frame.recordTypes.front() : owner);
    if (frame.idCell || (!frame.columns.empty() && frame.columns[0].field.find("field_uuid")))
        field.add("field_uuid", newUuid(ids));
    const Table padded = withEachRow(table, [&](std::string row) {
        return withItemInserted(paddedRow(std::move(row), frame.rowLength()), 0, frame.rowLength(), "null");
    });
    return withFrameText(padded, [&](std::string text) {
        return withItemInserted(std::move(text), frame.fields().offset(), frame.columns.size(), toText(field));
    });
}

Result<Table> withColumnRenamed(const Table& table, std::size_t column, const std::string& name)
{
    RW_CHECK(checkChangeable(table, column));
    RW_CHECK(checkNewName(table, name));
    RW_TRY(Table renamed, withFieldKey(table, column, "name", name));
    for (const char* key : {"Primary_Key_Field", "Type_Discriminator_Field", "Domain_Type_Field"}) {
        if (renamed.frame->header[key] == Json(table.columns()[column].name)) {
            RW_TRY(renamed,
                   withFrameText(renamed, [&](std::string text) { return withKeySet(std::move(text), 0, key, name); }));
        }
    }
    return renamed;
}

Result<Table> withColumnRetyped(const Table& table, std::size_t column, const std::string& type)
{
    RW_CHECK(checkChangeable(table, column));
    RW_CHECK(checkType(table, type));
    RW_TRY(Table changed, withFieldKey(table, column, "type", type));
    const Column retyped{table.columns()[column].name, type};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const Json old = table.cell(row, column);
        const Result<Json> value = old.isNull() ? old : parseCell(retyped, cellText(old));
        if (!value)
            return fail("in row {}, {}", row, value.error().cause);
        RW_TRY(changed, changed.withCell(row, column, *value));
    }
    return changed;
}

Result<Table> withColumnMoved(const Table& table, std::size_t column, std::size_t to)
{
    RW_CHECK(checkChangeable(table, column));
    RW_CHECK(checkChangeable(table, to));
    if (column == to)
        return table;
    const TableFrame& frame = *table.frame;
    const Table moved = withEachRow(table, [&](std::string row) {
        return withItemMoved(paddedRow(std::move(row), frame.rowLength()), 0, frame.cellOf(column), frame.cellOf(to));
    });
    return withFrameText(
        moved, [&](std::string text) { return withItemMoved(std::move(text), frame.fields().offset(), column, to); });
}

Result<Table> withoutColumn(const Table& table, std::size_t column)
{
    RW_CHECK(checkChangeable(table, column));
    if (table.columns().size() == 1)
        return fail("a table must keep one column");
    const TableFrame& frame = *table.frame;
    const Table cut = withEachRow(table, [&](std::string row) {
        return withoutItem(paddedRow(std::move(row), frame.rowLength()), 0, frame.cellOf(column));
    });
    return withFrameText(
        cut, [&](std::string text) { return withoutItem(std::move(text), frame.fields().offset(), column); });
}

} // namespace rw
