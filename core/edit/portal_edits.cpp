#include "core/edit/portal_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"
#include "core/registry/row_edits.h"

namespace rw {
namespace {

Result<> checkNewId(const std::vector<Portal>& portals, const std::string& id)
{
    if (id.empty())
        return fail("a portal's id cannot be empty");
    if (std::ranges::count(portals, id, &Portal::id) > 0)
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

Result<Project> addPortal(const Project& project, Portal portal, IdSource& ids)
{
    RW_TRY(const Registry* registry, lookUp(project.registries, portalTable, "the project", "registry"));
    const std::vector<Portal> others = project.portals();
    if (portal.id.empty())
        portal.id = unusedName(fmt::format("{}-to-{}", portal.room, portal.targetRoom),
                               [&](const std::string& id) { return std::ranges::count(others, id, &Portal::id) > 0; });
    RW_CHECK(checkNewId(others, portal.id));
    RW_TRY(Table table, withPortal(withRowInserted(registry->table, others.size(), ids), others.size(), portal));
    if (const Portal stored = readPortals(table).back();
        stored.room != portal.room || stored.targetRoom != portal.targetRoom)
        return fail("the Portal registry needs the columns 'sourceLevelId' and 'targetLevelId'");
    return withTable(project, portalTable, std::move(table));
}

Result<Project> replacePortal(const Project& project, std::size_t row, const Portal& portal)
{
    const std::vector<Portal> portals = project.portals();
    if (row >= portals.size())
        return fail("the Portal registry has no row {}", row);
    RW_CHECK(portal.id == portals[row].id ? checkPortalEnds(project, portal) : checkNewId(portals, portal.id));
    RW_TRY(Table table, withPortal(project.registry(portalTable)->table, row, portal));
    return withTable(project, portalTable, std::move(table));
}

Result<Project> removePortal(const Project& project, std::size_t row)
{
    if (row >= project.portals().size())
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
        if (const Room* room = project.room(playtest.room); room && playtest.position)
            *playtest.position += start.targetCell * room->tileSize;
    });
}

} // namespace rw
