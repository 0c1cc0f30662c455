#include "app/command.h"
#include "core/base/text.h"
#include "core/check/checks.h"
#include "core/navigation/navmask_text.h"
#include "core/navigation/path_finder.h"

namespace rw::app {
namespace {

/// The site of a room's only instance, or else the room by itself.
Result<Scene> sceneAround(const Project& project, const std::string& room)
{
    Problems problems;
    if (const Room* own = project.room(room))
        checkRoomReferences({*own, project, Resolver(project), {}}, problems);
    printWarnings(errorsAsWarnings(problems));
    std::vector<std::string> sites;
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances) {
            if (instance->room == room)
                sites.push_back(name);
        }
    }
    const bool placed = sites.size() == 1 && project.room(room);
    return sceneOf(project, placed ? Subject{Subject::Kind::Site, sites[0]} : Subject{Subject::Kind::Room, room});
}

Result<> printNavmask(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const Scene scene, sceneAround(project, arguments.text("ROOM")));
    const Navmask mask(Resolver(project), scene,
                       *std::ranges::find(scene.rooms, arguments.text("ROOM"), &SceneRoom::room),
                       edgeModeWords.parse(arguments.text("--edges")));
    for (const std::string& row : rowsOf(mask))
        fmt::print("{}\n", row);
    return {};
}

struct Query {
    Point from;
    Point to;
    int line = 0;
};

Result<std::vector<Query>> readQueries(const Path& file)
{
    RW_TRY(const std::string text, readPlainText(file));
    std::vector<Query> queries;
    int line = 0;
    for (const std::string_view each : split(text, text.find('\n') == std::string::npos ? '\r' : '\n')) {
        ++line;
        std::string plain(trimmed(each));
        std::erase(plain, '"');
        std::ranges::replace_if(plain, [](char character) { return character == ';' || character == '\t'; }, ',');
        if (plain.find_first_not_of(", ") == std::string::npos
            || (queries.empty() && foldCase(plain).starts_with("sx")))
            continue;
        const std::vector<int> numbers = parseIntegers(plain);
        if (numbers.size() != 4)
            return Failure(Error{fmt::format("'{}' is not four whole numbers, sx,sy,gx,gy", trimmed(each)),
                                 file.string(), line, 1});
        queries.push_back({{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, line});
    }
    return queries;
}

Result<> printPaths(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    const std::string name = arguments.text("ROOM");
    RW_TRY(Scene scene, sceneAround(project, name));
    scene.links.clear();
    const std::size_t room = std::ranges::find(scene.rooms, name, &SceneRoom::room) - scene.rooms.begin();
    const NavGrid ways(scene, Resolver(project));
    RW_TRY(const std::vector<Query> queries,
           (arguments.has("--queries") ? readQueries(arguments.text("--queries"))
                                       : std::vector<Query>{{arguments.pair("--from"), arguments.pair("--to")}}));
    PathFinder finder;
    std::string lines;
    for (const auto& [from, to, line] : queries) {
        for (const Point cell : {from, to}) {
            if (const Rect cells = ways.rooms()[room].cells(); !cells.contains(cell))
                return Failure(Error{fmt::format("the cell {},{} is outside '{}', which is {}x{}", cell.x, cell.y, name,
                                                 cells.width, cells.height),
                                     arguments.text("--queries"), line, 1});
        }
        const std::optional<Route> route =
            finder.route(ways, {room, from}, {room, to}, arguments.text("--moves") == "4" ? Moves::Four : Moves::Eight);
        lines += route ? fmt::format("{:.6f}\n", route->length) : "none\n";
    }
    fmt::print("{}", lines);
    return {};
}

std::string checkPath(const Arguments& arguments)
{
    const bool queries = arguments.has("--queries");
    return arguments.has("--from") == queries || arguments.has("--to") == queries
               ? "give either --from and --to, or --queries"
               : "";
}

} // namespace

Commands navigationCommands()
{
    return {{"navmask",
             "Print which sides of a room's cells block entry: top 1, right 2, bottom 4, left 8",
             "navmask cellar --edges clamp",
             {{"ROOM", "The room"},
              {.name = "--edges", .help = "In place of the room's own modes", .choices = choicesOf(edgeModeWords)}},
             printNavmask},
            {"path",
             "Print the length of the shortest path within a room, or 'none'",
             "path cellar --from 1,1 --to 18,13",
             {{"ROOM", "The room"},
              {"--from", "A cell", Form::Point},
              {"--to", "A cell", Form::Point},
              {"--queries", "Lines of sx,sy,gx,gy", Form::Text, "FILE"},
              {.name = "--moves", .help = "8 by default", .choices = {"4", "8"}}},
             printPaths,
             checkPath}};
}

} // namespace rw::app
