#include "app/command.h"
#include "core/check/checks.h"
#include "core/edit/arrange_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"
#include "core/layout/site_json.h"
#include "core/layout/site_layout.h"

namespace rw::app {
namespace {

Result<Project> makeSite(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return newSite(project, arguments.text("NAME"), ids);
}

Result<Project> addRoom(const Project& project, const Arguments& arguments)
{
    const std::string room = arguments.text("ROOM");
    return addInstance(project, arguments.text("SITE"), arguments.text("--as", room), room, arguments.pair("--at"),
                       arguments.integer("--depth", 0));
}

Result<Project> moveRoom(const Project& project, const Arguments& arguments)
{
    const std::string site = arguments.text("SITE");
    const std::string id = arguments.text("ID");
    RW_TRY(Project moved, arguments.has("--at") ? moveInstance(project, site, id, arguments.pair("--at")) : project);
    if (arguments.has("--depth")) {
        RW_TRY(moved, setDepth(moved, site, id, arguments.integer("--depth", 0)));
    }
    return arguments.has("--as") ? renameInstance(moved, site, id, arguments.text("--as")) : moved;
}

std::string checkMove(const Arguments& arguments)
{
    return arguments.has("--at") || arguments.has("--depth") || arguments.has("--as") ? ""
                                                                                      : "give --at, --depth or --as";
}

Result<Project> removeRooms(const Project& project, const Arguments& arguments)
{
    return removeInstances(project, arguments.text("SITE"), arguments.texts("ID"));
}

Result<Project> insertRoom(const Project& project, const Arguments& arguments)
{
    const std::string room = arguments.text("ROOM");
    return insertBetween(project, arguments.text("SITE"), arguments.text("A"), arguments.text("B"), room,
                         arguments.text("--as", room));
}

Result<Project> makeRoomUnique(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return makeUnique(project, arguments.text("SITE"), arguments.text("ID"), arguments.text("NAME"), ids);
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

Result<Project> attachRooms(const Project& project, const Arguments& arguments)
{
    const Attachment attachment{
        .parent = arguments.text("A"),
        .side = sideOf(arguments),
        .align = alignWords(sideOf(arguments)).parse(arguments.text("--align")).value_or(Align::Start),
        .offset = arguments.integer("--offset", 0)};
    return attach(project, arguments.text("SITE"), arguments.text("B"), attachment,
                  linkingWords.parse(arguments.text("--link")).value_or(Linking::TwoWay), arguments.index);
}

Result<Project> detachRoom(const Project& project, const Arguments& arguments)
{
    return detach(project, arguments.text("SITE"), arguments.text("ID"));
}

Result<Project> linkRooms(const Project& project, const Arguments& arguments)
{
    return link(project, arguments.text("SITE"),
                {arguments.text("A"), arguments.text("B"), !arguments.has("--one-way")});
}

Result<Project> unlinkRooms(const Project& project, const Arguments& arguments)
{
    return unlink(project, arguments.text("SITE"), arguments.text("A"), arguments.text("B"));
}

Result<Project> infer(const Project& project, const Arguments& arguments)
{
    return inferConnections(project, arguments.text("SITE"));
}

Result<> showSite(const Arguments& arguments)
{
    RW_TRY(const Project project, loadProject(arguments));
    RW_TRY(const Site* site, lookUpSite(project, arguments.text("SITE")));
    Problems problems;
    checkLayoutReferences(project, problems);
    checkCycles(project, problems);
    checkPositions(project, problems);
    checkLooseAttachments(project, problems);
    std::erase_if(problems,
                  [&](const Problem& each) { return each.subject != Subject{Subject::Kind::Site, site->name}; });
    for (const Problem& problem : problems)
        printWarnings({{problem.message}});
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
    const Parameter id{"ID", "A room's id in it"};
    const Parameter a{"A", "A room's id"};
    const Parameter b{"B", "Another's"};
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
         {site, a, b, {"--one-way", "Only from A to B", Form::Flag}},
         linkRooms},
        {"site detach", "Free a room where it stands", "site detach castle cellar", {site, id}, detachRoom},
        {"site unlink", "Close the way between two rooms", "site unlink castle hall cellar", {site, a, b}, unlinkRooms},
        {"site move",
         "Change a placed room's position, depth or id",
         "site move castle cellar --at=0,-96",
         {site,
          id,
          {"--at", "Its top left in pixels; this detaches it", Form::Point},
          {"--depth", "Its depth", Form::Integer},
          {"--as", "Its new id", Form::Text, "ID"}},
         moveRoom,
         checkMove},
        {"site remove",
         "Take rooms out of a site; those attached to them stay put",
         "site remove castle cellar",
         {site, {"ID", "Their ids", Form::Texts}},
         removeRooms},
        {"site insert",
         "Put a room between two attached ones, pushing one away",
         "site insert castle hall cellar stairs",
         {site, a, b, {"ROOM", "The room to insert"}, {"--as", "Its id; the room's name by default", Form::Text, "ID"}},
         insertRoom},
        {"site unique",
         "Give a placed room a copy of its own to edit",
         "site unique castle east-cellar wine-cellar",
         {site, id, {"NAME", "The copy's name"}},
         makeRoomUnique},
        {"site infer", "Attach and link the rooms that touch, moving nothing", "site infer castle", {site}, infer},
        {"site show",
         "Print where a site's rooms are, in pixels, and its links",
         "site show castle --json",
         {site, {"--json", "As one JSON value", Form::Flag}},
         showSite},
    };
}

} // namespace rw::app
