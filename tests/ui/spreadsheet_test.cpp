#include "tests/support/games.h"
#include "tests/support/sample_tables.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

struct InTheLoot : Designer {
    Scratch scratch;

    InTheLoot()
    {
        open(scratch.write("loot.bejson", tableText("104", R"("Loot")", {"id:string", "atk:integer", "rate:number"},
                                                    R"(["axe", 10, 1.1], ["bow", 4, 2], ["club", 7, null])")));
    }
    std::string rows() const { return rowsOf(table().table()); }
    void enterOver(Point from, Point to, const QString& text, const QString& key = "Return") const
    {
        drag(tableCell(from.y, from.x), tableCell(to.y, to.x));
        type(text);
        press(key);
    }
};

RW_TEST(ctrlEnterFillsTheSelectionAndKeepsTheFilter)
{
    const InTheLoot designer;
    designer.fill("tableFilter", "atk>5");
    designer.enterOver({1, 0}, {1, 1}, "8", "Ctrl+Return");
    QCOMPARE(designer.rows(), R"(["axe", 8, 1.1]["bow", 4, 2]["club", 8, null])");
    QCOMPARE(designer.textOf("tableFilter"), "atk>5");
    QCOMPARE(designer.context().document.history().position(), 1U);
}

RW_TEST(aSumChangesEachSelectedNumber)
{
    const InTheLoot designer;
    designer.enterOver({0, 0}, {2, 2}, "*1.2");
    QCOMPARE(designer.rows(), R"(["axe", 12, 1.32]["bow", 5, 2.4]["club", 8, null])");
    designer.enterOver({1, 0}, {1, 1}, "+5");
    designer.enterOver({1, 2}, {1, 2}, "-5");
    QCOMPARE(designer.rows(), R"(["axe", 17, 1.32]["bow", 10, 2.4]["club", -5, null])");
    designer.enterOver({1, 0}, {1, 1}, "/0");
    QCOMPARE(designer.item("cellEditor").property("refusal").toString(), "that gives no number");
}

RW_TEST(aFilterComparesColumns)
{
    const InTheLoot designer;
    for (const auto& [filter, ids] : {std::pair("atk>5", "axe club"),
                                      {"ATK <= 7", "bow club"},
                                      {"atk>5 rate<2", "axe"},
                                      {"rate=null", "club"},
                                      {"id!=bow b", "club"},
                                      {"id:o", "bow"},
                                      {"atk>", "axe bow club"},
                                      {"luck>1", ""}}) {
        designer.table().setFilter(filter);
        QStringList shown;
        for (int y = 0; y < designer.table().size().y; ++y)
            shown += toQt(designer.table().cellAt({0, y}).text());
        QCOMPARE(filter + (": " + shown.join(' ')), filter + (": " + QString(ids)));
    }
}

RW_TEST(aNewColumnHasATypeAndADefaultAndANumericOneAChart)
{
    const InTheLoot designer;
    designer.click("table.cells.addColumn");
    designer.type("price");
    designer.choose("Type", "integer");
    designer.fill("defaultField", "cheap");
    VERIFY_CONTAINS(designer.textOf("promptObstacle"), "cheap");
    designer.fill("defaultField", "3");
    QCOMPARE(designer.rows(), R"(["axe", 10, 1.1, 3]["bow", 4, 2, 3]["club", 7, null, 3])");
    designer.click(designer.tableCell(0, 1));
    QVERIFY(designer.sees("chart:Spread"));
    QCOMPARE(designer.table().spreadOf(1)->summary(), "4 to 10, median 7");
    designer.table().commitOrReport("5");
    QCOMPARE(designer.table().spreadOf(1)->summary(), "4 to 7, median 5");
    designer.fill("tableFilter", "club");
    QCOMPARE(designer.table().spreadOf(1)->summary(), "7 to 7, median 7");
}

RW_TEST(aSpawnThatOverridesARowIsMarkedThereAndCanBeGoneTo)
{
    const InAGame designer(withObject(sketched({"...."}), "spawn", {1, 0}, R"({"actor": "slime", "health": 99})"));
    designer.ask("ActorStats");
    designer.fill("tableFilter", "actor_type=slime");
    const QPoint corner = designer.tableCell(0, 1) - QPoint(designer.table().widthOf(1) / 2 - 2, 11);
    QCOMPARE(designer.colorAt(corner), QColor("#f2b84b"));
    designer.click(designer.tableCell(0, 0));
    designer.click("inspector:max_health/button:right");
    QCOMPARE(designer.context().selection.objects().size(), 1U);
}

RW_TEST(aTablesKeyIsRebound)
{
    const InTheLoot designer;
    designer.press("Ctrl+K");
    designer.type("table down");
    designer.click("keyList/row:In a table ▸ Down");
    designer.press("Ctrl+J");
    designer.click("closeKeys");
    designer.click(designer.tableCell(0, 0));
    for (const char* key : {"Ctrl+J", "Down"})
        designer.press(key);
    QCOMPARE(designer.table().current(), Point(0, 1));
}

} // namespace
} // namespace rw::test
