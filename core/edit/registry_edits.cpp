#include "core/edit/registry_edits.h"

#include "core/edit/lookup.h"

namespace rw {

Result<Project> setCell(const Project& project, const std::string& registry, std::size_t row, std::size_t column,
                        const Json& value)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    RW_TRY(Table table, old->table.withCell(row, column, value));
    Project changed = project;
    changed.registries = project.registries.with(registry, Registry{old->file, std::move(table)});
    return changed;
}

} // namespace rw
