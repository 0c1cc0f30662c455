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
     "potion_heal_amount:integer is_victory_target:boolean group passive active hostile_to sprite hitbox_width:number "
     "hitbox_height:number mass:number restitution:number friction:number room_pad:number persistent:boolean "
     "can_transfer_rooms:boolean roams:boolean level:integer class abilities start_items",
     R"([["player", 100, 10, 2, 96, 0, "#ffd257", 3, 10, 2, 1, 120, 40, false],
         ["villager", 20, 0, 0, 24, 0, "#7fb2f0", 0, 0, 0, 0, 0, 0, false, "neutral", "wander"],
         ["slime", 16, 6, 0, 40, 20, "#7ccf6a", 0, 0, 0, 0, 140, 0, false, "enemy", "wander", "hunt"],
         ["boar", 30, 10, 1, 80, 45, "#b9795a", 0, 0, 0, 0, 220, 0, false, "enemy", "charger"],
         ["beetle", 10, 8, 0, 32, 15, "#c96fd6", 0, 0, 0, 0, 140, 0, false, "enemy", "patrol"],
         ["archer", 14, 7, 0, 36, 30, "#e0684f", 0, 0, 0, 0, 100, 0, false, "enemy", "shoot", "flee"],
         ["crate", 0, 0, 0, 0, 0, "#a9814f", 0, 0, 0, 0, 0, 0, false, "neutral", "rigid", null, null, null, 14, 14, 1, 0.2, 0.8]])"},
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
     "defense_bonus:integer",
     R"([["potion", "Potion", "heal", 0, "#ef5f7a"], ["coin", "Coin", "treasure", 0, "#ffd257"],
         ["iron_sword", "Iron sword", "equipment", 0, "#cfd6e4", null, "sword", 6, 0],
         ["leather_armor", "Leather armour", "equipment", 0, "#b9795a", null, "armor", 0, 4]])"},
    {"Events", "data/events.bejson", "Scripts run by triggers and by talking",
     "id type x:number y:number script:array condition"},
    {"Quests", "data/quests.bejson", "Quests and their objectives",
     "quest_id title objectives:array starts_active:boolean"},
    {"Assets", "data/assets.bejson", "Images, sounds and data files, by id", "id type path"},
    {"Sounds", "data/sounds.bejson", "What is heard for each cue", "cue asset volume:number"},
};

} // namespace

std::vector<Column> columnsOf(std::string_view outline)
{
    std::vector<Column> columns;
    for (const std::string_view word : split(outline, ' ')) {
        const std::vector<std::string_view> parts = split(word, ':');
        columns.push_back({std::string(parts[0]), std::string(parts.size() > 1 ? parts[1] : "string")});
    }
    return columns;
}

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
    tables.back().isOptional = true;
    return tables;
}

Result<std::vector<Json>> gameRecords(const Table& table, std::string_view name)
{
    const std::vector<Column> usual = columnsOf(std::ranges::find(outlines, name, &Outline::name)->columns);
    const std::vector<Column>& own = table.columns();
    const bool named = table.findColumn(usual[0].name) || (name == objectRulesTable && table.findColumn("object_id"));
    const auto kindOf = [](const Column& column) { return column.type == "integer" ? "number" : column.type; };
    const auto [left, right] = std::ranges::mismatch(own, usual, {}, kindOf, kindOf);
    if (!named && !table.rows.empty() && (table.frame->version != "104" || (left != own.end() && right != usual.end())))
        return fail("{} has no column '{}', and its columns are not the usual ones in the usual order; rename them to "
                    "say which is which",
                    name, usual[0].name);
    std::vector<Json> records;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json& record = records.emplace_back(table.record(row));
        if (named && !record.find(usual[0].name))
            record.add(usual[0].name, Json(record["object_id"]));
        for (std::size_t column = 0; !named && column < std::min(own.size(), usual.size()); ++column)
            record.set(usual[column].name, table.cell(row, column));
    }
    return records;
}

Table gameManifest(const std::string& databaseName)
{
    TableDraft manifest{
        .version = "104a",
        .headers = Json::object().add("MFDB_Version", "1.31").add("DB_Name", databaseName),
        .recordType = "mfdb",
        .columns = columnsOf("entity_name file_path description record_count:integer schema_version primary_key")};
    for (const auto& [file, description, draft, isOptional] : gameTables()) {
        if (!isOptional)
            manifest.rows.push_back(
                {draft.recordType, file, description, draft.rows.size(), "1.0", draft.columns[0].name});
    }
    return newTable(manifest);
}

} // namespace rw
