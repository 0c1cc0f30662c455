#include "core/json/json_splice.h"
#include "core/merge/keyed_rows.h"
#include "core/merge/merging.h"
#include "core/merge/order.h"
#include "core/model/names.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

Result<> checkDroppedColumns(const KeyedRows& base, const KeyedRows& side, const KeyedRows& dropper)
{
    std::vector<Column> dropped;
    std::ranges::copy_if(base.table.columns(), std::back_inserter(dropped), [&](const Column& column) {
        return !dropper.columns[column.name] && side.columns[column.name];
    });
    for (std::size_t row = 0; !dropped.empty() && row < side.order.size(); ++row) {
        const std::string& key = side.order[row];
        const std::vector<Json> now = side.cellsFor(row, dropped);
        const std::vector<Json> old =
            base.has(key) ? base.cellsFor(base.rows.at(key), dropped) : std::vector<Json>(dropped.size());
        if (const auto changed = std::ranges::mismatch(now, old).in1; changed != now.end())
            return fail("one side removed the column '{}', and the other changed its cells",
                        dropped[changed - now.begin()].name);
    }
    return {};
}

/// A portal's id is made from its rooms, so two sides that each add one between the same rooms choose the same. If they
/// start at different cells they are two portals, and theirs gets the next number.
Result<Table> withNewPortalsApart(const Table& base, const Table& ours, Table theirs)
{
    if (!ours.findColumn("targetLevelId") && !ours.findColumn("target_level_id"))
        return theirs;
    std::set<std::string> taken;
    std::map<std::string, Portal> added;
    for (const Portal& portal : readPortals(base))
        taken.insert(portal.id);
    for (const Portal& portal : readPortals(ours)) {
        if (taken.insert(portal.id).second)
            added[portal.id] = portal;
    }
    std::vector<Portal> portals = readPortals(theirs);
    for (const Portal& portal : portals)
        taken.insert(portal.id);
    for (std::size_t row = 0; row < portals.size(); ++row) {
        Portal& portal = portals[row];
        const std::string usual = fmt::format("{}-to-{}", portal.room, portal.targetRoom);
        if (!added.contains(portal.id) || !portal.id.starts_with(usual) || added[portal.id].cell == portal.cell)
            continue;
        portal.id = unusedName(usual, [&](const std::string& id) { return !taken.insert(id).second; });
        RW_TRY(theirs, withPortal(theirs, row, portal));
    }
    return theirs;
}

struct TableMerge {
    const KeyedRows& base;
    const KeyedRows& ours;
    const KeyedRows& theirs;
    const Table& frame;
    Json conflicts = Json::array();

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

    std::vector<Json> cellsIn(const KeyedRows& side, const std::string& key) const
    {
        return side.has(key) ? side.cellsFor(side.rows.at(key), frame.columns())
                             : std::vector<Json>(frame.columns().size());
    }

    /// Nothing if the row is to go.
    std::optional<std::vector<Json>> cellsOf(const std::string& key)
    {
        const std::vector<Json> old = cellsIn(base, key);
        if (!ours.has(key) || !theirs.has(key)) {
            const KeyedRows& keeper = ours.has(key) ? ours : theirs;
            std::vector<Json> kept = cellsIn(keeper, key);
            if (base.has(key) && kept == old)
                return std::nullopt;
            const Json record = base.has(key) ? keeper.table.record(keeper.rows.at(key)) : Json();
            if (base.has(key))
                conflicts.push(ours.has(key) ? conflictAt(key, "", record, {}, "ours")
                                             : conflictAt(key, "", {}, record, "theirs"));
            return kept;
        }
        std::vector<Json> own = cellsIn(ours, key);
        const std::vector<Json> other = cellsIn(theirs, key);
        for (std::size_t column = 0; column < own.size(); ++column) {
            const std::string& name = frame.columns()[column].name;
            const std::optional<bool> taken = takesTheirs(old[column], own[column], other[column]);
            if (name == "record_count" && ours.columns["entity_name"] && old[column].integer() && own[column].integer()
                && other[column].integer())
                own[column] = std::max(*own[column].integer() + *other[column].integer() - *old[column].integer(), 0LL);
            else if (!taken)
                conflicts.push(conflictAt(key, fmt::format(", column '{}'", name), own[column], other[column], "ours")
                                   .add("column", name));
            else if (*taken)
                own[column] = other[column];
        }
        return own;
    }
};

