#include "core/edit/object_edits.h"
#include "core/edit/script_edits.h"
#include "core/issues/tracker.h"
#include "core/samples/kit.h"
#include "core/samples/script_api.h"
#include "core/store/project_folder.h"
#include "editor/scripting/tools.h"
#include "tests/support/games.h"
#include "tests/support/linked_game.h"

#include <QTest>

namespace rw::test {
namespace {

struct Scripted {
    Project project;
    QString printed;
    QString error;
};

Scripted afterScript(const Project& project, const std::string& text, const std::vector<std::string>& words = {})
{
    QStringList lines;
    const Result<tools::Outcome> outcome =
        tools::runScript(project, {"tools/x.lua", text}, words, {.print = [&lines](const std::string& line) {
                             lines.append(QString::fromStdString(line).replace('\t', ' '));
                         }});
    return {outcome ? outcome->project : project, lines.join('\n'), errorOf(outcome)};
}

Project withExample(const Project& project, const std::string& name)
{
    return must(addEditorScript(project, name, name));
}

Project withTool(const Project& project, const std::string& name, const std::string& text)
{
    return withScript(project, name, text, editorScripts);
}

Project cellar()
{
    return withObject(sketched({"#####", "#...#", "#####"}), "chest", {1, 1}, R"({"gold": 3})");
}

/// On disk, for the program.
struct SavedGame : Scratch {
    explicit SavedGame(const Project& project) { must(createProject(path() / "game", project)); }
    Ran command(const QStringList& words) const { return roomwright(words, path() / "game"); }
    Project project() const { return must(loadProject(path() / "game")); }
    QString text(const Path& file) const { return QString::fromStdString(must(readFile(path() / "game" / file))); }
};

RW_TEST(aScriptReadsAndEditsRoomsCellsAndObjects)
{
    const Scripted done = afterScript(cellar(), R"(
        local room = project.room("room")
        for _, object in ipairs(room:objects()) do
            if object.class == "chest" then object:set("gold", object:get("gold") + 7) end
        end
        local chest = room:objects("chest")[1]
        chest.x = chest.x + 16
        print(room.columns, room.rows, chest:get("gold"), chest.x, room:shape_at(0, 0), room:shape_at(9, 9))
        room.terrain:set_cells({ [2] = "water" }, 1, 1, 3, 1)
        print(room.terrain:cell(2, 1), #room.terrain:cells(), room.terrain:cell(-1, 0))
        room.name = "vault"
        room:resize(6, 3)
        local added = room:add_object({ class = "sign", name = "hello", x = 8, properties = { next = chest } })
        print(room.name, room.columns, chest.room.name, room:object("hello") == added, added:get("next") == chest.id)
        chest:remove()
        print(#room:objects(), ({ [room] = "known" })[project.rooms()[1]], added))");
    QCOMPARE(done.error, "");
    QCOMPARE(done.printed,
             "5 3 10 32 solid nil\nwater 15 nil\nvault 6 vault true true\n1 known sign hello at 8,0 in 'vault'");
    QCOMPARE(done.project.room("vault")->terrain().at({2, 1}), "water");
    QCOMPARE(done.project.site(keep)->instance("vault")->room, "vault");
}

RW_TEST(aScriptComposesSitesAndWorldsAndEditsRegistriesAndArt)
{
    const Scripted done = afterScript(blankProject("test"), R"(
        local site = project.new_site("town")
        local a, b = site:add(project.new_room("a", 4, 4)), site:add(project.new_room("b", 2, 2))
        b:attach(a, "right", { align = "bottom" })
        local world = project.new_world("land")
        world:add_site("here", site, 100, 0)
        project.new_portal("a", 0, 0, "b", 1, 1)
        print(b.x, b.y, b.parent.id, #site:links(), world:rooms()[2].x, project.portals()[1].to)

        local shops = project.new_registry("Shops")
        shops:add_column("price", "integer")
        local row = shops:add_row({ price = 4.0 })
        shops:set_cell(row, "price", shops:row(row).price * 2)
        print(shops.count, project.to_json(shops:rows()[row].price))

        local image = project.new_image("art", 32, 16)
        image:set_pixels({ 0xFF102030 }, 17, 1, 1, 1)
        local tiles = project.new_tileset("tiles", image, 16, 16)
        tiles:set_tile("tiles:1,0", { class = "rock" })
        local layer = a.room:add_layer("Top", "tiles")
        layer:fill("tiles:1,0|h", 0, 0, 2, 1)
        local sprite = project.new_sprite("hero", image, 16, 16)
        sprite:set_animation("walk", { { column = 1, row = 0, milliseconds = 80 } })
        print(string.format("%x", image:pixels()[32 + 18]), #tiles:tiles(), tiles:tile("tiles:1,0").class,
              table.concat(layer:cells(1, 0, 2, 1), ";"), sprite:animations()[1].frames[1].milliseconds))");
    QCOMPARE(done.error, "");
    QCOMPARE(done.printed, "64 32 a 1 164 b\n1 8\nff102030 2 rock tiles:1,0|h; 80");
    QCOMPARE(boundsOf(done.project, "b", "town"), Rect(64, 32, 32, 32));
}

RW_TEST(aMistakeIsNamedWithItsFileAndLine)
{
    const std::pair<const char*, const char*> mistakes[] = {
        {"room.colums = 3", "Room has no 'colums'"},
        {"room.columns = 3", "read only"},
        {"room.objects()", "with a colon"},
        {"room.terrain:set_cell(5, 0, 'x')", "outside the layer"},
        {"room.terrain:cells(0, 0, 9, 9)", "is not inside"},
        {"room.terrain:set_cells({ 7 })", "must be text"},
        {"room:add_layer('T', 'tiles'):fill('none:0,0')", "is no tile"},
        {"room:add_object({ klass = 'a' })", "'klass' is not one of"},
        {"room:set('a', '\\xff')", "not UTF-8"},
        {"room:remove() print(room.name)", "no longer there"},
        {"project.new_room('../up', 1, 1)", "name"},
        {"project.new_room('huge', 100000, 1)", "100000"},
        {"project.issues()", "cannot be reached"},
        {"require 'lib.none'", "there is no tools/lib/none.lua"},
        {"room:set('a', 1 / 0)", "cannot be stored"},
        {"room:set('a', 1) room:set('a', 0.5)", "set it to nil first"},
        {"room.properties.a = 1", ":set(name, value)"},
        {"room.terrain:fill('gras')", "no terrain type 'gras'"},
        {"room.terrain:set_cells({ '', '' }, 0, 0, 1, 1)", "has 2 cells"},
        {"room.biome = 'nope'", "no biome"},
        {"room:shape_at(0.5, 0)", "whole number"},
        {"room.terrain.opacity = 50", "from 0 to 1"},
        {"for _ in pairs({ [room] = 1 }) do end", "no order"},
        {"io.open('x')", "io"},
        {"os.exit()", "os"},
        {"load('return 1')", "load"},
        {"if then", "unexpected symbol"}};
    for (const auto& [line, cause] : mistakes) {
        const QString error = afterScript(cellar(), std::string("local room = project.room('room')\n") + line).error;
        QVERIFY2(error.startsWith("tools/x.lua:2:") && error.contains(cause), qPrintable(line + (" gave " + error)));
    }
}

RW_TEST(runIsOneSaveOrNone)
{
    const SavedGame game(withTool(cellar(), "lib/names", "return { of = function(word) return word .. '-hall' end }"));
    game.write("rename.lua", "project.room('room').name = require('lib.names').of(arg[1])\n"
                             "project.new_issue({ title = 'Check ' .. arg[1], room = arg[1] .. '-hall', x = 1 })\n"
                             "assert(not arg[2], 'no more')\nprint(#project.rooms())");
    const auto before = game.contents("game");
    const Ran failed = game.command({"run", "../rename.lua", "east", "stop"});
    QCOMPARE(failed.status, 1);
    VERIFY_CONTAINS(failed.err, "rename.lua:3: no more");
    QVERIFY(game.contents("game") == before);

    QCOMPARE(game.command({"run", "../rename.lua", "east"}).out, "1\n");
    QVERIFY(game.project().room("east-hall"));
    game.write(
        "close.lua",
        "for _, issue in ipairs(project.issues()) do print(issue.title, issue.place) issue.assignee = 'kim' end");
    VERIFY_CONTAINS(game.command({"run", "../close.lua"}).out, "Check east\teast-hall");
    VERIFY_CONTAINS(game.command({"issue", "show", "1"}).out, "kim");
}

RW_TEST(aScriptPatchesLinkedFilesAsTheWindowWould)
{
    for (const auto& addGame : {addHarbour, addBurrow}) {
        LinkedCopy byScript(addGame);
        LinkedCopy byHand(addGame);
        std::pair<std::string, Id> chosen;
        for (const auto& [name, room] : byHand.project.rooms)
            forEachObject(*room, [&](const Layer&, const Object& object) {
                chosen = chosen.second ? chosen : std::pair(room->name, object.id);
            });
        byHand.editAndSave(changeObjects(byHand.project, chosen.first, {chosen.second},
                                         [](Object& object) { object.position.x += 16; }));
        const Path script = byScript.scratch.write(
            "move.lua", "local object = project.room(arg[1]):objects()[1]\nobject.x = object.x + 16");
        byScript.command({"run", qPath(script), QString::fromStdString(chosen.first)});
        QCOMPARE(byScript.changedFiles().size(), 1);
        QCOMPARE(byScript.changedFiles(), byHand.changedFiles());
        const Path file = byHand.changedFiles().front().toStdString();
        QCOMPARE(byScript.text(file), byHand.text(file));
    }
}

RW_TEST(whatALinkedFileCannotHoldIsRefusedAtItsLine)
{
    const LinkedCopy game(addBurrow);
    const Scripted done = afterScript(
        game.project, "for _, room in ipairs(project.rooms()) do for _, object in ipairs(room:objects()) do\n"
                      "object.x = object.x + 16\nobject.rotation = 45\nobject.y = object.y + 16\nend end");
    QVERIFY2(done.error.startsWith("tools/x.lua:3: "), qPrintable(done.error));
}

RW_TEST(aScriptIsLoadedOnlyIfItEndsByReturningSomething)
{
    const auto described = [](const std::string& text) {
        return tools::describeTool(withTool(cellar(), "x", text), "x");
    };
    QVERIFY(described("local own = { check = print } return own -- the end").isCheck);
    for (const char* plain :
         {"local function one()\nreturn 1\nend\nproject.new_site('a')", "project.new_site('a')\nreturn\n"})
        QVERIFY(described(plain).isCommand);
    QVERIFY(described("return { chek = print }").error);

    const auto severityOf = [](const std::string& text) {
        return tools::withToolProblems({}, withTool(cellar(), "x", text)).at(0).severity;
    };
    QVERIFY(severityOf("return { check = function(project, report) x == 1 end }") == Problem::Severity::Error);
    QVERIFY(severityOf("local lfs = require 'lfs' local M = {} function M.report() end return M")
            == Problem::Severity::Warning);
}

RW_TEST(aScriptThatNobodyAskedForHasABudgetAndAnyCanBeCancelled)
{
    const auto problemsOf = [](const std::string& text) {
        const Problems found = tools::withToolProblems({}, withTool(cellar(), "rule", text));
        return found.size() == 1 ? QString::fromStdString(found[0].message) : QString::number(found.size());
    };
    VERIFY_CONTAINS(problemsOf("return { check = function()\nwhile true do pcall(error) end end }"),
                    "tools/rule.lua:2: it has used up its budget");
    VERIFY_CONTAINS(problemsOf("while true do end\nreturn {}"), "budget");
    VERIFY_CONTAINS(problemsOf("return { check = function(project) project.room('room'):remove() end }"),
                    "cannot be changed by a check");
    QCOMPARE(problemsOf("while true do end"), "0");

    int asked = 0;
    VERIFY_CONTAINS(
        errorOf(tools::runScript(cellar(), {"x.lua", "while true do pcall(function() while true do end end) end"}, {},
                                 {.goesOn = [&asked] { return ++asked < 100; }})),
        "cancelled");
}

RW_TEST(aFormatWritesOnlyInsideItsFolder)
{
    for (const char* path : {"../up.txt", "/tmp/up.txt", "a/../../up.txt", "", "."}) {
        const SavedGame game(withTool(
            cellar(), "own",
            fmt::format("return {{ export = function(_, write)\nwrite('ok.txt', 'a') write('{}', 'b') end }}", path)));
        const Ran ran = game.command({"export", "--format", "own", "--out", "../out/in"});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "tools/own.lua:2:");
        QVERIFY(!isFolder(game / "out"));
    }
    QCOMPARE(SavedGame(cellar()).command({"export", "--format", "own", "--out", "out"}).status, 2);
}

RW_TEST(theExampleFormatWritesTerrainAsText)
{
    const SavedGame game(cellar());
    QCOMPARE(game.command({"tool", "new", "ascii", "--example", "ascii"}).status, 0);
    QCOMPARE(game.command({"tool", "list"}).out, "ascii\tformat\tTerrain as text\n");
    QCOMPARE(game.command({"export", "--format", "ascii", "--out", "out"}).status, 0);
    QVERIFY2(game.text("out/room.txt").startsWith("aaaaa\na...a\naaaaa\n\na "), qPrintable(game.text("out/room.txt")));
}

RW_TEST(theExampleCheckFindsAndFreesAnObjectInAWall)
{
    const SavedGame game(withExample(withObject(cellar(), "goal", {2, 0}), "stuck_objects"));
    const Ran found = game.command({"check"});
    QCOMPARE(found.status, 1);
    VERIFY_CONTAINS(found.out + found.err, "The goal at 2,0 is inside a wall");
    const Problems problems = tools::withToolProblems({}, game.project());
    QCOMPARE(problems.size(), 1U);
    const Project mended = must(problems[0].fix.apply(game.project(), freshIds()));
    QCOMPARE(findObject(*mended.room("room"), problems[0].object).object->position, Vec(32, 16));

    game.command({"check", "--fix"});
    QVERIFY(game.project().rooms == mended.rooms);
    QVERIFY(tools::withToolProblems(
                {}, withSilenced(withExample(withObject(cellar(), "key", {0, 1}), "stuck_objects"), problems[0]))
                .size()
            == 1);
}

RW_TEST(theExampleGeneratorMakesTheSameCaveFromASeedAndItCanBeFinished)
{
    const SavedGame game(withExample(twoRooms(), "cave"));
    for (const auto& [name, seed] : {std::pair("name=a", "seed=7"), {"name=b", "seed=7"}, {"name=c", "seed=8"}})
        QCOMPARE(game.command({"run", "tools/cave.lua", name, seed, "columns=30", "rows=20"}).err, "");
    const Project project = game.project();
    QCOMPARE(project.room("a")->size, Size(30, 20));
    QVERIFY(project.room("a")->terrain() == project.room("b")->terrain());
    QVERIFY(project.room("a")->terrain() != project.room("c")->terrain());
    QCOMPARE(game.command({"solve", "--room", "a"}).status, 0);
    QCOMPARE(game.command({"run", "tools/cave.lua", "name=plain", "wall=", "floor="}).status, 0);
    QCOMPARE(game.command({"solve", "--room", "plain"}).status, 0);
    VERIFY_CONTAINS(game.command({"run", "tools/cave.lua", "density=2"}).err, "'density' must be at most 0.6");
    VERIFY_CONTAINS(game.command({"run", "tools/cave.lua", "size=2"}).err, "seed, columns, rows, density");
}

RW_TEST(theExampleBulkEditKeepsWholeNumbersWhole)
{
    const Project project = withExample(
        afterScript(cellar(), "project.room('room'):add_object({ class = 'chest', properties = { gold = 0.5 } })")
            .project,
        "scale_property");
    const Scripted done = afterScript(project, tools::Source::of(project, "scale_property").text, {"factor=2.5"});
    QCOMPARE(done.printed, "Objects changed: 2");
    QCOMPARE(afterScript(done.project,
                         "for _, each in ipairs(project.room('room'):objects()) do print(each:get('gold')) end")
                 .printed,
             "8\n1.25");
}

RW_TEST(theExampleTableHasAllDialogueAndKeepsItText)
{
    Project project = withObject(cellar(), "sign", {2, 1}, R"({"text": "=1+1, \"she\" said"})");
    project = withRecord(project, "Events", "greet",
                         R"({"script": [["SET_DIALOG", "Grüß dich", "Ada"], ["CHOICE", "Bye"]]})");
    const SavedGame game(withExample(project, "dialogue"));
    QCOMPARE(game.command({"export", "--format", "dialogue", "--out", "out"}).status, 0);
    VERIFY_CONTAINS(game.text("out/dialogue.csv"),
                    "\"greet.1\",\"Ada\",\"Grüß dich\",\r\n\"greet.2\",\"\",\"Bye\",\r\n");
    VERIFY_CONTAINS(game.text("out/dialogue.csv"), "\"'=1+1, \"\"she\"\" said\",\r\n");
}

RW_TEST(theAnnotationsAndTheReferenceDescribeTheWholeEditorApi)
{
    std::set<std::string> described;
    for (const ApiEntry& entry : scriptApi(ScriptApi::Editor)) {
        QVERIFY2(!entry.help.empty(), entry.name.c_str());
        if (!entry.name.empty() && entry.owner != "Tool" && entry.owner != "Parameter" && entry.owner != "Report")
            described.insert(entry.owner + '.' + entry.name);
    }
    const std::vector<std::string> bound = tools::apiNames();
    QCOMPARE(described, std::set(bound.begin(), bound.end()));
    QVERIFY2(readFile(fixtures() / "../../docs/editor-script-reference.md") == scriptReference(ScriptApi::Editor),
             "run roomwright script reference --editor > docs/editor-script-reference.md");
}

} // namespace
} // namespace rw::test
