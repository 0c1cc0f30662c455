#include "core/edit/references.h"

#include "core/edit/damage.h"
#include "core/edit/game_references.h"
#include "core/edit/lookup.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/registry/cell_text.h"
#include "core/registry/game_tables.h"
#include "core/registry/manifest.h"
#include "core/registry/row_edits.h"

#include <filesystem>
#include <set>

namespace rw {
namespace {

using OnDelete = Reference::OnDelete;

OnDelete ruleOf(const Json& word)
{
    return word == "cascade"                      ? OnDelete::Cascade
           : word == "null" || word == "set_null" ? OnDelete::SetNull
                                                  : OnDelete::Restrict;
}

/// The game dialect names a table by its folder, which is not always its name in the manifest.
std::string tableCalled(const Project& project, const std::string& name)
{
    for (const auto& [each, registry] : project.registry(name) ? ByName<Registry>() : project.registries) {
        if (std::filesystem::path(registry->file).parent_path().filename() == name)
            return each;
    }
    return name;
}

std::optional<Reference> byConvention(const Project& project, const Reference& reference, const std::string& key)
{
    const Table& own = project.registry(reference.table)->table;
    if (own.frame->hasRecordTypes() && own.findColumn(key))
        return Reference{reference.table, reference.column, reference.table, own.findColumn(key)};
    std::optional<Reference> found;
    for (const auto& [name, registry] : project.registries) {
        const std::optional<std::size_t> column = registry->table.findColumn(key);
        if (column && column == declaredKeyOf(project, name))
            return Reference{reference.table, reference.column, name, column};
        if (column && !found && *column == keyColumnOf(project, name))
            found = Reference{reference.table, reference.column, name, column};
    }
    return found;
}

std::size_t countOfKey(const Table& table, std::size_t column, const Json& key)
{
    std::size_t count = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        count += table.cell(row, column) == key ? 1 : 0;
    return count;
}

/// Games keep lists of these as JSON in strings, with nothing to say so. A UUID can mean only one thing.
Project withUuidReplaced(Project project, const std::string& uuid, const std::string& key)
{
    if (key.empty() || toText(key) != '"' + key + '"')
        return project;
    return withEach(std::move(project), &Project::registries, [&](Registry& registry) {
        for (std::size_t row = 0; row < registry.table.rows.size(); ++row) {
            std::string text = *registry.table.rows[row];
            for (std::size_t at = text.find(uuid); at != std::string::npos; at = text.find(uuid, at + key.size()))
                text.replace(at, uuid.size(), key);
            if (text != *registry.table.rows[row] && registry.table.rowId(row) != uuid)
                registry.table.rows = registry.table.rows.replaced(row, std::move(text));
        }
    });
}

} // namespace

std::optional<std::size_t> declaredKeyOf(const Project& project, const std::string& table)
{
    const Table& own = project.registry(table)->table;
    std::string name = own.frame->header["Primary_Key_Field"].text();
    for (const ManifestEntry& entry : project.manifest
                                          ? manifestEntries(*project.manifest).value_or(std::vector<ManifestEntry>())
                                          : std::vector<ManifestEntry>())
        name = entry.name == table && !entry.primaryKey.empty() ? entry.primaryKey : name;
    for (const Column& column : own.columns())
        name = name.empty() && column.field["primary_key"].isTrue() ? column.name : name;
    return own.findColumn(name);
}

std::size_t keyColumnOf(const Project& project, const std::string& table)
{
    const Table& own = project.registry(table)->table;
    return declaredKeyOf(project, table).value_or(own.frame->hasRecordTypes() && own.columns().size() > 1 ? 1 : 0);
}

Json Reference::keyOf(const Project& project, std::size_t row) const
{
    const Table& rows = project.registry(target)->table;
    return targetColumn ? rows.cell(row, *targetColumn) : rows.rowId(row);
}

std::optional<std::size_t> Reference::rowOf(const Project& project, const Json& key) const
{
    for (std::size_t row = 0; row < project.registry(target)->table.rows.size() && !key.isNull(); ++row) {
        if (keyOf(project, row) == key)
            return row;
    }
    return std::nullopt;
}

std::optional<Reference> referenceOf(const Project& project, const std::string& table, std::size_t column)
{
    const Column& own = project.registry(table)->table.columns().at(column);
    if (const Json& entity = own.field["fk_target_entity"]; entity.isString()) {
        const Registry* target = project.registry(entity.text());
        return target && target->table.frame->idCell
                   ? std::optional(Reference{table, column, entity.text(), {}, ruleOf(own.field["fk_on_delete"])})
                   : std::nullopt;
    }
    if (const std::string& path = own.field["foreign_key"]["references"].text(); !path.empty()) {
        const std::string name = tableCalled(project, path.substr(0, path.find('.')));
        const auto key = project.registry(name)
                             ? project.registry(name)->table.findColumn(path.substr(path.find('.') + 1))
                             : std::nullopt;
        return key ? std::optional(Reference{table, column, name, key, ruleOf(own.field["foreign_key"]["on_delete"])})
                   : std::nullopt;
    }
    if (table == biomeTable && own.name == "base" && project.registry(objectRulesTable))
        return Reference{table, column, objectRulesTable, keyColumnOf(project, objectRulesTable)};
    return own.name.ends_with("_fk") ? byConvention(project, {table, column}, own.name.substr(0, own.name.size() - 3))
                                     : mfdb::gameReferenceOf(project, table, column);
}

std::vector<Reference> allReferences(const Project& project)
{
    std::vector<Reference> references;
    for (const auto& [name, registry] : project.registries) {
        for (std::size_t column = 0; column < registry->table.columns().size(); ++column) {
            if (std::optional<Reference> reference = referenceOf(project, name, column))
                references.push_back(std::move(*reference));
        }
    }
    return references;
}

std::vector<Use> usesInTables(const Project& project, const std::string& table, const std::vector<std::size_t>& rows)
{
    std::vector<Use> uses;
    for (const Reference& reference : allReferences(project)) {
        if (reference.target != table)
            continue;
        std::set<std::string> keys;
        for (const std::size_t row : rows)
            keys.insert(toText(reference.keyOf(project, row)));
        keys.erase("null");
        // What names a key that another row has too is served by that row.
        const std::set<std::size_t> chosen(rows.begin(), rows.end());
        for (std::size_t row = 0; row < project.registry(table)->table.rows.size(); ++row) {
            if (!chosen.contains(row))
                keys.erase(toText(reference.keyOf(project, row)));
        }
        const Table& user = project.registry(reference.table)->table;
        for (std::size_t row = 0; row < user.rows.size(); ++row) {
            if (keys.contains(toText(user.cell(row, reference.column))))
                uses.push_back(
                    {fmt::format("row {} of {}, in '{}'", row, reference.table, user.columns()[reference.column].name),
                     reference.table,
                     row,
                     reference.column,
                     {},
                     reference.onDelete});
        }
    }
    return uses;
}

std::vector<Use> usesOfRows(const Project& project, const std::string& table, const std::vector<std::size_t>& rows)
{
    std::vector<Use> uses = usesInTables(project, table, rows);
    if (project.registry(table)->table.columns().empty() || project.settings->manifest.empty())
        return uses;
    // Whatever a rename would rewrite is a use.
    Project renamed = project;
    const std::size_t keyColumn = keyColumnOf(project, table);
    for (const std::size_t row : rows) {
        if (const Json key = project.registry(table)->table.cell(row, keyColumn); key.isString())
            renamed = withEditorUsesRenamed(renamed, table, key.text(), key.text() + '/');
    }
    const auto noting = [&](const char* kind) {
        return [&uses, kind](const std::string& name, auto, auto) {
            uses.push_back(
                {.text = fmt::format("{} '{}'", kind, name), .room = kind == std::string_view("room") ? name : ""});
        };
    };
    project.rooms.diff(renamed.rooms, noting("room"));
    project.tilesets.diff(renamed.tilesets, noting("tileset"));
    project.ruleSets.diff(renamed.ruleSets, noting("rule set"));
    project.registries.diff(renamed.registries, noting("registry"));
    if (project.settings != renamed.settings)
        uses.push_back({"the project's settings"});
    for (std::string& text : unreadableUses(project, rows.empty() ? 0 : InRooms | InArt | InTables))
        uses.push_back({std::move(text)});
    return uses;
}

Result<Project> setCellAndUses(const Project& project, const std::string& table, std::size_t row, std::size_t column,
                               const Json& value)
{
    RW_TRY(Project changed, setCell(project, table, row, column, value));
    const Table& before = project.registry(table)->table;
    const Json old = before.cell(row, column);
    const bool isKey = column == keyColumnOf(project, table);
    if (isKey && !old.text().empty() && old != value)
        RW_CHECK(checkReadable(project, InRooms | InArt | InTables));
    std::vector<Use> uses =
        old.isNull() || value.isNull() || old == value ? std::vector<Use>() : usesInTables(project, table, {row});
    std::erase_if(uses,
                  [&](const Use& use) { return referenceOf(project, use.table, use.column)->targetColumn != column; });
    Project followed = isKey && old.isString() && value.isString() && !old.text().empty() && !value.text().empty()
                           ? withEditorUsesRenamed(changed, table, old.text(), value.text())
                           : changed;
    // A row that was duplicated shares its key, and the uses stay with the other.
    const bool isUuid = isKey && looksLikeUuid(old.text()) && value.isString() && old != value;
    if ((uses.empty() && followed == changed && !isUuid) || countOfKey(before, column, old) > 1)
        return changed;
    if (countOfKey(before, column, value) > 0)
        return fail("another row has the key '{}', and the uses of the two would be mixed up", cellText(value));
    for (const Use& use : uses) {
        RW_TRY(followed, setCellAndUses(followed, use.table, use.row, use.column, value));
    }
    if (column == 0 && table == mfdb::levelTableOf(project))
        return mfdb::withChunksRenamed(followed, old.text(), value.text());
    return isUuid ? withUuidReplaced(followed, old.text(), value.text()) : followed;
}

} // namespace rw
