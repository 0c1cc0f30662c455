#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/registry/row_edits.h"

#include <set>

namespace rw {

using OnDelete = Reference::OnDelete;

std::vector<std::string> textsOf(const std::vector<Use>& uses)
{
    std::vector<std::string> texts;
    texts.reserve(uses.size());
    for (const Use& use : uses)
        texts.push_back(use.text
                        + (use.onDelete == OnDelete::Cascade   ? ", which goes too"
                           : use.onDelete == OnDelete::SetNull ? ", which becomes null"
                                                               : ""));
    return texts;
}

Result<Project> deleteRows(const Project& project, const std::string& table, const std::vector<std::size_t>& rows)
{
    RW_CHECK(lookUp(project.registries, table, "the project", "registry"));
    RW_CHECK(checkReadable(project, rows.empty() ? 0U : InTables));
    std::map<std::string, std::set<std::size_t>> doomed{{table, {rows.begin(), rows.end()}}};
    std::vector<Use> others;
    for (std::map<std::string, std::vector<std::size_t>> next{{table, rows}}; !next.empty();) {
        const auto wave = next.extract(next.begin());
        for (Use& use : usesInTables(project, wave.key(), wave.mapped())) {
            if (use.onDelete != OnDelete::Cascade)
                others.push_back(std::move(use));
            else if (doomed[use.table].insert(use.row).second)
                next[use.table].push_back(use.row);
        }
    }
    Project changed = project;
    for (const Use& use : others) {
        if (doomed.contains(use.table) && doomed[use.table].contains(use.row))
            continue;
        if (use.onDelete == OnDelete::Restrict)
            return fail("it cannot be deleted while {} refers to it", use.text);
        if (use.onDelete == OnDelete::SetNull) {
            RW_TRY(changed, setCell(changed, use.table, use.row, use.column, {}));
        }
    }
    for (const auto& [name, gone] : doomed) {
        RW_TRY(changed,
               withTable(changed, name, withoutRows(changed.registry(name)->table, {gone.begin(), gone.end()})));
    }
    return changed;
}

std::vector<std::size_t> rowsLostIn(const Project& project, const std::string& table, const Table& replacement)
{
    const std::size_t key = keyColumnOf(project, table);
    const auto identity = [key](const Table& rows, std::size_t row) {
        return toText(rows.frame->idCell ? rows.rowId(row) : rows.cell(row, key));
    };
    std::set<std::string> kept;
    for (std::size_t row = 0; row < replacement.rows.size(); ++row)
        kept.insert(identity(replacement, row));
    std::vector<std::size_t> lost;
    for (std::size_t row = 0; row < project.registry(table)->table.rows.size(); ++row) {
        if (!kept.contains(identity(project.registry(table)->table, row)))
            lost.push_back(row);
    }
    return lost;
}

Result<Project> replaceRows(const Project& project, const std::string& table, const Table& replacement)
{
    const Result<Project> cleared = deleteRows(project, table, rowsLostIn(project, table, replacement));
    return cleared ? withTable(*cleared, table, replacement)
                   : fail("a row of {} is left out, and {}", table, cleared.error().cause);
}

} // namespace rw
