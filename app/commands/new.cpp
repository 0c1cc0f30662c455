#include "app/command.h"
#include "core/edit/templates.h"
#include "core/store/project_folder.h"

namespace rw::app {
namespace {

Result<> makeProject(const Arguments& arguments)
{
    const Path folder = arguments.text("DIR");
    IdSource ids = IdSource::random();
    return createProject(folder, projectFromTemplate(realPath(folder).filename().string(),
                                                     templateWords.parse(arguments.text("--template", "blank")).value(),
                                                     movementWords.parse(arguments.text("--movement")), ids));
}

} // namespace

Commands newCommands()
{
    return {
        {"new",
         "Make a project",
         "new my-game --template top-down",
         {{"DIR", "Its folder, which also gives it its name"},
          {.name = "--template", .help = "What it starts with; blank by default", .choices = choicesOf(templateWords)},
          {.name = "--movement", .help = "How the player moves", .choices = choicesOf(movementWords)}},
         makeProject}};
}

} // namespace rw::app
