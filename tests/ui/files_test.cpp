#include "core/store/project_folder.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

const std::string table =
    "{\"Format\": \"BEJSON\", \"Format_Version\": \"105\", \"Records_Type\": [\"Item\"],\r\n"
    "\"Fields\": [{\"name\": \"id\", \"type\": \"string\"}, {\"name\": \"rate\", \"type\": \"number\"}],\r\n"
    "\"Values\": [[\"u1\", \"<b>axe</b>\", 0.70],\r\n[\"u2\", null, 1.00]]}";

Path makeStarter(const Scratch& scratch)
{
    must(createProject(scratch / "game", twoRooms()));
    return scratch / "game" / projectFileName;
}

RW_TEST(aLoneTableIsEditedAndSavedInPlace)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(scratch.write("items.bejson", table));
    designer.doubleClick(designer.tableCell(1, 0));
    designer.press("Tab");
    designer.type("lots");
    designer.press("Return");
    QVERIFY(designer.sees("cellEditor"));
    VERIFY_CONTAINS(designer.item("cellEditor").property("refusal").toString(), "'lots' is not one");
    designer.press("Esc");
    QVERIFY(!designer.context().document.isModified());

    designer.type("2.50");
    designer.press("Ctrl+S");
    QCOMPARE(must(readFile(scratch / "items.bejson")),
             QByteArray::fromStdString(table).replace("1.00", "2.50").toStdString());
    QCOMPARE(scratch.contents().size(), 1U);
}

RW_TEST(aBadFileIsExplainedAndTheOpenProjectStays)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(makeStarter(scratch));
    designer.open(scratch.write("cut.tmx", "<map width=\"4\"><layer"));
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "cut.tmx:1:");
    designer.press("Return");
    QVERIFY(!designer.sees("dialogMessage"));
    QVERIFY(designer.project().room("meadow"));
}

RW_TEST(quittingWithUnsavedWorkAsks)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(makeStarter(scratch));
    designer.fill("field:Name", "Renamed");
    designer.press("Ctrl+Q");
    designer.click("cancelButton");
    QVERIFY(designer.window().isVisible());
    QCOMPARE(must(loadProject(scratch / "game")).settings->name, "game");

    designer.press("Ctrl+Q");
    designer.click("agreeButton");
    QVERIFY(!designer.window().isVisible());
    QCOMPARE(must(loadProject(scratch / "game")).settings->name, "Renamed");
}

RW_TEST(aFailedSaveKeepsTheEditsAndTheWindow)
{
    const Scratch scratch;
    const Designer designer;
    designer.import(scratch.addMarsh());
    designer.press("Ctrl+Q");
    designer.click("agreeButton");
    designer.giveFolder(scratch.write("taken", "a file") / "game");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "taken: cannot make this folder");
    QVERIFY(designer.window().isVisible());
    QVERIFY(designer.context().document.isModified());
}

RW_TEST(everyActionIsInAMenuAndTheSearchRunsThem)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(makeStarter(scratch));
    QStringList unseen = designer.context().actions.commands();
    const QStringList titles = editor::ActionRegistry::menuTitles().replaceInStrings("&", "");
    QCOMPARE(titles, QString("File Edit View World Room Assets Data Play Tools Help").split(' '));
    for (int menu = 0; menu < titles.size(); ++menu) {
        designer.click("menuTitle:" + titles[menu]);
        for (const QString& line : designer.context().actions.linesOf(menu, "")) {
            const bool opens = line.startsWith('>');
            if (opens)
                designer.click("menu:" + line.mid(1));
            for (const QString& id :
                 opens ? designer.context().actions.linesOf(menu, line.mid(1)) : QStringList{line}) {
                if (id != "-")
                    unseen.removeAll(designer.item("menu:" + id).objectName().mid(5));
            }
            if (opens)
                designer.press("Esc");
        }
        designer.press("Esc");
    }
    QCOMPARE(unseen, QStringList());

    designer.press("Ctrl+P");
    designer.type("expo");
    designer.press("Return");
    designer.giveFolder(scratch / "out");
    QVERIFY(isFile(scratch / "out/rooms/meadow.json"));
}

RW_TEST(anExportIsKeptAsATargetThatOneKeyRuns)
{
    const InTheMarsh designer;
    designer.press("Ctrl+S");
    designer.giveFolder(designer.scratch / "game");
    designer.press("Ctrl+E");
    designer.giveFolder(designer.scratch / "game/build");
    QVERIFY(isFile(designer.scratch / "game/build/game.json"));
    QCOMPARE(designer.project().settings->exports.at(0).folder, "build");
    std::filesystem::remove_all(designer.scratch / "game/build");
    designer.press("Ctrl+E");
    designer.settle();
    QVERIFY(isFile(designer.scratch / "game/build/game.json"));
}

} // namespace
RW_TEST(anExportLeavesTheImportsReport)
{
    const Scratch scratch;
    const Designer designer;
    designer.import(
        scratch.write("hut.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <imagelayer name="Sky"><image source="gone.png"/></imagelayer></map>)"));
    QVERIFY(designer.labelsIn("problems").contains("Import hut.tmx"));
    designer.press("Ctrl+E");
    designer.giveFolder(scratch / "out");
    QVERIFY(isFile(scratch / "out/game.json") && designer.labelsIn("problems").contains("Import hut.tmx"));
}

} // namespace rw::test
