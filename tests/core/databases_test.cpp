#include "core/database/database.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/json/json_scanner.h"
#include "core/registry/normalizing.h"
#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"

#include <QCryptographicHash>
#include <QTest>

#include <zip.h>

namespace rw::test {
namespace {

using Files = std::map<std::string, std::string>;

Path asFolder(const Scratch& scratch, const Files& files)
{
    for (const auto& [name, text] : files)
        scratch.write(Path("db") / name, text);
    return scratch / "db";
}

Path asZip(const Scratch& scratch, const Files& files)
{
    zip_t* const zip = zip_open((scratch / "db.mfdb.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, text] : files)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
    zip_close(zip);
    return scratch / "db.mfdb.zip";
}

Path asPackage(const Scratch& scratch, const Files& files)
{
    TableDraft draft{.version = "104a",
                     .recordType = "MFDB-132",
                     .columns = {{"File_Content", "string"}, {"File_Hash", "string"}, {"Relative_Path", "string"}}};
    for (const auto& [name, text] : files)
        draft.rows.push_back({text, "", name});
    return scratch.write("db.bejson", newTable(draft).text());
}

Path asBundle(const Scratch& scratch, const Files& files)
{
    Json bundle = Json::object(Json::Layout::Block);
    for (const auto& [name, text] : files)
        bundle.add(name, Json::verbatim(text));
    return scratch.write("db.json", toFileText(bundle));
}

QString codesOf(const Findings& findings)
{
    QStringList codes;
    for (const Finding& finding : findings)
        codes.append(QString::number(finding.code));
    return codes.join(' ');
}

std::string replaced(const std::string& text, const char* part, const char* with)
{
    return QByteArray::fromStdString(text).replace(part, with).toStdString();
}

RW_TEST(everyFormOfADatabaseOpensAndSavesInThatForm)
{
    for (const auto form : {asFolder, asZip, asPackage, asBundle}) {
        const Scratch scratch;
        const Path path = form(scratch, armoury());
        QCOMPARE(codesOf(validateDatabase(path)), "");
        const Project opened = must(loadDatabase(path));
        const auto before = scratch.contents();
        must(saveDatabase(path, opened, opened));
        QVERIFY(scratch.contents() == before);

        IdSource ids(1);
        const Project edited = must(addTable(must(deleteRows(opened, "Guard", {1})), "Items", ids));
        must(saveDatabase(path, opened, edited));
        const Project reopened = must(loadDatabase(path));
        QCOMPARE(codesOf(validateDatabase(path)), "");
        QCOMPARE(reopened.manifest->record(1)["record_count"], Json(1));
        QCOMPARE(reopened.registry("Items")->table.columns()[0].name, "item_id");
        QCOMPARE(rowsOf(reopened.registry("Weapon")->table), R"(["pike", 0.70]["bow", 1.00])");
        VERIFY_CONTAINS(errorOf(saveDatabase(path, opened, must(setCell(opened, "Guard", 0, 0, "Cy")))), "changed");
    }
}

RW_TEST(aPackagesHashFollowsItsContent)
{
    const Scratch scratch;
    const Path path = asPackage(scratch, armoury());
    const Project opened = must(loadDatabase(path));
    must(saveDatabase(path, opened, must(setCell(opened, "Guard", 0, 0, "Cy"))));
    const Json row = must(readBejson(must(readFile(path)))).record(1);
    QCOMPARE(
        row["File_Hash"].text(),
        QCryptographicHash::hash(row["File_Content"].text().c_str(), QCryptographicHash::Sha256).toHex().toStdString());
}

RW_TEST(nothingIsReadOrWrittenOutsideADatabase)
{
    const Scratch scratch;
    Files files = armoury();
    files["../outside.bejson"] = files["data/guard.bejson"];
    VERIFY_CONTAINS(errorOf(loadDatabase(asZip(scratch, files))), "outside");
    QCOMPARE(codesOf(validateDatabase(scratch / "db.mfdb.zip")), "42");
    files["104a.mfdb.bejson"] = replaced(files["104a.mfdb.bejson"], "data/guard", "../outside");
    VERIFY_CONTAINS(codesOf(validateDatabase(asFolder(scratch, files))), "33");
}

RW_TEST(eachFaultOfAFileHasItsCode)
{
    const std::string good = armoury().at("data/weapon.bejson");
    const std::tuple<const char*, const char*, const char*> faults[] = {{"]}", "", "1"},
                                                                        {"\"Values\"", "\"Rows\"", "2"},
                                                                        {"\"BEJSON\"", "\"JSON\"", "3"},
                                                                        {"\"105\"", "105", "4"},
                                                                        {"\"Weapon\"", "", "5"},
                                                                        {"f-weight", "f-weapon_id", "6"},
                                                                        {"000002", "000001", "7"},
                                                                        {"0.70", "true", "8"},
                                                                        {", 0.70", ", 1, 2", "9"},
                                                                        {"Parent_Hierarchy", "_map", "10"}};
    for (const auto& [part, with, code] : faults)
        QCOMPARE(codesOf(validateText(replaced(good, part, with))), code);
    QCOMPARE(validateText(replaced(good, "1.00", "\"x\"")).at(0).text(),
             "7: row 1, column 'weight': \"x\" is not of the type number (code 8)");
}

RW_TEST(eachFaultOfADatabaseHasItsCode)
{
    const std::tuple<const char*, const char*, const char*, const char*> faults[] = {
        {"104a.mfdb.bejson", "\"mfdb\"", "\"db\"", "32"},      {"104a.mfdb.bejson", "\"Guard\"", "\"Weapon\"", "35"},
        {"104a.mfdb.bejson", "entity_name", "name", "40"},     {"104a.mfdb.bejson", "\"Guard\"", "null", "41"},
        {"data/guard.bejson", "\"Guard\"", "\"guard\"", "34"}, {"data/guard.bejson", "../104a.mfdb.bejson", "", "36"},
        {"data/guard.bejson", "../104a", "104a", "37"},        {"data/guard.bejson", "000001", "000009", "39"},
        {"data/guard.bejson", "\"Weapon\"", "\"Tool\"", "43"}, {"data/guard.bejson", "\"restrict\"", "null", "47"}};
    for (const auto& [file, part, with, code] : faults) {
        const Scratch scratch;
        Files files = armoury();
        files[file] = replaced(files[file], part, with);
        VERIFY_CONTAINS(codesOf(validateDatabase(asFolder(scratch, files))), code);
    }
}

RW_TEST(deletingARowFollowsTheRuleOfEachReference)
{
    const auto guardsAfter = [](const char* rule) {
        const Scratch scratch;
        const Result<Project> project = deleteRows(must(loadDatabase(asFolder(scratch, armoury(rule)))), "Weapon", {0});
        return project ? QString(rowsOf(project->registry("Guard")->table).c_str()) : errorOf(project);
    };
    VERIFY_CONTAINS(guardsAfter("restrict"), "while row 0 of Guard, in 'weapon' refers to it");
    QCOMPARE(guardsAfter("null"), R"(["Ada", null, "bow"]["Bo", null, "bow"])");
    QCOMPARE(guardsAfter("cascade"), R"(["Bo", null, "bow"])");
}

RW_TEST(aRenamedKeyTakesItsUsesAlongAndMayNotTakeAnothers)
{
    const Scratch scratch;
    const Project project = must(loadDatabase(asFolder(scratch, armoury())));
    QCOMPARE(usesOfRows(project, "Weapon", {1}).size(), 2U);
    QCOMPARE(rowsOf(must(setCellAndUses(project, "Weapon", 1, 0, "sling")).registry("Guard")->table),
             R"(["Ada", "00000000-0000-4000-8000-000000000001", "sling"]["Bo", null, "sling"])");
    VERIFY_CONTAINS(errorOf(setCellAndUses(project, "Weapon", 1, 0, "pike")), "another row has the key");
}

RW_TEST(looseAndSloppyTablesAreReadAsTheyAreAndRepairedOnRequest)
{
    IdSource ids(1);
    for (
        const std::string& text : std::vector<std::string>{
            R"({"fields": [{"name": "id", "type": "string"}, {"name": "n", "type": "integer"}], "values": [["a", 3], ["b"]]})",
            R"({"header": {"fields": ["id", "n"]}, "values": [["a", 3], ["b", null]]})",
            tableText("104", R"("T")", {"id:string", "n:integer"}, R"(["a", "3"], ["b"])")}) {
        const Table table = must(readBejson(text));
        QCOMPARE(table.text(), text);
        const Table repaired = must(normalized(table, "T", ids));
        for (const Table& each : {repaired, must(upgraded(repaired, ids))}) {
            QCOMPARE(codesOf(validateText(each.text())), "");
            QCOMPARE(rowsOf(must(readBejson(each.text()))), R"(["a", 3]["b", null])");
        }
        QCOMPARE(must(upgraded(repaired, ids)).frame->version, "105");
    }
}

RW_TEST(shortRowsOf105ShiftNothingAndLoseNothingWhenRepaired)
{
    IdSource ids(1);
    const std::string id = R"("00000000-0000-4000-8000-000000000001")";
    const Table table = must(readBejson(tableText("105", R"("T")", {"a:string", "n:integer"},
                                                  fmt::format(R"([{0}, "orc", 5], [{0}, "elf"], ["imp", 7])", id))));
    QCOMPARE(rowsOf(must(normalized(table, "T", ids))), R"(["orc", 5]["elf", null]["imp", 7])");
}

RW_TEST(aManifestMayListOtherFilesUnderAnyName)
{
    const Scratch scratch;
    Files files = armoury();
    files["104a.mfdb.bejson"] = replaced(replaced(files["104a.mfdb.bejson"], "data/guard.bejson", "bejson/notes.json"),
                                         "weapon.bejson", "weapon.txt");
    files["bejson/notes.json"] = "{}";
    files["data/weapon.txt"] = files.extract("data/weapon.bejson").mapped();
    QCOMPARE(must(loadDatabase(asFolder(scratch, files))).registry("Weapon")->file, "data/weapon.txt");
}

RW_TEST(realDatabasesOpenWithoutErrorsAndAnEditTouchesOneLineOfOneFile)
{
    NEED_CORPUS();
    for (const char* name :
         {"sword-slasher-v2", "32-bit-adventure/SwordSlasherDB", "32-bit-adventure/standalone/data/mfdb.json"}) {
        const Scratch scratch;
        for (const Path& file : must(listFiles(corpus() / "bejson")))
            scratch.write(file, must(readFile(corpus() / "bejson" / file)));
        const auto before = scratch.contents();
        QCOMPARE(std::ranges::count(validateDatabase(scratch / name), Finding::Severity::Error, &Finding::severity), 0);
        const Project project = must(loadDatabase(scratch / name));
        QVERIFY(project.registries.size() > 10);
        must(saveDatabase(scratch / name, project,
                          must(setCell(project, project.registries.entry(0).first, 0, 2, "edited"))));
        int changed = 0;
        for (const auto& [file, text] : scratch.contents()) {
            const QByteArrayList old = QByteArray::fromStdString(before.at(file)).split('\n');
            const QByteArrayList now = QByteArray::fromStdString(text).split('\n');
            QCOMPARE(now.size(), old.size());
            changed =
                std::inner_product(old.begin(), old.end(), now.begin(), changed, std::plus(), std::not_equal_to());
        }
        QCOMPARE(changed, 1);
    }
}

} // namespace
} // namespace rw::test
