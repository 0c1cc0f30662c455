#include "app/command.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/registry/bejson.h"
#include "core/registry/delimited.h"
#include "core/registry/game_tables.h"
#include "core/terrain/biome_sampler.h"

namespace rw::app {
namespace {

Result<Table> tableIn(const Path& file)
{
    return inFile(file.string(), readText(file).and_then([](const std::string& text) { return readBejson(text); }));
}

Result<> printTerrain(const Arguments& arguments)
{
    const std::string file = arguments.text("--biomes");
    RW_TRY(const Table biomes, tableIn(file));
    RW_TRY(const Table rules, tableIn(arguments.text("--rules")));
    if (!rules.findColumn("asset_id") && !rules.findColumn("object_id"))
        return inFile<void>(arguments.text("--rules"), fail("this table has no column 'asset_id' or 'object_id'"));
    const std::optional<Biome> biome = findBiome(biomes, arguments.text("--biome"));
    if (!biome || !biome->fault.empty())
        return inFile<void>(file, biome ? fail("row {}: {}", biome->row, biome->fault)
                                        : fail("no row has the id '{}'", arguments.text("--biome")));
    const std::vector<int> numbers = arguments.integers("--region");
    const Rect region{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (region.empty() || std::max(region.width, region.height) > limits::roomSide)
        return fail("each side of the region must be from 1 to {} cells", limits::roomSide);
    if (region.x > INT_MAX - region.width || region.y > INT_MAX - region.height)
        return fail("the region must end before {}", INT_MAX);

    Project project;
    project.registries = project.registries.with(objectRulesTable, Registry{"", rules});
    const BiomeSeed biomeSeed{arguments.has("--seed") ? Noise::Seeded : Noise::Classic, arguments.integer("--seed", 0),
                              arguments.text("--level")};
    const BiomeSampler sampler(*biome, biomeSeed, knownTypes(project));
    std::vector<std::string> names;
    for (const BiomeSampler::Outcome& outcome : sampler.outcomes())
        names.push_back(delimitedCell(outcome.type, ','));
    const Array2D<std::uint8_t> cells = sampler.sample(region);
    for (int y = region.y; y < region.bottom(); ++y) {
        std::string line;
        for (int x = region.x; x < region.right(); ++x)
            line.append(names[cells[{x, y}]]) += x + 1 < region.right() ? ',' : '\n';
        fmt::print("{}", line);
    }
    return {};
}

} // namespace

Commands terrainCommands()
{
    return {
        {"terrain",
         "Print a biome's terrain; no project is needed",
         "terrain --biomes biome.bejson --rules object_rules.bejson --biome meadow --level village --region=-8,0,32,16",
         {{.name = "--biomes", .help = "A Biome table", .valueName = "FILE", .required = true},
          {.name = "--rules", .help = "An ObjectRules table", .valueName = "FILE", .required = true},
          {.name = "--biome", .help = "A row's id", .valueName = "ID", .required = true},
          {"--level", "The level's id, for classic noise", Form::Text, "ID"},
          {"--seed", "Use seeded noise instead", Form::Integer},
          {.name = "--region", .help = "In cells", .form = Form::Region, .required = true}},
         printTerrain},
    };
}

} // namespace rw::app
