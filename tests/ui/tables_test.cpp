#include "tests/support/sample_project.h"
#include "tests/support/sample_tables.h"
#include "tests/ui/designer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace rw::test {
namespace {

struct InTheArmoury : Designer {
    Scratch scratch;

    InTheArmoury()
    {
        for (const auto& [name, text] : armoury())
            scratch.write(name, text);
        open(scratch / "104a.mfdb.bejson");
        click(rowAt("table:Weapon"));
    }
    std::string rows(const char* table) const { return rowsOf(context().document.project().registry(table)->table); }
    void enter(int row, int column, const QString& text) const
    {
        click(tableCell(row, column));
        type(text);
        press("Return");
    }
};

RW_TEST(aWrongValueIsExplainedAndARightOneSavedAsOneLine)
{
    const InTheArmoury designer;
    designer.enter(0, 1, "heavy");
    VERIFY_CONTAINS(designer.item("cellEditor").property("refusal").toString(), "number");
    designer.press("Escape");
    designer.enter(0, 1, "2.50");
    QCOMPARE(designer.table().current(), Point(1, 1));
    designer.press("Ctrl+S");
    designer.settle();
    auto files = armoury();
    files["data/weapon.bejson"] = QString(files["data/weapon.bejson"].c_str()).replace("0.70", "2.50").toStdString();
    for (const auto& [name, text] : files)
        QCOMPARE(must(readFile(designer.scratch / name)), text);
}

RW_TEST(anEditEndsInTheCellThatItBeganIn)
{
    const InTheArmoury designer;
    designer.click(designer.tableCell(0, 0));
    for (const char* key : {"F2", "End", "Right", "Return", "Up"})
        designer.press(key);
    QVERIFY(!designer.context().document.isModified());
    designer.type("axe");
    designer.press("Right");
    designer.type("4");
    designer.press("Return");
    QCOMPARE(designer.rows("Weapon"), R"(["axe", 4]["bow", 1.00])");
    QCOMPARE(designer.table().current(), Point(0, 1));
}

RW_TEST(aBlockFromASpreadsheetIsPastedWholeOrNotAtAll)
{
    const InTheArmoury designer;
    designer.click(designer.tableCell(1, 0));
    QGuiApplication::clipboard()->setText("bow\t2\r\naxe\tmuch\r\n");
    designer.press("Ctrl+V");
    QVERIFY(!designer.context().document.isModified());
    QGuiApplication::clipboard()->setText("bow\t2\r\n007\t3,5\r\n");
    designer.press("Ctrl+V");
    QCOMPARE(designer.rows("Weapon"), R"(["pike", 0.70]["bow", 2]["007", 3.5])");
    QCOMPARE(designer.project().manifest->record(0)["record_count"], Json(3));
    designer.press("Ctrl+C");
    QCOMPARE(QGuiApplication::clipboard()->text(), "bow\t2\n007\t3.5\n");
    designer.press("Ctrl+Z");
    QVERIFY(!designer.context().document.isModified());
}

RW_TEST(sortingAndFilteringChangeOnlyTheViewAndEditsReachTheRightRow)
{
    const InTheArmoury designer;
    designer.menu("table.cells.sort");
    designer.enter(0, 1, "9");
    designer.fill("tableFilter", "PIK");
    QCOMPARE(designer.table().size().y, 1);
    designer.enter(0, 1, "8");
    QCOMPARE(designer.rows("Weapon"), R"(["pike", 8]["bow", 9])");
}

RW_TEST(aReferenceIsPickedByItsMeaningAndLeadsToItsTarget)
{
    const InTheArmoury designer;
    designer.click(designer.rowAt("table:Guard"));
    designer.enter(1, 1, "bow");
    QCOMPARE(designer.table().cellAt({1, 1}).text(), "00000000-0000-4000-8000-000000000002");
    designer.press("F12");
    QCOMPARE(designer.table().name(), "Weapon");
    QCOMPARE(designer.table().current().y, 1);
    designer.press("Shift+Delete");
    QCOMPARE(designer.table().size().y, 2);
}

RW_TEST(findAndReplaceAndFillDownAreAStepEach)
{
    const InTheArmoury designer;
    designer.press("Ctrl+F");
    designer.fill("findField", "bow");
    designer.fill("replaceField", "longbow");
    designer.click("replaceButton");
    designer.drag(designer.tableCell(0, 1), designer.tableCell(1, 1));
    designer.press("Ctrl+D");
    QCOMPARE(designer.rows("Weapon"), R"(["pike", 0.70]["longbow", 0.70])");
    QCOMPARE(designer.project().registry("Guard")->table.cell(1, 2).text(), "longbow");
    QCOMPARE(designer.context().document.history().position(), 2U);
}

RW_TEST(renamingATerrainTypeReachesTheRoomsInOneStep)
{
    const InTheYard designer;
    designer.click("terrainTab");
    designer.click("row:grass");
    designer.click(designer.cell(0, 0));
    const Project before = designer.project();
    designer.click(designer.rowAt("table:ObjectRules"));
    designer.click(designer.tableCell(0, 0));
    designer.type("moss");
    designer.press("Return");
    QCOMPARE(designer.yard().terrain().at({0, 0}), "moss");
    designer.press("Ctrl+Z");
    QVERIFY(designer.project() == before);
}

} // namespace
} // namespace rw::test
