#include "core/edit/paint_edits.h"
#include "core/navigation/path_finder.h"
#include "core/terrain/biome_sampler.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/plain_terrain.h"
#include "tests/support/scratch.h"
#include "tests/support/sketches.h"
#include "tests/support/suite.h"

namespace rw::test {
namespace {

void measureBiomes()
{
    const KnownTypes known{"grass", "grass_v5", "grass_v6", "grass_v8", "forest", "pond", "flower", "chest"};
    const Biome biome{.base = "grass",
                      .clusters = {{"pond", 7, 0.7}, {"forest", 6, 0.6}},
                      .scatter = {{"chest", 0.01}, {"flower", 0.04}}};
    std::vector<std::string> types(1'000'000);
    const auto plain = [&] {
        for (int index = 0; index < std::ssize(types); ++index)
            types[index] = plainClassicType(biome, known, 5, {index % 1000, index / 1000});
    };
    for (const Noise noise : {Noise::Classic, Noise::Seeded}) {
        const auto [own, baseline] =
            secondsInTurns([&] { BiomeSampler(biome, {noise, 1, "level"}, known).sample({0, 0, 1000, 1000}); }, plain);
        report(fmt::format("A million cells of {} noise", noiseWords.of(noise)), own, "the classic rules, cell by cell",
               baseline, fasterBy(10));
    }
}

/// A cell is painted, and the flags of the 64x64 cells in view are found again.
double secondsToUpdateNavmask(int side)
{
    constexpr int dabs = 200;
    Rows rows(side, std::string(side, '.'));
    for (int y = 0; y < side; y += 3)
        rows[y].assign(side, '#');
    const Project project = sketched(rows);
    const Scene scene = keepOf(project);
    Resolver resolver(project);
    return secondsFor([&] {
               for (int dab = 0; dab < dabs; ++dab) {
                   const Point cell(dab % 64, 1);
                   resolver.setProject(must(paintTerrain(project, "room", std::span(&cell, 1), "solid")));
                   Navmask(resolver, scene, scene.rooms[0]).flagsIn({0, 0, 64, 64});
               }
           })
           / dabs;
}

void measurePaths(const char* name)
{
    constexpr std::size_t every = 20;
    const PathBenchmark benchmark = readPathBenchmark(corpus() / "pathfinding" / name);
    const Project project = sketched(benchmark.rows);
    const auto perQuery = [&](const std::function<double(Point, Point)>& length) {
        return secondsFor([&] {
                   for (std::size_t index = 0; index < benchmark.queries.size(); index += every) {
                       const auto& [from, to, known] = benchmark.queries[index];
                       must(std::abs(length(from, to) - known) < 1e-2 ? Result<>() : fail("a wrong length"));
                   }
               })
               * every / static_cast<double>(benchmark.queries.size());
    };
    const NavGrid ways(keepOf(project), Resolver(project));
    PathFinder finder;
    report(fmt::format("A path on {}", name),
           perQuery([&](Point from, Point to) { return finder.route(ways, {0, from}, {0, to}, Moves::Eight)->length; }),
           "binary-heap A*",
           perQuery([&](Point from, Point to) { return plainPathLength(benchmark.rows, from, to, true); }),
           fasterBy(10));
}

} // namespace

void measureTerrain()
{
    measureBiomes();
    report("Update the navmask of a 4096x4096 room", secondsToUpdateNavmask(4096), "a 64x64 room",
           secondsToUpdateNavmask(64), theSame);
    if (corpus().empty())
        return fmt::print("Paths need ROOMWRIGHT_CORPUS, and are left out.\n");
    for (const char* name : {"8room_000.map", "maze512-32-0.map"})
        measurePaths(name);
}

} // namespace rw::test
