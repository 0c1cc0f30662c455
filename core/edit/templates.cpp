#include "core/edit/templates.h"

#include "core/edit/paint_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/registry/game_tables.h"

namespace rw {
namespace {

/// A room drawn in characters, with `@` where play starts.
struct Sketch {
    std::string name;
    std::vector<std::string_view> rows;
};

// clang-format off
std::vector<Sketch> topDownRooms()
{
    return {{"meadow", {"####################",
                        "#,,,,,,,,,,,,,,,,,,#",
                        "#,,,,,,,,,,~~~~,,,,#",
                        "#,,##,,,,,~~~~~~,,,#",
                        "#,,##,,,,,,~~~~,,,,#",
                        "#,,,,:::::::::::::::",
                        "#,,,,@::::::::::::::",
                        "#,,,,::,,,,,,,,,,,,#",
                        "#,,,,::,,,,,,###,,,#",
                        "#,,,,,,,,,,,,,,#,,,#",
                        "#,,,,,,,,,,,,,,,,,,#",
                        "####################"}},
            {"hall", {"##############",
                      "#............#",
                      "#..#..#..#...#",
                      "#............#",
                      "#............#",
                      "::...........#",
                      "::...........#",
                      "#............#",
                      "#............#",
                      "#..#..#..#...#",
                      "#............#",
                      "##############"}}};
}

std::vector<Sketch> platformerRooms()
{
    return {{"ledges", {"#                   ",
                        "#                   ",
                        "#                   ",
                        "#                   ",
                        "#             ###   ",
                        "#                   ",
                        "#                   ",
                        "#       ####        ",
                        "#                   ",
                        "#  @                ",
                        "####################",
                        "####################"}},
            {"gap", {"                 #",
                     "                 #",
                     "                 #",
                     "                 #",
                     "                 #",
                     "                 #",
                     "                 #",
                     "                 #",
                     "              ####",
                     "              ####",
                     "#####    #########",
                     "#####    #########"}}};
}
// clang-format on

std::string terrainOf(char mark, Template kind)
{
    const std::map<char, std::string> types{{'#', "stone_wall"},
                                            {',', "grass"},
                                            {':', "path"},
                                            {'~', "water"},
                                            {'.', "floor"},
                                            {' ', ""},
                                            {'@', kind == Template::TopDown ? "path" : ""}};
    return types.at(mark);
}

Result<Project> addSketch(Project project, const Sketch& sketch, Template kind, IdSource& ids)
{
    const Size size(sketch.rows[0].size(), sketch.rows.size());
    const Size tileSize = project.settings->tileSize;
    RW_TRY(project, newRoom(project, sketch.name, size, tileSize, ids));
    std::map<char, std::vector<Point>> cellsByMark;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            cellsByMark[sketch.rows[y][x]].emplace_back(x, y);
    }
    for (const auto& [mark, cells] : cellsByMark) {
        RW_TRY(project, paintTerrain(project, sketch.name, cells, terrainOf(mark, kind)));
    }
    if (!cellsByMark.contains('@'))
        return project;
    return placeStart(project, sketch.name, (Vec(cellsByMark['@'][0]) + 0.5) * Vec(tileSize), ids);
}

Result<Project> addStarterWorld(Project project, Template kind, IdSource& ids)
{
    const std::string name = "main";
    const std::vector<Sketch> sketches = kind == Template::TopDown ? topDownRooms() : platformerRooms();
    RW_TRY(project, newSite(project, name, ids));
    for (const Sketch& sketch : sketches) {
        RW_TRY(project, addSketch(project, sketch, kind, ids));
        RW_TRY(project, addInstance(project, name, sketch.name, sketch.name, {}));
    }
    RW_TRY(project, attach(project, name, sketches[1].name, {.parent = sketches[0].name}, Linking::TwoWay));
    RW_TRY(project, newWorld(project, name, ids));
    return addSiteInstance(project, name, name, name, {});
}

} // namespace

Project blankProject(const std::string& name)
{
    Project project;
    project.settings = Settings{.name = name};
    project.manifest = gameManifest(name);
    for (const GameTable& table : gameTables())
        project.registries = project.registries.with(table.draft.recordType,
                                                     Registry{"registries/" + table.file, newTable(table.draft)});
    return project;
}

Project projectFromTemplate(const std::string& name, Template kind, std::optional<Movement> movement, IdSource& ids)
{
    Project project = blankProject(name);
    Settings settings = *project.settings;
    settings.movement = movement.value_or(kind == Template::Platformer ? Movement::Platformer : Movement::TopDown);
    project.settings = std::move(settings);
    return kind == Template::Blank ? project : addStarterWorld(project, kind, ids).value();
}

} // namespace rw
