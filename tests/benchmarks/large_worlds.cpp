#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/open_project.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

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

} // namespace

void measureLargeWorlds()
{
    const OpenProject small(largeProject(10, 10, 64));
    const OpenProject large(largeProject(10'000, 1000, 64));
    report("Open 10,000 instances of 1,000 rooms", secondsFor([&] { large.openToFirstFrame(); }), "10 rooms",
           secondsFor([&] { small.openToFirstFrame(); }), within(1));
    for (const double zoom : {1.0, 1.0 / 2, 1.0 / 4, 1.0 / 8, 1.0 / 16, 1.0 / 32, 1.0 / 64, 1.0 / 128, 1.0 / 256}) {
        const auto [frame, baseline] = large.secondsPerFrameBeside(small, zoom);
        report(fmt::format("A frame of panning them at {:.3g} %", zoom * 100), frame, "10 rooms", baseline, atMost(2));
    }
    const double one = megabytesToShow(1);
    const double many = megabytesToShow(64);
    fmt::print("Showing 64 instances of a 256x256 room takes {:.1f} MB; one takes {:.1f} MB; {}\n", many, one,
               verdict("under 10 MB more", many < one + 10));
}

} // namespace rw::test
