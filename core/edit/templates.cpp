#include "core/edit/templates.h"

#include "core/edit/paint_edits.h"
#include "core/edit/registry_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/edit/world_edits.h"
#include "core/registry/game_tables.h"

namespace rw {
namespace {

/// A room drawn in characters, with `@` where play starts and letters for objects.
struct Sketch {
    std::string name;
    std::vector<std::string_view> rows;
};

// clang-format off
std::vector<Sketch> topDownRooms()
{
    return {{"meadow", {"####################",
                        "#,,,,,,,,,,,,,,,,k,#",
                        "#,,,,,,,,,,~~~~,,,,#",
                        "#,,##,,v,,~~~~~~,s,#",
                        "#,,##,,,,,,~~~~,,,,#",
                        "#,,,,:::::::::::::::",
                        "#,,,,@::::::::::::::",
                        "#,,,,::,,x,,,,,,,,,#",
                        "#,c,,::,,,,,,###,,,#",
                        "#,c,,,,,,,,,,,w#,s,#",
                        "#,,,,,,,,,,,,,,,,,,#",
                        "####################"}},
            {"hall", {"##############",
                      "#.........a.c#",
                      "#..#..#......#",
                      "#.........####",
                      "#.........#..#",
                      "::.......bD.G#",
                      "::........#..#",
                      "#.........####",
                      "#............#",
                      "#..#..#....p.#",
                      "#............#",
                      "##############"}}};
}

std::vector<Sketch> platformerRooms()
{
    return {{"ledges", {"#                   ",
                        "#                   ",
                        "#              k    ",
                        "#                   ",
                        "#             ###H  ",
                        "#        cc      H  ",
                        "#                H  ",
                        "#       ----     H  ",
                        "#                H  ",
                        "#  @  /#\\    e   H  ",
                        "####################",
                        "####################"}},
            {"gap", {"              ####",
                     "              ####",
                     "              ####",
                     "              ####",
                     "              ####",
                     "      cc      ####",
                     "              D  #",
                     "              D G#",
                     "             /####",
                     "          e /#####",
                     "#####    #########",
                     "#####    #########"}}};
}
// clang-format on

std::string terrainOf(char mark, const Sketch& sketch)
{
    const std::map<char, std::string> types{{'#', "stone_wall"},  {',', "grass"},      {':', "path"},  {'~', "water"},
                                            {'.', "floor"},       {' ', ""},           {'-', "ledge"}, {'H', "ladder"},
                                            {'/', "slope_right"}, {'\\', "slope_left"}};
    // An object stands on the ground that its room has in its corner.
    return types.at(types.contains(mark) ? mark : mark == '@' && sketch.rows[1][1] == ',' ? ':' : sketch.rows[1][1]);
}

std::optional<Object> objectOf(char mark, const Box& cell)
{
    // A class, and what its first field names.
    const std::map<char, std::pair<const char*, const char*>> objects{
        {'k', {"key", "brass"}},      {'D', {"door", "brass"}},    {'G', {"goal", ""}},
        {'c', {"pickup", "coin"}},    {'p', {"pickup", "potion"}}, {'w', {"pickup", "iron_sword"}},
        {'v', {"spawn", "villager"}}, {'s', {"spawn", "slime"}},   {'b', {"spawn", "boar"}},
        {'a', {"spawn", "archer"}},   {'e', {"spawn", "beetle"}},  {'x', {"spawn", "crate"}}};
    if (!objects.contains(mark))
        return std::nullopt;
    const auto [className, subject] = objects.at(mark);
    const ObjectClass& kind = builtInClasses().at(className);
    Object object{.className = className,
                  .shape = kind.size == Size{} ? Shape::Point : Shape::Rectangle,
                  .position = kind.size == Size{} ? cell.centre() : cell.origin(),
                  .size = kind.size};
    if (!kind.fields.empty())
        object.properties.push_back({kind.fields[0].name, kind.fields[0].type, subject});
    return object;
}

Result<Project> addSketch(Project project, const Sketch& sketch, IdSource& ids)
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
        RW_TRY(project, paintTerrain(project, sketch.name, cells, terrainOf(mark, sketch)));
        for (const Point cell : cells) {
            if (std::optional<Object> object = objectOf(mark, toBox(Rect::at(cell * tileSize, tileSize)))) {
                object->id = ids.next();
                RW_TRY(project, addObject(project, sketch.name, *object, ids));
            }
        }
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
    if (kind == Template::TopDown) {
        const Json greeting = Json::array()
                                  .push("SET_DIALOG")
                                  .push("The star is locked away in the hall. I dropped its key beyond the pond.");
        RW_TRY(project,
               addRecord(project, "Events",
                         Json::object().add("id", "villager_talk").add("script", Json::array().push(greeting)), ids));
    }
    for (const Sketch& sketch : sketches) {
        RW_TRY(project, addSketch(project, sketch, ids));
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
