#include "exporters/export.h"
#include "exporters/lua/lua_text.h"
#include "tests/engines/trial.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

#include <fstream>

namespace rw::test {
namespace {

Ran runLove(const Path& folder)
{
    std::ofstream(folder / "conf.lua") << "function love.conf(game) game.modules.audio = false end";
    return run("xvfb-run", {"--auto-servernum", "love", "."}, folder, 300);
}

RW_TEST(loveDrawsAndCollidesAsTheEditorDoes)
{
    NEED_JUDGES("love", "xvfb-run");
    const Trial trial("lua");
    std::filesystem::copy(judgeFile("love.lua"), trial.folder() / "main.lua");
    std::ofstream(trial.folder() / "job.lua") << toLua(trial.job());
    const Ran ran = runLove(trial.folder());
    QVERIFY2(ran.status == 0, qPrintable(ran.err + ran.out.right(2000)));
    std::vector<std::string> answers;
    for (const QString& line : ran.out.split('\n'))
        answers.push_back(line.toStdString());
    const QString faults = trial.pictureFaults() + trial.collisionFaults(answers, Trial::Collision::Same);
    QVERIFY2(faults.isEmpty(), qPrintable(faults));
}

RW_TEST(inLoveTheWalkerCrossesIntoTheNextRoomAndStopsAtAWall)
{
    NEED_JUDGES("love", "xvfb-run");
    const Scratch scratch;
    const Project project = withSketch(withObject(sketched({"...", "...", "###"}), "start", {0, 0}), "east",
                                       {"..#", "./#", "###"}, {48, 0});
    Room fenced = *project.room("room");
    fenced.layers.emplace_back(
        Layer{.id = {7},
              .content = ObjectLayer{.objects = PersistentList(std::vector<Shared<Object>>{
                                         Object{.id = {8}, .shape = Shape::Polyline, .points = {{32, 0}, {32, 48}}}})},
              .walls = true});
    for (const auto& [game, wanted] :
         {std::pair(project, "67 1\n"), {fromTheSide(project), "67 4\n"}, {project.with(fenced), "19 1\n"}}) {
        must(exportProject(game, "lua", scratch.path()));
        if (!isFile(scratch / "walk.lua"))
            std::filesystem::rename(scratch / "main.lua", scratch / "walk.lua");
        scratch.write("main.lua", R"(local walker = require("walk")
            function love.keyboard.isDown(key) return key == "right" end
            function love.errorhandler(message) print(message) os.exit(1) end
            function love.run()
                love.load()
                for _ = 1, 120 do love.update(1 / 60) love.graphics.origin() love.draw() end
                print(math.floor(walker.x) .. " " .. math.floor(walker.y))
                return function() return 0 end
            end)");
        QCOMPARE(runLove(scratch.path()).out, wanted);
    }
}

RW_TEST(aTableOfAnyLengthLoadsInLuaJit)
{
    NEED_JUDGES("luajit");
    constexpr int rows = 70'000;
    std::string text =
        R"({"Format": "BEJSON", "Format_Version": "104", "Format_Creator": "Elton Boehnen", "Records_Type": ["Big"],
        "Fields": [{"name": "id", "type": "string"}, {"name": "tags", "type": "array"}], "Values": [)";
    for (int row = 1; row <= rows; ++row)
        text += fmt::format(R"(["row{0}", ["a{0}", {0}.5, [{0}]]]{1})", row, row < rows ? "," : "]}");
    const Scratch scratch;
    must(exportProject(must(importOne(scratch.write("Big.bejson", text))).project, "lua", scratch / "out"));
    const Ran ran = run(
        "luajit",
        {"-e", "local rows = dofile('registries/Big.lua').rows; io.write(#rows, rows[#rows][1], rows[40000][2][2])"},
        scratch / "out");
    QCOMPARE(ran.err + ran.out, "70000row7000040000.5");
}

} // namespace
} // namespace rw::test
