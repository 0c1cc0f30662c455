#include "app/command.h"
#include "core/edit/lookup.h"
#include "core/edit/room_edits.h"
#include "core/edit/room_resize.h"

namespace rw::app {
namespace {

Result<Project> makeRoom(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return newRoom(project, arguments.text("NAME"), arguments.pair("--size"), arguments.pair("--tile", {16, 16}), ids);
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
