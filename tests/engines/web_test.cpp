#include "core/issues/player_reports.h"
#include "core/json/json_scanner.h"
#include "core/store/project_folder.h"
#include "core/store/report_file.h"
#include "exporters/web/private_notes.h"
#include "exporters/web/web_export.h"
#include "runtime-preview/player/player.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/models.h"
#include "tests/support/sample_project.h"

#include <QTest>

namespace rw::test {
namespace {

Result<Json> inPlayer(const Project& project, const char* task, Json job = Json::object())
{
    const Scratch scratch;
    must(exportProject(project, "web", scratch.path()));
    return inBrowser("web.js", job.add("task", task).add("folder", scratch.path().string()));
}

/// Says how the browser's verdicts differ from those of `roomwright playtest`.
QString differencesInBrowser(const Project& project)
{
    const Scratch scratch;
    must(createProject(scratch / "game", project));
    const Json native = must(parseJson(roomwright({"playtest", "--json"}, scratch / "game").out.toStdString()));
    Json texts = Json::array();
    for (const auto& [name, playtest] : project.playtests)
        texts.push(must(readFile(scratch / "game/playtests" / (name + ".playtest.json"))));
    const Json found = must(inPlayer(project, "playtests", Json().add("playtests", texts)));
    std::string differences = texts.empty() ? "there is no playtest" : "";
    for (std::size_t index = 0; index < texts.items().size(); ++index) {
        const Json& wanted = native.items()[index];
        const Json& verdict = found["verdicts"].items()[index];
        for (const char* key : {"passed", "frames", "stateHash"}) {
            if (wanted[key].isNull() || toText(wanted[key]) != toText(verdict[key]))
                differences += fmt::format("{} is not {}\n", toText(verdict), toText(wanted));
        }
    }
    return QString::fromStdString(differences);
}

RW_TEST(everyPlaytestOfEverySampleEndsInTheSameStateInABrowser)
{
    NEED_JUDGES("browser");
    for (const char* sample : {"top-down", "platformer", "metroidvania", "crawler"})
        QCOMPARE(differencesInBrowser(loadSample(sample)), "");
}

RW_TEST(soDoRandomRunsAndAScriptThatUsesAllOfLua)
{
    NEED_JUDGES("browser");
    const std::string script = R"(local mixer = {}
        function mixer.step(self)
            local state, seen = self.state, {}
            state.x = (state.x or 0.1) + math.random()
            state.sum = math.sin(state.x) + math.atan(state.x, 3) + math.log(state.x) + state.x ^ 1.7 + math.exp(-state.x) + state.x % 0.37
            for key in pairs({one = 1, two = 2, [2.5] = 3, [-7] = 4, [1 << 40] = 5}) do seen[#seen + 1] = tostring(key) end
            table.sort(seen, function(a, b) return #a < #b end)
            state.text = string.format("%.17g %5.2f %x %s", state.sum, state.x, math.maxinteger, table.concat(seen)) .. tostring(0 / 0) .. tonumber("0x.8p1")
            state.caught = select(2, pcall(error, "no"))
        end
        return mixer)";
    for (const Movement movement : {Movement::TopDown, Movement::Platformer, Movement::FirstPerson}) {
        Project project = withMovement(busyGame(isFirstPerson(movement) ? Movement::TopDown : movement), movement);
        project =
            withObject(withBehaviour(project, "mixer", script), "mixer", {2, 2}, "{}", project.rooms.entry(0).first);
        Played played(project);
        played.hold({}, 3);
        QVERIFY2(played.eventsOf("script_error").empty() && !played.state().scripts.records.empty(),
                 played.events.empty() ? "" : toText(played.events.back()).c_str());
        for (const std::uint64_t seed : {1, 2, 3}) {
            Playtest run = runIn(project);
            std::tie(run.id, run.name, run.input) =
                std::tuple(Id{seed}, fmt::format("run{}", seed), randomInput(seed, 3000));
            project = project.with(run);
        }
        QCOMPARE(differencesInBrowser(project), "");
    }
}

const std::string markup = "<b>Hi</b> <img src=x> & \"bye\"";

/// A corridor with someone to talk to at its end.
Project talkingGame()
{
    Project project = withObject(sketched({"#######", "#.....#", "#######"}), "start", {1, 1});
    project =
        withRecord(project, "Events", "villager_talk",
                   toText(Json().add("script", Json::array().push(Json::array().push("SET_DIALOG").push(markup)))));
    project = withObject(withRecord(project, "ActorStats", "villager", R"({"speed": 0})"), "spawn", {5, 1},
                         R"({"actor": "villager"})");
    Settings settings = *project.settings;
    settings.name = markup;
    return project.with(std::move(settings));
}

RW_TEST(keysMoveThePlayerAndTheRunSurvivesAReloadAndComesBack)
{
    NEED_JUDGES("browser");
    const Scratch scratch;
    const Project project = talkingGame();
    const Json found =
        must(inPlayer(project, "keyboard",
                      Json().add("walkTo", 70).add("note", "Stuck <here>, é").add("out", scratch.path().string())));
    const auto numberOf = [&found](const char* when) { return found[when]["frame"].integer().value(); };
    QCOMPARE(toText(found["start"]["position"]), toText(Played(project).body().position));
    QVERIFY(found["paused"]["position"].items()[0].number() > 70);
    QCOMPARE(numberOf("stillPaused"), numberOf("paused"));
    QVERIFY(numberOf("resumed") >= numberOf("paused"));
    QCOMPARE(toText(found["resumed"]["position"]), toText(found["paused"]["position"]));
    QCOMPARE(found["volume"].text(), "0.25");
    QVERIFY(found["speech"].text().ends_with(markup));
    QCOMPARE(found["title"].text(), markup);
    QCOMPARE(found["markup"].integer(), 0);

    const Report report = must(readReportFile(scratch / found["report"].text()));
    QCOMPARE(report.note, "Stuck <here>, é");
    QCOMPARE(report.gameVersion, must(gameVersionOf(project)));
    runtime::Player again = must(runtime::Player::start(stageOf(project), report.run));
    again.catchUp(mostFrames);
    QCOMPARE(again.engine().state().frame, numberOf("reported"));
    QCOMPARE(again.report().stateHash, report.stateHash);
    QVERIFY(again.report().footsteps == report.footsteps);
}

RW_TEST(touchAndAGamepadMoveThePlayerAndSoundsStart)
{
    NEED_JUDGES("browser");
    const Json found = must(inPlayer(loadSample("metroidvania"), "touchAndGamepad"));
    const auto placeAt = [&found](const char* when) { return found[when]["position"].items()[0].number().value(); };
    QVERIFY(placeAt("touched") > found["x"].number().value() + 8 && placeAt("padded") > placeAt("touched") + 24);
    QCOMPARE(found["pixels"].integer(), 1480);
}

RW_TEST(theZipIsSmallAndHoldsTheGameAndNothingPrivate)
{
    NEED_JUDGES("browser");
    const Scratch scratch;
    Project project = loadSample("metroidvania");
    project.assets = project.assets.with("assets/plans.txt", Asset::holding("the secret ending"));
    const std::string room = project.rooms.entry(0).first;
    Object note{.shape = Shape::Text, .visible = false};
    note.text.content = "the secret door goes here";
    project = withBehaviour(withObject(project, "", {1, 1}, "{}", room, note), "lib/plans",
                            "return {} -- TODO: the secret boss");
    Room sketchedOn = *project.room(room);
    sketchedOn.extras.set("tiled", Json().add("#elements", Json::array().push("<export target='the secret'/>")));
    sketchedOn.layers.emplace_back(
        Layer{.id = {7}, .content = ImageLayer{"assets/sketch.png"}, .look = {.visible = false}});
    project = project.with(std::move(sketchedOn));
    project.assets = project.assets.with("assets/sketch.png", *project.assets.find("assets/lanternfall.png"));
    must(exportProject(project, "web", scratch / "out"));
    QVERIFY(!isFile(scratch / "out/assets/sketch.png"));
    std::map<Path, std::string> files = scratch.contents("out");
    const std::string zip = files.extract("Lanternfall.zip").mapped();
    QVERIFY(zip.size() < 3'000'000);
    std::erase_if(files, [&](const auto& file) {
        return !isFile(scratch / "out" / file.first) || file.first.string().starts_with('.');
    });
    for (const auto& [file, bytes] : files)
        QVERIFY2(bytes.find("the secret") == std::string::npos && bytes.find("whole_game_in_peace") == std::string::npos
                     && file.extension() != ".sqlite",
                 file.c_str());

    QCOMPARE(run("cmake", {"-E", "tar", "xf", "../Lanternfall.zip"}, scratch.write("out/again/.keep", "").parent_path())
                 .status,
             0);
    for (const auto& [file, bytes] : files)
        QVERIFY2(readFile(scratch / "out/again" / file) == bytes, file.c_str());
    QVERIFY(files.contains("index.html"));
}

RW_TEST(onlyCommentsAreTakenFromScripts)
{
    QCOMPARE(withoutLuaComments(
                 "a = 1 -- one\r\nb = a--[==[ x\n]] ]==]-1 --[ y\nc = '--\\'' .. \"\\\\\" .. [=[ -- ]] ]=] --"),
             "a = 1 \r\nb = a \n-1 \nc = '--\\'' .. \"\\\\\" .. [=[ -- ]] ]=] ");
}

RW_TEST(withoutThePlayerTheExportSaysWhatToRun)
{
    const Scratch scratch;
    must(createProject(scratch / "game", twoRooms()));
    const Ran ran =
        run("env", {"ROOMWRIGHT_WEB_PLAYER=nowhere", program(), "export", "--format", "web", "--out", "../out"},
            scratch / "game");
    QCOMPARE(ran.status, 1);
    VERIFY_CONTAINS(ran.err, "./dev web");
    QVERIFY(!isFolder(scratch / "out"));
}

} // namespace
} // namespace rw::test
