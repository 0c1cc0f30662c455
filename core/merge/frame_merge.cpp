#include "core/merge/frame_merge.h"

#include "core/json/json_splice.h"
#include "core/merge/merging.h"
#include "core/registry/column_edits.h"
#include "core/registry/normalizing.h"

#include <set>

namespace rw {
namespace {

/// A column has been renamed if one in its place has a name that is new, and mostly the same values.
std::string newNameOf(const Table& base, std::size_t column, const Table& side, const ColumnIndex& inSide)
{
    if (column >= side.columns().size() || inSide[base.columns()[column].name]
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
    const ColumnIndex inOthers(others);
    std::vector<std::string> names;
    for (const Column& column : table.columns()) {
        if (inOthers[column.name])
            names.push_back(column.name);
    }
    return names;
}

Result<Table> withColumnOf(const Table& table, const Table& base, const Table& other, const std::string& name,
                           IdSource& ids)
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
    RW_TRY(const Table shaped,
           column ? table : withColumnAdded(table, name, field["type"].text(), ids, field[recordTypeKey].text()));
    const std::size_t place = *shaped.findColumn(name);
    RW_TRY(const Table typed, withColumnRetyped(shaped, place, other.columns()[*other.findColumn(name)].type));
    return withFrameText(typed, [&](std::string text) {
        return withItemReplaced(std::move(text), typed.frame->fields().offset(), place, toText(field));
    });
}

} // namespace

ColumnIndex::ColumnIndex(const Table& table)
{
    for (std::size_t column = 0; column < table.columns().size(); ++column)
        m_columns.emplace(table.columns()[column].name, column);
}

std::optional<std::size_t> ColumnIndex::operator[](const std::string& name) const
{
    const auto found = m_columns.find(name);
    return found == m_columns.end() ? std::nullopt : std::optional(found->second);
}

DistinctNames::DistinctNames(std::span<const Table> tables)
{
    // A name counts too if each side has given it to another record type.
    std::map<std::string, std::string> owners;
    for (const Table& table : tables) {
        std::set<std::string_view> names;
        for (const Column& column : table.columns()) {
            if (!names.insert(column.name).second
                || owners.try_emplace(column.name, column.owner()).first->second != column.owner())
                m_repeated.insert(column.name);
        }
    }
}

Result<Table> DistinctNames::given(Table table) const
{
    std::map<std::string, int> counts;
    for (std::size_t index = 0; !m_repeated.empty() && index < table.columns().size(); ++index) {
        const Column column = table.columns()[index];
        if (!m_repeated.contains(column.name))
            continue;
        std::string name = column.owner().empty() ? column.name : fmt::format("{} of {}", column.name, column.owner());
        if (const int count = ++counts[name]; count > 1)
            name += fmt::format(" ({})", count);
        m_originals[name] = column.name;
        RW_TRY(table, withFieldKey(table, index, "name", name));
    }
    return table;
}

Result<Table> DistinctNames::takenBack(Table table) const
{
    for (std::size_t index = 0; !m_originals.empty() && index < table.columns().size(); ++index) {
        if (const auto original = m_originals.find(table.columns()[index].name); original != m_originals.end()) {
            RW_TRY(table, withFieldKey(table, index, "name", original->second));
        }
    }
    return table;
}

Result<std::array<Table, 3>> withSharedRenames(std::array<Table, 3> tables)
{
    const auto [base, ours, theirs] = tables;
    const ColumnIndex inOurs(ours);
    const ColumnIndex inTheirs(theirs);
    for (std::size_t column = 0; column < base.columns().size(); ++column) {
        const std::string& old = base.columns()[column].name;
        const std::string own = newNameOf(base, column, ours, inOurs);
        const std::string other = newNameOf(base, column, theirs, inTheirs);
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

Result<Table> withFrameOf(Table table, const Table& base, const Table& other, IdSource& ids)
{
    if (orderAmong(other, base) != orderAmong(base, other) && orderAmong(other, table) != orderAmong(table, other))
        return fail("one side moved columns, and the other changed them");
    for (const Table* side : {&base, &other}) {
        const Table& opposite = side == &base ? other : base;
        const ColumnIndex inOpposite(opposite);
        for (const Column& column : side->columns()) {
            if (const auto twin = inOpposite[column.name]; twin && opposite.columns()[*twin].field == column.field)
                continue;
            RW_TRY(table, withColumnOf(table, base, other, column.name, ids));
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
