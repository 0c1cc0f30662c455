#include "tests/benchmarks/measure.h"
#include "tests/support/scratch.h"

#include <QGuiApplication>

#include <chrono>
#include <cmath>
#include <malloc.h>

namespace rw::test {

namespace {

double secondsOnce(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

double secondsFor(const std::function<void()>& work)
{
    return std::min({secondsOnce(work), secondsOnce(work), secondsOnce(work)});
}

std::pair<double, double> secondsInTurns(const std::function<void()>& work, const std::function<void()>& baseline)
{
    std::pair best(HUGE_VAL, HUGE_VAL);
    for (int turn = 0; turn < 12; ++turn)
        best = {std::min(best.first, secondsOnce(work)), std::min(best.second, secondsOnce(baseline))};
    return best;
}

double megabytesInUse()
{
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

std::string verdict(std::string_view goal, bool met)
{
    return fmt::format("goal {}: {}", goal, met ? "met" : "MISSED");
}

void report(std::string_view what, double measured, std::string_view against, double baseline, Goal goal)
{
    using enum Goal::Kind;
    const double ratio = goal.kind == Faster ? baseline / measured : measured / baseline;
    const std::string beside = fmt::format("{:.4g}x {}{} ({:.3f} ms)", ratio, goal.kind == Faster ? "as fast as " : "",
                                           against, baseline * 1e3);
    fmt::print("{:<46} {:>9.3f} ms  {:<64} {}\n", what, measured * 1e3, beside,
               goal.kind == Times     ? verdict(fmt::format("at most {}x", goal.amount), ratio <= goal.amount)
               : goal.kind == Faster  ? verdict(fmt::format("at least {}x", goal.amount), ratio >= goal.amount)
               : goal.kind == Seconds ? verdict(fmt::format("{:.4g} ms", goal.amount * 1e3), measured <= goal.amount)
                                      : "");
}

void reportMemory(double megabytes, double baseline)
{
    fmt::print("  in {:.1f} MB, {:.3g}x; {}\n", megabytes, megabytes / baseline,
               verdict(fmt::format("at most {}x", linear.amount), megabytes <= linear.amount * baseline));
}

} // namespace rw::test

int main(int argc, char** argv)
{
    using namespace rw::test;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const Scratch home;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    const std::pair<std::string_view, void (*)()> groups[] = {{"growth-readers", measureGrowth},
                                                              {"growth-commands", measureCommandGrowth},
                                                              {"growth-window", measureWindowGrowth},
                                                              {"painting", measurePainting},
                                                              {"filling", measureFill},
                                                              {"grids", measureGrids},
                                                              {"3d", measureView3d},
                                                              {"drawing", measureDrawing},
                                                              {"worlds", measureLargeWorlds},
                                                              {"linked", measureLinkedGames},
                                                              {"tables", measureTables},
                                                              {"terrain", measureTerrain},
                                                              {"playing", measurePlaying},
                                                              {"scripts", measureScripts},
                                                              {"tools", measureEditorScripts},
                                                              {"web", measureWebPlayer},
                                                              {"exports", measureExports},
                                                              {"issues", measureIssues},
                                                              {"solving", measureSolving}};
    for (const auto& [name, measure] : groups) {
        if (argc < 2 || name.starts_with(argv[1]))
            measure();
    }
}
