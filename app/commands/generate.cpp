#include "app/command.h"
#include "core/edit/dungeon_edits.h"

namespace rw::app {
namespace {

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

Commands generateCommands()
{
    const Parameter name{"NAME", "Of the new room"};
    const Parameter seed{
        .name = "--seed", .help = "The same seed gives the same result", .form = Form::Integer, .required = true};
    const Parameter size{.name = "--size", .help = "In tiles", .form = Form::Size, .required = true};
    const Parameter bias{"--bias", "How many steps a corridor keeps its direction; 2 by default", Form::Integer};
    return {{"generate", "Make a room from a seed", "generate dungeon crypt --seed 7 --size 48x36"},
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
