#include "core/merge/frame_merge.h"

#include "core/json/json_splice.h"
#include "core/merge/merging.h"
#include "core/registry/column_edits.h"
#include "core/registry/normalizing.h"

#include <set>

namespace rw {
namespace {

/// A column has been renamed if one in its place has a name that is new, and mostly the same values.
std::string newNameOf(const Table& base, std::size_t column, const Table& side)
{
    if (column >= side.columns().size() || side.findColumn(base.columns()[column].name)
        || base.findColumn(side.columns()[column].name))
        return {};
    std::set<std::string> values;
    for (std::size_t row = 0; row < base.rows.size(); ++row)
        values.insert(toText(base.cell(row, column)));
    std::size_t known = 0;
    for (std::size_t row = 0; row < side.rows.size(); ++row)
        known += values.count(toText(side.cell(row, column)));
    return 2 * known >= std::min(base.rows.size(), side.rows.size()) ? side.columns()[column].name : "";
}

Json fieldOf(const Table& table, const std::string& name)
{
    const std::optional<std::size_t> column = table.findColumn(name);
    return column ? table.columns()[*column].field : Json();
}

std::vector<std::string> orderAmong(const Table& table, const Table& others)
{
    std::vector<std::string> names;
    for (const Column& column : table.columns()) {
        if (others.findColumn(column.name))
            names.push_back(column.name);
    }
    return names;
}

Result<Table> withColumnOf(const Table& table, const Table& base, const Table& other, const std::string& name)
{
    const Json old = fieldOf(base, name);
    const Json field = fieldOf(other, name);
    const std::optional<bool> taken = takesTheirs(old, fieldOf(table, name), field);
    const std::optional<std::size_t> column = table.findColumn(name);
    if (taken == false || (old.isNull() && column && table.columns()[*column].type == field["type"].text()))
        return table;
    if (taken && field.isNull())
        return withoutColumn(table, *column);
    if (!taken)
        return fail("both sides changed the column '{}'", name);
    IdSource ids = IdSource::random();
    RW_TRY(const Table shaped,
           column ? table : withColumnAdded(table, name, field["type"].text(), ids, field[recordTypeKey].text()));
    const std::size_t place = *shaped.findColumn(name);
    RW_TRY(const Table typed, withColumnRetyped(shaped, place, other.columns()[*other.findColumn(name)].type));
    return withFrameText(typed, [&](std::string text) {
        return withItemReplaced(std::move(text), typed.frame->fields().offset(), place, toText(field));
    });
}

} // namespace

Result<std::array<Table, 3>> withSharedRenames(std::array<Table, 3> tables)
{
    const auto [base, ours, theirs] = tables;
    for (std::size_t column = 0; column < base.columns().size(); ++column) {
        const std::string& old = base.columns()[column].name;
        const std::string own = newNameOf(base, column, ours);
        const std::string other = newNameOf(base, column, theirs);
        if (!own.empty() && !other.empty() && own != other)
            return fail("each side gave the column '{}' another name", old);
        for (Table& table : tables) {
            if (const std::string& name = own.empty() ? other : own; !name.empty() && table.findColumn(old)) {
                RW_TRY(table, withColumnRenamed(table, *table.findColumn(old), name));
            }
        }
    }
    return tables;
}

Result<Table> withFrameOf(Table table, const Table& base, const Table& other)
{
    if (orderAmong(other, base) != orderAmong(base, other) && orderAmong(other, table) != orderAmong(table, other))
        return fail("one side moved columns, and the other changed them");
    for (const Table* side : {&base, &other}) {
        for (const Column& column : side->columns()) {
            RW_TRY(table, withColumnOf(table, base, other, column.name));
        }
        for (const std::string& key : side->frame->header.keys()) {
            const Json& value = other.frame->header[key];
            const std::optional<bool> taken = takesTheirs(base.frame->header[key], table.frame->header[key], value);
            if (std::set<std::string>{"Fields", "Values", "fields", "values", "header"}.contains(key) || taken == false)
                continue;
            if (!taken)
                return fail("both sides changed the header '{}'", key);
            const auto without = [&](std::string text) {
                return withoutKey(std::move(text), table.frame->header.offset(), key);
            };
            RW_TRY(table, value.isNull() ? withFrameText(table, without) : withHeader(table, key, value));
        }
    }
    return table;
}

} // namespace rw
