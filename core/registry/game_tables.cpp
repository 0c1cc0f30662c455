#include "core/registry/game_tables.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"

namespace rw {
namespace {

struct Outline {
    std::string_view name;
    std::string_view file;
    std::string_view description;
    std::string_view columns; ///< `name` for a string, or `name:type`.
    std::string_view rows = "[]";
};

// Games read these columns by position: add new ones at the end.
constexpr Outline outlines[] = {
    {"ActorStats", "data/actor_stats.bejson", "The player and every other kind of actor",
     "actor_type max_health:integer atk:integer def:integer speed:integer xp_reward:integer fallback_color "
     "start_potions:integer level_up_hp:integer level_up_atk:integer level_up_def:integer knockback_force:integer "
     "potion_heal_amount:integer is_victory_target:boolean",
     R"([["player", 100, 10, 2, 96, 0, "#ffd257", 3, 10, 2, 1, 120, 40, false]])"},
    {"ObjectRules", "data/object_rules.bejson", "The types of terrain",
     "asset_id is_solid:boolean interactable:boolean damage:integer description fallback_color speed_mult:number "
     "knockback_force:integer hitbox_width:integer hitbox_height:integer lifespan:number shape",
     R"([["grass", false, false, 0, "Open ground", "#5b9a4f", 1],
         ["path", false, false, 0, "Trodden earth", "#b99a6b", 1],
         ["floor", false, false, 0, "Indoor floor", "#8a8f9c", 1],
         ["water", false, false, 0, "Shallows, slow to wade through", "#3f7fc1", 0.5, null, null, null, null, "water"],
         ["stone_wall", true, false, 0, "A wall", "#4b5160", 1],
         ["tree", true, false, 0, "Too thick to pass", "#2f6b3c", 1],
         ["flowers", false, false, 0, "Open ground", "#d98bb0", 1],
         ["spikes", false, false, 25, "Hurts whoever stands in it", "#c2574f", 1],
         ["ledge", false, false, 0, "Stood on from above", "#a9814f", 1, null, null, null, null, "one_way"],
         ["ladder", false, false, 0, "Climbed", "#c9a15c", 1, null, null, null, null, "ladder"],
         ["slope_left", false, false, 0, "High on the left", "#4b5160", 1, null, null, null, null, "slope_left"],
         ["slope_right", false, false, 0, "High on the right", "#4b5160", 1, null, null, null, null, "slope_right"]])"},
    {"Biome", "data/biome.bejson", "Rules for generated terrain", "id generationMode base clusters scatter"},
    {"Portal", "data/portal.bejson", "Jumps from a cell of one room to another place",
     "id sourceLevelId x:integer y:integer targetLevelId targetX:integer targetY:integer targetWorld targetSite "
     "targetInstance"},
    {"Items", "data/items.bejson", "What the player can carry",
     "item_id name type effect_amount:integer icon_color property_name equip_slot attack_bonus:integer "
     "defense_bonus:integer"},
    {"Events", "data/events.bejson", "Scripts run by triggers and by talking",
     "id type x:number y:number script:array condition"},
    {"Quests", "data/quests.bejson", "Quests and their objectives", "quest_id title objectives:array"},
    {"Assets", "data/assets.bejson", "Images, sounds and data files, by id", "id type path"},
};

std::vector<Column> columnsOf(std::string_view outline)
{
    std::vector<Column> columns;
    for (const std::string_view word : split(outline, ' ')) {
        const std::vector<std::string_view> parts = split(word, ':');
        columns.push_back({std::string(parts[0]), std::string(parts.size() > 1 ? parts[1] : "string")});
    }
    return columns;
}

} // namespace

std::vector<GameTable> gameTables()
{
    std::vector<GameTable> tables;
    for (const Outline& outline : outlines) {
        TableDraft draft{.headers = Json::object().add("Parent_Hierarchy", "../104a.mfdb.bejson"),
                         .recordType = std::string(outline.name),
                         .columns = columnsOf(outline.columns)};
        const Json rows = parseJson(outline.rows).value();
        for (const Json& row : rows.items())
            draft.rows.emplace_back(row.items().begin(), row.items().end());
        tables.push_back({std::string(outline.file), std::string(outline.description), std::move(draft)});
    }
    return tables;
}

Table gameManifest(const std::string& databaseName)
{
    TableDraft manifest{
        .version = "104a",
        .headers = Json::object().add("MFDB_Version", "1.31").add("DB_Name", databaseName),
        .recordType = "mfdb",
        .columns = columnsOf("entity_name file_path description record_count:integer schema_version primary_key")};
    for (const auto& [file, description, draft] : gameTables())
        manifest.rows.push_back({draft.recordType, file, description, draft.rows.size(), "1.0", draft.columns[0].name});
    return newTable(manifest);
}

} // namespace rw
