#include "core/json/json_scanner.h"
#include "core/registry/bejson.h"
#include "core/registry/cell_text.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

std::string fileOf(std::string_view version, std::string_view fields, std::string_view rows)
{
    return fmt::format("{{\"Format\":\"BEJSON\",\"Format_Version\":\"{}\",\r\n\t\"Fields\":[{}],\r\n\t\"Values\":[{}"
                       "\r\n\t],\"Zed\":1.0}}",
                       version, fields, rows);
}

const std::string twoFields = R"({"name":"id","type":"string"},{"name":"rate","type":"number"})";

RW_TEST(aCellEditChangesOnlyThatCellsCharacters)
{
    const std::string text = "\xEF\xBB\xBF" + fileOf("104", twoFields, "\r\n [ \"a\" , 0.70 ] ,\r\n [\"b\",1.00]");
    const Table table = must(readBejson(text));
    QCOMPARE(table.text(), text);
    QCOMPARE(must(table.withCell(0, 0, "x\"y")).text(),
             QByteArray::fromStdString(text).replace("\"a\"", R"("x\"y")").toStdString());
}

RW_TEST(theUndeclaredIdOf105ShiftsNoColumn)
{
    const std::tuple<const char*, const char*, const char*> cases[] = {{"105", R"(["u1","a",2])", R"(["u1","a",9])"},
                                                                       {"105db", R"(["a","u1",2])", R"(["a","u1",9])"},
                                                                       {"105", R"(["a",2])", R"(["a",9])"}};
    for (const auto& [version, before, after] : cases) {
        const Table table = must(readBejson(fileOf(version, twoFields, before)));
        QCOMPARE(toText(table.record(0)), R"({"id": "a", "rate": 2})");
        QCOMPARE(must(table.withCell(0, 1, 9)).text(), fileOf(version, twoFields, after));
    }
}

RW_TEST(aShortRowReadsAsNullsAndIsPaddedWhenEdited)
{
    const Table table = must(readBejson(fileOf("104", twoFields, "[]")));
    QVERIFY(table.cells(0)[1].isNull());
    QCOMPARE(must(table.withCell(0, 1, 2)).text(), fileOf("104", twoFields, "[null, 2]"));
}

RW_TEST(typedTextMustFitTheColumn)
{
    const auto typed = [](const char* type, const char* text) {
        const Result<Json> value = parseCell({"c", type}, text);
        return value ? toText(*value) : "refused";
    };
    QCOMPARE(typed("string", "007"), "\"007\"");
    QCOMPARE(typed("integer", " 3.0 "), "3");
    QCOMPARE(typed("integer", "3.5"), "refused");
    QCOMPARE(typed("number", "0.70"), "0.70");
    QCOMPARE(typed("number", ".5"), "0.5");
    QCOMPARE(typed("number", "1,5"), "refused");
    QCOMPARE(typed("number", "nan"), "refused");
    QCOMPARE(typed("boolean", "TRUE"), "true");
    QCOMPARE(typed("array", "{}"), "refused");
    QCOMPARE(typed("integer", ""), "null");
}

RW_TEST(refusesWhatIsNotATable)
{
    VERIFY_CONTAINS(errorOf(readBejson(R"({"maps": []})")), "not a BEJSON file");
    VERIFY_CONTAINS(errorOf(readBejson(fileOf("106", twoFields, ""))), "'Format_Version' must be");
    VERIFY_CONTAINS(errorOf(readBejson(fileOf("104", twoFields, "[], 3"))), "row 1 must be a list");
    VERIFY_CONTAINS(errorOf(readBejson(fileOf("104", twoFields, "[]").substr(0, 70))), "cut short");
}

RW_TEST(aNewProjectsManifestMatchesItsTables)
{
    const Project project = blankProject("test");
    const std::vector<ManifestEntry> entries = must(manifestEntries(*project.manifest));
    QCOMPARE(entries.size(), 8U);
    for (std::size_t row = 0; row < entries.size(); ++row) {
        const Registry& registry = *project.registry(entries[row].name);
        QCOMPARE(registry.file, "registries/" + entries[row].file);
        QCOMPARE(registry.table.frame->recordTypes, std::vector{entries[row].name});
        QCOMPARE(project.manifest->record(row)["record_count"], Json(registry.table.rows.size()));
        const Json file = must(parseJson(registry.table.text()));
        for (const Json& cells : file["Values"].items())
            QCOMPARE(cells.items().size(), file["Fields"].items().size());
    }
}

RW_TEST(realTablesComeBackByteForByteAndEditByOneLine)
{
    NEED_CORPUS();
    int tables = 0;
    for (const Path& file : must(listFiles(corpus() / "bejson"))) {
        if (file.extension() != ".bejson")
            continue;
        const std::string text = must(readFile(corpus() / "bejson" / file));
        const Table table = must(readBejson(text));
        QVERIFY2(table.text() == text, file.c_str());
        const QStringList before = QString::fromStdString(text).split('\n');
        const Table edited = must(table.withCell(0, 1, "edited"));
        const QStringList after = QString::fromStdString(edited.text()).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to()),
                 1);
        QCOMPARE(must(readBejson(edited.text())).cells(0)[1].text(), "edited");
        ++tables;
    }
    QVERIFY(tables > 70);
}

} // namespace
} // namespace rw::test
