#include "core/edit/paint_edits.h"
#include "core/store/project_folder.h"
#include "exporters/export.h"
#include "tests/benchmarks/command_cost.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QStandardPaths>
#include <random>

namespace rw::test {
namespace {

/// Every cell of each layer is one of 64 tiles at random, so that nothing repeats or is empty.
void writeLargeMap(const Scratch& scratch)
{
    constexpr int side = 2048;
    std::mt19937 random(1);
    scratch.writeSheet("sheet.png", 8, 8);
    std::string map = fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)",
        side);
    for (int layer = 0; layer < 3; ++layer) {
        map += fmt::format(R"(<layer name="L{0}" width="{1}" height="{1}"><data encoding="csv">)", layer, side);
        for (int cell = 0; cell < side * side; ++cell)
            map.append(cell == 0 ? "" : cell % side == 0 ? ",\n" : ",").append(std::to_string(1 + random() % 64));
        map += "</data></layer>";
    }
    scratch.write("large.tmx", map + "</map>");
}

void measureLargeMap()
{
    const Scratch scratch;
    writeLargeMap(scratch);
    const Cost tiled = costOf(scratch, "tiled", {"--export-map", "json", "large.tmx", "tiled.tmj"}, "tiled.tmj");
    const Cost in = costOf(scratch, program(), {"-C", "game", "import", "large.tmx"}, "game");
    const Cost out = costOf(scratch, program(), {"-C", "game", "export", "--format", "tmj", "--out", "out"}, "out");
    report("Export 2048x2048 in 3 layers to Tiled JSON", out.seconds, "Tiled", tiled.seconds, fasterBy(15));
    report("  with the import counted", in.seconds + out.seconds, "Tiled", tiled.seconds, fasterBy(10));
    const double most = std::max(in.megabytes, out.megabytes);
    fmt::print("  in {:.0f} MB and {:.0f} MB, at most {:.3f}x Tiled ({:.0f} MB); {}\n", in.megabytes, out.megabytes,
               most / tiled.megabytes, tiled.megabytes, verdict("a fifth", most <= tiled.megabytes / 5));
}

void measureTuxemon()
{
    const Scratch scratch;
    const Path folder = corpus() / "tuxemon/mods/tuxemon/maps";
    QStringList maps;
    QElapsedTimer timer;
    timer.start();
    for (const Path& file : must(listFiles(folder))) {
        if (file.extension() == ".tmx")
            run("tiled", {"--export-map", "json", maps.emplaceBack(qPath(folder / file)), "tiled.tmj"}, scratch.path());
    }
    const double tiled = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    const QString world = qPath(folder / "normal.world");
    const Cost in = costOf(scratch, program(), QStringList{"-C", "game", "import", world} + maps, "game");
    const Cost out = costOf(scratch, program(), {"-C", "game", "export", "--format", "tmj", "--out", "out"}, "out");
    report(fmt::format("Export all {} Tuxemon maps", maps.size()), out.seconds, "Tiled", tiled);
    report("  with the import counted", in.seconds + out.seconds, "Tiled", tiled, fasterBy(30));

    const Cost ours =
        costOf(scratch, program(), {"-C", "game", "render", "--world", "normal", "--out", "a.png"}, "a.png");
    report("Draw Tuxemon's normal.world to PNG", ours.seconds, "tmxrasterizer",
           costOf(scratch, "tmxrasterizer", {world, "b.png"}, "b.png").seconds, fasterBy(8));
    const double larger =
        static_cast<double>(stampOf(scratch / "a.png").size) / static_cast<double>(stampOf(scratch / "b.png").size);
    fmt::print("  in {:.0f} MB; the file is {:.2f}x as large; {}\n", ours.megabytes, larger,
               verdict("at most 1.5x", larger <= 1.5));

    Project project = must(loadProject(scratch / "game"));
    Exporter exporter;
    Exported again = must(exporter.run(project, {{"tmj", "out"}}, scratch.path()));
    int column = 0;
    const double seconds = secondsFor([&] {
        project = must(paintTerrain(project, "route1", std::vector<Point>{{5 + column++, 9}}, "water"));
        again = must(exporter.run(project, {{"tmj", "out"}}, scratch.path()));
    });
    report("Export again after one edit", seconds, "all of it", out.seconds);
    fmt::print("  {} room made again, {} file written, {} left alone\n", again.roomsMade, again.files[0].written,
               again.files[0].unchanged);

    for (const char* format : {"tmj", "godot", "png"}) {
        const QStringList command{"-C", "game", "export", "--format", format, "--out", format};
        const Cost all = costOf(scratch, program(), command, format);
        double least = HUGE_VAL;
        for (int turn = 0; turn < 5; ++turn) {
            const Project saved = must(loadProject(scratch / "game"));
            must(saveProject(scratch / "game", saved,
                             must(paintTerrain(saved, "route1", std::vector<Point>{{column++, 10}}, "water"))));
            least = std::min(least, costOnce(scratch.path(), program(), command).seconds);
        }
        report(fmt::format("A new process exports {} after one edit", format), least, "all of it", all.seconds,
               atMost(0.1));
    }
    report("A process that only starts", costOf(scratch, program(), {"--version"}, "nothing").seconds, "all as tmj",
           out.seconds);
}

} // namespace

void measureExports()
{
    if (QStandardPaths::findExecutable("tiled").isEmpty() || !isFile("/usr/bin/time"))
        return fmt::print("Exports are measured beside Tiled with GNU time, and are left out without them.\n");
    measureLargeMap();
    if (corpus().empty())
        return fmt::print("Tuxemon's maps need ROOMWRIGHT_CORPUS, and are left out.\n");
    measureTuxemon();
}

} // namespace rw::test
