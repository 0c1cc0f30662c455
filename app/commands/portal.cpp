#include "app/command.h"
#include "core/edit/lookup.h"
#include "core/edit/portal_edits.h"

namespace rw::app {
namespace {

Result<Project> addFromArguments(const Project& project, const Arguments& arguments)
{
    const Portal portal{.id = arguments.text("--as"),
                        .room = arguments.text("FROM"),
                        .cell = arguments.pair("FROM_CELL"),
                        .targetRoom = arguments.text("TO"),
                        .targetCell = arguments.pair("TO_CELL"),
                        .target = {arguments.text("--world"), arguments.text("--site"), arguments.text("--instance")}};
    RW_CHECK(checkPortalEnds(project, portal));
    if (portal.target != Place{}) {
        const Site* site = project.siteOf(portal.target);
        if (!site)
            return fail("there is no site '{}' there; with --world, --site is a site's id in it", portal.target.site);
        RW_TRY(const Instance* instance, lookUpInstance(*site, portal.target.instance));
        if (instance->room != portal.targetRoom)
            return fail("'{}' is an instance of '{}', not of '{}'", portal.target.instance, instance->room,
                        portal.targetRoom);
    }
    IdSource ids = IdSource::random();
    return addPortal(project, portal, ids, arguments.index);
}

Result<Project> remove(const Project& project, const Arguments& arguments)
{
    const std::vector<Portal> portals = project.portals();
    const auto found = std::ranges::find(portals, arguments.text("ID"), &Portal::id);
    if (found == portals.end())
        return fail("the Portal registry has no portal '{}'", arguments.text("ID"));
    return removePortal(project, found - portals.begin());
}

} // namespace

Commands portalCommands()
{
    return {{"portal", "Add and remove jumps between rooms", "portal add hall 3,4 cellar 1,1"},
            {"portal add",
             "Make a jump from a cell of one room to a cell of another",
             "portal add hall 3,4 cellar 1,1 --site keep --instance cellar-2",
             {{"FROM", "A room"},
              {"FROM_CELL", "A cell of it", Form::Point},
              {"TO", "The room that it leads to"},
              {"TO_CELL", "A cell of that", Form::Point},
              {"--as", "Its id; made from the rooms' names by default", Form::Text, "ID"},
              {"--world", "If TO is placed more than once: the world,", Form::Text, "NAME"},
              {"--site", "the site's id in it, or its name if no world is given,", Form::Text, "ID"},
              {"--instance", "and the room's id in that site", Form::Text, "ID"}},
             addFromArguments},
            {"portal remove", "Delete a portal", "portal remove hall-to-cellar", {{"ID", "Its id"}}, remove}};
}

} // namespace rw::app
