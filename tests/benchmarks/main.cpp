#include "core/store/project_files.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QGuiApplication>

#include <chrono>
#include <malloc.h>
#include <random>

namespace rw::test {

double secondsFor(const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::max();
    for (int attempt = 0; attempt < 3; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

double megabytesInUse()
{
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

void report(std::string_view what, double measured, std::string_view against, double baseline)
{
    fmt::print("{:<48} {:>9.3f} ms   {:>7.3g}x {} ({:.3f} ms)\n", what, measured * 1e3, measured / baseline, against,
               baseline * 1e3);
}

namespace {

/// A room whose terrain is noise, so that no two chunks are alike.
Project noisyRoom(int side)
{
    std::mt19937 random(1);
    const Project project = siteOf({{"room", {side, side}}});
    return must(changeLayer(project, "room", project.room("room")->terrainLayer().id, [&](Layer& layer) {
        const auto fill = [&](int, std::span<std::uint16_t> row) {
            std::ranges::generate(row, [&] { return 1 + random() % 2; });
        };
        layer.content = TerrainLayer{{{"grass", "path"}, Grid<std::uint16_t>::fromRows({side, side}, fill)}};
        return Result<>();
    }));
}

double secondsToRead(int side)
{
    const std::string text = fileText(*noisyRoom(side).room("room"));
    return secondsFor([&] { must(readRoom(text, "room")); });
}

double secondsToLayOut(int length)
{
    const Project project = siteOf({{"room", {8, 8}}});
    Site site = *project.site(keep);
    for (int link = 1; link < length; ++link)
        site.instances = site.instances.with(
            std::to_string(link), Instance{.room = "room", .attachment = Attachment{std::to_string(link - 1)}});
    return secondsFor([chain = project.with(site)] { must(sceneOf(chain, {Subject::Kind::Site, keep})); });
}

void measureBasics()
{
    report("Read a 2048x2048 room", secondsToRead(2048), "one with a sixteenth of the cells", secondsToRead(512));
    report("Lay out a chain of 10,000 rooms", secondsToLayOut(10'000), "a chain of 1,000", secondsToLayOut(1000));
}

} // namespace
} // namespace rw::test

int main(int argc, char** argv)
{
    using namespace rw::test;
    const Scratch home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    const std::pair<std::string_view, void (*)()> groups[] = {
        {"basics", measureBasics},   {"painting", measurePainting}, {"worlds", measureLargeWorlds},
        {"tables", measureTables},   {"terrain", measureTerrain},   {"playing", measurePlaying},
        {"exports", measureExports}, {"issues", measureIssues},     {"solving", measureSolving}};
    for (const auto& [name, measure] : groups) {
        if (argc < 2 || name == argv[1])
            measure();
    }
}
