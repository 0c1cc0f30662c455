#include "app/command.h"
#include "core/edit/room_edits.h"

namespace rw::app {
namespace {

Result<> makeRoom(const Arguments& arguments)
{
    return editProject(arguments, [&](const Project& project) {
        IdSource ids = IdSource::random();
        return newRoom(project, arguments.text("NAME"), arguments.pair("--size"), arguments.pair("--tile", {16, 16}),
                       ids);
    });
}

Result<> resize(const Arguments& arguments)
{
    return editProject(arguments, [&](const Project& project) {
        return resizeRoom(project, arguments.text("NAME"), arguments.pair("SIZE"));
    });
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
             "Move a room's right and bottom edges; attached rooms follow",
             "room resize cellar 30x15",
             {{"NAME", "The room"}, {"SIZE", "In tiles", Form::Size}},
             resize}};
}

} // namespace rw::app
