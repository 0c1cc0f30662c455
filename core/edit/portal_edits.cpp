#include "core/edit/portal_edits.h"

#include "core/edit/edit_index.h"
#include "core/edit/lookup.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/registry/game_tables.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

Result<> checkNewPortalId(const std::string& id, bool isTaken)
{
    if (id.empty())
        return fail("a portal's id cannot be empty");
    if (isTaken)
        return fail("there is already a portal '{}'", id);
    return {};
}

} // namespace

Result<> checkPortalEnds(const Project& project, const Portal& portal)
{
    for (const auto& [name, cell] :
         {std::tie(portal.room, portal.cell), std::tie(portal.targetRoom, portal.targetCell)}) {
        RW_TRY(const Room* room, lookUpRoom(project, name));
        if (!room->cells().contains(cell))
            return fail("{},{} is outside '{}', which is {}x{}", cell.x, cell.y, name, room->size.x, room->size.y);
    }
    return {};
}

Result<Project> addPortal(const Project& project, Portal portal, IdSource& ids, EditIndex* index)
{
    EditIndex once;
    EditIndex& known = index ? *index : once;
    RW_TRY(const Registry* registry, lookUp(project.registries, portalTable, "the project", "registry"));
    if (portal.id.empty())
        portal.id = known.unusedPortalId(registry->table, fmt::format("{}-to-{}", portal.room, portal.targetRoom));
    RW_CHECK(checkNewPortalId(portal.id, known.hasPortal(registry->table, portal.id)));

    const std::size_t row = registry->table.rows.size();
    RW_TRY(Table table, withPortal(withRowInserted(registry->table, row, ids), row, portal));
    const Portal stored = readPortals(withRows(table, {table.rows[row]})).back();
    known.notePortal(table, stored.id);
    if (stored.room != portal.room || stored.targetRoom != portal.targetRoom)
        return fail("the Portal registry needs the columns 'sourceLevelId' and 'targetLevelId'");
    return withTable(project, portalTable, std::move(table));
}

Result<Project> replacePortal(const Project& project, std::size_t row, const Portal& portal)
{
    const std::vector<Portal> portals = project.portals();
    if (row >= portals.size())
        return fail("the Portal registry has no row {}", row);
    RW_CHECK(portal.id == portals[row].id
                 ? checkPortalEnds(project, portal)
                 : checkNewPortalId(portal.id, std::ranges::count(portals, portal.id, &Portal::id) > 0));
    RW_TRY(Table table, withPortal(project.registry(portalTable)->table, row, portal));
    return withTable(project, portalTable, std::move(table));
}

Result<Project> removePortal(const Project& project, std::size_t row)
{
    if (!project.registry(portalTable) || row >= project.registry(portalTable)->table.rows.size())
        return fail("the Portal registry has no row {}", row);
    const Table& table = project.registry(portalTable)->table;
    return withTable(project, portalTable, {table.frame, table.rows.erased(row)});
}

Result<Project> changePortals(const Project& project, const std::function<void(Portal&)>& change)
{
    Project changed = project;
    const std::vector<Portal> portals = project.portals();
    for (std::size_t row = 0; row < portals.size(); ++row) {
        Portal portal = portals[row];
        change(portal);
        if (portal == portals[row])
            continue;
        RW_TRY(Table table, withPortal(changed.registry(portalTable)->table, row, portal));
        RW_TRY(changed, withTable(changed, portalTable, std::move(table)));
    }
    return withEach(changed, &Project::playtests, [&](Playtest& playtest) {
        Portal start{.targetRoom = playtest.room, .target = playtest.place};
        change(start);
        playtest.room = start.targetRoom;
        playtest.place = start.target;
    });
}

} // namespace rw
