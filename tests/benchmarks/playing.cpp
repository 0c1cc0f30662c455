#include "runtime-preview/replay/timeline.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/allocations.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

namespace rw::test {
namespace {

/// Wanderers who bump into one another, at four cells each.
Project crowd(int actors)
{
    const int across = static_cast<int>(std::ceil(std::sqrt(actors)));
    Project project = siteOf({{"room", Size(2 * across + 2)}});
    for (int index = 0; index < actors; ++index)
        project = withObject(project, "spawn", 2 * Point(index % across, index / across) + 2, R"({"actor": "slime"})");
    return withRecord(project, "ActorStats", "slime", R"({"atk": 0, "active": "wander"})");
}

/// A row of linked rooms, each with a few actors.
Project chain(int rooms)
{
    Project project = crowd(9);
    Site site = *project.site(keep);
    for (int index = 1; index < rooms; ++index) {
        const std::string before = index == 1 ? "room" : std::to_string(index - 1);
        site.instances =
            site.instances.with(std::to_string(index), Instance{.room = "room", .attachment = Attachment{before}});
        site.links = site.links.with(linkKey(before, std::to_string(index)), Link{before, std::to_string(index)});
    }
    return project.with(std::move(site));
}

std::pair<double, double> secondsPerStep(const Project& project, const Project& baseline, int steps)
{
    Played game(project, Point(0, 0));
    Played other(baseline, Point(0, 0));
    game.hold({}, 120);
    other.hold({}, 120);
    std::size_t allocated = 0;
    int taken = 0;
    const auto play = [&] {
        const std::size_t before = allocations();
        for (int step = 0; step < steps; ++step, ++taken)
            game.engine.step({});
        allocated += allocations() - before;
    };
    const auto [own, others] = secondsInTurns(play, [&] {
        for (int step = 0; step < steps; ++step)
            other.engine.step({});
    });
    fmt::print("With {} actors awake there are {} allocations in {} steps\n", game.state().entities.size(), allocated,
               taken);
    return {own / steps, others / steps};
}

} // namespace

void measurePlaying()
{
    const auto [many, thousand] = secondsPerStep(crowd(10'000), crowd(1000), 30);
    report("A step of 10,000 moving, colliding actors", many, "1,000", thousand, atMost(12));
    report("The same", many, "a frame", runtime::stepSeconds, atMost(0.5));
    const auto [amongMany, amongFew] = secondsPerStep(chain(10'000), chain(3), 1000);
    report("A step beside 10,000 idle rooms", amongMany, "beside one", amongFew, theSame);
    for (const Movement movement : {Movement::TopDown, Movement::Platformer}) {
        const Project project = busyGame(movement);
        const auto timeline = [&] {
            return runtime::Timeline(must(runtime::startGame(stageOf(project), runIn(project))),
                                     randomInput(42, 36'000));
        };
        report(fmt::format("Ten minutes of a {} level", movementWords.of(movement)),
               secondsFor([&] { timeline().seek(36'000); }), "real time", 600, fasterBy(1000));
        runtime::Timeline played = timeline();
        played.seek(36'000);
        double slowest = 0;
        for (int frame = 35'999; frame > 0; frame -= 719)
            slowest = std::max(slowest, secondsFor([&] {
                                   played.seek(0);
                                   played.seek(frame);
                               }));
        report("The slowest of 50 seeks in them", slowest, "a frame", runtime::stepSeconds, immediate);
    }
}

} // namespace rw::test
