#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "core/terrain/cell_noise.h"
#include "editor/features/pixels/image_page.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/sample_project.h"

#include <QTest>

#include <random>

namespace rw::test {
namespace {

constexpr char sheetFile[] = "assets/sheet.png";

/// A room that is all one tile, of a sheet in which no two chunks are alike.
Project roomOfOneTile(int imageSide, int roomSide)
{
    const auto noise = [](int y, std::span<Pixel> row) {
        for (int x = 0; x < std::ssize(row); ++x)
            row[x] = 0xff000000 | 0x080808 * static_cast<Pixel>(cellNoise(1, Point(x, y) / 4) * 24);
    };
    const Pixels image{Size(imageSide), Grid<Pixel>::fromRows(Size(imageSide), noise)};
    Project project = siteOf({{"room", Size(roomSide)}})
                          .with(Tileset{.id = {1}, .name = "sheet", .file = sheetFile, .imageSize = image.size});
    project.assets = project.assets.with(sheetFile, Asset::holding(encodePng(imageOf(image, image.area()))));
    Room room = *project.room("room");
    room.layers[1] =
        Layer{.id = {2},
              .content = TileLayer{.legend = {{"sheet"}},
                                   .cells = Grid<TileCell>::fromRows(room.size, [](int, std::span<TileCell> row) {
                                       std::ranges::fill(row, TileCell{1});
                                   })}};
    return project.with(room);
}

constexpr int dabsInATurn = 10;

/// Clicks of the mouse near the middle of the window, each in another colour, and each until the window shows it.
std::function<void()> dabbing(const OpenProject& open, bool onTheCanvas)
{
    open.openToFirstFrame();
    editor::EditorContext& context = open.context();
    if (onTheCanvas) {
        context.viewport.tools.choose("pixels.room.draw");
        context.viewport.camera.jumpTo({{512, 512}, 4});
    } else {
        context.tabs.show("image", sheetFile);
    }
    open.fillIn();
    return [&open, color = Pixel{0xffff0000}]() mutable {
        const std::size_t before = open.context().document.history().position();
        for (int dab = 0; dab < dabsInATurn; ++dab) {
            open.part<editor::PixelSession>().pick(++color);
            QTest::mouseClick(&open.window(), Qt::LeftButton, {}, {560 + 8 * dab, 400});
            open.fillIn();
        }
        must(open.context().document.history().position() == before + dabsInATurn ? Result<>()
                                                                                  : fail("a dab drew nothing"));
    };
}

void compareDabs(std::string_view what, const Project& project, std::string_view against, bool onTheCanvas)
{
    const OpenProject large(project);
    const OpenProject small(roomOfOneTile(64, 64));
    const auto [own, baseline] = secondsInTurns(dabbing(large, onTheCanvas), dabbing(small, onTheCanvas));
    report(what, own / dabsInATurn, against, baseline / dabsInATurn, atMost(1.5));
}

void measureStrokeHistory(const Project& project)
{
    std::mt19937 random(1);
    History history({"start", project});
    must(pixelsOf(project, sheetFile));
    const double before = megabytesInUse();
    for (Pixel stroke = 0; stroke < 1000; ++stroke) {
        const Point from(random() % 4000, random() % 4000);
        const std::vector way{from, from + Point(random() % 33, random() % 33)};
        history.push("stroke", must(withPixels(history.current(), sheetFile,
                                               painted(must(pixelsOf(history.current(), sheetFile)),
                                                       PixelBrush().pixelsAlong(way), {0xffff0000 + stroke}))));
    }
    const double used = megabytesInUse() - before;
    fmt::print("1,000 strokes of up to 32 pixels on 4096x4096 take {:.1f} MB of history; {}\n", used,
               verdict("under 20 MB", used < 20));
}

} // namespace

void measureDrawing()
{
    const Project large = roomOfOneTile(4096, 64);
    compareDabs("A dab on a 4096x4096 image", large, "64x64", false);
    compareDabs("A dab on a tile that is used a million times", roomOfOneTile(64, 1000), "with 4,096 uses", false);
    compareDabs("A dab on the canvas, on a 4096x4096 image", large, "64x64", true);
    compareDabs("A dab on the canvas, with a million uses", roomOfOneTile(64, 1000), "with 4,096 uses", true);
    measureStrokeHistory(large);
}

} // namespace rw::test
