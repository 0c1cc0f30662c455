#include "core/store/project_folder.h"
#include "runtime-preview/gameplay/start.h"
#include "runtime-preview/replay/timeline.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace rw::test {

namespace {

/// Each paces to and fro, by a count that it keeps in its state.
double secondsPerScriptedStep(bool areActors)
{
    constexpr int across = 32;
    constexpr int steps = 60;
    Project project = siteOf({{"room", Size(2 * across + 4)}});
    project = areActors ? withRecord(project, "ActorStats", "pacer", R"({"atk": 0, "speed": 8})") : project;
    project = withBehaviour(project, "pacer",
                            fmt::format(R"(local pacer = {{}}
        function pacer.start(self) self.state.count = 0 end
        function pacer.step(self)
            local state = self.state
            state.count = state.count + 1
            {}(state.count % 120 < 60 and 1 or -1)
        end
        return pacer)",
                                        areActors ? "self:walk" : "self.vx = 8 * "));
    for (int index = 0; index < 1000; ++index)
        project = withObject(project, areActors ? "spawn" : "pacer", 2 * Point(index % across, index / across) + 2,
                             areActors ? R"({"actor": "pacer"})" : "{}");
    Played game(project, Point(0, 0));
    game.hold({}, steps);
    must(game.state().failing.empty() && game.state().scripts.records.size() == 1000 ? Result<>()
                                                                                     : fail("the scripts did not run"));
    return secondsFor([&game] {
               for (int step = 0; step < steps; ++step)
                   game.engine.step({});
           })
           / steps;
}

/// Whole runs of `roomwright playtest`, beside those of another build.
void compareWithoutScripts(const QString& other)
{
    constexpr int frames = 108'000;
    for (const Movement movement : {Movement::TopDown, Movement::Platformer}) {
        const Scratch scratch;
        const Project project = busyGame(movement);
        Playtest playtest = runIn(project);
        playtest.id = {1};
        playtest.name = "long";
        playtest.input = randomInput(42, frames);
        must(createProject(scratch / "game", project.with(playtest)));
        const auto play = [&scratch](const QString& program) {
            return run(program, {"playtest"}, scratch / "game").out;
        };
        must(play(program()) == play(other) ? Result<>() : fail("the two builds play it differently"));
        const auto [own, others] = secondsInTurns([&] { play(program()); }, [&] { play(other); });
        report(fmt::format("Half an hour of a {} level, no scripts", movementWords.of(movement)), own,
               "the other build", others, atMost(1.05));
    }
}

} // namespace

void measureScripts()
{
    if (const QString other = qEnvironmentVariable("ROOMWRIGHT_BASELINE"); !other.isEmpty())
        compareWithoutScripts(other);
    report("A step of 1,000 scripted actors", secondsPerScriptedStep(true), "a frame", runtime::stepSeconds,
           atMost(0.1));
    report("A step of 1,000 scripted objects", secondsPerScriptedStep(false), "a frame", runtime::stepSeconds,
           atMost(0.1));

    constexpr int frames = 36'000;
    const Project sample = loadSample("metroidvania");
    double slowest = 0;
    const Scene scene = must(sceneOf(sample, {Subject::Kind::World, "main"}));
    for (const SceneRoom& room : scene.rooms) {
        runtime::Timeline played(must(runtime::startGame(stageOf(sample), runtime::runOf({Subject::Kind::World, "main"},
                                                                                         &room, room.bounds.centre()))),
                                 randomInput(42, frames));
        played.seek(frames);
        for (int frame = frames - 1; frame > 0; frame -= 3600)
            slowest = std::max(slowest, secondsFor([&] {
                                   played.seek(0);
                                   played.seek(frame);
                               }));
    }
    report("The slowest seek in ten minutes of the sample", slowest, "a frame", runtime::stepSeconds, atMost(1));
}

} // namespace rw::test
