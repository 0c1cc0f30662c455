#include "core/json/json_scanner.h"
#include "core/registry/column_edits.h"
#include "core/registry/csv.h"
#include "core/registry/row_edits.h"
#include "core/registry/validation.h"
#include "tests/support/dice.h"
#include "tests/support/sample_tables.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace rw::test {
namespace {

/// What a table should hold, kept in the plainest way.
struct Expected {
    std::vector<std::string> names;
    std::vector<std::vector<Json>> rows;
    std::vector<Json> ids;
};

const std::array<const char*, 12> awkward{"",           "007",   "=1+1", "'=x", "a,b;c", "\"",
                                          "two\nlines", "é漢😀", "-5",   "\\",  " x ",   "null"};

Table startingTable(std::string_view version, bool spread)
{
    const bool several = version.ends_with("db");
    QStringList fields{"a:string", "b:string"};
    if (several)
        fields = {"Record_Type_Parent:string", R"(a:string:"Record_Type_Parent": "T")",
                  R"(b:string:"Record_Type_Parent": "T")"};
    const std::string text = tableText(version, several ? R"("T", "U")" : R"("T")", fields, "");
    IdSource ids(9);
    const Table table = withRowInserted(must(readBejson(text)), 0, ids);
    return spread ? must(readBejson(nlohmann::ordered_json::parse(table.text()).dump(2))) : table;
}

void edit(Table& table, Expected& expected, const Dice& dice, IdSource& ids)
{
    const std::size_t first = table.frame->hasRecordTypes() ? 1 : 0;
    const std::size_t free = expected.names.size() - first;
    const auto row = static_cast<std::ptrdiff_t>(dice[1] % std::max<std::size_t>(expected.rows.size(), 1));
    const auto column = static_cast<std::ptrdiff_t>(first + dice[2] % free);
    const auto other = static_cast<std::ptrdiff_t>(first + dice[3] % free);
    const int kind = expected.rows.empty() ? 0 : dice[0] % 10;
    if (kind < 2) {
        std::vector<Json> cells = kind == 0 ? std::vector<Json>(expected.names.size()) : expected.rows[row];
        cells[0] = first == 1 ? Json("T") : cells[0];
        table = kind == 0 ? withRowInserted(table, row, ids) : withRowDuplicated(table, row, ids);
        expected.rows.insert(expected.rows.begin() + row + kind, cells);
        expected.ids.insert(expected.ids.begin() + row + kind, table.rowId(row + kind));
    } else if (kind == 2) {
        table = withoutRows(table, {static_cast<std::size_t>(row)});
        expected.rows.erase(expected.rows.begin() + row);
        expected.ids.erase(expected.ids.begin() + row);
    } else if (kind == 3) {
        table = withRowsSwapped(table, row, 0);
        std::swap(expected.rows[row], expected.rows[0]);
        std::swap(expected.ids[row], expected.ids[0]);
    } else if (kind == 4) {
        expected.names.push_back(ids.next().text());
        table = must(withColumnAdded(table, expected.names.back(), "string", ids));
        for (std::vector<Json>& cells : expected.rows)
            cells.emplace_back();
    } else if (kind == 5 && free > 1) {
        table = must(withoutColumn(table, column));
        expected.names.erase(expected.names.begin() + column);
        for (std::vector<Json>& cells : expected.rows)
            cells.erase(cells.begin() + column);
    } else if (kind == 6) {
        const auto move = [&](auto& list) {
            const auto moved = list[column];
            list.erase(list.begin() + column);
            list.insert(list.begin() + other, moved);
        };
        table = must(withColumnMoved(table, column, other));
        move(expected.names);
        std::ranges::for_each(expected.rows, move);
    } else if (kind == 7) {
        table = must(withColumnRenamed(table, column, expected.names[column] = "\"" + ids.next().text()));
    } else {
        table = must(table.withCell(row, column, expected.rows[row][column] = awkward.at(dice[4] % awkward.size())));
    }
}

RW_TEST(anyEditsReloadAsMadeInEveryVersion)
{
    for (const std::string_view version : bejsonVersions) {
        QVERIFY(rc::check([&] {
            IdSource ids(1);
            Table table = startingTable(version, *rc::gen::arbitrary<bool>());
            Expected expected{{}, {table.cells(0)}, {table.rowId(0)}};
            for (const Column& column : table.columns())
                expected.names.push_back(column.name);
            for (const Dice& dice : rollDice())
                edit(table, expected, dice, ids);

            const Table reloaded = must(readBejson(table.text()));
            RC_ASSERT(nlohmann::json::accept(table.text()));
            RC_ASSERT(validateTable(reloaded).empty());
            RC_ASSERT(std::ranges::equal(reloaded.columns(), expected.names, {}, &Column::name));
            RC_ASSERT(reloaded.rows.size() == expected.rows.size());
            for (std::size_t row = 0; row < expected.rows.size(); ++row)
                RC_ASSERT((reloaded.cells(row) == expected.rows[row] && reloaded.rowId(row) == expected.ids[row]));
        }));
    }
}

RW_TEST(anyTextComesBackFromASpreadsheetsFile)
{
    QVERIFY(rc::check([] {
        TableDraft draft{.recordType = "T", .columns = {{"id", "integer"}, {"a", "string"}, {"b", "string"}}};
        const Table empty = newTable(draft);
        for (const Dice& dice : rollDice())
            draft.rows.push_back({draft.rows.size(), std::string(awkward.at(dice[0] % 12)) + awkward.at(dice[1] % 12),
                                  dice[2] % 13 == 12 ? Json() : Json(awkward.at(dice[2] % 13))});
        IdSource ids(1);
        Warnings warnings;
        const std::string csv = tableAsCsv(newTable(draft), *rc::gen::element(',', '\t'));
        RC_ASSERT(rowsOf(must(tableFromCsv(csv, empty, 0, ids, warnings))) == rowsOf(newTable(draft)));
    }));
}

} // namespace
} // namespace rw::test
