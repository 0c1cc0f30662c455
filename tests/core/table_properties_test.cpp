#include "core/json/json_scanner.h"
#include "core/merge/merging.h"
#include "core/registry/column_edits.h"
#include "core/registry/csv.h"
#include "core/registry/row_edits.h"
#include "core/registry/validation.h"
#include "tests/support/dice.h"
#include "tests/support/sample_tables.h"

#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <ranges>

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

/// Six rows. With several record types, each has its own columns of the same names.
Table sharedTable(std::string_view version)
{
    const bool several = version.ends_with("db");
    QStringList fields{"id:string", "a:string", "b:string"};
    if (several) {
        fields = {"Record_Type_Parent:string"};
        for (const char* field : {"id:T", "a:T", "b:T", "id:U", "a:U", "b:U"})
            fields += QString(field).replace(":", R"(:string:"Record_Type_Parent": ")") + '"';
    }
    QString text = QString::fromStdString(tableText(version, several ? R"("T", "U")" : R"("T")", fields, ""));
    text.replace(QRegularExpression(R"("U", "field_uuid": "f-)"), R"("U", "field_uuid": "u-)");
    return must(readBejson(text.toStdString()));
}

Table withKeyedRow(const Table& table, const std::string& key, bool ofOtherType, IdSource& ids)
{
    const std::size_t row = table.rows.size();
    const Table longer = withRowInserted(table, row, ids);
    if (!table.frame->hasRecordTypes())
        return must(longer.withCell(row, 0, key));
    return must(must(longer.withCell(row, 0, ofOtherType ? "U" : "T")).withCell(row, ofOtherType ? 4 : 1, key));
}

std::size_t keyColumnOf(const Table& table, std::size_t row)
{
    return !table.frame->hasRecordTypes() ? 0 : table.cells(row)[0] == "U" ? 4 : 1;
}

/// Both sides set cells of the rows 0 to 3, each in its own column. Each may delete a row of its own, and add any.
Table editedOnOneSide(const Table& table, const Dice& dice, int side, int turn)
{
    IdSource ids(100 + 2 * turn + side);
    if (dice[0] % 4 == 0)
        return withKeyedRow(table, fmt::format("new {} {}", side, turn), dice[1] % 2 == 0, ids);
    const bool deletes = dice[0] % 8 == 1;
    const std::string key = std::to_string(deletes ? 4 + side : dice[1] % 4);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (const std::size_t column = keyColumnOf(table, row); table.cells(row)[column] == key)
            return deletes ? withoutRows(table, {row})
                           : must(table.withCell(row, column + 1 + side,
                                                 dice[2] % 13 == 12 ? Json() : Json(awkward.at(dice[2] % 13))));
    }
    return table;
}

RW_TEST(editsToDifferentThingsOnTwoSidesAllSurviveInEveryVersion)
{
    const auto rowsIn = [](const Table& table) {
        std::multiset<std::string> rows;
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            rows.insert(fmt::format(
                "{} {}", toText(table.rowId(row)),
                fmt::join(table.cells(row) | std::views::transform([](const Json& cell) { return toText(cell); }),
                          " ")));
        return rows;
    };
    for (const std::string_view version : bejsonVersions) {
        QVERIFY2(rc::check([&] {
                     IdSource ids(1);
                     Table base = sharedTable(version);
                     for (int row = 0; row < 6; ++row)
                         base = withKeyedRow(base, std::to_string(row), row % 2 == 1, ids);
                     std::array sides{base, base};
                     Table both = base;
                     for (int turn = 0; const Dice& dice : rollDice()) {
                         const int side = dice[5] % 2;
                         sides[side] = editedOnOneSide(sides[side], dice, side, ++turn);
                         both = editedOnOneSide(both, dice, side, turn);
                     }
                     const Merged merged = must(mergeFile(base.text(), sides[0].text(), sides[1].text(), ids));
                     RC_ASSERT(merged.conflicts.empty());
                     RC_ASSERT(rowsIn(must(readBejson(merged.text))) == rowsIn(both));
                 }),
                 std::string(version).c_str());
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
        const std::string csv =
            must(delimitedText(tableAsCsv(newTable(draft), *rc::gen::element(',', '\t')), {}, warnings));
        RC_ASSERT(rowsOf(must(tableFromCsv(csv, empty, 0, ids, warnings))) == rowsOf(newTable(draft)));
    }));
}

} // namespace
} // namespace rw::test
