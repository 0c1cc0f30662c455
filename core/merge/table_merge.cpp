#include "core/merge/merging.h"
#include "core/merge/order.h"
#include "core/registry/column_edits.h"
#include "core/registry/normalizing.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

/// A table's rows by what tells them apart: their ids, else their first cells.
struct Keyed {
    const Table& table;
    std::vector<std::string> order;
    std::map<std::string, std::size_t> rows;

    explicit Keyed(const Table& keyed) : table(keyed)
    {
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::vector<Json> cells = table.cells(row);
            std::string key = table.rowId(row).text();
            for (std::size_t column = 0;
                 table.rowId(row).isNull()
                 && column < std::min<std::size_t>(cells.size(), table.frame->hasRecordTypes() ? cells.size() : 1);
                 ++column) {
                key += cells[column].isString() ? cells[column].text()
                       : cells[column].isNull() ? ""
                                                : toText(cells[column]);
                if (column > 0 && !cells[column].isNull())
                    break;
            }
            const std::string plain = key;
            while (!rows.emplace(key, row).second)
                key = fmt::format("{} ({})", plain, ++m_repeats[plain] + 1);
            order.push_back(std::move(key));
        }
    }

    bool has(const std::string& key) const { return rows.contains(key); }
    Json record(const std::string& key) const { return has(key) ? table.record(rows.at(key)) : Json(); }

    /// A row that follows the same row as one that has gone, and is mostly the same, is that one with another key.
    void followRenames(const Keyed& base)
    {
        for (std::size_t row = 0; row < order.size(); ++row) {
            const std::size_t old = row == 0                   ? 0
                                    : base.has(order[row - 1]) ? base.rows.at(order[row - 1]) + 1
                                                               : base.order.size();
            if (base.has(order[row]) || old >= base.order.size() || has(base.order[old]))
                continue;
            const Json before = base.table.record(old);
            const Json now = table.record(row);
            const auto differing = std::ranges::count_if(
                before.keys(), [&](const std::string& name) { return before[name] != now[name]; });
            if (differing > 1 && 3 * differing > std::ranges::count_if(before.items(), [](const Json& cell) {
                                     return !cell.isNull();
                                 }))
                continue;
            rows.erase(order[row]);
            rows[order[row] = base.order[old]] = row;
        }
    }

private:
    std::map<std::string, std::size_t> m_repeats;
};

bool isSame(const Json& a, const Json& b)
{
    const auto within = [](const Json& some, const Json& others) {
        return std::ranges::all_of(some.keys(), [&](const std::string& name) { return some[name] == others[name]; });
    };
    return a.isNull() == b.isNull() && within(a, b) && within(b, a);
}

/// A column that is in the same place under a name that is new has been renamed. This gives it that name in `table`.
Result<Table> withRenamesOf(Table table, const Table& base, const Table& side)
{
    for (std::size_t column = 0; column < std::min(base.columns().size(), side.columns().size()); ++column) {
        const std::string& old = base.columns()[column].name;
        const std::string& name = side.columns()[column].name;
        if (!side.findColumn(old) && !base.findColumn(name) && table.findColumn(old) && !table.findColumn(name)) {
            RW_TRY(table, withColumnRenamed(table, *table.findColumn(old), name));
        }
    }
    return table;
}

/// The leader, with the other side's changes to headers and columns. A column is dropped only if it was left alone.
Result<Table> withFrameOf(Table table, const Table& base, const Table& other)
{
    IdSource ids = IdSource::random();
    for (const Column& column : other.columns()) {
        if (!base.findColumn(column.name) && !table.findColumn(column.name)) {
            RW_TRY(table, withColumnAdded(table, column.name, column.type, ids, column.owner()));
        }
    }
    for (const std::string& key : other.frame->header.keys()) {
        const Json& value = other.frame->header[key];
        if (key != "Fields" && key != "Values"
            && takesTheirs(base.frame->header[key], table.frame->header[key], value) == true) {
            RW_TRY(table, withHeader(table, key, value));
        }
    }
    return table;
}

struct TableMerge {
    const Keyed& base;
    const Keyed& ours;
    const Keyed& theirs;
    Json& conflicts;

