#include "core/edit/art_edits.h"
#include "core/edit/references.h"
#include "core/edit/registry_edits.h"
#include "core/edit/rewriting.h"
#include "core/json/json_scanner.h"
#include "core/json/json_splice.h"
#include "core/registry/game_tables.h"

#include "core/edit/script_edits.h"
#include <ranges>

namespace rw {
namespace {

using Follow = std::function<void(std::string&)>;

/// A biome's clusters and scatter are lists of objects with a `type`, as JSON in a string.
Project withBiomeTypes(Project project, const Follow& follow)
{
    const Table table = project.registry(biomeTable) ? project.registry(biomeTable)->table : Table{};
    for (const std::optional<std::size_t> column : {table.findColumn("clusters"), table.findColumn("scatter")}) {
        for (std::size_t row = 0; column && row < table.rows.size(); ++row) {
            const Json cell = table.cell(row, *column);
            std::string text = cell.isString() ? cell.text() : table.cellSource(row, *column);
            const Json list = parseJson(text).value_or(Json());
            for (const Json& entry : std::views::reverse(list.items())) {
                std::string type = entry["type"].text();
                follow(type);
                if (type != entry["type"].text())
                    text = withKeySet(std::move(text), entry.offset(), "type", type);
            }
            project = setCell(project, biomeTable, row, *column, cell.isString() ? Json(text) : Json::verbatim(text))
                          .value_or(project);
        }
    }
    return project;
}

Project withTerrainTypes(const Project& project, const Follow& follow)
{
    Project changed = withEachLayer(project, [&](Layer& layer) {
        if (auto* terrain = std::get_if<TerrainLayer>(&layer.content))
            std::ranges::for_each(terrain->legend, follow);
    });
    changed = withEach(changed, &Project::tilesets, [&](Tileset& tileset) {
        for (auto& [key, tile] : tileset.tiles)
            follow(tile.terrain);
    });
    changed = withEach(changed, &Project::ruleSets, [&](RuleSet& set) {
        for (Shared<Rule>& each : set.rules) {
            Rule rule = *each;
            for (Condition& condition : rule.conditions)
                std::ranges::for_each(condition.types, follow);
            follow(rule.edgeType);
            each = std::move(rule);
        }
    });
    return withBiomeTypes(std::move(changed), follow);
}

Project withRowFields(const Project& project, const std::string& table, const Json& key, const Json& newKey)
{
    const auto namesRows = [&](const Field* field) {
        return field && field->valueType() == "row" && field->registry == table;
    };
    const auto follow = [&](Json& value) {
        Json items = Json::array();
        for (const Json& item : value.items())
            items.push(item == key ? newKey : item);
        value = value.isArray() ? items : value == key ? newKey : value;
    };
    const auto followAll = [&](const std::string& className, Properties& properties) {
        const ObjectClass* kind = project.settings->classNamed(className);
        for (Property& property : properties) {
            if (kind && namesRows(kind->field(property.name)))
                follow(property.value);
        }
    };
    Settings settings = *project.settings;
    bool used = false;
    for (const auto& [name, kind] : settings.allClasses())
        used = used || std::ranges::any_of(kind.fields, [&](const Field& field) { return namesRows(&field); });
    if (!used)
        return project;
    for (auto& [name, kind] : settings.classes) {
        for (Field& field : kind.fields) {
            if (namesRows(&field))
                follow(field.initial);
        }
    }
    const Project changed = withEachObject(project.with(std::move(settings)), [&](Object& object) {
        followAll(project.classOf(object), object.properties);
    });
    return withEach(changed, &Project::tilesets, [&](Tileset& tileset) {
        for (auto& [place, tile] : tileset.tiles)
            followAll(tile.className, tile.properties);
    });
}

} // namespace

Project withEditorUsesRenamed(const Project& project, const std::string& table, const std::string& key,
                              const std::string& newKey)
{
    if (key.empty())
        return project;
    const Follow follow = [&](std::string& used) { used = used == key ? newKey : used; };
    Project changed = withRowFields(project, table, key, newKey);
    if (table == objectRulesTable)
        changed = withTerrainTypes(changed, follow);
    if (table == biomeTable)
        changed = withEach(changed, &Project::rooms, [&](Room& room) { follow(room.biome); });
    if (table == actorStatsTable) {
        Settings settings = *changed.settings;
        follow(settings.player);
        changed = withScriptKept(changed.with(std::move(settings)), key, newKey);
    }
    // The sprite of a key's name is what draws it.
    if (table == objectRulesTable || table == actorStatsTable)
        return renameArt(changed, ArtKind::Sprite, key, newKey).value_or(changed);
    return changed;
}

} // namespace rw
