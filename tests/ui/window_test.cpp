#include "core/store/project_folder.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QTest>

namespace rw::test {
namespace {

RW_TEST(oneClickOpensACopyOfASampleAndAnotherClickASecondCopy)
{
    const Path home = QDir::homePath().toStdString();
    const Designer designer;
    designer.click("start:file.platformer");
    QCOMPARE(designer.app().document.home().value().folder, realPath(home / "skylark-peak"));
    QCOMPARE(designer.app().issues.listed().size(), 3U);
    designer.press("F5");
    QVERIFY(designer.app().play.isRunning());
    designer.press("Esc");
    designer.press("Ctrl+Shift+W");
    designer.click("start:file.platformer");
    QCOMPARE(designer.app().document.home().value().folder, realPath(home / "skylark-peak-2"));
}

RW_TEST(theSearchFindsCommandsNamesCellsObjectsAndIssues)
{
    const InASample designer;
    designer.ask("light th");
    QVERIFY(designer.app().preferences.lightTheme());
    designer.ask("throne");
    QCOMPARE(designer.app().view.selectedRoom()->name, "throne_room");

    const auto search = [&](const QString& words, const QString& row) {
        designer.press("Ctrl+Shift+F");
        designer.type(words);
        designer.click("searchList/row:" + row);
    };
    search("ARROWS cover", "pillar  ·  Cover from arrows");
    QVERIFY(designer.app().tabs.registry() == "ObjectRules");
    QCOMPARE(designer.textOf("field:asset_id"), "pillar");
    search("item iron_sword", "sword  ·  item: iron_sword");
    QVERIFY(designer.app().tabs.showsCanvas());
    QCOMPARE(designer.app().view.selectedRoom()->name, "farm");
    QCOMPARE(designer.textOf("field:Name"), "sword");
    search("second attack", "The king needs a second attack");
    QCOMPARE(designer.app().issues.current().value().number, 4);
}

RW_TEST(aKeyIsTakenFromItsOwnerAndKeptForTheNextRun)
{
    {
        const Designer designer;
        designer.press("Ctrl+K");
        designer.type("light");
        designer.click("keyList/row:View  ▸  Light Theme");
        designer.press("Alt+F");
        QCOMPARE(designer.textOf("keysAdvice"), "Alt+F opens the File menu, so choose another key.");
        designer.click("keyList/row:View  ▸  Light Theme");
        designer.press("Ctrl+N");
        QCOMPARE(designer.textOf("keysAdvice"), "Ctrl+N was taken from New Project….");
        QVERIFY(!designer.sees("folderField"));
    }
    const Designer designer(Designer::Visit::Again);
    designer.press("Ctrl+N");
    QVERIFY(designer.app().preferences.lightTheme() && !designer.sees("folderField"));
    designer.press("Ctrl+K");
    designer.click("resetKeys");
    designer.click("closeKeys");
    designer.press("Ctrl+N");
    QVERIFY(designer.app().preferences.lightTheme() && designer.sees("folderField"));
}

RW_TEST(aRowsMenuRenamesAsOneUndoStep)
{
    const InASample designer;
    const Project before = designer.project();
    designer.rightClick("projectList/row:cellar");
    designer.click("menu:Rename…");
    designer.answer("pantry");
    QVERIFY(designer.project().room("pantry") && !designer.project().room("cellar"));
    designer.press("Ctrl+Z");
    QVERIFY(designer.project() == before);
}

RW_TEST(anIssueClosedFromItsMenuHasAClosingTime)
{
    const InASample designer;
    designer.click("issuesTab");
    designer.rightClick("issueList/row:4   The king needs a second attack");
    QCOMPARE(designer.app().panels.issues->selectedIndex(), 0);
    designer.click("menu:Close");
    QVERIFY(designer.app().issues.current().value().closed.starts_with("20"));
}

RW_TEST(aLongPropertyHasABoxThatEnterCommits)
{
    const InASample designer;
    Room room = *designer.project().room("farm");
    room.properties = {{"sign", "text", "Keep to the path, and shut the gate"}};
    designer.app().document.apply("Add a sign", designer.project().with(room));
    designer.ask("farm");
    designer.click("paragraph:sign");
    designer.press("Ctrl+End");
    designer.press("Shift+Return");
    designer.type("Thanks");
    designer.press("Return");
    QCOMPARE(designer.project().room("farm")->properties.at(0).value.text(),
             "Keep to the path, and shut the gate\nThanks");
    QVERIFY(!designer.app().view.isEditing());
}

RW_TEST(f2RenamesARoomOnTheCanvasAndEditsACellInATable)
{
    const InASample designer;
    designer.ask("farm");
    designer.press("F2");
    designer.answer("field");
    QVERIFY(designer.project().room("field"));
    designer.ask("ActorStats");
    designer.click(designer.tableCell(0, 4));
    designer.press("F2");
    designer.press("Ctrl+A");
    designer.type("77");
    designer.press("Return");
    QCOMPARE(designer.project().registry("ActorStats")->table.record(0)["speed"], Json(77));
}

RW_TEST(thePanelsTabsAndViewAreFoundAsTheyWereLeft)
{
    const Scratch scratch;
    must(createFromTemplate(scratch / "game", Template::TopDown));
    std::optional<Designer> designer(std::in_place);
    designer->open(scratch / "game" / projectFileName);
    const QQuickItem& list = designer->item("projectList");
    const QPoint handle = list.mapToScene({list.width(), 100}).toPoint();
    designer->drag(handle, handle + QPoint(70, 0));
    const double width = list.width();
    QVERIFY(width > 280);
    designer->click("historyTab");
    designer->ask("crypt site");
    designer->scroll(designer->at("gallery", {3, 3}), 2);
    const double zoom = designer->app().camera.zoom();
    designer->ask("Items");
    designer->ask("surfaces");
    designer->press("Ctrl+Shift+Tab");

    designer.reset();
    designer.emplace(Designer::Visit::Again);
    designer->click("recentList/row:game");
    QCOMPARE(designer->item("projectList").width(), width);
    QVERIFY(designer->sees("historyList") && designer->sees("tab:surfaces"));
    QVERIFY(designer->app().tabs.registry() == "Items");
    designer->click("tab:crypt");
    QCOMPARE(designer->app().camera.zoom(), zoom);
    designer->ask("Reset the Panels");
    QCOMPARE(designer->item("projectList").width(), 220);
}

RW_TEST(aDamagedViewIsForgotten)
{
    const Scratch scratch;
    must(createFromTemplate(scratch / "game", Template::TopDown));
    for (const char* text : {"{", "[]", R"({"tabs": [7, "table Gone"], "kind": "site", "name": "gone", "zoom": -1})"}) {
        scratch.write("game/.roomwright/view.json", text);
        const Designer designer;
        designer.open(scratch / "game" / projectFileName);
        QVERIFY(designer.app().tabs.showsCanvas());
        QCOMPARE(designer.app().view.scene().rooms.size(), 10U);
    }
}

RW_TEST(menusAndListsAreUsedWithoutTheMouse)
{
    const InASample designer;
    designer.press("Alt+F");
    QVERIFY(designer.sees("menu:file.new"));
    designer.press("Right");
    QVERIFY(designer.sees("menu:edit.undo") && !designer.sees("menu:file.new"));
    designer.press("Esc");

    for (int stop = 0; stop < 60 && !designer.item("projectList/keyboard").hasActiveFocus(); ++stop)
        designer.press("Tab");
    QVERIFY(designer.item("projectList/keyboard").hasActiveFocus());
    for (const char* key : {"Home", "Down", "Down", "Down", "Return"})
        designer.press(key);
    QCOMPARE(designer.app().view.subject().value().name, "crypt");
}

} // namespace
} // namespace rw::test