    Json conflictAt(const std::string& key, const std::string& place, const Json& own, const Json& other,
                    const char* has) const
    {
        return Json()
            .add("place", fmt::format("row '{}'{}", key, place))
            .add("ours", own)
            .add("theirs", other)
            .add("has", has)
            .add("row", key);
    }

    /// Null if the row is to go.
    Json recordOf(const std::string& key, const Table& result) const
    {
        const Json old = base.record(key);
        Json own = ours.record(key);
        Json other = theirs.record(key);
        if (own.isNull() || other.isNull()) {
            Json& kept = own.isNull() ? other : own;
            if (!old.isNull() && !isSame(old, kept))
                conflicts.push(conflictAt(key, "", own, other, own.isNull() ? "theirs" : "ours"));
            return isSame(old, kept) ? Json() : std::move(kept);
        }
        Json record = Json::object();
        for (const Column& column : result.columns()) {
            const std::string& name = column.name;
            const std::optional<bool> taken = takesTheirs(old[name], own[name], other[name]);
            if (name == "record_count" && result.findColumn("entity_name") && old[name].integer() && own[name].integer()
                && other[name].integer())
                record.add(name, std::max(*own[name].integer() + *other[name].integer() - *old[name].integer(), 0LL));
            else
                record.add(name, taken == true ? other[name] : own[name]);
            if (!taken && record[name] == own[name])
                conflicts.push(conflictAt(key, fmt::format(", column '{}'", name), own[name], other[name], "ours")
                                   .add("column", name));
        }
        return record;
    }
};

} // namespace

Result<Table> mergeTables(const Table& base, const Table& ours, const Table& theirs, Json& conflicts)
{
    std::array<Table, 3> tables{base, ours, theirs};
    for (Table& table : tables) {
        RW_TRY(table, withRenamesOf(table, base, ours));
        RW_TRY(table, withRenamesOf(table, base, theirs));
    }
    // The text of the side that changed the columns is kept, and the other's changes are made in it.
    const bool oursLeads = ours.frame->columns != base.frame->columns || theirs.frame->columns == base.frame->columns;
    const Keyed old(tables[0]);
    Keyed own(tables[1]);
    Keyed other(tables[2]);
    own.followRenames(old);
    other.followRenames(old);
    const Keyed& leader = oursLeads ? own : other;
    const Keyed& follower = oursLeads ? other : own;
    RW_TRY(const Table frame, withFrameOf(leader.table, tables[0], follower.table));

    IdSource ids = IdSource::random();
    std::vector<Shared<std::string>> rows;
    for (const std::string& key : mergedOrder(old.order, own.order, other.order)) {
        const Json record = TableMerge{old, own, other, conflicts}.recordOf(key, frame);
        if (record.isNull())
            continue;
        const bool fits =
            follower.table.frame->columns.size() == frame.columns().size()
            && std::ranges::equal(follower.table.columns(), frame.columns(), {}, &Column::name, &Column::name);
        Table one = withRows(frame, {leader.has(key) ? frame.rows[leader.rows.at(key)]
                                     : fits          ? follower.table.rows[follower.rows.at(key)]
                                                     : newRowText(frame, {}, ids)});
        const std::vector<Json> cells = one.cells(0);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (const Json& value = record[frame.columns()[column].name]; value != cells[column]) {
                RW_TRY(one, one.withCell(0, column, value));
            }
        }
        rows.push_back(one.rows[0]);
    }
    return withRows(frame, std::move(rows));
}

Result<Table> withOtherSide(const Table& table, const Json& conflict)
{
    const Keyed keyed(table);
    const std::optional<std::size_t> column = table.findColumn(conflict["column"].text());
    if (!keyed.has(conflict["row"].text()))
        return fail("the row '{}' is gone", conflict["row"].text());
    const std::size_t row = keyed.rows.at(conflict["row"].text());
    return !conflict.find("column") ? withoutRows(table, {row})
           : column                 ? table.withCell(row, *column, conflict["theirs"])
                                    : fail("the column '{}' is gone", conflict["column"].text());
}

} // namespace rw
