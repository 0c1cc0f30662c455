#include "core/edit/registry_edits.h"

#include "core/edit/lookup.h"

namespace rw {

Result<Project> setCell(const Project& project, const std::string& registry, std::size_t row, std::size_t column,
                        const Json& value)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    RW_TRY(Table table, old->table.withCell(row, column, value));
    return withTable(project, registry, std::move(table));
}

Result<Project> withTable(const Project& project, const std::string& registry, Table table)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    Project changed = project;
    const std::size_t count = table.rows.size();
    changed.registries = project.registries.with(registry, Registry{old->file, std::move(table)});
    const std::optional<std::size_t> column =
        project.manifest ? project.manifest->findColumn("record_count") : std::nullopt;
    for (std::size_t row = 0; column && count != old->table.rows.size() && row < project.manifest->rows.size(); ++row) {
        if (project.manifest->record(row)["entity_name"].text() == registry) {
            RW_TRY(changed.manifest, project.manifest->withCell(row, *column, count));
        }
    }
    return changed;
}

} // namespace rw
