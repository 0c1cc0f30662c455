#include "app/command.h"
#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"
#include "importers/linked/linked_game.h"

namespace rw::app {
namespace {

Result<Project> makeRoom(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return newRoom(project, arguments.text("NAME"), arguments.pair("--size"), arguments.pair("--tile", {16, 16}), ids);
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
        json.add("tileWidth", room->tileSize.x).add("tileHeight", room->tileSize.y).add("grid", "orthogonal");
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
              {"--tile", "A tile's size in pixels; 16x16 by default", Form::Size}},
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
