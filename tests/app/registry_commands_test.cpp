#include "tests/support/sample_tables.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace rw::test {
namespace {

struct Armoury : Scratch {
    Armoury()
    {
        for (const auto& [name, text] : armoury())
            write(name, text);
    }
    Ran registry(const QString& words) const { return roomwright(("registry " + words).split(' '), path()); }
    QString text(const char* file) const { return must(readFile(path() / file)).c_str(); }
};

RW_TEST(setChangesOneCellOrNothing)
{
    const Armoury folder;
    QString expected = folder.text("data/weapon.bejson");
    QCOMPARE(folder.registry("set data/weapon.bejson --row 1 --column weight -2.50").status, 0);
    QCOMPARE(folder.text("data/weapon.bejson"), expected.replace("1.00", "-2.50"));
    const auto before = folder.contents();
    for (const char* words :
         {"--row 2 --column weight 1", "--row 0 --column size 1", "--row 0 --column weight heavy"}) {
        const Ran ran = folder.registry(QString("set data/weapon.bejson ") + words);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "weapon.bejson");
    }
    QVERIFY(folder.contents() == before);
    QCOMPARE(folder.registry("show . --table Weapon --json").out.simplified(),
             R"({ "columns": ["weapon_id", "weight"], "rows": [ ["pike", 0.70], ["bow", -2.50] ] })");
}

RW_TEST(aTableGoesToASpreadsheetAndBackWithItsIdsAndItsCount)
{
    const Armoury folder;
    const QString original = folder.text("data/weapon.bejson");
    const QString back = "convert w.csv data/weapon.bejson --like data/weapon.bejson";
    QCOMPARE(folder.registry("convert data/weapon.bejson w.csv").status, 0);
    QCOMPARE(folder.registry(back).status, 0);
    QCOMPARE(folder.text("data/weapon.bejson"), original);
    folder.write("w.csv", folder.text("w.csv").toStdString() + "axe,3\n");
    QCOMPARE(folder.registry(back).status, 0);
    VERIFY_CONTAINS(folder.text("104a.mfdb.bejson"), R"("data/weapon.bejson", 3])");
    QCOMPARE(folder.registry("validate .").out, "Valid\n");
}

RW_TEST(aTablesFileIsEditedAsPartOfItsDatabase)
{
    const Armoury folder;
    folder.write("w.csv", "weapon_id,weight\nbow,1\n");
    const auto before = folder.contents();
    VERIFY_CONTAINS(folder.registry("convert w.csv data/weapon.bejson").err, "while row 0 of Guard");
    QVERIFY(folder.contents() == before);
    QCOMPARE(folder.registry("set data/weapon.bejson --row 1 --column weapon_id sling --rename").status, 0);
    QCOMPARE(folder.text("data/guard.bejson").count("sling"), 2);
}

RW_TEST(validateListsEveryErrorAndNormalizeRepairsThem)
{
    const Armoury folder;
    folder.write("data/weapon.bejson",
                 folder.text("data/weapon.bejson").replace("0.70", "\"0.70\"").replace("1.00", "\"1\"").toStdString());
    const Ran ran = folder.registry("validate .");
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.err, "data/weapon.bejson:6: row 0, column 'weight'");
    QCOMPARE(ran.err.count("(code 8)"), 2);
    QCOMPARE(folder.registry("normalize .").status, 0);
    QCOMPARE(folder.registry("validate .").out, "Valid\n");
}

} // namespace
} // namespace rw::test
