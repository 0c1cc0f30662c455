#include "core/edit/registry_edits.h"

#include "core/edit/damage.h"
#include "core/edit/lookup.h"
#include "core/edit/references.h"
#include "core/json/json_splice.h"
#include "core/model/names.h"
#include "core/registry/column_edits.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"
#include "core/registry/normalizing.h"
#include "core/registry/row_edits.h"

#include <filesystem>

namespace rw {
namespace {

namespace fs = std::filesystem;

/// The path of one of the project's files from the folder of another.
std::string pathFrom(const std::string& from, const std::string& to)
{
    return fs::path("root/" + to)
        .lexically_normal()
        .lexically_relative(fs::path("root/" + from).lexically_normal().parent_path())
        .generic_string();
}

std::string snakeCase(const std::string& name)
{
    std::string words;
    for (const char character : name) {
        const bool startsWord =
            character >= 'A' && character <= 'Z' && !words.empty() && words.back() >= 'a' && words.back() <= 'z';
        words.append(startsWord ? "_" : "") += character == ' ' ? '_' : character;
    }
    return foldCase(words);
}

Result<Project> withManifestSet(Project project, const std::string& table, std::string_view column, const Json& value)
{
    if (project.manifest) {
        RW_TRY(project.manifest, withManifestCell(*project.manifest, table, column, value));
    }
    return project;
}

Result<Table> normalizedEntity(const Project& project, const std::string& name, bool upgrade, IdSource& ids)
{
    const Registry& registry = *project.registry(name);
    RW_TRY(Table table, normalized(registry.table, project.manifest ? name : name.substr(0, name.find('.')), ids));
    if (project.manifest) {
        RW_TRY(table, withHeader(table, "Parent_Hierarchy", pathFrom(registry.file, project.settings->manifest)));
    }
    // The game dialect's record types are not its tables' names, and its game may read them.
    if (project.manifest && !table.frame->declaresIds() && !table.frame->hasRecordTypes()) {
        RW_TRY(table, withHeader(table, "Records_Type", Json::array().push(name)));
    }
    return upgrade ? upgraded(table, ids) : table;
}

/// Gives a table of the project a row in the manifest, if it has none.
Result<Project> listTable(const Project& project, const std::string& name, IdSource& ids)
{
    RW_TRY(const Registry* registry, lookUp(project.registries, name, "the project", "registry"));
    RW_TRY(const ManifestColumns columns, manifestColumns(*project.manifest));
    RW_TRY(const std::vector<ManifestEntry> entries, manifestEntries(*project.manifest));
    Project listed = project;
    if (std::ranges::count(entries, name, &ManifestEntry::name) == 0) {
        const std::size_t row = project.manifest->rows.size();
        RW_TRY(listed.manifest, withRowInserted(*project.manifest, row, ids).withCell(row, columns.name, name));
        RW_TRY(listed.manifest,
               listed.manifest->withCell(row, columns.file, pathFrom(project.settings->manifest, registry->file)));
    }
    // A file that was renamed is found in `data/` by its record type.
    const std::string path = pathFrom(project.settings->manifest, registry->file);
    if (const auto entry = std::ranges::find(entries, name, &ManifestEntry::name);
        entry != entries.end()
        && foldCase(std::filesystem::path(entry->file).filename().string())
               != foldCase(std::filesystem::path(path).filename().string())) {
        RW_TRY(listed.manifest, listed.manifest->withCell(entry->row, columns.file, path));
    }
    return withManifestSet(listed, name, "record_count", registry->table.rows.size());
}

} // namespace

Result<Project> setCell(const Project& project, const std::string& registry, std::size_t row, std::size_t column,
                        const Json& value)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    RW_TRY(Table table, old->table.withCell(row, column, value));
    return table == old->table ? project : withTable(project, registry, std::move(table));
}

Result<Project> withTable(const Project& project, const std::string& registry, Table table)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    Project changed = project;
    const std::size_t count = table.rows.size();
    changed.registries = project.registries.with(registry, Registry{old->file, std::move(table)});
    return count == old->table.rows.size() ? changed : withManifestSet(changed, registry, "record_count", count);
}

