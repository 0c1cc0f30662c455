#include "core/registry/csv.h"
#include "tests/support/sample_tables.h"

#include <QTest>

namespace rw::test {
namespace {

const Table& like()
{
    static const Table table = must(readBejson(tableText(
        "104", R"("Item")", {"code:string", "max_rate:number", "rare:boolean"}, R"([ "old" , 0.70, null ])")));
    return table;
}

QString imported(const std::string& bytes)
{
    IdSource ids(1);
    Warnings warnings;
    const Result<Table> table = delimitedText(bytes, {}, warnings).and_then([&](const std::string& text) {
        return tableFromCsv(text, like(), 0, ids, warnings);
    });
    return table ? rowsOf(*table).c_str() : errorOf(table);
}

RW_TEST(filesAsSpreadsheetsSaveThemGiveOneTable)
{
    const QString clean = "code,max_rate,rare\n007,1.5,true\né,2,false\n";
    const std::string utf16 = "\xFF\xFE" + std::string(reinterpret_cast<const char*>(clean.utf16()), clean.size() * 2);
    for (const std::string& bytes : std::vector<std::string>{
             clean.toStdString(), "\xEF\xBB\xBF" + clean.toStdString(), utf16, clean.toLatin1().toStdString(),
             "```\nrare, code, max_rate\ntrue, 007, 1.5\nfalse, é, 2\n```\n",
             "code;max_rate;rare\r\n007;1,5;TRUE\r\né;2;FALSE", "code\tmax_rate\trare\r007\t1.5\ttrue\ré\t2\tfalse\r",
             "Price list,,\n,,\nRare,Max Rate,CODE\ntrue,1.5,007\n\n,,\nfalse,2,é\n",
             "sep=;\n\"code\";\"max_rate\";\"rare\"\n\"007\";\"1.5\";\"true\"\n\"é\";\"2\";\"false\"\n"})
        QCOMPARE(imported(bytes), R"(["007", 1.5, true]["é", 2, false])");
}

RW_TEST(whatIsAmbiguousOrWrongIsRefusedWithItsPlace)
{
    VERIFY_CONTAINS(imported("code,max_rate\na,\"1,234\"\n"),
                    "line 2, column 2: '1,234' in 'max_rate' could be a fraction");
    VERIFY_CONTAINS(imported("code;max_rate\na;1.234\n"), "could be a fraction");
    VERIFY_CONTAINS(imported("code,weight\na,1\n"), "no column 'weight'");
    VERIFY_CONTAINS(imported("code,rare\na,true\nb,perhaps\n"), "line 3, column 2");
    VERIFY_CONTAINS(imported("code,rare\na,true,3\n"), "has no name");
    VERIFY_CONTAINS(imported("max_rate,rare\n1,true\n"), "which is the key");
    VERIFY_CONTAINS(imported(""), "empty");
    Warnings warnings;
    VERIFY_CONTAINS(errorOf(tableFromCsv("id,name\n1,a,b,c\n2,x,y,z\n", "T", warnings)), "which is the header");
}

RW_TEST(aRowThatASpreadsheetOnlyRespelledKeepsItsText)
{
    IdSource ids(1);
    Warnings warnings;
    QCOMPARE(must(tableFromCsv("code,max_rate,rare\nold,0.7,\n", like(), 0, ids, warnings)).text(), like().text());
}

RW_TEST(rowsOfSeveralRecordTypesKeepTheirOwnIdsAndCells)
{
    const Table table =
        must(readBejson(tableText("105db", R"("A", "B")",
                                  {"Record_Type_Parent:string", R"(a:string:"Record_Type_Parent": "A")",
                                   R"(b:string:"Record_Type_Parent": "B")", R"(note:any:"Record_Type_Parent": "B")"},
                                  R"(["B", "u1", null, "b1", "12"], ["B", "u2", null, "b2", "l1\r\nl2"])")));
    IdSource ids(1);
    Warnings warnings;
    QCOMPARE(must(tableFromCsv(tableAsCsv(table, ','), table, 1, ids, warnings)).text(), table.text());
    const Table fewer = must(tableFromCsv("Record_Type_Parent,a,b\nB,,b2\n", table, 1, ids, warnings));
    QCOMPARE(fewer.rowId(0).text() + fewer.cell(0, 3).text(), "u2l1\r\nl2");
}

RW_TEST(textNeverRunsAsAFormulaAndNumbersStayNumbers)
{
    const Table table = newTable({.recordType = "T",
                                  .columns = {{"=a", "string"}, {"n", "integer"}},
                                  .rows = {{"=1+1", -5}, {"+x", 0}, {"-x", 0}, {"@x", 0}}});
    QCOMPARE(QString(tableAsCsv(table, ',').c_str()).remove('"'), "'=a,n\r\n'=1+1,-5\r\n'+x,0\r\n'-x,0\r\n'@x,0\r\n");
    Warnings warnings;
    QCOMPARE(must(tableFromCsv(tableAsCsv(table, ','), "T", warnings)).text(), table.text());
}

RW_TEST(aNewTableTakesTheTypesThatLoseNothing)
{
    Warnings warnings;
    const Table table = must(tableFromCsv("a;b;c;d;e\n007;1;0,5;TRUE;[1]\n12;;2;false;[]\n", "T", warnings));
    QCOMPARE(rowsOf(table), R"(["007", 1, 0.5, true, [1]]["12", null, 2, false, []])");
    QCOMPARE(table.columns()[1].type + table.columns()[2].type, "integernumber");
}

} // namespace
} // namespace rw::test
