#include "tests/benchmarks/open_project.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <ctime>

namespace rw::test {
namespace {

/// Seconds, and megabytes of heap. Each object refers to the next.
std::pair<double, double> duplicating(int count)
{
    Project project = siteOf({{"room", {128, 128}}});
    for (int index = 0; index < count; ++index)
        project = withObject(project, "platform", {index % 100, index / 100},
                             fmt::format(R"({{"path": "{}"}})", Id{1U + (index + 1U) % count}.text()), "room",
                             {Id{1U + index}});
    const OpenProject open(project);
    open.openToFirstFrame();
    open.context().view.show({Subject::Kind::Room, "room"});
    open.context().selection.setEditing(true);
    open.context().selection.setLayer(layerNamed(*project.room("room"), "Objects").id);
    open.context().actions.named("edit.selection.all")->trigger();
    open.fillIn();
    const double before = megabytesInUse();
    QElapsedTimer timer;
    timer.start();
    open.context().actions.named("edit.selection.duplicate")->trigger();
    open.fillIn();
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    must(std::ssize(layerNamed(*open.context().document.project().room("room"), "Objects").as<ObjectLayer>()->objects)
                 == 2L * count
             ? Result<>()
             : fail("the objects were not duplicated"));
    return {seconds, megabytesInUse() - before};
}

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Of one core, by all threads.
double idleShareWith(int assets)
{
    Project project = siteOf({{"room", {16, 16}}});
    for (int index = 0; index < assets; ++index)
        project.assets =
            project.assets.with(fmt::format("assets/{}.txt", index), Asset::holding(std::to_string(index)));
    const OpenProject open(project);
    open.openToFirstFrame();
    open.fillIn();
    wait(3000);
    const std::clock_t before = std::clock();
    wait(5000);
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 5;
}

} // namespace

void measureWindowGrowth()
{
    const auto [few, fewHeap] = duplicating(1000);
    const auto [many, manyHeap] = duplicating(10'000);
    report("Duplicate 10,000 objects in the window", many, "1,000", few, linear);
    reportMemory(manyHeap, fewHeap);
    const double share = idleShareWith(5000);
    fmt::print("An idle window with 5,000 assets uses {:.2f} % of a core; {}\n", share * 100,
               verdict("at most 0.1 %", share <= 0.001));
}

} // namespace rw::test
