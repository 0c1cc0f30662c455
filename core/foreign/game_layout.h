#pragma once

#include "core/registry/game_tables.h"

namespace rw::mfdb {

/// What the importer and the exporter of 32-bit Adventure's database must agree on. That game finds its tables by their
/// paths, and their cells by position.

/// The key, in the extras of the settings and of a sprite, of what an export needs in order to give back what came in.
inline const std::string notesKey = "mfdb";
inline constexpr int tileSide = 32;
inline constexpr int chunkTiles = 10;
/// The game loads no more of a level.
inline constexpr int largestSide = 20;
/// A data layer that holds the tile rows' last column.
inline const std::string objectTypeLayer = "object_type";

struct Layout {
    std::string_view entity;
    std::string_view file;
    int loadOrder;
    std::string_view columns;

    std::vector<Column> columnList() const { return columnsOf(columns); }
};

/// The tables that are registries here too, under the same names.
inline constexpr Layout registries[] = {
    {"Events", "data/events.bejson", 0, "id type x:number y:number script:array condition"},
    {"ObjectRules", "data/object_rules.bejson", 0,
     "object_id is_solid:boolean interactable:boolean damage:integer description fallback_color speed_mult:number "
     "knockback_force:integer hitbox_width:integer hitbox_height:integer lifespan:number biome"},
    {"ActorStats", "data/actor_stats.bejson", 0,
     "actor_type max_health:integer atk:integer def:integer speed:integer xp_reward:integer fallback_color "
     "start_potions:integer level_up_hp:integer level_up_atk:integer level_up_def:integer knockback_force:integer "
     "potion_heal_amount:integer is_victory_target:boolean"},
    {"Portal", "data/portal.bejson", 2,
     "portal_id source_level_id source_x:integer source_y:integer target_level_id target_x:integer target_y:integer"},
    {"Items", "data/items.bejson", 2,
     "item_id name type effect_amount:integer icon_color property_name equip_slot attack_bonus:integer "
     "defense_bonus:integer"}};
inline constexpr Layout levels{"Level", "data/level.bejson", 2,
                               "level_id width:integer height:integer biome victory_condition"};
inline constexpr Layout actors{
    "Actor", "data/actor.bejson", 2,
    "actor_id level_id_fk type start_x:number start_y:number health:integer atk:integer def:integer name"};
inline constexpr Layout chunks{"TileChunk", "", 3, "tile_id level_id_fk x:integer y:integer terrain_type object_type"};
inline constexpr Layout assets{"Asset", "", 1, "asset_id data_uri"};

/// The column of a table that means the same as one of these, under the game's name or a new project's.
inline std::optional<std::size_t> sameColumn(const Table& table, std::string_view name)
{
    constexpr std::pair<std::string_view, std::string_view> pairs[] = {
        {"object_id", "asset_id"}, {"portal_id", "id"},    {"source_level_id", "sourceLevelId"},
        {"source_x", "x"},         {"source_y", "y"},      {"target_level_id", "targetLevelId"},
        {"target_x", "targetX"},   {"target_y", "targetY"}};
    std::optional<std::size_t> found = table.findColumn(name);
    for (const auto& [games, ours] : pairs) {
        if (!found && (name == games || name == ours))
            found = table.findColumn(name == games ? ours : games);
    }
    return found;
}

} // namespace rw::mfdb
