#include "core/check/checks.h"
#include "core/edit/references.h"

#include <set>

namespace rw {
namespace {

std::set<std::string> targetsOf(const Project& project, const Reference& reference)
{
    std::set<std::string> keys{"null", "\"\"", toText(solidTerrain)};
    for (std::size_t row = 0; row < project.registry(reference.target)->table.rows.size(); ++row)
        keys.insert(toText(reference.keyOf(project, row)));
    return keys;
}

} // namespace

std::vector<DanglingCell> danglingCells(const Project& project)
{
    std::vector<DanglingCell> dangling;
    for (const Reference& reference : allReferences(project)) {
        const std::set<std::string> keys = targetsOf(project, reference);
        const Table& table = project.registry(reference.table)->table;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (const std::string key = toText(table.cell(row, reference.column)); !keys.contains(key))
                dangling.push_back({reference.table, row, reference.column,
                                    fmt::format("{} is not a row of {}", key, reference.target)});
        }
    }
    return dangling;
}

void checkRowReferences(const Project& project, Problems& problems)
{
    for (const DanglingCell& cell : danglingCells(project))
        problems.push_back({.message = fmt::format("In row {} of {}, {}", cell.row, cell.table, cell.cause),
                            .table = cell.table,
                            .row = cell.row,
                            .column = cell.column});
}

std::set<std::string> keysOf(const Project& project, const std::string& table)
{
    return targetsOf(project, {.target = table, .targetColumn = keyColumnOf(project, table)});
}

} // namespace rw
