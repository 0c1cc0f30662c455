#include "core/merge/frame_merge.h"
#include "core/merge/merging.h"
#include "core/merge/order.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

long differingCells(const Json& before, const Json& now)
{
    return std::ranges::count_if(before.keys(), [&](const std::string& name) { return before[name] != now[name]; });
}

/// Looks at only so many, so that a table with one key for all its rows is not compared each with each.
std::size_t takeMostAlike(std::multimap<std::string, std::size_t>& rows, const Table& table, const Json& record)
{
    const auto end = std::next(rows.begin(), std::min<std::ptrdiff_t>(std::ssize(rows), 64));
    const auto unlike = [&](const auto& row) { return differingCells(table.record(row.second), record); };
    return rows.extract(std::ranges::min_element(rows.begin(), end, {}, unlike)).mapped();
}

/// A table's rows by what tells them apart: their ids, else their first cells.
struct Keyed {
    const Table& table;
    std::vector<std::string> order;
    std::map<std::string, std::size_t> rows;
    std::map<std::string, std::vector<std::size_t>> groups; ///< The rows that would share a key.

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
            groups[plain].push_back(row);
            while (!rows.emplace(key, row).second)
                key = fmt::format("{} ({})", key, groups[plain].size());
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
            const long differing = differingCells(before, now);
            if (differing > 1 && 3 * differing > std::ranges::count_if(before.items(), [](const Json& cell) {
                                     return !cell.isNull();
                                 }))
                continue;
            rows.erase(order[row]);
            rows[order[row] = base.order[old]] = row;
        }
    }

    /// Rows that share a key are told apart by their cells: the same ones first, and then the most alike.
    void followRepeats(const Keyed& base)
    {
        for (const auto& [plain, group] : groups) {
            const std::vector<std::size_t> olds =
                base.groups.contains(plain) ? base.groups.at(plain) : std::vector<std::size_t>();
            if (std::max(group.size(), olds.size()) < 2)
                continue;
            std::multimap<std::string, std::size_t> unpaired;
            for (const std::size_t old : olds)
                unpaired.emplace(toText(base.table.record(old)), old);
            std::vector<std::size_t> changed;
            for (const std::size_t row : group) {
                rows.erase(order[row]);
                const std::string text = toText(table.record(row));
                if (const auto same = unpaired.lower_bound(text); same != unpaired.end() && same->first == text)
                    order[row] = base.order[unpaired.extract(same).mapped()];
                else
                    changed.push_back(row);
            }
            for (const std::size_t row : changed)
                order[row] = unpaired.empty() ? fmt::format("{} {}", plain, toText(table.record(row)))
                                              : base.order[takeMostAlike(unpaired, base.table, table.record(row))];
            for (const std::size_t row : group) {
                while (!rows.emplace(order[row], row).second)
                    order[row] += '+';
            }
        }
    }
};

bool isSame(const Json& a, const Json& b)
{
    const auto within = [](const Json& some, const Json& others) {
        return std::ranges::all_of(some.keys(), [&](const std::string& name) { return some[name] == others[name]; });
    };
    return a.isNull() == b.isNull() && within(a, b) && within(b, a);
}

Result<> checkDroppedColumns(const Keyed& base, const Keyed& side, const Table& dropper)
{
    for (const Column& column : base.table.columns()) {
        const auto isChanged = [&](const std::string& key) {
            return side.record(key)[column.name] != base.record(key)[column.name];
        };
        if (!dropper.findColumn(column.name) && side.table.findColumn(column.name)
            && std::ranges::any_of(side.order, isChanged))
            return fail("one side removed the column '{}', and the other changed its cells", column.name);
    }
    return {};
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
    RW_TRY(const auto tables, withSharedRenames({base, ours, theirs}));
    // The text of the side that changed the columns is kept, and the other's changes are made in it.
    const bool oursLeads = ours.frame->columns != base.frame->columns || theirs.frame->columns == base.frame->columns;
    const Keyed old(tables[0]);
    Keyed own(tables[1]);
    Keyed other(tables[2]);
    for (Keyed* side : {&own, &other}) {
        side->followRepeats(old);
        side->followRenames(old);
        RW_CHECK(checkDroppedColumns(old, *side, side == &own ? other.table : own.table));
    }
    const Keyed& leader = oursLeads ? own : other;
    const Keyed& follower = oursLeads ? other : own;
    RW_TRY(const Table frame, withFrameOf(leader.table, tables[0], follower.table));

    IdSource ids = IdSource::random();
    std::vector<Shared<std::string>> rows;
    std::map<std::string, std::size_t> places;
    Json found = Json::array();
    for (const std::string& key : mergedOrder(old.order, own.order, other.order)) {
        const Json record = TableMerge{old, own, other, found}.recordOf(key, frame);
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
        places[key] = rows.size();
        rows.push_back(one.rows[0]);
    }
    Table result = withRows(frame, std::move(rows));
    // A conflict names its row as a reader of the result will.
    const std::vector<std::string> keys = found.empty() ? std::vector<std::string>() : Keyed(result).order;
    for (Json conflict : found.items()) {
        conflict.set("row", keys[places.at(conflict["row"].text())]);
        conflicts.push(std::move(conflict));
    }
    return result;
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
