#include "core/edit/cell_search.h"
#include "core/edit/grid_edits.h"
#include "core/edit/paint_edits.h"
#include "core/geometry/rect_packing.h"
#include "core/terrain/rule_wizard.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/sample_project.h"

#include <random>

namespace rw::test {
namespace {

/// Water, in blots that make no two chunks alike, under the 47 rules of a block.
Project tiledRoom(int side, bool empty = false)
{
    const Scratch scratch;
    IdSource ids(1);
    Project project = siteOf({{"room", {side, side}}})
                          .with(Tileset{.id = {1}, .name = "art", .file = "assets/art.png", .imageSize = {192, 64}});
    project.assets =
        project.assets.with("assets/art.png", Asset::holding(must(readFile(scratch.writeSheet("art.png", 12, 4)))));
    Room room = *project.room("room");
    const auto fill = [empty](int y, std::span<std::uint16_t> row) {
        for (int x = 0; x < std::ssize(row) && !empty; ++x)
            row[x] = cellNoise(1, Point(x, y) / 3) < 0.4 ? 1 : 2;
    };
    room.layers[0] =
        Layer{.id = {1}, .content = TerrainLayer{{{"water", "grass"}, Grid<std::uint16_t>::fromRows(room.size, fill)}}};
    room.layers[1] = Layer{.id = {2}, .content = TileLayer{.rules = "rules"}};
    return project.with(room).with(
        RuleSet{.id = {1}, .name = "rules", .rules = rulesFromBlock(blockLayouts()[1], {"art"}, "water", ids)});
}

Result<Project> dabbed(const Project& project, Point cell)
{
    return paintTerrain(project, "room", std::span(&cell, 1),
                        project.room("room")->terrain().at(cell) == "water" ? "grass" : "water");
}

/// Each is timed until the window shows it.
double secondsPerDabAndUndo(const OpenProject& open)
{
    constexpr int dabs = 20;
    editor::Document& document = open.context().document;
    open.context().viewport.camera.jumpTo({document.committed().room("room")->geometry().centreOf({32, 32}), 1});
    open.fillIn();
    const auto paint = [&] {
        for (int dab = 0; dab < dabs; ++dab) {
            document.apply("dab", dabbed(document.committed(), {20 + dab, 30}));
            open.fillIn();
            document.goTo(0);
            open.fillIn();
        }
    };
    return secondsFor(paint) / dabs;
}

void measureHistory()
{
    History history({"start", tiledRoom(4096)});
    const double before = megabytesInUse();
    for (int dab = 0; dab < 1000; ++dab)
        history.push("dab", must(dabbed(history.current(), {dab * 4, dab * 3})));
    fmt::print("1,000 dabs of history in a 4096x4096 room take {:.1f} MB; its terrain takes {:.1f} MB\n",
               megabytesInUse() - before, 4096 * 4096 * 2 / 1e6);
}

void measurePacking()
{
    std::mt19937 random(1);
    std::vector<Size> sizes(1500);
    double area = 0;
    for (Size& size : sizes) {
        size = Size(8) + Size{static_cast<int>(random() % 57), static_cast<int>(random() % 57)};
        area += size.x * size.y;
    }
    const Size page = packRectangles(sizes, 2048).pages.at(0);
    report(fmt::format("Pack 1,500 rectangles, to {:.1f} %", 100 * area / (page.x * page.y)),
           secondsFor([&] { packRectangles(sizes, 2048); }), "a tenth of them",
           secondsFor([&] { packRectangles(std::span(sizes).first(150), 2048); }), within(0.05));
}

} // namespace

void measureFill()
{
    const OpenProject open(tiledRoom(1024, true));
    open.openToFirstFrame();
    const Project empty = open.context().document.committed();
    const auto fill = [&](const char* type) {
        const Room& room = *empty.room("room");
        return paint(empty, "room", {1}, connectedCells(room, room.terrainLayer(), {}),
                     Pattern::repeating(Stamp::of(BrushCell{{}, type})));
    };
    int round = 0;
    const double shown = secondsFor([&] {
        open.context().document.apply("fill", fill(++round % 2 == 0 ? "water" : "grass"));
        open.fillIn();
        open.context().document.apply("fill", fill(++round % 2 == 0 ? "water" : "grass"));
        open.fillIn();
    });
    report("Fill 1024x1024, until all of it is drawn", shown / 2, "the edit alone",
           secondsFor([&] { must(fill("water")); }), within(0.044));
}

void measureGrids()
{
    const auto onGrid = [](const GridGeometry& grid) {
        Project project = must(setGrid(tiledRoom(512), "room", grid.style, grid.tile));
        Tileset art = *project.tileset("art");
        std::tie(art.tileSize, art.imageSize) = std::pair(grid.tile, grid.tile * Size(12, 4));
        const Scratch scratch;
        project.assets =
            project.assets.with(art.file, Asset::holding(must(readFile(scratch.writeSheet("art.png", 24, 8)))));
        return project.with(std::move(art));
    };
    for (const Orientation orientation : {Orientation::Isometric, Orientation::Staggered, Orientation::Hexagonal}) {
        const GridGeometry grid = usualGrid(orientation, Size(16));
        const OpenProject slanted(onGrid(grid));
        const OpenProject square(onGrid({{}, grid.tile}));
        for (const OpenProject* each : {&slanted, &square})
            each->openToFirstFrame();
        report(fmt::format("An auto-tiled dab and its undo, {}", orientationWords.of(orientation)),
               secondsPerDabAndUndo(slanted), "orthogonal", secondsPerDabAndUndo(square), atMost(1.5));
        for (const double zoom : {1.0, 1.0 / 8}) {
            const auto [frame, baseline] = slanted.secondsPerFrameBeside(square, zoom);
            report(fmt::format("A frame of panning it at {:.3g} %", zoom * 100), frame, "orthogonal", baseline,
                   atMost(1.5));
        }
    }
}

void measurePainting()
{
    const OpenProject small(tiledRoom(64));
    const OpenProject large(tiledRoom(4096));
    for (const OpenProject* each : {&small, &large})
        each->openToFirstFrame();
    report("An auto-tiled dab and its undo in 4096x4096", secondsPerDabAndUndo(large), "64x64",
           secondsPerDabAndUndo(small), atMost(1.5));
    for (const double zoom : {4.0, 1.0, 1.0 / 2, 1.0 / 4, 1.0 / 16, 1.0 / 128}) {
        const auto [frame, baseline] = large.secondsPerFrameBeside(small, zoom);
        report(fmt::format("A frame of panning it at {:.3g} %", zoom * 100), frame, "64x64", baseline, atMost(1.5));
    }

    measureHistory();
    measurePacking();
}

} // namespace rw::test
