#include "core/registry/portals.h"

namespace rw {
namespace {

/// Calls `visit(column, part)` for each part of a portal that the table has a column for, in either of the two ways
/// that games spell it.
template <class Visit>
void forEachPart(const Table& table, Portal& portal, Visit visit)
{
    const auto part = [&](std::string_view name, std::string_view otherName, auto& value) {
        if (const std::optional<std::size_t> column =
                table.findColumn(name) ? table.findColumn(name) : table.findColumn(otherName))
            visit(*column, value);
    };
    part("id", "portal_id", portal.id);
    part("sourceLevelId", "source_level_id", portal.room);
    part("x", "source_x", portal.cell.x);
    part("y", "source_y", portal.cell.y);
    part("targetLevelId", "target_level_id", portal.targetRoom);
    part("targetX", "target_x", portal.targetCell.x);
    part("targetY", "target_y", portal.targetCell.y);
    part("targetWorld", "target_world", portal.target.world);
    part("targetSite", "target_site", portal.target.site);
    part("targetInstance", "target_instance", portal.target.instance);
}

void take(const Json& cell, std::string& text)
{
    text = cell.text();
}

void take(const Json& cell, int& number)
{
    number = static_cast<int>(std::clamp(cell.number().value_or(0), -1e6, 1e6));
}

} // namespace

std::vector<Portal> readPortals(const Table& table)
{
    std::vector<Portal> portals(table.rows.size());
    for (std::size_t row = 0; row < portals.size(); ++row) {
        const std::vector<Json> cells = table.cells(row);
        forEachPart(table, portals[row], [&](std::size_t column, auto& part) { take(cells[column], part); });
    }
    return portals;
}

Result<Table> withPortal(const Table& table, std::size_t row, const Portal& portal)
{
    const std::vector<Json> cells = table.cells(row);
    Result<Table> changed = table;
    Portal parts = portal;
    forEachPart(table, parts, [&](std::size_t column, const auto& part) {
        auto old = part;
        take(cells[column], old);
        const Json value = Json(part) == Json("") ? Json() : Json(part);
        if (changed && (old != part || cells[column].isNull()))
            changed = changed->withCell(row, column, value);
    });
    return changed;
}

} // namespace rw
