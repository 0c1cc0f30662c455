#include "core/edit/registry_edits.h"
#include "core/edit/script_edits.h"
#include "core/geometry/portable_math.h"
#include "core/samples/script_api.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/playtest_run.h"
#include "runtime-preview/replay/timeline.h"
#include "runtime-preview/scripting/hooks.h"
#include "runtime-preview/scripting/machine.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"

#include <QTest>

#include <cmath>

namespace rw::test {
namespace {

Project yard()
{
    return withObject(sketched({"..........", "..........", "......#..."}), "start", {0, 1});
}

/// With a `thing` three cells to the right of the start, whose table is `s`.
Project yardWith(const std::string& hooks, const std::string& fields = "{}")
{
    return withObject(withBehaviour(yard(), "thing", "local s = {}\n" + hooks + "\nreturn s"), "thing", {3, 1}, fields,
                      "room", {.name = "it"});
}

QString answerTo(Played& game, const std::string& expression)
{
    const Result<std::string> answer = runtime::evaluate(game.engine.game(), 1, expression);
    return QString::fromStdString(answer ? *answer : "error: " + answer.error().text());
}

QString printedBy(const Played& game)
{
    QStringList lines;
    for (const Json& event : game.eventsOf("print"))
        lines.append(QString::fromStdString(event["text"].text()));
    return lines.join('|');
}

QString failureOf(const std::string& body)
{
    Played game(yardWith("function s.step(self)\n" + body + "\nend"));
    game.hold({}, 1);
    const std::vector<Json> errors = game.eventsOf("script_error");
    return errors.empty() ? "none" : QString::fromStdString(errors[0]["message"].text());
}

Playtest walkingRight(const Project& project, int frames)
{
    Playtest run = runIn(project);
    run.input = {{runtime::Input{.right = true}.keys(), frames}};
    run.objective = must(parseJson(
        fmt::format(R"({{"type": "metric_comparison", "metric": "frame", "operator": "gte", "value": {}}})", frames)));
    return run;
}

RW_TEST(hooksAreCalledWhenTheySay)
{
    Played game(yardWith(R"(
        function s.start(self) self.state.steps = 0; self:after(0.1, "ring", 7) end
        function s.step(self) self.state.steps = self.state.steps + 1 end
        function s.touch(self, other) print("touch", other.is_player); game.set_flag(self.props.opens, true) end
        function s.leave(self, other) print("leave", other.name) end
        function s.use(self) game.emit("used", {self.class, self.name}); self.health = 5; self:hurt(2, game.player()) end
        function s.hurt(self, other, amount) print("hurt", other.name, amount, self.health) end
        function s.event(self, name, value) print(name, value, game.frame()) end)",
                         R"({"opens": "gate"})"));
    game.hold({.right = true}, 30);
    game.hold({.use = true}, 2);
    game.hold({.right = true}, 30);
    QCOMPARE(printedBy(game), "ring\t7\t6|touch\ttrue|hurt\tplayer\t2\t3|used\t{\"thing\", \"it\"}\t30|leave\tplayer");
    QCOMPARE(game.state().flags.at("gate"), Json(true));
    QCOMPARE(answerTo(game, "game.find('it').state.steps"), "62");
}

RW_TEST(aScriptReachesNothingOutsideAndAgreesOnEveryMachine)
{
    IdSource ids(1);
    Played game(withBehaviour(withRecord(must(addTable(yard(), "Spells", ids)), "Spells", "frost", "{}"), "lib/pair",
                              "return {1, 2, inner = {x = 1}}"));
    const std::pair<const char*, const char*> answers[] = {
        {"io, os, debug, package, load, dofile, loadfile, coroutine, rawset, string.dump",
         "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil"},
        {"('').dump, getmetatable(''), getmetatable(game)", "nil\tfalse\tfalse"},
        {"tostring({}), tostring(print), ('%s %s'):format({}, self)", "table\tfunction\ttable actor 1"},
        {"(function() local t = '' for k in pairs({b=1, a=1, [2]=1, [1.5]=1, [true]=1}) do t = t .. tostring(k) .. ' ' "
         "end return t end)()",
         "true 1.5 2 a b "},
        {"next({b=1, a=2}), next({b=1, a=2}, 'a')", "a\tb\t1"},
        {"#require 'lib.pair', require('lib.pair').inner.x, table.concat(require 'lib.pair', '+')", "2\t1\t1+2"},
        {"(function() local t = {3, 1, 2} table.sort(t, function() return true end) table.sort(t) return t end)()",
         "{1, 2, 3}"},
        {R"lua(("a long enough line of words, and then at last: speed = 12, 34"):match("(%a+)%s*=%s*(%d+),%s*(%d+)"))lua",
         "speed\t12\t34"},
        {"2^10, 9^0.5, math.cos(0), math.log(1000, 10)", "1024.0\t3.0\t1.0\t3.0"},
        {"game.row('Items', 'coin').name, game.row('Spells', 'frost').id, game.row('Items', 'none')",
         "Coin\tfrost\tnil"}};
    for (const auto& [expression, answer] : answers)
        QCOMPARE(answerTo(game, expression), answer);
    QCOMPARE(answerTo(game, "('%a'):format(1.7^2.3)"),
             QString::fromStdString(fmt::format("{:a}", portable::pow(1.7, 2.3))));
    QCOMPARE(answerTo(game, "math.random()"), answerTo(game, "game.random()"));
    for (const char* refused :
         {"('%p'):format('a')", "require '../project'", "setmetatable({}, {__gc = print})",
          "table.insert(require 'lib.pair', 1)", "(function() require('lib.pair').inner.x = 2 end)()",
          "(function() game.win = nil end)()"})
        VERIFY_CONTAINS(answerTo(game, refused), "error: ");
    runtime::Machine machine(withScript({}, "compiled", "\x1bLuaT").scripts);
    VERIFY_CONTAINS(QString::fromStdString(machine.module("compiled").error.value().text()), "binary chunk");
}

RW_TEST(theLengthOfAListWithHolesIsTheSameInEveryMachine)
{
    std::vector<Played> games;
    std::set<QString> lengths;
    for (int round = 0; round < 40; ++round)
        lengths.insert(answerTo(games.emplace_back(yard()), "(function() local t = {a=1, b=2, c=3, d=4} t.a, t.b, t.c "
                                                            "= nil t[2] = 2 t[1] = 1 t[1] = nil return #t end)()"));
    QCOMPARE(lengths.size(), 1U);
}

RW_TEST(anEditLeavesWhatAScriptHasSetAndObjectsHearOfARespawn)
{
    const Project project = yardWith("function s.start(self) game.player().width = 4 end function s.use() game.lose() "
                                     "end function s.event(_, name) print(name) end");
    Played game(project, Point(3, 1));
    const auto edited = stageOf(withObject(project, "key", {9, 0}));
    game.engine.restore(edited, must(runtime::carriedOver(game.state(), *game.engine.stage(), *edited)));
    QCOMPARE(game.body().size.x, 4.0);
    game.hold({.use = true}, 1);
    game.hold({}, 1);
    game.hold({.use = true}, 1);
    QVERIFY(printedBy(game) == "respawn" && game.state().outcome == runtime::State::Outcome::Playing);
}

RW_TEST(theRuntimesOwnMathematicsIsAsGoodAsTheLibrarys)
{
    namespace own = portable;
    Random random{1};
    for (int round = 0; round < 5000; ++round) {
        const double x = random.real(-40, 40);
        const double y = random.real(0.001, 20);
        for (const auto& [got, wanted] : {std::pair(own::sin(x), std::sin(x)),
                                          {own::cos(x), std::cos(x)},
                                          {own::atan2(x, y - 10), std::atan2(x, y - 10)},
                                          {own::exp(x), std::exp(x)},
                                          {own::log(y), std::log(y)},
                                          {own::pow(y, x / 8), std::pow(y, x / 8)}})
            QVERIFY2(std::abs(got - wanted) <= 1e-13 * std::max(1.0, std::abs(wanted)),
                     qPrintable(QString("%1 %2").arg(x).arg(y)));
    }
}

RW_TEST(aFailureNamesItsLineAndItsCause)
{
    const std::pair<const char*, const char*> failures[] = {
        {"count = 1", "scripts/thing.lua:3: 'count' would be a global"},
        {"s.count = 1", "scripts/thing.lua:3: 'count' is in a table that is read only"},
        {"self.speed = 1", "scripts/thing.lua:3: an actor has no 'speed'"},
        {"self.name = 'x'", "scripts/thing.lua:3: an actor's 'name' is read only"},
        {"self.x = 0 / 0", "scripts/thing.lua:3: a number from"},
        {"error({})", "scripts/thing.lua:3: an error that is a table"},
        {"self.state.f = print", "scripts/thing.lua:2: a function cannot be kept"},
        {"self.state.me = self.state", "scripts/thing.lua:2: a table that holds itself"},
        {"while true do end", "scripts/thing.lua:3: it has used up its budget"},
        {"while true do pcall(function() while true do end end) end", "scripts/thing.lua:3: it has used up its budget"},
        {"string.rep('', 1 << 60)", "scripts/thing.lua:3: it has used up its budget"},
        {"table.move({}, 1, 1 << 60, 1)", "scripts/thing.lua:3: it has used up its budget"},
        {"string.find(('a'):rep(9999), '.-.-.-.-b')", "scripts/thing.lua:3: this pattern could take too long"},
        {"local _ = ('a'):rep(200):match(('a*'):rep(12) .. 'b', 1, true)",
         "scripts/thing.lua:3: this pattern could take too long"},
        {"local _ = ('a'):rep(200):match('[%][]?' .. ('a*'):rep(12) .. 'b')",
         "scripts/thing.lua:3: this pattern could take too long"},
        {"table.concat(setmetatable({}, {__index = table.concat}), '', 1, math.maxinteger)",
         "scripts/thing.lua:3: it has used up its budget"},
        {"game.emit('a') end function s.event() game.emit('a') for i = 1, 900000 do end",
         "scripts/thing.lua: the hooks of one frame"},
        {"game.emit('a') end function s.event() game.emit('a')", "scripts/thing.lua:3: 10000 events have been emitted"},
        {"game.set_flag('f', ('a'):rep(5000))", "scripts/thing.lua:3: there can be 10000 flags"},
        {"local t = 'x' while true do t = t .. t end", "scripts/thing.lua:2: it has used up the budget of memory"},
        {"local function f() return 1 + f() end f()", "scripts/thing.lua:2: it has used up the budget of memory"},
        {"game.spawn('nobody', 0, 0)", "scripts/thing.lua:3: 'nobody' is neither"},
        {"game.go_to('nowhere')", "scripts/thing.lua:3: the player cannot be sent to 'nowhere'"},
        {"if then", "scripts/thing.lua:3: unexpected symbol"}};
    for (const auto& [body, message] : failures)
        VERIFY_CONTAINS(failureOf(body), message);
    QCOMPARE(failureOf("for i = 1, 100000 do self.state.n = i end"), "none");
}

RW_TEST(aFailingScriptIsQuarantinedAlikeAfterARewindAndFailsAPlaytest)
{
    const Project project =
        yardWith("function s.step(self) self.state.at = game.frame() if game.frame() >= 70 then error('no') end end");
    Played game(project);
    game.hold({}, 100);
    QCOMPARE(game.eventsOf("script_error").size(), 3U);
    QCOMPARE(game.eventsOf("script_error")[0]["state"], Json("{at = 70}"));

    runtime::Timeline timeline(Played(project).engine, {{0, 100}});
    for (const int frame : {100, 65, 100, 71, 100}) {
        timeline.seek(frame);
        QCOMPARE(timeline.engine().state().failing.empty(), frame == 65);
    }
    QCOMPARE(timeline.engine().state().hash(), game.state().hash());
    const runtime::Verdict verdict = must(runtime::runPlaytest(stageOf(project), walkingRight(project, 71)));
    QCOMPARE(verdict.reason, "scripts/thing.lua:2: no");
}

RW_TEST(verifyingFindsStateThatALocalHides)
{
    const Project honest = yardWith("function s.step(self) self.state.n = (self.state.n or 0) + 1 end");
    QVERIFY(must(runtime::verifyPlaytest(stageOf(honest), walkingRight(honest, 20))).passed);
    const Project hiding = yardWith("local n = 0 function s.step(self) n = n + 1 if n > 5 then self.x = 0 end end");
    QVERIFY(must(runtime::runPlaytest(stageOf(hiding), walkingRight(hiding, 20))).passed);
    const runtime::Verdict verdict = must(runtime::verifyPlaytest(stageOf(hiding), walkingRight(hiding, 20)));
    QVERIFY(!verdict.passed);
    QCOMPARE(verdict.frames, 5);
    VERIFY_CONTAINS(QString::fromStdString(verdict.reason), "scripts/thing.lua, in 'step' of it");
}

RW_TEST(aGameGoesOnWithAChangedScriptAndRewindsToAChange)
{
    const Project project = yardWith("function s.step(self) self.state.n = (self.state.n or 0) + 1 end function "
                                     "s.touch(self) game.set_flag('met', true) end");
    runtime::Timeline timeline(Played(project).engine, walkingRight(project, 200).input);
    timeline.seek(200);
    const auto change =
        timeline.seekLastChange([](const runtime::State& state) { return state.flags.contains("met") ? "met" : ""; });
    QCOMPARE(change.value().cause, "scripts/thing.lua, in 'touch' of it");
    QCOMPARE(timeline.frame(), change->frame);
    QVERIFY(timeline.engine().state().flags.contains("met"));
    timeline.seek(change->frame - 1);
    QVERIFY(!timeline.engine().state().flags.contains("met"));

    timeline.seek(10);
    must(timeline.adopt(
        stageOf(withScript(project, "thing", "return {step = function(self) self.state.n = self.state.n + 100 end}"))));
    timeline.seek(12);
    QCOMPARE(must(runtime::evaluate(timeline.engine().game(), 1, "game.find('it').state.n")), "210");
}

RW_TEST(scriptsReadAndChangeTheWorld)
{
    const Project project = yardWith(R"(function s.use(self)
        game.set_terrain(104, 40, nil)
        game.set_terrain(88, 24, "stone_wall")
        game.spawn("slime", 130, 8, {mood = "calm"})
        game.give("coin", 3)
        game.say("Pick", {speaker = "Owl", choices = {"Left", "Right"}, event = "picked"})
        game.hud_bar("boss", 0.5, "Boss")
    end
    function s.event(self, name, value) print(name, value) end)");
    Played game(withRecord(project, "ActorStats", "slime", R"({"atk": 0, "speed": 0})"), Point(3, 1));
    const runtime::State before = game.state();
    QCOMPARE(answerTo(game, "game.ray(8, 40, 150, 40)"), "96.0\t40.0");
    QCOMPARE(answerTo(game, "#game.path(88, 40, 120, 40) > 2, #game.overlapping(56, 24, 4, 4), game.terrain(104, 40)"),
             "true\t2\tsolid\ttrue");
    game.hold({.use = true}, 1);
    QCOMPARE(
        answerTo(game,
                 "game.ray(8, 40, 150, 40), game.find_all('slime')[1].state, game.take('coin', 2), game.count('coin')"),
        "nil\t{mood = \"calm\"}\ttrue\t1");
    QCOMPARE(game.hold({.right = true}, 30), before.player().body.position);
    game.hold({.down = true}, 1);
    game.hold({.use = true}, 1);
    QCOMPARE(printedBy(game), "picked\tRight");
    QCOMPARE(game.hold({.right = true}, 60).x, 75.0);
    game.engine.restore(game.engine.stage(), before);
    QVERIFY(game.hold({.right = true}, 60).x > 100);
}

RW_TEST(aScriptCanReplaceThePlayersMovementAndDriveAPlaytest)
{
    Settings settings = *yard().settings;
    settings.play.actions = {{"warp", "V"}};
    Played game(
        withBehaviour(yard().with(settings), "player", R"(return {start = function(self) self.motion = "fly" end,
        step = function(self) self.vx = game.input("left") and 60 or 0 if game.pressed("warp") then self.x = 100 end end})"));
    QVERIFY(std::abs(game.hold({.left = true}, 11).x - 18) < 1e-9);
    QCOMPARE(game.hold({.own = 1}, 1).x, 100.0);

    const Project project = withBehaviour(yard(), gameScript, R"(return {
        actions = {stroll = function(actor, payload) actor:walk(1, 0) return actor.x > payload.to end},
        objectives = {beyond = function(_, objective) return game.player().x > objective.x end}})");
    Playtest run = runIn(project);
    run.plan = must(parseJson(R"([{"type": "SCRIPT", "payload": {"name": "stroll", "to": 90}}])"));
    run.objective = must(parseJson(R"({"type": "script", "name": "beyond", "x": 80})"));
    QCOMPARE(must(runtime::verifyPlaytest(stageOf(project), run)).reason, "");
    run.objective.set("x", 120);
    QCOMPARE(must(runtime::runPlaytest(stageOf(project), run)).reason, "the plan ended before the objective was met");
}

