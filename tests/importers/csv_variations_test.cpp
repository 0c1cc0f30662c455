#include "core/registry/csv.h"
#include "core/registry/validation.h"
#include "exporters/export.h"
#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

Imported importGrid(const std::string& bytes, const std::string& encoding = {})
{
    const Scratch scratch;
    return must(importOne(scratch.write("grid.csv", bytes), blankProject("test"), {.encoding = encoding}));
}

QString cellsOf(const Project& project)
{
    const Room& room = *project.room("grid");
    std::string text;
    for (int cell = 0; cell < room.size.x * room.size.y; ++cell)
        text += (cell == 0                 ? ""
                 : cell % room.size.x == 0 ? "/"
                                           : " ")
                + std::string(room.terrain().at({cell % room.size.x, cell / room.size.x}));
    return QString::fromStdString(text);
}

QString tableOf(const std::string& text)
{
    Warnings warnings;
    std::string said = rowsOf(must(tableFromCsv(text, "T", warnings)));
    for (const Error& warning : warnings)
        said += '\n' + warning.text();
    return QString::fromStdString(said);
}

RW_TEST(whatIsAroundAGridDoesNotChangeItsSizeInSilence)
{
    const QString plain = cellsOf(importGrid("1,0,1\n0,0,1\n").project);
    for (const char* text : {"Level one\n1,0,1\n0,0,1\n", "Level one,,\n1,0,1\n0,0,1\n", "1,0,1\n\n0,0,1\n",
                             "1,0,1\n,,\n0,0,1\n", "1,0,1,\n0,0,1,\n"}) {
        const Imported imported = importGrid(text);
        QCOMPARE(cellsOf(imported.project), plain);
        VERIFY_CONTAINS(warningsOf(imported), "grid.csv:");
    }
    for (const char* text : {"1,0,1,\n0,0,1",
                             "\xEF\xBB\xBF"
                             "1;0;1\r\n0;0;1\r\n\r\n",
                             "sep=|\n1|0|1\n0|0|1\n"}) {
        const Imported imported = importGrid(text);
        QCOMPARE(cellsOf(imported.project) + warningsOf(imported), plain);
    }
    QCOMPARE(cellsOf(importGrid("\"a;b;c\",d\n").project), "a;b;c d");
}

RW_TEST(aGridComesBackFromItsExport)
{
    for (const char* text : {"mud,ice,\nice,mud,\n", "0,1,mud\n1,0,\n"}) {
        const Scratch scratch;
        const Project project = importGrid(text).project;
        must(exportProject(project, "csv", scratch.path()));
        QCOMPARE(project.room("grid")->size, Size(3, 2));
        QCOMPARE(cellsOf(must(importOne(scratch / "grid.csv")).project), cellsOf(project));
    }
}

RW_TEST(aFileThatIsNotUnicodeWarnsUnlessItsEncodingIsGiven)
{
    const std::string dragon = "\xC4\xF0\xE0\xEA\xEE\xED,x\n";
    QCOMPARE(cellsOf(importGrid(dragon).project), "Äðàêîí x");
    VERIFY_CONTAINS(warningsOf(importGrid(dragon)), "--encoding");
    QCOMPARE(cellsOf(importGrid(dragon, "windows-1251").project) + warningsOf(importGrid(dragon, "windows-1251")),
             "Дракон x");
    Warnings warnings;
    VERIFY_CONTAINS(errorOf(delimitedText(dragon, "klingon", warnings)), "klingon");
}

RW_TEST(aCellThatKeepsAColumnFromBeingNumbersIsNamed)
{
    for (const char* odd : {"\"1,080\"", "$120", "#DIV/0!"}) {
        const QString said = tableOf(fmt::format("id,price\na,10\nb,{}\nc,30\n", odd));
        VERIFY_CONTAINS(said, "line 3, column 2");
        VERIFY_CONTAINS(said, QString(odd).remove('"'));
    }
    VERIFY_CONTAINS(tableOf("id,price\na,$10\nb,$20\n"), "'$10' is not a plain number");
    QCOMPARE(tableOf("id,name\na,pike\nb,7\nc,bow\n"), R"(["a", "pike"]["b", "7"]["c", "bow"])");
}

RW_TEST(aColumnWithNoNameIsPointedAt)
{
    Warnings warnings;
    VERIFY_CONTAINS(errorOf(tableFromCsv(",hp,name\na,1,x\nb,2,y\n", "T", warnings)),
                    "line 1, column 1: this column has no name");
}

RW_TEST(quotesBetweenTabsAreText)
{
    const std::vector<DelimitedRow> rows = must(readDelimited("a\t\"Halt\"\nb\t\"open\nc\tshut\" it\n", '\t'));
    QCOMPARE(rows.size(), 3U);
    QCOMPARE(rows[0].cells[1].text + rows[1].cells[1].text, "\"Halt\"\"open");
}

RW_TEST(whatTheFormatsOwnReadersMindIsAWarning)
{
    const std::string sound = tableText("104a", R"("T")", {"n:integer"}, "[3]");
    QVERIFY(validateTable(must(readBejson(sound))).empty());
    for (const std::string& text : {"\xEF\xBB\xBF" + sound, tableText("104a", R"("T")", {"n:integer"}, "[3.0]"),
                                    tableText("104a", R"("T")", {"n:integer"}, "[3]", R"("_Note": "x",)")}) {
        const auto findings = validateTable(must(readBejson(text)));
        QVERIFY2(!findings.empty()
                     && std::ranges::all_of(
                         findings, [](const Finding& each) { return each.severity == Finding::Severity::Warning; }),
                 text.c_str());
    }
}

} // namespace
} // namespace rw::test
