#include "core/edit/look_edits.h"

#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/registry/column_edits.h"
#include "core/registry/game_tables.h"
#include "core/resolve/terrain_types.h"

namespace rw {

Result<Project> setTerrainLook(const Project& project, const std::string& type, const std::string& column,
                               const Json& value, IdSource& ids)
{
    const bool isHeight = column == "wall_height";
    if (const double height = value.number().value_or(0); isHeight && (height < 0 || height > mostWallHeight))
        return fail("a wall's height must be from 0 to {} cells", mostWallHeight);
    const auto rowIn = [&type](const Project& each) {
        return each.registry(objectRulesTable) && !each.registry(objectRulesTable)->table.columns().empty()
                   ? Reference{.target = objectRulesTable, .targetColumn = keyColumnOf(each, objectRulesTable)}.rowOf(
                         each, type)
                   : std::nullopt;
    };
    Project changed = project;
    if (const TerrainType own = TerrainTypes(project)[type]; !rowIn(project)) {
        RW_TRY(changed, addRecord(project, objectRulesTable,
                                  Json()
                                      .add("asset_id", type)
                                      .add("object_id", type)
                                      .add("is_solid", own.isSolid())
                                      .add("fallback_color", own.color.text()),
                                  ids));
    }
    if (!rowIn(changed))
        return fail("{} has no row for '{}'", objectRulesTable, type);
    if (const Table& table = changed.registry(objectRulesTable)->table; !table.findColumn(column)) {
        RW_TRY(Table wider, withColumnAdded(table, column, isHeight ? "number" : "string", ids));
        RW_TRY(changed, withTable(changed, objectRulesTable, std::move(wider)));
    }
    return setCell(changed, objectRulesTable, *rowIn(changed),
                   *changed.registry(objectRulesTable)->table.findColumn(column), value);
}

Project withEachTextureName(Project project, const std::function<void(std::string&)>& change)
{
    const auto changed = [&change](const Json& value) {
        std::string name = value.text();
        change(name);
        return value.isString() && name != value.text() ? Json(name) : value;
    };
    for (const auto& [column, member] : textureColumns) {
        const Table table = project.registry(objectRulesTable) ? project.registry(objectRulesTable)->table : Table();
        const std::optional<std::size_t> index = table.rows.empty() ? std::nullopt : table.findColumn(column);
        for (std::size_t row = 0; index && row < table.rows.size(); ++row) {
            if (const Json value = changed(table.cell(row, *index)); value != table.cell(row, *index))
                project = setCell(project, objectRulesTable, row, *index, value).value_or(project);
        }
    }
    const auto takesTexture = [](const std::string& className) {
        return className == decalClass || className == "door";
    };
    Settings settings = *project.settings;
    for (auto& [className, kind] : settings.classes) {
        for (Field& field : kind.fields)
            field.initial = field.name == "texture" && takesTexture(className) ? changed(field.initial) : field.initial;
    }
    return withEachObject(settings == *project.settings ? project : project.with(std::move(settings)),
                          [&](Object& object) {
                              for (Property& property : object.properties) {
                                  if (property.name == "texture" && takesTexture(project.classOf(object)))
                                      property.value = changed(property.value);
                              }
                          });
}

} // namespace rw
