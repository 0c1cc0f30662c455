#include "app/command.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/dungeon_edits.h"
#include "core/registry/bejson.h"
#include "core/registry/delimited.h"
#include "core/registry/game_tables.h"
#include "core/terrain/biome_sampler.h"

namespace rw::app {
namespace {

Result<Table> tableIn(const Path& file)
{
    return inFile(file.string(),
                  readFile(file).map(decodeText).and_then([](const std::string& text) { return readBejson(text); }));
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
    const Sowing sowing{arguments.has("--seed") ? Noise::Seeded : Noise::Classic, arguments.integer("--seed", 0),
                        arguments.text("--level")};
    const BiomeSampler sampler(*biome, sowing, knownTypes(project));
    std::vector<std::string> names;
    for (const BiomeSampler::Outcome& outcome : sampler.outcomes())
        names.push_back(delimitedCell(outcome.type, ','));
    const Window<std::uint8_t> cells = sampler.sample(region);
    for (int y = region.y; y < region.bottom(); ++y) {
        std::string line;
        for (int x = region.x; x < region.right(); ++x)
            line.append(names[cells[{x, y}]]) += x + 1 < region.right() ? ',' : '\n';
        fmt::print("{}", line);
    }
    return {};
}

Result<Project> generate(const Project& project, const Arguments& arguments, bool maze)
{
    DungeonOptions options{.size = arguments.pair("--size"), .seed = arguments.integer("--seed", 0), .maze = maze};
    const Point chamber = arguments.pair("--chambers", {options.smallestChamber, options.largestChamber});
    options.smallestChamber = chamber.x;
    options.largestChamber = chamber.y;
    options.depth = arguments.integer("--depth", options.depth);
    options.margin = arguments.integer("--margin", options.margin);
    options.bias = arguments.integer("--bias", options.bias);
    options.deadEnds = arguments.integer("--dead-ends", options.deadEnds);
    options.locks = arguments.integer("--locks", options.locks);
    RW_TRY(const Dungeon dungeon, makeDungeon(options));
    // One command on one project always writes the same files, and never an id that is in use.
    Id start = Id{static_cast<std::uint32_t>(options.seed)}.derive(arguments.text("NAME"));
    for (const auto& [name, room] : project.rooms)
        start = start.derive(room->id.text());
    IdSource ids(start.value);
    return (arguments.has("--site") ? addDungeonSite : addDungeonRoom)(project, arguments.text("NAME"), dungeon, ids);
}

} // namespace

Commands terrainCommands()
{
    const Parameter name{"NAME", "Of the new room"};
    const Parameter seed{
        .name = "--seed", .help = "The same seed gives the same result", .form = Form::Integer, .required = true};
    const Parameter size{.name = "--size", .help = "In tiles", .form = Form::Size, .required = true};
    const Parameter bias{"--bias", "How many steps a corridor keeps its direction; 2 by default", Form::Integer};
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
        {"generate", "Make a room from a seed", "generate dungeon crypt --seed 7 --size 48x36"},
        {"generate dungeon",
         "Chambers and corridors, with a start, keys, doors and a goal",
         "generate dungeon crypt --seed 7 --size 48x36 --locks 3",
         {name,
          seed,
          size,
          {"--locks", "1 by default", Form::Integer},
          {"--site", "Make a site, with a room for each part", Form::Flag},
          {"--depth", "How many times the area is halved; 4 by default", Form::Integer},
          {"--chambers", "Their least and greatest side; 4,8 by default", Form::Point, "MIN,MAX"},
          {"--margin", "From a chamber to the border of its part; 2 by default", Form::Integer},
          bias,
          {"--dead-ends", "How many to leave; 3 by default", Form::Integer}},
         +[](const Project& project, const Arguments& arguments) { return generate(project, arguments, false); }},
        {"generate maze",
         "Corridors with one way through",
         "generate maze hedge --seed 7 --size 31x21",
         {name, seed, size, bias},
         +[](const Project& project, const Arguments& arguments) { return generate(project, arguments, true); }}};
}

} // namespace rw::app
