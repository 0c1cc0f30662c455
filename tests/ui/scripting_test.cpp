#include "core/edit/script_edits.h"
#include "core/store/project_folder.h"
#include "runtime-preview/engine/engine.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/sketches.h"
#include "tests/ui/designer.h"

#include <QTest>

namespace rw::test {
namespace {

Project courtyard()
{
    return withObject(sketched({"..........", "..........", ".........."}), "start", {0, 1});
}

Project withCounter(const std::string& more)
{
    return withObject(withBehaviour(courtyard(), "counter",
                                    "local s = {}\nfunction s.step(self)\n    self.state.n = game.frame() // 20\n"
                                        + more + "\nend\nreturn s\n"),
                      "counter", {5, 1});
}

QString scriptText(const Designer& designer, const std::string& name)
{
    return QString::fromStdString((*designer.project().scripts.find(name))->text);
}

void selectObjectAt(const Designer& designer, Point cell)
{
    designer.doubleClick(designer.at("room", {8, 0}));
    designer.context().selection.selectObjects({});
    for (const Shared<Layer>& layer : designer.project().room("room")->layers) {
        for (const Shared<Object>& object :
             layer->as<ObjectLayer>() ? layer->as<ObjectLayer>()->objects : decltype(ObjectLayer::objects)()) {
            if (object->position == Vec(cell * 16))
                designer.context().selection.selectObjects({object->id});
        }
    }
}

RW_TEST(aScriptIsTypedWithCompletionAndItsErrorsAreMarked)
{
    const InAGame designer(courtyard());
    designer.menu("scripts.new");
    designer.answer("lever");
    QVERIFY(designer.project().settings->classNamed("lever"));
    designer.click("scriptText");
    designer.press("Ctrl+Home");
    for (int line = 0; line < 3; ++line)
        designer.press("Down");
    designer.press("End");
    designer.press("Return");
    designer.type("game.set_f");
    QVERIFY(designer.sees("scriptCompletions/row:set_flag"));
    designer.press("Tab");
    QTRY_VERIFY(scriptText(designer, "lever").contains("\n    game.set_flag(\n"));
    VERIFY_CONTAINS(designer.textOf("scriptFault"), "Line 6: unexpected symbol");
    QVERIFY(designer.sees("scriptFaultLine"));
    designer.type("'on', true)");
    designer.press("Ctrl+S");
    const Path file = designer.context().document.projectFolder() / "scripts/lever.lua";
    QTRY_VERIFY(readFile(file).value_or("").find("game.set_flag('on', true)") != std::string::npos);
    QCOMPARE(designer.textOf("scriptFault"), "");

    designer.press("Return");
    for (const char* line : {"if self.solid then", "print(1)", "end", "print(2)"}) {
        designer.type(line);
        designer.press("Return");
    }
    VERIFY_CONTAINS(designer.textOf("scriptText"), "\n        print(1)\n    end\n    print(2)\n");
    designer.press("Ctrl+S");
    designer.fill("scriptSearch", "script.step");
    QCOMPARE(designer.item("scriptText").property("selectedText").toString(), "script.step");
    designer.scratch.write(file, "return {} -- from outside\r\n");
    QTRY_COMPARE(designer.textOf("scriptText"), "return {} -- from outside\n");
}

RW_TEST(aFailurePausesAndTheGameGoesOnWithTheScriptMended)
{
    const InAGame designer(withCounter("    if game.frame() == 50 then print('last words') error('oops') end"));
    designer.click(designer.at("room", {8, 0}));
    designer.press("F5");
    QTRY_VERIFY(designer.play().isPaused());
    designer.settle();
    QCOMPARE(designer.state().frame, 51);
    QVERIFY(designer.sees("consoleList/row:self.state = {n = 2}") && designer.sees("consoleList/row:last words"));
    designer.fill("consoleField", "self.state.n + 1");
    QVERIFY(designer.sees("consoleList/row:self.state.n + 1  →  3"));

    designer.click("inspector:n");
    QCOMPARE(designer.state().frame, 41);
    designer.play().stepBy(10);
    designer.click(designer.within("consoleList", {100, 16}));
    QCOMPARE(designer.textOf("scriptFault"), "Line 4: oops");
    designer.click("scriptText");
    designer.press("Ctrl+A");
    designer.type("return { step = function() game.set_flag('mended', true) end }");
    designer.press("F7");
    QTRY_VERIFY(designer.state().flags.contains("mended"));
    QVERIFY(designer.state().failing.empty());
}

RW_TEST(aKitScriptsFieldsAndAnEventAreEditedOnTheObject)
{
    const InAGame designer(withObject(withKitObject(courtyard(), "sign", {2, 1}), "trigger", {4, 1}));
    selectObjectAt(designer, {2, 1});
    designer.fill("field:speaker", "Owl");
    designer.fill("field:text", "Hoo");
    selectObjectAt(designer, {4, 1});
    designer.fill("field:event", "greet");
    designer.click("button:Make the Event");
    designer.choose("Add a command", "Give an ability");
    designer.choose("Ability", "dash");
    QCOMPARE(toText(designer.project()
                        .registry(eventsTable)
                        ->table.record(rowOfEvent(designer.project(), "greet").value())["script"]),
             R"([["GIVE_ABILITY", "dash"]])");

    designer.press("F5");
    designer.holdUntil(Qt::Key_Right, [&] { return designer.state().player().body.position.x > 24; });
    designer.holdUntil(Qt::Key_E, [&] { return !designer.state().dialogue.empty(); });
    QCOMPARE(designer.textOf("hudSpeaker"), "Owl");
    designer.holdUntil(Qt::Key_Right, [&] { return designer.state().abilities.contains("dash"); });
}

RW_TEST(tilesAreAnimatedOnTheCanvasUntilThatIsSwitchedOff)
{
    const InTheMarsh designer;
    const QPoint water = designer.at("islet", {3, 2});
    designer.menu("view.animateTiles");
    QTRY_VERIFY(designer.colorAt(water) != tileColor(3, 0));
    QTRY_COMPARE(designer.colorAt(water), tileColor(3, 0));
    designer.menu("view.animateTiles");
    QCOMPARE(designer.colorAt(water), tileColor(3, 0));
}

RW_TEST(theProjectsOwnActionIsPlayedAndRecorded)
{
    const InAGame designer(
        withBehaviour(courtyard(), gameScript,
                      "return {step = function() if game.input('wave') then game.hud_text('a', '<i>Hi') end end}"));
    designer.click("button:Input");
    designer.answer("wave");
    designer.fill("field:wave: key", "h");
    designer.press("F5");
    designer.holdUntil(Qt::Key_H, [&] { return !designer.state().scripts.hud.empty(); });
    QCOMPARE(designer.textOf("hudText"), "<i>Hi");
    QCOMPARE(designer.play().run().value().actions, std::vector<std::string>{"wave"});
}

} // namespace
} // namespace rw::test