Result<Project> renameColumn(const Project& project, const std::string& registry, std::size_t column,
                             const std::string& name)
{
    RW_TRY(const Registry* old, lookUp(project.registries, registry, "the project", "registry"));
    RW_CHECK(checkReadable(project, InTables));
    RW_TRY(Table table, withColumnRenamed(old->table, column, name));
    RW_TRY(Project changed, withTable(project, registry, std::move(table)));
    if (column == keyColumnOf(project, registry)) {
        RW_TRY(changed, withManifestSet(changed, registry, "primary_key", name));
    }
    for (const Reference& reference : allReferences(project)) {
        if (reference.target != registry || reference.targetColumn != column)
            continue;
        const Table& user = changed.registry(reference.table)->table;
        const Column& own = user.columns()[reference.column];
        const std::string& path = own.field["foreign_key"]["references"].text();
        const auto repoint = [&](std::string text) {
            return withKeySet(std::move(text), own.field["foreign_key"].offset(), "references",
                              path.substr(0, path.find('.') + 1) + name);
        };
        RW_TRY(table, !path.empty()               ? withFrameText(user, repoint)
                      : own.name.ends_with("_fk") ? withColumnRenamed(user, reference.column, name + "_fk")
                                                  : user);
        RW_TRY(changed, withTable(changed, reference.table, std::move(table)));
    }
    return changed;
}

Result<Project> addTable(const Project& project, const std::string& name, IdSource& ids)
{
    if (!project.manifest)
        return fail("a table can be added only to a database, which has a manifest");
    RW_CHECK(checkNewName("table", name, project.registries));
    // The table that seems to be lacking may be the one that cannot be read.
    RW_CHECK(checkReadable(project, InTables));
    const std::vector<GameTable> templates = gameTables();
    const auto found = std::ranges::find(templates, name, [](const GameTable& each) { return each.draft.recordType; });
    TableDraft draft =
        found != templates.end() ? found->draft : TableDraft{.recordType = name, .columns = {{"id", "string"}}};

    RW_TRY(const ManifestColumns columns, manifestColumns(*project.manifest));
    const fs::path folder =
        fs::path(project.settings->manifest).parent_path() / (columns.inSubfolder ? "../data" : "data");
    const auto pathOf = [&](const std::string& stem) {
        return (folder / (stem + ".bejson")).lexically_normal().generic_string();
    };
    const std::string file = pathOf(unusedName(snakeCase(name), [&](const std::string& stem) {
        bool taken = false;
        for (const auto& [other, registry] : project.registries)
            taken = taken || foldCase(registry->file) == pathOf(stem);
        return taken;
    }));
    draft.headers.set("Parent_Hierarchy", pathFrom(file, project.settings->manifest));
    Project added = project;
    added.registries = project.registries.with(name, Registry{file, newTable(draft)});
    RW_TRY(added, listTable(added, name, ids));
    return withManifestSet(added, name, "primary_key", draft.columns.front().name);
}

Result<Project> addRecord(const Project& project, const std::string& registry, const Json& record, IdSource& ids)
{
    RW_TRY(const Project listed, project.registry(registry) ? project : addTable(project, registry, ids));
    Table table = listed.registry(registry)->table;
    table = withRowInserted(table, table.rows.size(), ids);
    for (const std::string& name : record.keys()) {
        if (const std::optional<std::size_t> column = table.findColumn(name)) {
            RW_TRY(table, table.withCell(table.rows.size() - 1, *column, record[name]));
        }
    }
    return withTable(listed, registry, std::move(table));
}

Result<Project> removeTable(const Project& project, const std::string& name)
{
    RW_CHECK(lookUp(project.registries, name, "the project", "registry"));
    if (!project.manifest)
        return fail("this table is a file by itself, and not part of a database");
    RW_TRY(const std::vector<ManifestEntry> entries, manifestEntries(*project.manifest));
    Project changed = project;
    changed.registries = project.registries.without(name);
    if (const auto entry = std::ranges::find(entries, name, &ManifestEntry::name); entry != entries.end())
        changed.manifest = withoutRows(*project.manifest, {entry->row});
    return changed;
}

Result<Project> normalizeRegistries(const Project& project, bool upgrade, IdSource& ids)
{
    Project changed = project;
    for (const auto& [name, registry] : project.registries) {
        RW_TRY(Table table, inFile(registry->file, normalizedEntity(project, name, upgrade, ids)));
        RW_TRY(changed, withTable(changed, name, std::move(table)));
        if (project.manifest) {
            RW_TRY(changed, listTable(changed, name, ids));
        }
    }
    if (!changed.manifest)
        return changed;
    RW_TRY(changed.manifest, normalized(*changed.manifest, "mfdb", ids));
    if (changed.manifest->frame->version == "104a"
        && (upgrade || !changed.manifest->frame->header.find("MFDB_Version"))) {
        RW_TRY(changed.manifest, withHeader(*changed.manifest, "MFDB_Version", upgrade ? "1.40" : "1.31"));
    }
    return changed;
}

} // namespace rw
