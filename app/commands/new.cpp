#include "app/command.h"
#include "core/samples/templates.h"
#include "core/store/save_journal.h"

namespace rw::app {
namespace {

Result<> makeProject(const Arguments& arguments)
{
    RW_CHECK(createFromTemplate(arguments.text("DIR"),
                                templateWords.parse(arguments.text("--template", "blank")).value(),
                                movementWords.parse(arguments.text("--movement"))));
    printWarnings(warningsOfSave(arguments.text("DIR")));
    return {};
}

} // namespace

Commands newCommands()
{
    return {{"new",
             "Make a project",
             "new my-game --template top-down",
             {{"DIR", "Its folder, which also gives it its name"},
              {.name = "--template",
               .help = "Blank, the default, or a copy of a sample game",
               .choices = choicesOf(templateWords)},
              {.name = "--movement", .help = "How the player moves", .choices = choicesOf(movementWords)}},
             makeProject}};
}

} // namespace rw::app
