#include "core/render/painter_surface.h"
#include "core/store/project_files.h"
#include "exporters/export.h"
#include "runtime-preview/player/player.h"
#include "runtime-preview/replay/playtest_run.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace rw::test {

void measureWebPlayer()
{
    if (const QString missing = whatIsMissing({"browser"}); !missing.isEmpty())
        return fmt::print("The web player is not measured: {}\n", missing.toStdString());
    constexpr Size size{1280, 720};
    constexpr int frames = 300;
    const Scratch scratch;
    const Project project = must(readyForExport(loadSample("metroidvania")));
    const Playtest& whole = **project.playtests.find("whole_game_in_peace");
    must(exportProject(project, "web", scratch.path()));
    const Json web = must(inBrowser("web.js", Json()
                                                  .add("task", "frameTime")
                                                  .add("folder", scratch.path().string())
                                                  .add("size", size)
                                                  .add("frames", frames)
                                                  .add("playtest", fileText(whole))));

    QImage screen(size.x, size.y, QImage::Format_RGB32);
    ImageLibrary images;
    runtime::Player player = must(runtime::Player::start(stageOf(project), runtime::runOf(must(gameOf(project)))));
    const double frame = secondsFor([&] {
        for (int index = 0; index < frames; ++index) {
            player.advance(1.0 / 60, {.right = true});
            QPainter painter(&screen);
            PainterSurface surface(painter, project.assets, images);
            player.draw(surface, size);
        }
    });
    int steps = 0;
    const double run = secondsFor([&] { steps = must(runtime::runPlaytest(stageOf(project), whole)).frames; });
    report("a frame of the metroidvania in Chromium", web["frame"].number().value() / 1e3, "a native one",
           frame / frames, within(1.0 / 60));
    report("a step of its whole game in Chromium", web["step"].number().value() / 1e3, "a native one", run / steps);
    fmt::print("its zip has {:.2f} MB\n",
               static_cast<double>(std::filesystem::file_size(scratch / "Lanternfall.zip")) / 1e6);
}

} // namespace rw::test
