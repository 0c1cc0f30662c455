#include "app/command.h"
#include "core/edit/anchor_edits.h"

namespace rw::app {
namespace {

Result<Project> addAnchor(const Project& project, const Arguments& arguments)
{
    IdSource ids = IdSource::random();
    return addAnchorObject(project, arguments.text("ROOM"), arguments.text("NAME"), arguments.pair("--at"), ids);
}

Result<Project> promote(const Project& project, const Arguments& arguments)
{
    const std::string object = arguments.text("ANCHOR");
    return promoteAnchor(project, arguments.text("SITE"), arguments.text("ID"), object, arguments.text("--as", object));
}

Result<Project> demote(const Project& project, const Arguments& arguments)
{
    return demoteAnchor(project, arguments.text("SITE"), arguments.text("NAME"));
}

Result<Project> markGateway(const Project& project, const Arguments& arguments)
{
    return setGateway(project, arguments.text("SITE"), arguments.text("ID"), !arguments.has("--off"));
}

} // namespace

Commands anchorCommands()
{
    const Parameter site{"SITE", "The site"};
    return {
        {"room anchor",
         "Add an anchor object to a room",
         "room anchor hall east-door --at=320,96",
         {{"ROOM", "The room"},
          {"NAME", "The anchor's name"},
          {.name = "--at", .help = "In the room's pixels", .form = Form::Point, .required = true}},
         addAnchor},
        {"site anchor",
         "Promote a room's anchor, so that the site can be joined by it",
         "site anchor castle hall east-door",
         {site,
          {"ID", "A room's id in it"},
          {"ANCHOR", "The name of an anchor object of that room"},
          {"--as", "The site anchor's name; the object's by default", Form::Text, "NAME"}},
         promote},
        {"site unanchor",
         "Take an anchor from a site; the room keeps its object",
         "site unanchor castle east-door",
         {site, {"NAME", "The site anchor"}},
         demote},
        {"site gateway",
         "Let a room carry links to other sites",
         "site gateway castle hall",
         {site, {"ID", "A room's id in it"}, {"--off", "No longer; such links are dropped", Form::Flag}},
         markGateway},
    };
}

} // namespace rw::app
