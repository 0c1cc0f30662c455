#include "app/command.h"
#include "core/check/checks.h"
#include "core/edit/lookup.h"
#include "core/edit/world_edits.h"
#include "core/layout/site_json.h"
#include "core/layout/world_layout.h"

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

Result<Project> join(const Project& project, const Arguments& arguments)
{
    return joinSites(project, arguments.text("WORLD"), arguments.text("B"),
                     {arguments.text("B_ANCHOR"), arguments.text("A"), arguments.text("A_ANCHOR")});
}

Result<Project> detachOne(const Project& project, const Arguments& arguments)
{
    return detachSite(project, arguments.text("WORLD"), arguments.text("ID"));
}

RoomKey endOf(const Arguments& arguments, const std::string& letter)
{
    return {arguments.text(letter), arguments.text(letter + "_ROOM")};
}

Result<Project> linkGateways(const Project& project, const Arguments& arguments)
{
    return linkSites(project, arguments.text("WORLD"),
                     {endOf(arguments, "A"), endOf(arguments, "B"), !arguments.has("--one-way")});
}

Result<Project> unlinkGateways(const Project& project, const Arguments& arguments)
{
    return unlinkSites(project, arguments.text("WORLD"), endOf(arguments, "A"), endOf(arguments, "B"));
}

Result<> showWorld(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const World* world, lookUpWorld(project, arguments.text("WORLD")));
    Problems problems;
    checkWorldReferences(project, problems);
    checkCycles(project, problems);
    checkPositions(project, problems);
    std::erase_if(problems,
                  [&](const Problem& each) { return each.subject != Subject{Subject::Kind::World, world->name}; });
    printWarnings(errorsAsWarnings(problems));
    if (arguments.has("--json")) {
        fmt::print("{}", toFileText(layoutAsJson(project, *world)));
        return {};
    }
    for (const auto& [id, origin] : siteOrigins(project, *world)) {
        const SiteInstance& placed = *world->sites.find(id);
        fmt::print("{}: site {} at {},{}{}\n", id, placed.site, origin.x, origin.y,
                   placed.join ? ", joined to " + placed.join->parent : "");
    }
    for (const auto& [key, link] : world->links)
        fmt::print("{}/{} {} {}/{}\n", link.from.siteInstance, link.from.instance, link.twoWay ? "<->" : "->",
                   link.to.siteInstance, link.to.instance);
    return {};
}

} // namespace

Commands worldCommands()
{
    const Parameter world{"WORLD", "The world"};
    const Parameter id{"ID", "A site's id in it"};
    const Parameter a{"A", "A site's id in the world"};
    const Parameter b{"B", "Another's"};
    const Parameter roomOfA{"A_ROOM", "A room's id in A"};
    const Parameter roomOfB{"B_ROOM", "A room's id in B"};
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
        {"world join",
         "Put site B so that its anchor meets A's, and follows it",
         "world join overworld castle east-door forest west-path",
         {world, a, {"A_ANCHOR", "An anchor of A"}, b, {"B_ANCHOR", "An anchor of B"}},
         join},
        {"world detach", "Free a joined site where it stands", "world detach overworld forest", {world, id}, detachOne},
        {"world link",
         "Link rooms of two sites, which become gateways",
         "world link overworld castle hall forest glade",
         {world, a, roomOfA, b, roomOfB, {"--one-way", "Only from A to B", Form::Flag}},
         linkGateways},
        {"world unlink",
         "Close the way between two sites' rooms",
         "world unlink overworld castle hall forest glade",
         {world, a, roomOfA, b, roomOfB},
         unlinkGateways},
        {"world remove", "Take a site out of a world", "world remove overworld castle", {world, id}, removeSite},
        {"world show",
         "Print where a world's sites are, in pixels",
         "world show overworld --json",
         {world, {"--json", "As one JSON value", Form::Flag}},
         showWorld},
    };
}

} // namespace rw::app
