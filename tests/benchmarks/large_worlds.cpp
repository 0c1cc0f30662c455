#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <QElapsedTimer>
#include <random>

namespace rw::test {
namespace {

/// A square of attached and linked instances, taken in turn from some different rooms that are full of tiles.
Project largeProject(int instances, int rooms, int side)
{
    const Scratch scratch;
    Project project =
        siteOf({}).with(Tileset{.id = {1}, .name = "tiles", .file = "assets/tiles.png", .imageSize = {64, 32}});
    project.assets =
        project.assets.with("assets/tiles.png", Asset::holding(must(readFile(scratch.writeSheet("tiles.png", 4, 2)))));
    std::mt19937 random(1);
    const auto fill = [&](int, std::span<TileCell> row) {
        std::ranges::generate(row, [&] {
            return TileCell{1, static_cast<std::uint16_t>(random() % 4), static_cast<std::uint16_t>(random() % 2)};
        });
    };
    IdSource ids(1);
    for (int index = 0; index < rooms; ++index) {
        Room room{.id = ids.next(), .name = std::to_string(index), .size = {side, side}};
        room.layers.emplace_back(Layer{.id = ids.next(), .content = TerrainLayer{}});
        room.layers.emplace_back(
            Layer{.id = ids.next(),
                  .content = TileLayer{.legend = {{"tiles"}}, .cells = Grid<TileCell>::fromRows(room.size, fill)}});
        project = project.with(std::move(room));
    }

    Site site = *project.site(keep);
    const auto across = static_cast<int>(std::ceil(std::sqrt(instances)));
    for (int index = 0; index < instances; ++index) {
        const std::string id = std::to_string(index);
        Instance instance{.room = std::to_string(index % rooms)};
        if (index > 0) {
            const bool startsRow = index % across == 0;
            instance.attachment = {std::to_string(index - (startsRow ? across : 1)),
                                   startsRow ? Side::Bottom : Side::Right};
            site.links =
                site.links.with(linkKey(id, instance.attachment->parent), Link{instance.attachment->parent, id});
        }
        site.instances = site.instances.with(id, std::move(instance));
    }
    return project.with(std::move(site));
}

double megabytesToShow(int instances)
{

    const OpenProject project(largeProject(instances, 1, 256));
    const double before = megabytesInUse();
    project.openToFirstFrame();
    project.fillIn();
    return megabytesInUse() - before;
}

constexpr int gestureFrames = 40;

/// After another project, the window has its panels already. From the start page it has them to make.
double secondsToOpen(const OpenProject& project, const Path& before)
{
    double least = HUGE_VAL;
    for (int turn = 0; turn < 5; ++turn) {
        before.empty() ? project.context().document.reset(editor::Document::Kind::None)
                       : project.openToFirstFrame(before);
        project.comeToRest();
        QElapsedTimer timer;
        timer.start();
        project.openToFirstFrame();
        least = std::min(least, static_cast<double>(timer.nsecsElapsed()) / 1e9);
        project.comeToRest();
    }
    return least;
}

/// In and out again by a few hundredths at a time, as a touchpad does.
std::function<void()> zooming(const OpenProject& project, double zoom)
{
    editor::Camera& camera = project.context().viewport.camera;
    camera.jumpTo({project.context().view.scene().bounds.centre(), zoom});
    project.comeToRest();
    return [&project, &camera] {
        for (int frame = 0; frame < gestureFrames; ++frame) {
            camera.scaleBy(frame < gestureFrames / 2 ? 1.02 : 1 / 1.02, camera.viewport() / 2.0);
            project.window().grabWindow();
        }
    };
}

/// Takes hold of a room at the end of a row, and gives the steps of a drag to and fro over its neighbours.
std::function<void()> dragging(const OpenProject& project, const std::string& instance, double zoom)
{
    editor::Viewport& viewport = project.context().viewport;
    const Vec start = project.context().view.scene().find({"", instance})->bounds.centre();
    viewport.tools.cancel();
    viewport.camera.jumpTo({start, zoom});
    project.comeToRest();
    const auto pointer = [&viewport, start, zoom](int step) {
        const Vec place = start + Vec(-6, 3) * (step / zoom);
        return editor::PointerEvent{place, viewport.camera.toScreen(place)};
    };
    viewport.tools.press(pointer(0));
    viewport.tools.move(pointer(2));
    must(project.context().document.project() == project.context().document.committed()
             ? fail("no room is being dragged")
             : Result<>());
    return [&project, &viewport, pointer] {
        for (int frame = 0; frame < gestureFrames; ++frame) {
            viewport.tools.move(pointer(3 + std::min(frame, gestureFrames - frame)));
            project.window().grabWindow();
        }
    };
}

} // namespace

void measureLargeWorlds()
{
    const OpenProject small(largeProject(10, 10, 64));
    const OpenProject large(largeProject(10'000, 1000, 64));
    const Scratch scratch;
    must(createProject(scratch / "other", siteOf({{"hall", {8, 8}}})));
    for (const auto& [what, before] : {std::pair("Open 10,000 instances of 1,000 rooms", Path()),
                                       {"  in place of another project", scratch / "other"}})
        report(what, secondsToOpen(large, before), "10 rooms", secondsToOpen(small, before), atMost(4));
    for (const double zoom : {1.0, 1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16, 1.0 / 32, 1.0 / 64, 1.0 / 128, 1.0 / 256}) {
        const auto [frame, baseline] = large.secondsPerFrameBeside(small, zoom);
        report(fmt::format("A frame of panning them at {:.3g} %", zoom * 100), frame, "10 rooms", baseline, atMost(2));
    }
    for (const double zoom : {1.0 / 4, 1.0 / 16, 1.0 / 128}) {
        const auto [zoomed, fewZoomed] = secondsInTurns(zooming(large, zoom), zooming(small, zoom));
        report(fmt::format("A frame of zooming at {:.3g} %", zoom * 100), zoomed / gestureFrames, "10 rooms",
               fewZoomed / gestureFrames, atMost(2));
        const auto redraw = [](const OpenProject& project) {
            return [&project] {
                emit project.context().viewport.lookChanged();
                project.window().grabWindow();
            };
        };
        const auto [sharp, fewSharp] = secondsInTurns(redraw(large), redraw(small));
        report("  and the sharp one when that rests", sharp, "10 rooms", fewSharp);
        const auto [dragged, fewDragged] = secondsInTurns(dragging(large, "5099", zoom), dragging(small, "7", zoom));
        report(fmt::format("A frame of dragging a room at {:.3g} %", zoom * 100), dragged / gestureFrames, "10 rooms",
               fewDragged / gestureFrames, atMost(2));
        for (const OpenProject* each : {&large, &small})
            each->context().viewport.tools.cancel();
    }
    const double one = megabytesToShow(1);
    const double many = megabytesToShow(64);
    fmt::print("Showing 64 instances of a 256x256 room takes {:.1f} MB; one takes {:.1f} MB; {}\n", many, one,
               verdict("under 10 MB more", many < one + 10));
}

} // namespace rw::test
