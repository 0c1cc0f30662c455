#include "app/command.h"
#include "core/check/problems.h"
#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"
#include "core/layout/site_json.h"
#include "core/layout/site_layout.h"

namespace rw::app {
namespace {

Result<> makeSite(const Arguments& arguments)
{
    return editProject(arguments, [&](const Project& project) {
        IdSource ids = IdSource::random();
        return newSite(project, arguments.text("NAME"), ids);
    });
}

Result<> addRoom(const Arguments& arguments)
{
    return editProject(arguments, [&](const Project& project) {
        const std::string room = arguments.text("ROOM");
        return addInstance(project, arguments.text("SITE"), arguments.text("--as", room), room, arguments.pair("--at"),
                           arguments.integer("--depth", 0));
    });
}

Side sideOf(const Arguments& arguments)
{
    return sideWords.parse(arguments.text("SIDE")).value();
}

std::string checkAlignment(const Arguments& arguments)
{
    const auto words = alignWords(sideOf(arguments));
    if (!arguments.has("--align") || words.parse(arguments.text("--align")))
        return {};
    return fmt::format("--align: on the {} side it must be {}", arguments.text("SIDE"), words.choices());
}

Result<> attachRooms(const Arguments& arguments)
{
    const Attachment attachment{
        .parent = arguments.text("A"),
        .side = sideOf(arguments),
        .align = alignWords(sideOf(arguments)).parse(arguments.text("--align")).value_or(Align::Start),
        .offset = arguments.integer("--offset", 0)};
    const Linking linking = linkingWords.parse(arguments.text("--link")).value_or(Linking::TwoWay);
    return editProject(arguments, [&](const Project& project) {
        return attach(project, arguments.text("SITE"), arguments.text("B"), attachment, linking);
    });
}

Result<> linkRooms(const Arguments& arguments)
{
    return editProject(arguments, [&](const Project& project) {
        return link(project, arguments.text("SITE"),
                    {arguments.text("A"), arguments.text("B"), !arguments.has("--one-way")});
    });
}

Result<> showSite(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const Site* site, lookUpSite(project, arguments.text("SITE")));
    Problems problems;
    checkLayoutReferences(project, problems);
    std::erase_if(problems,
                  [&](const Problem& each) { return each.subject != Subject{Subject::Kind::Site, site->name}; });
    printWarnings(errorsAsWarnings(problems));
    if (arguments.has("--json")) {
        fmt::print("{}", toFileText(layoutAsJson(project, *site)));
        return {};
    }
    for (const auto& [id, instance, bounds] : layOut(project, *site)) {
        const std::optional<Attachment>& attachment = instance->attachment;
        fmt::print("{}: room {}, {}x{} at {},{}, depth {}{}\n", id, instance->room, bounds.width, bounds.height,
                   bounds.x, bounds.y, instance->depth,
                   attachment ? fmt::format(", on the {} of {}", sideWords.of(attachment->side), attachment->parent)
                              : "");
    }
    for (const auto& [key, each] : site->links)
        fmt::print("{} {} {}\n", each->from, each->twoWay ? "<->" : "->", each->to);
    return {};
}

} // namespace

Commands siteCommands()
{
    const Parameter site{"SITE", "The site"};
    return {
        {"site", "Compose rooms into sites", "site attach castle hall right cellar"},
        {"site new", "Make an empty site", "site new castle", {{"NAME", "Its name"}}, makeSite},
        {"site add",
         "Place a room in a site",
         "site add castle cellar --as east-cellar --at=640,-64",
         {site,
          {"ROOM", "The room"},
          {"--as", "Its id in the site; the room's name by default", Form::Text, "ID"},
          {"--at", "Its top left in pixels; 0,0 by default", Form::Point},
          {"--depth", "Rooms at different depths may overlap; 0 by default", Form::Integer}},
         addRoom},
        {"site attach",
         "Put room B flush on a side of room A, so that it follows A",
         "site attach castle hall right cellar --align bottom --offset=-16",
         {site,
          {"A", "The id of the room that stays"},
          {.name = "SIDE", .help = "Of A", .choices = choicesOf(sideWords)},
          {"B", "The id of the room that moves"},
          {"--align",
           "top (default), center or bottom on the left and right; left (default), center or right otherwise",
           Form::Text, "WHERE"},
          {"--offset", "Moves B down or right along the shared edge", Form::Integer, "PX"},
          {.name = "--link", .help = "two-way by default; one-way is from A to B", .choices = choicesOf(linkingWords)}},
         attachRooms,
         checkAlignment},
        {"site link",
         "Let the player pass between two rooms",
         "site link castle hall cellar --one-way",
         {site, {"A", "A room's id"}, {"B", "Another's"}, {"--one-way", "Only from A to B", Form::Flag}},
         linkRooms},
        {"site show",
         "Print where a site's rooms are, in pixels, and its links",
         "site show castle --json",
         {site, {"--json", "As one JSON value", Form::Flag}},
         showSite},
    };
}

} // namespace rw::app
