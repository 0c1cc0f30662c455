#include "core/edit/portal_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/registry_edits.h"
#include "core/model/names.h"
#include "core/registry/game_tables.h"

namespace rw {

Result<Project> addPortal(const Project& project, Portal portal, IdSource& ids)
{
    RW_TRY(const Registry* registry, lookUp(project.registries, portalTable, "the project", "registry"));
    const std::vector<Portal> others = project.portals();
    portal.id = unusedName(fmt::format("{}-to-{}", portal.room, portal.targetRoom),
                           [&](const std::string& id) { return std::ranges::count(others, id, &Portal::id) > 0; });
    RW_TRY(Table table, registry->table.withEmptyRow(ids));
    RW_TRY(table, withPortal(table, others.size(), portal));
    if (const Portal stored = readPortals(table).back();
        stored.room != portal.room || stored.targetRoom != portal.targetRoom)
        return fail("the Portal registry needs the columns 'sourceLevelId' and 'targetLevelId'");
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
    return changed;
}

} // namespace rw
