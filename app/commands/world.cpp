#include "app/command.h"
#include "core/edit/lookup.h"
#include "core/edit/world_edits.h"
#include "core/layout/site_json.h"

namespace rw::app {
namespace {

Result<Project> makeWorld(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return newWorld(project, arguments.text("NAME"), ids);
}

Result<Project> addSite(const Project& project, const Arguments& arguments)
{
    const std::string site = arguments.text("SITE");
    return addSiteInstance(project, arguments.text("WORLD"), arguments.text("--as", site), site,
                           arguments.pair("--at"));
}

Result<Project> moveSite(const Project& project, const Arguments& arguments)
{
    return moveSiteInstance(project, arguments.text("WORLD"), arguments.text("ID"), arguments.pair("--at"));
}

Result<Project> removeSite(const Project& project, const Arguments& arguments)
{
    return removeSiteInstance(project, arguments.text("WORLD"), arguments.text("ID"));
}

Result<> showWorld(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const World* world, lookUpWorld(project, arguments.text("WORLD")));
    if (arguments.has("--json")) {
        fmt::print("{}", toFileText(layoutAsJson(*world)));
        return {};
    }
    for (const auto& [id, placed] : world->sites)
        fmt::print("{}: site {} at {},{}\n", id, placed.site, placed.position.x, placed.position.y);
    return {};
}

} // namespace

Commands worldCommands()
{
    const Parameter world{"WORLD", "The world"};
    const Parameter id{"ID", "A site's id in it"};
    return {
        {"world", "Compose sites into worlds", "world add overworld castle"},
        {"world new", "Make an empty world", "world new overworld", {{"NAME", "Its name"}}, makeWorld},
        {"world add",
         "Place a site in a world",
         "world add overworld castle --as north-castle --at=0,-2000",
         {world,
          {"SITE", "The site"},
          {"--as", "Its id in the world; the site's name by default", Form::Text, "ID"},
          {"--at", "Where the site's 0,0 goes, in pixels; 0,0 by default", Form::Point}},
         addSite},
        {"world move",
         "Move a placed site",
         "world move overworld castle --at=640,0",
         {world,
          id,
          {.name = "--at", .help = "Where the site's 0,0 goes, in pixels", .form = Form::Point, .required = true}},
         moveSite},
        {"world remove", "Take a site out of a world", "world remove overworld castle", {world, id}, removeSite},
        {"world show",
         "Print where a world's sites are, in pixels",
         "world show overworld --json",
         {world, {"--json", "As one JSON value", Form::Flag}},
         showWorld},
    };
}

} // namespace rw::app
