#include "core/edit/script_edits.h"
#include "core/samples/kit.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

Project storeRoom(const std::string& example = {})
{
    const Project project = withObject(withObject(sketched({"#####", "#...#", "#####"}), "start", {3, 1}), "chest",
                                       {1, 1}, R"({"gold": 4})");
    return example.empty() ? project : must(addEditorScript(project, example, example));
}

bool offers(const Designer& designer, const QString& id)
{
    return designer.context().actions.named(id)->exists();
}

RW_TEST(aCommandJoinsTheMenuAsksForItsParametersAndIsOneStep)
{
    const InAGame designer(storeRoom());
    designer.menu("editorScripts.example.scale_property");
    designer.answer("scale");
    QVERIFY(designer.sees("scriptText"));
    QTRY_VERIFY(offers(designer, "editorScripts.run.scale"));
    const Project before = designer.project();
    designer.menu("editorScripts.run.scale");
    designer.fill("parameter:factor", "many");
    QVERIFY(designer.sees("parameter:factor"));
    designer.fill("parameter:factor", "3");
    QTRY_VERIFY(designer.sees("consoleList/row:Objects changed: 1"));
    designer.fill("consoleField", "project.room('room'):objects('chest')[1]:get('gold')");
    QTRY_VERIFY(designer.sees("consoleList/row:12"));
    designer.menu("edit.undo");
    QVERIFY(designer.project() == before);

    designer.ask("Scale a Property");
    QCOMPARE(designer.textOf("parameter:factor"), "3");
    designer.press("Escape");
    designer.menu("edit.undo");
    QTRY_VERIFY(!offers(designer, "editorScripts.run.scale"));
    designer.click("menuTitle:Tools");
    QVERIFY(!designer.sees("editorScripts.run.scale"));
}

RW_TEST(aFailureChangesNothingAndLeadsToItsLine)
{
    const InAGame designer(
        withScript(storeRoom(), "oops", "project.room('room'):resize(9, 9)\nerror('no good')\n", editorScripts));
    const Project before = designer.project();
    QTRY_VERIFY(offers(designer, "editorScripts.run.oops"));
    designer.menu("editorScripts.run.oops");
    QCOMPARE(designer.context().console.lines().back().text, "tools/oops.lua:2: no good");
    designer.click(designer.within("consoleList", {100, 42}));
    QVERIFY(designer.project() == before);
    QCOMPARE(designer.item("scriptText").property("cursorPosition").toInt(), 34);

    designer.click("scriptText");
    designer.press("Ctrl+A");
    designer.type("project.new_si");
    QVERIFY(designer.sees("scriptCompletions/row:new_site"));
    designer.press("Tab");
    designer.type("'port')");
    designer.click("button:Run");
    QTRY_VERIFY(designer.project().site("port"));
}

RW_TEST(aLongScriptShowsItsProgressAndCanBeCancelled)
{
    const InAGame designer(storeRoom());
    const Project before = designer.project();
    designer.context().docks.show("console");
    designer.settle();
    designer.click("consoleField");
    designer.type("project.new_site('a') while true do project.progress('busy') end");
    QTest::keyClick(&designer.window(), Qt::Key_Return);
    QTRY_COMPARE(designer.context().task.detail(), "busy");
    QTRY_VERIFY(designer.item("cancelTask").isEnabled());
    QTest::mouseClick(&designer.window(), Qt::LeftButton, {}, designer.item("cancelTask").mapToScene({4, 4}).toPoint());
    QTRY_VERIFY(!designer.context().task.isRunning());
    QVERIFY(designer.project() == before);

    designer.fill("consoleField", "room = project.room('room')");
    designer.fill("consoleField", "room:resize(7, 3)");
    QTRY_COMPARE(designer.project().room("room")->size, Size(7, 3));
    designer.press("Ctrl+Z");
    QVERIFY(designer.project() == before);

    designer.click("consoleField");
    designer.type("while true do end");
    QTest::keyClick(&designer.window(), Qt::Key_Return);
    QTRY_VERIFY(designer.item("cancelTask").isEnabled());
    QTest::keyClick(&designer.window(), Qt::Key_Escape);
    QTRY_VERIFY(!designer.context().task.isRunning());
}

RW_TEST(aCheckIsUnderProblemsWithItsFix)
{
    const InAGame designer(withObject(storeRoom("stuck_objects"), "goal", {2, 0}));
    const QString message = "The goal at 2,0 is inside a wall";
    QTRY_VERIFY(designer.labelsIn("problems").contains(message));
    designer.panel("problems").pressButton(static_cast<int>(designer.labelsIn("problems").indexOf(message)), 0);
    QTRY_VERIFY(!designer.labelsIn("problems").contains(message));
    QCOMPARE(designer.context().document.history().position(), 1U);
}

RW_TEST(aGeneratorsPreviewFollowsItsParameters)
{
    const InAGame designer(storeRoom("cave"));
    QTRY_VERIFY(offers(designer, "editorScripts.generate.cave"));
    designer.menu("editorScripts.generate.cave");
    const auto picture = [&] { return designer.window().grabWindow().copy(designer.areaOf("figure:Preview")); };
    const QImage first = picture();
    designer.click("button:Another Seed");
    QTRY_VERIFY(picture() != first);
    designer.fill("field:Seed", "1");
    QTRY_VERIFY(picture() == first);
    QCOMPARE(designer.context().document.history().position(), 0U);

    designer.fill("field:Columns", "2");
    QTRY_VERIFY(designer.textOf("generatorFault").contains("it is all rock"));
    designer.fill("field:Columns", "40");
    designer.click("button:Make a Room…");
    designer.answer("grotto");
    QTRY_VERIFY(designer.project().room("grotto"));
    QCOMPARE(designer.project().room("grotto")->size, Size(40, 32));
    QCOMPARE(designer.context().document.history().position(), 1U);
}

RW_TEST(aFormatIsAmongTheExportTargets)
{
    const InAGame designer(storeRoom("ascii"));
    designer.ask("Export As");
    designer.choose("Format", "Terrain as text (ascii)");
    designer.giveFolder(designer.scratch / "out");
    QTRY_VERIFY(isFile(designer.scratch / "out/room.txt"));
    QCOMPARE(designer.project().settings->exports.at(0).format, "ascii");
}

} // namespace
} // namespace rw::test
