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
    QVERIFY(!designer.app().document.isModified());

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
    designer.click("stayButton");
    QVERIFY(designer.window().isVisible());
    QCOMPARE(must(loadProject(scratch / "game")).settings->name, "game");

    designer.press("Ctrl+Q");
    designer.click("saveButton");
    QVERIFY(!designer.window().isVisible());
    QCOMPARE(must(loadProject(scratch / "game")).settings->name, "Renamed");
}

RW_TEST(aFailedSaveKeepsTheEditsAndTheWindow)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(scratch.addMarsh());
    designer.press("Ctrl+Q");
    designer.click("saveButton");
    designer.giveFolder(scratch.write("taken", "a file") / "game");
    VERIFY_CONTAINS(designer.textOf("dialogMessage"), "taken: cannot make this folder");
    QVERIFY(designer.window().isVisible());
    QVERIFY(designer.app().document.isModified());
}

RW_TEST(everyActionIsInAMenuAndTheSearchRunsThem)
{
    const Scratch scratch;
    const Designer designer;
    designer.open(makeStarter(scratch));
    QStringList unseen = designer.app().actions.names();
    const QStringList titles = editor::ActionRegistry::menus().replaceInStrings("&", "");
    for (const QString& title : titles) {
        designer.click("menuTitle:" + title);
        const QString prefix = title.toLower() + '.';
        for (const QString& name : designer.app().actions.namesIn(prefix))
            unseen.removeAll(designer.item("menu:" + name).objectName().mid(5));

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
} // namespace rw::test