RW_TEST(aScriptedActionAttacksAndUses)
{
    const Project project = withBehaviour(yardWith("function s.start(self) self.health = 99 end function s.use() "
                                                   "print('used') end function s.hurt() print('hurt') end"),
                                          gameScript,
                                          "return {actions = {act = function(actor, _, step) if step == 1 then "
                                          "actor:use() elseif step == 5 then actor:attack() end end}}");
    Played game(project, Point(2, 1), R"([{"type": "SCRIPT", "payload": {"name": "act"}}])");
    game.hold({}, 60);
    QCOMPARE(printedBy(game), "used|hurt");
}

RW_TEST(seekingInTheSampleGivesTheHashesOfTheFirstRun)
{
    constexpr int frames = 1500;
    const Project project = loadSample("metroidvania");
    const Scene scene = must(sceneOf(project, {Subject::Kind::World, "main"}));
    Random random{7};
    for (const SceneRoom& room : scene.rooms) {
        std::vector<InputRun> input = randomInput(random.next(), frames);
        for (InputRun& held : input)
            held.keys |= runtime::Input{.dash = random.below(4) == 0}.keys();
        runtime::Engine engine = must(runtime::startGame(
            stageOf(project), runtime::runOf({Subject::Kind::World, "main"}, &room, room.bounds.centre())));
        runtime::State able = engine.state();
        able.abilities.insert({"dash", "double_jump", "wall_jump"});
        engine.restore(engine.stage(), able);
        runtime::Timeline timeline(std::move(engine), input);
        std::vector<std::uint64_t> hashes;
        for (int frame = 0; frame <= frames; ++frame) {
            timeline.seek(frame);
            hashes.push_back(timeline.engine().state().hash());
            QVERIFY2(timeline.engine().state().failing.empty(),
                     timeline.engine().state().failing.empty()
                         ? ""
                         : timeline.engine().state().failing.begin()->second.last.c_str());
        }
        for (int seek = 0; seek < 8; ++seek) {
            for (int frame = random.between(0, frames - 40), end = frame + 40; frame <= end; ++frame) {
                timeline.seek(frame);
                QCOMPARE(timeline.engine().state().hash(), hashes[frame]);
            }
        }
    }
}

RW_TEST(theAnnotationsAndTheReferenceDescribeTheWholeApi)
{
    std::set<std::string> described;
    for (const ApiEntry& entry : scriptApi(ScriptApi::Game)) {
        QVERIFY2(!entry.help.empty(), entry.name.c_str());
        if (!entry.name.empty() && (entry.owner == "game" || entry.owner == "Actor"))
            described.insert(entry.owner + '.' + entry.name);
    }
    const std::vector<std::string> bound = runtime::apiNames();
    QCOMPARE(described, std::set(bound.begin(), bound.end()));
    QCOMPARE(std::ranges::count(scriptApi(ScriptApi::Game), "Script", &ApiEntry::owner), 12);
    QVERIFY2(readFile(fixtures() / "../../docs/script-reference.md") == scriptReference(ScriptApi::Game),
             "run roomwright script reference > docs/script-reference.md");
}

} // namespace
} // namespace rw::test
