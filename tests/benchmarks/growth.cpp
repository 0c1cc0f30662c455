#include "core/edit/blank_project.h"
#include "core/store/project_files.h"
#include "importers/import.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/sample_project.h"
#include "tests/support/scratch.h"

#include <random>

namespace rw::test {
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

std::function<void()> layingOut(int length)
{
    const Project project = siteOf({{"room", {8, 8}}});
    Site site = *project.site(keep);
    for (int link = 1; link < length; ++link)
        site.instances = site.instances.with(
            std::to_string(link), Instance{.room = "room", .attachment = Attachment{std::to_string(link - 1)}});
    return [chain = project.with(site)] { must(sceneOf(chain, {Subject::Kind::Site, keep})); };
}

std::string mapOfObjects(int count)
{
    std::string map =
        R"(<map orientation="orthogonal" width="64" height="64" tilewidth="16" tileheight="16"><objectgroup name="o">)";
    for (int id = 1; id <= count; ++id)
        map += fmt::format(R"(<object id="{}" x="{}" y="8" width="8" height="8"/>)", id, id % 1000);
    return map + "</objectgroup></map>";
}

std::string gridOfRows(int count)
{
    std::string grid;
    for (int cell = 0; cell < 500 * count; ++cell)
        grid.append(cell % 7 == 0 ? "wall" : "floor").append(cell % 500 == 499 ? "\n" : ",");
    return grid;
}

double secondsToImport(const Path& name, const std::string& text)
{
    const Scratch scratch;
    const std::vector files{scratch.write(name, text)};
    return secondsFor([&] { must(importFiles(blankProject("game"), files, {})); });
}

} // namespace

void measureGrowth()
{
    report("Read a room of 2048x2048", secondsToRead(2048), "a tenth of the cells", secondsToRead(648), linear);
    report("Import a Tiled map of 50,000 objects", secondsToImport("a.tmx", mapOfObjects(50'000)), "5,000",
           secondsToImport("a.tmx", mapOfObjects(5000)), linear);
    report("Import a CSV grid of 500x5000", secondsToImport("a.csv", gridOfRows(5000)), "500x500",
           secondsToImport("a.csv", gridOfRows(500)), linear);
    const auto [longer, shorter] = secondsInTurns(layingOut(10'000), layingOut(1000));
    report("Lay out a chain of 10,000 rooms", longer, "a chain of 1,000", shorter, linear);
}

} // namespace rw::test
