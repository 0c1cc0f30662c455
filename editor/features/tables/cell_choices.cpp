#include "editor/features/tables/cell_choices.h"

#include "core/edit/references.h"
#include "core/registry/game_tables.h"
#include "core/resolve/terrain_types.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/rules.h"

namespace rw::editor {
namespace {

std::optional<std::size_t> nameColumnOf(const Table& table)
{
    for (const char* ending : {"name", "title", "slug_code", "id"}) {
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            if (const std::string& name = table.columns()[column].name;
                name.ends_with(ending) && !name.ends_with("uuid"))
                return column;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Suggestion> choicesOf(const Project& project, const std::string& table, std::size_t column)
{
    const Table& own = project.registry(table)->table;
    const Column& field = own.columns()[column];
    std::vector<Suggestion> choices;
    if (const std::optional<Reference> reference = referenceOf(project, table, column)) {
        const Table& target = project.registry(reference->target)->table;
        const std::optional<std::size_t> named = nameColumnOf(target);
        for (std::size_t row = 0; row < target.rows.size(); ++row) {
            if (Json key = reference->keyOf(project, row); !key.isNull())
                choices.push_back(
                    {std::move(key), named && named != reference->targetColumn ? target.cell(row, *named).text() : ""});
        }
    } else if (table == portalTable && field.name.ends_with("LevelId")) {
        for (const auto& [name, room] : project.rooms)
            choices.push_back({name});
    } else if (table == objectRulesTable && field.name == "shape") {
        for (const std::string_view shape : terrainShapeWords.words)
            choices.push_back({shape});
    } else if (table == actorStatsTable && (field.name == "passive" || field.name == "active")) {
        for (const std::string_view behaviour : runtime::behaviourWords.words)
            choices.push_back({behaviour});
    } else if (column == 0 && own.frame->hasRecordTypes()) {
        for (const std::string& type : own.frame->recordTypes)
            choices.push_back({type});
    } else {
        for (const Json& option : field.field["enum"].items())
            choices.push_back({option});
    }
    return choices;
}

} // namespace rw::editor
