#include "core/edit/game_references.h"

#include "core/model/names.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"
#include "core/registry/normalizing.h"

#include <filesystem>

namespace rw::mfdb {
namespace {

std::string tableKeyedBy(const Project& project, std::string_view key)
{
    for (const auto& [name, registry] : project.registries) {
        if (!registry->table.columns().empty() && registry->table.columns()[0].name == key)
            return name;
    }
    return {};
}

} // namespace

std::string levelTableOf(const Project& project)
{
    return tableKeyedBy(project, "level_id");
}

std::optional<Reference> gameReferenceOf(const Project& project, const std::string& table, std::size_t column)
{
    // The key of the table that has the column, the column, and the key of the table that it refers to.
    constexpr std::array<std::string_view, 3> known[] = {{"actor_id", "type", "actor_type"},
                                                         {"portal_id", "source_level_id", "level_id"},
                                                         {"portal_id", "target_level_id", "level_id"},
                                                         {"tile_id", "terrain_type", "object_id"},
                                                         {"tile_id", "object_type", "object_id"}};
    const std::vector<Column>& columns = project.registry(table)->table.columns();
    for (const auto& [ownKey, name, targetKey] : known) {
        if (columns[0].name != ownKey || columns[column].name != name)
            continue;
        if (const std::string target = tableKeyedBy(project, targetKey); !target.empty())
            return Reference{table, column, target, 0};
    }
    return std::nullopt;
}

Result<Project> withChunksRenamed(Project project, const std::string& level, const std::string& newName)
{
    const auto renamed = [&](std::string text, std::size_t from) {
        const std::size_t at = text.find(level + '_', from);
        return at == std::string::npos ? text : text.replace(at, level.size(), newName);
    };
    for (const auto& [name, registry] : ByName<Registry>(project.registries)) {
        if (!std::filesystem::path(registry->file).filename().string().starts_with(level + "_tile_chunk_"))
            continue;
        RW_CHECK(checkName(newName));
        const std::string entity = renamed(name, name.find('_') + 1);
        if (entity != name && project.registry(entity))
            return fail("there is already a table named '{}'", entity);
        Registry moved{renamed(registry->file, registry->file.rfind('/') + 1), registry->table};
        if (moved.table.frame->recordTypes == std::vector{name}) {
            RW_TRY(moved.table, withHeader(moved.table, "Records_Type", Json::array().push(entity)));
        }
        project.registries = project.registries.without(name).with(entity, std::move(moved));
        RW_TRY(const std::vector<ManifestEntry> entries,
               project.manifest ? manifestEntries(*project.manifest) : std::vector<ManifestEntry>());
        if (const auto entry = std::ranges::find(entries, name, &ManifestEntry::name); entry != entries.end()) {
            RW_TRY(const ManifestColumns columns, manifestColumns(*project.manifest));
            RW_TRY(project.manifest, project.manifest->withCell(entry->row, columns.name, entity));
            RW_TRY(project.manifest, project.manifest->withCell(entry->row, columns.file,
                                                                renamed(entry->file, entry->file.rfind('/') + 1)));
        }
    }
    return project;
}

} // namespace rw::mfdb
