#include "core/edit/portal_edits.h"

#include "core/edit/registry_edits.h"
#include "core/registry/cell_text.h"
#include "core/registry/game_tables.h"

namespace rw {
namespace {

/// The columns of a portal's room, x and y.
using End = std::array<std::size_t, 3>;

std::vector<End> endsOf(const Table& table)
{
    // Games spell these in two ways.
    constexpr std::string_view spellings[][3] = {{"sourceLevelId", "x", "y"},
                                                 {"targetLevelId", "targetX", "targetY"},
                                                 {"source_level_id", "source_x", "source_y"},
                                                 {"target_level_id", "target_x", "target_y"}};
    std::vector<End> ends;
    for (const auto& [room, x, y] : spellings) {
        if (table.findColumn(room) && table.findColumn(x) && table.findColumn(y))
            ends.push_back({*table.findColumn(room), *table.findColumn(x), *table.findColumn(y)});
    }
    return ends;
}

} // namespace

std::vector<std::string> portalsAt(const Project& project, const std::string& room)
{
    std::vector<std::string> keys;
    const Registry* portals = project.registry(portalTable);
    for (std::size_t row = 0; portals && row < portals->table.rows.size(); ++row) {
        const std::vector<Json> cells = portals->table.cells(row);
        if (std::ranges::any_of(endsOf(portals->table), [&](const End& end) { return cells[end[0]].text() == room; }))
            keys.push_back(cellText(cells.front()));
    }
    return keys;
}

Result<Project> retargetPortals(const Project& project, const std::string& room, const std::string& newName,
                                Point shift)
{
    Project changed = project;
    const Registry* portals = project.registry(portalTable);
    for (std::size_t row = 0; portals && row < portals->table.rows.size(); ++row) {
        const std::vector<Json> cells = portals->table.cells(row);
        for (const End& end : endsOf(portals->table)) {
            if (cells[end[0]].text() != room)
                continue;
            if (newName != room) {
                RW_TRY(changed, setCell(changed, portalTable, row, end[0], newName));
            }
            for (const int axis : {0, 1}) {
                if (const std::optional<double> cell = cells[end[1 + axis]].number(); cell && shift[axis] != 0) {
                    RW_TRY(changed, setCell(changed, portalTable, row, end[1 + axis], *cell + shift[axis]));
                }
            }
        }
    }
    return changed;
}

} // namespace rw
