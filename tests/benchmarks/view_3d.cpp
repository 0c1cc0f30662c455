#include "editor/features/view3d/view_3d.h"

#include "core/edit/paint_edits.h"
#include "core/terrain/cell_noise.h"
#include "editor/features/play/play_session.h"
#include "editor/player_window.h"
#include "runtime-preview/replay/recording.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/games.h"
#include "tests/support/sample_project.h"

#include <QElapsedTimer>

namespace rw::test {
namespace {

Project pillaredRoom(int side)
{
    const Project project = siteOf({{"room", {side, side}}});
    Room room = *project.room("room");
    const auto fill = [](int y, std::span<std::uint16_t> row) {
        for (int x = 0; x < std::ssize(row); ++x)
            row[x] = y != 32 && cellNoise(1, Point(x, y) / 2) < 0.25 ? 1 : 2;
    };
    room.layers[0] = Layer{
        .id = {1}, .content = TerrainLayer{{{"stone_wall", "floor"}, Grid<std::uint16_t>::fromRows(room.size, fill)}}};
    return project.with(room);
}

/// Ten dabs and their undos, each until the canvas and the 3D view beside it show it.
std::function<void()> dabbingIn3d(const OpenProject& open, editor::CameraRig::Mode mode)
{
    editor::EditorContext& context = open.context();
    context.actions.named("view3d.show")->trigger();
    context.viewport.camera.jumpTo({Vec(32 * 16), 1});
    open.fillIn();
    open.part<editor::View3d>().steer([mode](editor::CameraRig& rig, const editor::CameraRig::Ground& ground) {
        rig.fit({24 * 16, 24 * 16, 17 * 16, 17 * 16}, ground, {600, 800});
        rig.setMode(mode, ground);
        rig.face(0);
    });
    open.fillIn();
    return [&open, &document = context.document] {
        for (Point cell(34, 32); cell.x < 44; ++cell.x) {
            document.apply("dab", paintTerrain(document.committed(), "room", std::span(&cell, 1), "tree"));
            open.fillIn();
            document.goTo(0);
            open.fillIn();
        }
    };
}

void measureCrawlerFrames()
{
    const Project project = loadSample("crawler");
    const Playtest& run = **project.playtests.find("win_the_crown");
    const std::unique_ptr<editor::EditorWindow> player = must(editor::openPlayerWindow(project));
    player->window()->resize(1280, 720);
    auto& play = *player->find<editor::PlaySession>();
    const int frames = runtime::framesOf(run.input);
    play.open(run, frames, 0);
    QCoreApplication::processEvents();
    const QImage first = player->window()->grabWindow();
    must(player->context().viewport.hidesMap() && first.size() == QSize(1280, 720)
             ? Result<>()
             : fail("the crawler is not shown in 3D"));
    std::vector<double> seconds;
    while (play.frame() + 8 < frames) {
        play.stepBy(6);
        QElapsedTimer timer;
        timer.start();
        play.stepBy(2);
        const QImage shown = player->window()->grabWindow();
        seconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        must(shown != first ? Result<>() : fail("the crawler's picture did not change"));
    }
    std::ranges::sort(seconds);
    report("A frame of the crawler at 1280x720, the median", seconds[seconds.size() / 2], "a thirtieth of a second",
           1.0 / 30, atMost(1));
    report("  the slowest but for one in twenty", seconds[seconds.size() * 19 / 20], "a thirtieth of a second",
           1.0 / 30, atMost(1));
}

} // namespace

void measureView3d()
{
    const OpenProject small(pillaredRoom(64));
    const OpenProject large(pillaredRoom(1024));
    for (const OpenProject* each : {&small, &large})
        each->openToFirstFrame();
    for (const auto mode : {editor::CameraRig::Mode::Walk, editor::CameraRig::Mode::Orbit}) {
        const auto [dabs, baseline] = secondsInTurns(dabbingIn3d(large, mode), dabbingIn3d(small, mode));
        report(fmt::format("A dab in 1024x1024, until seen {}",
                           mode == editor::CameraRig::Mode::Walk ? "walking" : "in orbit"),
               dabs / 20, "64x64", baseline / 20, atMost(1.5));
    }
    measureCrawlerFrames();
}

} // namespace rw::test