/// No two columns of a table have one name.
Result<Table> mergeDistinct(const Table& base, const Table& ours, const Table& theirs, Json& conflicts, IdSource& ids)
{
    RW_TRY(const auto tables, withSharedRenames({base, ours, theirs}));
    // The text of the side that changed the columns is kept, and the other's changes are made in it.
    const bool oursLeads = ours.frame->columns != base.frame->columns || theirs.frame->columns == base.frame->columns;
    const KeyedRows old(tables[0]);
    KeyedRows own(tables[1]);
    KeyedRows other(tables[2]);
    for (KeyedRows* side : {&own, &other}) {
        side->follow(old);
        RW_CHECK(checkDroppedColumns(old, *side, side == &own ? other : own));
    }
    const KeyedRows& leader = oursLeads ? own : other;
    const KeyedRows& follower = oursLeads ? other : own;
    RW_TRY(const Table frame, withFrameOf(leader.table, tables[0], follower.table, ids));
    const bool fits = std::ranges::equal(follower.table.columns(), frame.columns(), {}, &Column::name, &Column::name)
                      && follower.table.frame->idCell == frame.frame->idCell;

    TableMerge merge{old, own, other, frame};
    std::vector<Shared<std::string>> rows;
    std::map<std::string, std::size_t> places;
    for (const std::string& key : mergedOrder(old.order, own.order, other.order)) {
        const std::optional<std::vector<Json>> cells = merge.cellsOf(key);
        if (!cells)
            continue;
        std::string text = leader.has(key) ? *frame.rows[leader.rows.at(key)]
                           : fits          ? *follower.table.rows[follower.rows.at(key)]
                                           : newRowText(frame, {}, ids);
        // Other tables may refer to a row by its id.
        if (const Json id = leader.has(key) || fits ? Json() : follower.table.rowId(follower.rows.at(key));
            !id.isNull() && frame.frame->idCell)
            text = withItemReplaced(std::move(text), 0, *frame.frame->idCell, toText(id));
        places[key] = rows.size();
        RW_TRY(rows.emplace_back(), rowWithCells(*frame.frame, text, *cells));
    }
    Table result = withRows(frame, std::move(rows));
    // A conflict names its row as a reader of the result will.
    const std::vector<std::string> keys =
        merge.conflicts.empty() ? std::vector<std::string>() : KeyedRows(result).order;
    for (Json conflict : merge.conflicts.items()) {
        conflict.set("row", keys[places.at(conflict["row"].text())]);
        conflicts.push(std::move(conflict));
    }
    return result;
}

} // namespace

Result<Table> mergeTables(const Table& base, const Table& ours, const Table& theirs, Json& conflicts, IdSource& ids)
{
    RW_TRY(const Table apart, withNewPortalsApart(base, ours, theirs));
    std::array tables{base, ours, apart};
    const DistinctNames names(tables);
    for (Table& table : tables) {
        RW_TRY(table, names.given(table));
    }
    RW_TRY(const Table merged, mergeDistinct(tables[0], tables[1], tables[2], conflicts, ids));
    return names.takenBack(merged);
}

Result<Table> withOtherSide(const Table& table, const Json& conflict)
{
    const KeyedRows keyed(table);
    RW_TRY(const Table distinct, DistinctNames(std::span(&table, 1)).given(table));
    const std::optional<std::size_t> column = distinct.findColumn(conflict["column"].text());
    if (!keyed.has(conflict["row"].text()))
        return fail("the row '{}' is gone", conflict["row"].text());
    const std::size_t row = keyed.rows.at(conflict["row"].text());
    return !conflict.find("column") ? withoutRows(table, {row})
           : column                 ? table.withCell(row, *column, conflict["theirs"])
                                    : fail("the column '{}' is gone", conflict["column"].text());
}

} // namespace rw
