#include "core/store/project_folder.h"
#include "editor/features/help/help_page.h"
#include "editor/shell/shell.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace rw::test {
namespace {

RW_TEST(oneClickOpensACopyOfASampleAndAnotherClickASecondCopy)
{
    const Path home = QDir::homePath().toStdString();
    const Designer designer;
    designer.click("start:file.platformer");
    QCOMPARE(designer.context().document.home().value().folder, realPath(home / "skylark-peak"));
    QCOMPARE(designer.issues().listed().size(), 3U);
    designer.press("F5");
    QVERIFY(designer.play().isRunning());
    designer.press("Esc");
    designer.press("Ctrl+Shift+W");
    designer.click("start:file.platformer");
    QCOMPARE(designer.context().document.home().value().folder, realPath(home / "skylark-peak-2"));
}

RW_TEST(theSearchFindsCommandsNamesCellsObjectsAndIssues)
{
    const InASample designer;
    designer.ask("light th");
    QVERIFY(designer.context().preferences.isOn(editor::lightThemeSwitch));
    designer.ask("throne");
    QCOMPARE(designer.context().selection.room()->name, "throne_room");

    const auto search = [&](const QString& words, const QString& row) {
        designer.press("Ctrl+Shift+F");
        designer.type(words);
        designer.click("searchList/row:" + row);
    };
    search("ARROWS cover", "pillar  ·  Cover from arrows");
    QVERIFY(designer.table().name() == "ObjectRules");
    QCOMPARE(designer.textOf("field:asset_id"), "pillar");
    search("item iron_sword", "sword  ·  item: iron_sword");
    QVERIFY(designer.context().tabs.showsCanvas());
    QCOMPARE(designer.context().selection.room()->name, "farm");
    QCOMPARE(designer.textOf("field:Name"), "sword");
    search("second attack", "The king needs a second attack");
    QCOMPARE(designer.issues().current().value().number, 4);
}

RW_TEST(aKeyIsTakenFromItsOwnerAndKeptForTheNextRun)
{
    {
        const Designer designer;
        designer.press("Ctrl+K");
        designer.type("light");
        designer.click("keyList/row:View ▸ Light Theme");
        designer.press("Alt+F");
        QCOMPARE(designer.textOf("keysAdvice"), "Alt+F opens the File menu, so choose another key.");
        designer.click("keyList/row:View ▸ Light Theme");
        designer.press("Ctrl+N");
        QCOMPARE(designer.textOf("keysAdvice"), "Ctrl+N was taken from New Project….");
        QVERIFY(!designer.sees("folderField"));
    }
    const Designer designer(Designer::Visit::Again);
    designer.press("Ctrl+N");
    QVERIFY(designer.context().preferences.isOn(editor::lightThemeSwitch) && !designer.sees("folderField"));
    designer.press("Ctrl+K");
    designer.click("resetKeys");
    designer.click("closeKeys");
    designer.press("Ctrl+N");
    QVERIFY(designer.context().preferences.isOn(editor::lightThemeSwitch) && designer.sees("folderField"));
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
    designer.rightClick("issuesList/row:4   The king needs a second attack");
    QCOMPARE(designer.issues().rows.selectedIndex(), 0);
    designer.click("menu:Close");
    QVERIFY(designer.issues().current().value().closed.starts_with("20"));
}

RW_TEST(aLongPropertyHasABoxThatEnterCommits)
{
    const InASample designer;
    Room room = *designer.project().room("farm");
    room.properties = {{"sign", "text", "Keep to the path, and shut the gate"}};
    designer.context().document.apply("Add a sign", designer.project().with(room));
    designer.ask("farm");
    designer.click("paragraph:sign");
    designer.press("Ctrl+End");
    designer.press("Shift+Return");
    designer.type("Thanks");
    designer.press("Return");
    QCOMPARE(designer.project().room("farm")->properties.at(0).value.text(),
             "Keep to the path, and shut the gate\nThanks");
    QVERIFY(!designer.context().selection.isEditing());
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
    const QPoint handle = list.mapToScene({list.width() + 1, 100}).toPoint();
    designer->drag(handle, handle + QPoint(70, 0));
    const double width = list.width();
    QVERIFY(width > 280);
    designer->click("historyTab");
    designer->ask("crypt site");
    designer->scroll(designer->at("gallery", {3, 3}), 2);
    const double zoom = designer->context().viewport.camera.zoom();
    designer->ask("Items");
    designer->ask("surfaces");
    designer->press("Ctrl+Shift+Tab");

    designer.reset();
    designer.emplace(Designer::Visit::Again);
    designer->click("recentList/row:game");
    QCOMPARE(designer->item("projectList").width(), width);
    QVERIFY(designer->sees("historyList") && designer->sees("tab:surfaces"));
    QVERIFY(designer->table().name() == "Items");
    designer->click("tab:crypt");
    QCOMPARE(designer->context().viewport.camera.zoom(), zoom);
    designer->ask("Reset the Panels");
    QCOMPARE(designer->item("projectList").width(), 240);
}

RW_TEST(aDamagedViewIsForgotten)
{
    const Scratch scratch;
    must(createFromTemplate(scratch / "game", Template::TopDown));
    for (const char* text : {"{", "[]", R"({"tabs": [7, "table Gone"], "kind": "site", "name": "gone", "zoom": -1})"}) {
        scratch.write("game/.roomwright/view.json", text);
        const Designer designer;
        designer.open(scratch / "game" / projectFileName);
        QVERIFY(designer.context().tabs.showsCanvas());
        QCOMPARE(designer.context().view.scene().rooms.size(), 10U);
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
    QCOMPARE(designer.context().view.subject().value().name, "crypt");
}

} // namespace
RW_TEST(aCommandThatCannotRunSaysWhy)
{
    const InTheMarsh designer;
    designer.press("F8");
    QCOMPARE(designer.textOf("toast"), "One Frame On: Play first");
    designer.menu("room.detach");
    QCOMPARE(designer.textOf("toast"), "Detach: Select a room that is placed in a site");
}

RW_TEST(f1OpensTheManualAtWhatIsInFrontAndItCanBeSearched)
{
    const InASample designer;
    const auto page = [&] { return designer.context().tabs.pageAs<editor::HelpPage>()->file(); };
    for (const auto& [thing, file] :
         {std::pair("ActorStats", "registries.md"), {"wood biome", "terrain.md"}, {"crypt site", "worlds.md"}}) {
        designer.ask(thing);
        designer.press("F1");
        QCOMPARE(page(), file);
    }
    designer.fill("helpSearch", "from ldtk");
    QCOMPARE(page(), "from-ldtk.md");
    designer.click("helpBack");
    QCOMPARE(page(), "worlds.md");
}

RW_TEST(everyLinkOfTheManualLeadsToAPageAndAHeading)
{
    const Designer designer;
    const QRegularExpression link(R"(\]\(([a-z-]+\.md(#[^)]*)?|#[^)]*)\))");
    QStringList targets;
    for (const editor::PanelDefinition& panel : designer.context().docks.panels())
        targets += panel.help;
    targets.removeAll("");
    for (const editor::ManualPage& page : editor::manualPages()) {
        for (const editor::ManualBlock& block : page.blocks) {
            QVERIFY2(block.image.isEmpty() || QFile::exists(block.image.mid(3)), qPrintable(block.image));
            for (const QRegularExpressionMatch& match : link.globalMatch(block.markdown))
                targets += (match.captured(1).startsWith('#') ? page.file : "") + match.captured(1);
        }
    }
    QVERIFY(targets.size() > 50);
    for (const QString& target : std::as_const(targets)) {
        const auto page =
            std::ranges::find(editor::manualPages(), target.section('#', 0, 0), &editor::ManualPage::file);
        QVERIFY2(page != editor::manualPages().end()
                     && (!target.contains('#')
                         || std::ranges::count(page->blocks, target.section('#', 1), &editor::ManualBlock::anchor) > 0),
                 qPrintable(target));
    }
}

} // namespace rw::test
