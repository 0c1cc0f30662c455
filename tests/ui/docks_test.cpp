#include "editor/shell/shell.h"
#include "tests/support/suite.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

RW_TEST(aPanelIsDockedStackedCollapsedAndClosed)
{
    const InTheMarsh designer;
    const QRect canvas = designer.areaOf("canvas");
    designer.drag(designer.centreOf("historyTab"), {canvas.center().x(), canvas.top() + 10});
    QVERIFY(designer.areaOf("historyList").bottom() < designer.areaOf("canvas").top());

    designer.drag(designer.centreOf("historyTab"), designer.centreOf("projectList"));
    QCOMPARE(designer.areaOf("historyTab").top(), designer.areaOf("projectTab").top());
    QVERIFY(designer.sees("historyList") && !designer.sees("projectList"));
    QCOMPARE(designer.areaOf("canvas"), canvas);

    designer.click("dock:history/collapsePanel");
    QVERIFY(!designer.sees("historyList") && designer.areaOf("canvas").width() > canvas.width() + 200);
    designer.click("projectTab");
    QVERIFY(designer.sees("projectList"));

    designer.click("dock:project/closePanel");
    QVERIFY(!designer.sees("projectTab"));
    designer.menu("view.panel.project");
    QVERIFY(designer.sees("projectList"));
}

RW_TEST(eachModeHasItsOwnToolsAndRemembersItsOwnLayout)
{
    std::optional<InTheMarsh> first(std::in_place);
    QVERIFY(first->sees("site.room") && !first->sees("paint.brush") && !first->sees("layersTab"));
    first->click("view.mode.paint");
    QVERIFY(!first->sees("site.room") && first->sees("paint.brush") && first->sees("layersTab"));
    first->click("dock:inspector/closePanel");
    first->press("F5");
    QVERIFY(!first->sees("paint.brush") && first->sees("play.show.hitboxes") && first->sees("eventList")
            && first->sees("inspectorList"));
    first.reset();

    const Scratch scratch;
    const Designer again(Designer::Visit::Again);
    again.open(scratch.addMarsh());
    QVERIFY(again.sees("inspectorList"));
    again.click("view.mode.paint");
    QVERIFY(!again.sees("inspectorList"));
}

RW_TEST(aTabIsDraggedBesideAnotherAndBothAreFoundSoAgain)
{
    const InASample designer;
    designer.ask("Items");
    const QRect whole = designer.areaOf("table");
    designer.drag(designer.centreOf("tab:Items"), {whole.right() - 20, whole.center().y()});
    QVERIFY(designer.areaOf("canvas").right() < designer.areaOf("table").left());
    designer.open(designer.folder);
    QVERIFY(designer.sees("canvas") && designer.sees("rightTabs/tab:Items"));
    designer.click("tab:Items/closeTab");
    QCOMPARE(designer.areaOf("canvas").width(), whole.width());
}

RW_TEST(theLayoutAndKeysOfVersion1AreKept)
{
    const Scratch scratch;
    {
        editor::Preferences old;
        old.settings().clear();
        for (const auto& [key, value] : {std::pair("layout/projectWidth", "301"),
                                         {"layout/sideWidth", "402"},
                                         {"layout/bottomTab", "history"},
                                         {"keys/view.lightTheme", "F1"},
                                         {"keys/site.room", "Alt+H"}})
            old.settings().setValue(key, value);
    }
    const Designer designer(Designer::Visit::Again);
    designer.open(scratch.addMarsh());
    QCOMPARE(designer.item("projectList").width(), 301);
    QCOMPARE(designer.item("inspectorList").width(), 402);
    QVERIFY(designer.sees("historyList"));
    // Help has both of these keys at first, and gives way.
    designer.press("F1");
    designer.press("Alt+H");
    QVERIFY(designer.context().preferences.isOn(editor::lightThemeSwitch));
    QCOMPARE(designer.context().viewport.tools.current().id, "site.room");
}

RW_TEST(aDamagedLayoutIsForgotten)
{
    for (const char* text :
         {"{", "7", R"({"sides": [{"size": -5, "stacks": [{"panels": ["gone", 3], "share": 0}, {}]}]})"}) {
        const Scratch scratch;
        editor::Preferences().settings().clear();
        editor::Preferences().settings().setValue("docks/arrange", text);
        const Designer designer(Designer::Visit::Again);
        designer.open(scratch.addMarsh());
        QVERIFY(designer.sees("projectList") && designer.sees("inspectorList"));
    }
}

} // namespace
} // namespace rw::test
