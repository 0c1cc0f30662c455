#include "app/command.h"
#include "core/edit/grid_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

Result<Project> makeRoom(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    GridGeometry grid =
        usualGrid(orientationWords.parse(arguments.text("--grid")).value_or(Orientation::Orthogonal), Size(16));
    GridStyle& style = grid.style;
    if ((!style.isRagged() && (arguments.has("--stagger-axis") || arguments.has("--stagger-index")))
        || (!style.isHexagonal() && arguments.has("--side")))
        return fail(
            "--stagger-axis and --stagger-index are for staggered and hexagonal grids, and --side for hexagonal ones");
    style.axis = staggerAxisWords.parse(arguments.text("--stagger-axis")).value_or(style.axis);
    style.index = staggerIndexWords.parse(arguments.text("--stagger-index")).value_or(style.index);
    const bool isFlatTopped = style.isHexagonal() && style.axis == StaggerAxis::X;
    const Size tile = arguments.pair("--tile", isFlatTopped ? Size(grid.tile.y, grid.tile.x) : grid.tile);
    style.sideLength = style.isHexagonal() ? arguments.integer("--side", tile[static_cast<int>(style.axis)] / 2) : 0;
    RW_TRY(const Project made, newRoom(project, arguments.text("NAME"), arguments.pair("--size"), tile, ids));
    return style.isOrthogonal() ? made : setGrid(made, arguments.text("NAME"), style, tile);
}

Result<> listRooms(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    Json list = Json::array(Json::Layout::Block);
    for (const auto& [name, room] : project.rooms) {
        const std::string source = sourceOf(project, *room).string();
        Json layers = Json::array();
        for (const Shared<Layer>& layer : room->layers)
            layers.push(Json().add("name", layer->name).add("kind", layer->kind()));
        Json json = Json().add("name", name).add("columns", room->size.x).add("rows", room->size.y);
        json.add("tileWidth", room->tileSize.x)
            .add("tileHeight", room->tileSize.y)
            .add("grid", orientationWords.of(room->grid.orientation));
        list.push(json.add("layers", std::move(layers)).add("source", source.empty() ? Json() : Json(source)));
        if (!arguments.has("--json"))
            fmt::print("{}\t{}x{}\t{}\n", name, room->size.x, room->size.y, source);
    }
    if (arguments.has("--json"))
        fmt::print("{}", toFileText(list));
    return {};
}

Result<Project> setRoomProperties(const Project& project, const Arguments& arguments)
{
    RW_TRY(const Room* old, lookUpRoom(project, arguments.text("ROOM")));
    Room room = *old;
    RW_TRY(room.properties, withAssignments(room.properties, arguments, project.settings->classNamed(room.className)));
    return project.with(std::move(room));
}

Result<Project> resize(const Project& project, const Arguments& arguments)
{
    const std::string name = arguments.text("NAME");
    const Size size = arguments.pair("SIZE");
    if (!arguments.has("--from"))
        return resizeRoom(project, name, size);
    RW_TRY(const Room* room, lookUpRoom(project, name));
    RW_CHECK(checkRoomSize(size, room->tileSize));
    const std::string edges = arguments.text("--from");
    const Point moves(edges.ends_with("left") ? 1 : 0, edges.starts_with("top") ? 1 : 0);
    return moveRoomEdges(project, name, Rect::at((room->size - size) * moves, size));
}

} // namespace

Commands roomCommands()
{
    return {{"room", "Make and change rooms", "room new cellar --size 20x15"},
            {"room new",
             "Make an empty room",
             "room new cellar --size 20x15 --tile 32x32",
             {{"NAME", "Its name"},
              {.name = "--size", .help = "In tiles", .form = Form::Size, .required = true},
              {"--tile", "A tile's size in pixels; by default 16x16, 32x16 for diamonds and 28x32 for hexagons",
               Form::Size},
              {.name = "--grid",
               .help = "The shape of its cells",
               .choices = {"orthogonal", "isometric", "staggered", "hexagonal"}},
              {.name = "--stagger-axis",
               .help = "Whether every other column (x) or row (y) is shifted",
               .choices = {"x", "y"}},
              {.name = "--stagger-index", .help = "Which of those are", .choices = {"odd", "even"}},
              {"--side", "Of a hexagon, in pixels; half its length by default", Form::Integer}},
             makeRoom},
            {"room list",
             "List the rooms, with the game's file of each that is linked",
             "room list --json",
             {{"--json", "As one JSON value, with their layers", Form::Flag}},
             listRooms},
            {"room set",
             "Set a room's properties",
             "room set cellar --set music=drips --set dark=true",
             {{"ROOM", "The room"},
              {assignments.name, assignments.help, assignments.form, assignments.valueName, {}, true}},
             setRoomProperties,
             checkAssignments},
            {"room resize",
             "Change a room's size; attached rooms follow",
             "room resize cellar 30x15",
             {{"NAME", "The room"},
              {"SIZE", "In tiles", Form::Size},
              {.name = "--from",
               .help = "The corner that moves, while the contents stay in place",
               .choices = {"top-left", "top-right", "bottom-left", "bottom-right"}}},
             resize}};
}

} // namespace rw::app
