#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/game_tables.h"
#include "importers/mfdb/game.h"

#include <glm/common.hpp>

namespace rw::mfdb {
namespace {

/// The rows of one of Sword Slasher's tables, by their columns' names without the prefix. It notes which are read.
class Records {
public:
    Records(Source& source, std::string_view recordType) : m_source(source)
    {
        for (const auto& [name, registry] : source.tables.registries) {
            if (registry->table.frame->recordTypes == std::vector{std::string(recordType)}
                && !registry->table.columns().empty())
                m_table = source.take(m_name = name);
        }
        const std::string first = m_table ? m_table->columns()[0].name : "";
        m_prefix = first.substr(0, first.find('_') + 1);
    }

    std::size_t size() const { return m_table ? m_table->rows.size() : 0; }

    Json at(std::size_t row, const std::string& column) const
    {
        m_read.insert(column);
        const std::optional<std::size_t> place = m_table->findColumn(m_prefix + column);
        const Json cell = place ? m_table->cell(row, *place) : Json();
        return cell.isString() ? Json(trimmed(cell.text())) : cell;
    }
    std::string text(std::size_t row, const std::string& column) const { return at(row, column).text(); }
    Vec pair(std::size_t row, const std::string& x, const std::string& y) const
    {
        return glm::clamp(Vec(at(row, x).number().value_or(0), at(row, y).number().value_or(0)), -1e4, 1e4);
    }
    Json json(std::size_t row, const std::string& column) const
    {
        return parseJson(text(row, column)).value_or(Json());
    }

    /// A cell of the row whose `key` has this value; empty if there is none.
    std::string lookUp(const Json& value, const std::string& column = "slug_code",
                       const std::string& key = "uuid") const
    {
        for (std::size_t row = 0; row < size() && !value.isNull(); ++row) {
            if (at(row, key) == value)
                return text(row, column);
        }
        return {};
    }

    void reportUnread() const
    {
        std::string names;
        for (const Column& column : m_table ? m_table->columns() : std::vector<Column>()) {
            const std::string name = column.name.substr(std::min(m_prefix.size(), column.name.size()));
            if (!m_read.contains(name) && name != "uuid" && name != "record_type" && !name.ends_with("_timestamp"))
                names += (names.empty() ? "" : ", ") + name;
        }
        if (!names.empty())
            m_source.warn(
                fmt::format("these columns of '{}' have no counterpart, and are left out: {}", m_name, names));
    }

private:
    Source& m_source;
    const Table* m_table = nullptr;
    std::string m_name;
    std::string m_prefix;
    mutable std::set<std::string> m_read;
};

/// One of the project's usual tables, filled by the names of its columns.
class Draft {
public:
    explicit Draft(const std::string& name)
    {
        for (GameTable& each : gameTables())
            m_draft = each.draft.recordType == name ? each.draft : m_draft;
        m_draft.rows.clear();
    }

    /// `copied` names, in turn, one of our columns and the one of theirs that fills it.
    void add(Json record, const Records& from, std::size_t row, std::string_view copied)
    {
        const std::vector<std::string_view> words = split(copied, ' ');
        for (std::size_t index = 0; index + 1 < words.size(); index += 2)
            record.add(std::string(words[index]), from.at(row, std::string(words[index + 1])));
        if (!m_keys.insert(record[m_draft.columns[0].name].text()).second)
            return;
        std::vector<Json>& cells = m_draft.rows.emplace_back();
        for (const Column& column : m_draft.columns) {
            const Json& value = record[column.name];
            cells.push_back(column.type == "integer" && value.number()
                                ? Json(std::llround(std::clamp(*value.number(), -1e9, 1e9)))
                                : value);
        }
    }
    Result<> merge(Source& source) const { return mergeTable(source, m_draft.recordType, newTable(m_draft)); }

private:
    TableDraft m_draft;
    std::set<std::string> m_keys;
};

struct Game {
    Source& source;
    Records levels{source, "GameLevel"};
    Records chunks{source, "TileChunkMatrix"};
    Records tiles{source, "TileAssetManifest"};
    Records biomes{source, "WorldBiome"};
    Records rules{source, "ObjectPhysicsRule"};
    Records objects{source, "WorldObject"};
    Records stats{source, "ActorArchetype"};
    Records actors{source, "ActorInstance"};
    Records portals{source, "WorldPortal"};
    Records items{source, "ItemDefinition"};
    Records events{source, "GameEvent"};
    Records sprites{source, "SpriteAssetManifest"};

    void addChunk(Level& level, std::size_t row) const
    {
        const Point origin = rounded(chunks.pair(row, "grid_coord_x_index", "grid_coord_y_index")
                                     * chunks.pair(row, "width_tiles_count", "height_tiles_count"));
        for (const std::string layer : {"ground_layer", "decor_layer", "fringe_layer", "collision_bitmask"}) {
            const Json matrix = chunks.json(row, layer + "_matrix_json");
            for (int y = 0; y < std::ssize(matrix.items()); ++y) {
                for (int x = 0; x < std::ssize(matrix.items()[y].items()); ++x) {
                    const Json& code = matrix.items()[y].items()[x];
                    const std::pair cell(origin.y + y, origin.x + x);
                    const std::string type = tiles.lookUp(code, "slug_code", "integer_index_code");
                    if (layer == "ground_layer")
                        level.terrain[cell] = type;
                    else if (layer != "collision_bitmask")
                        level.dataLayers[layer][cell] = type;
                    else if (code.integer() != 0)
                        level.terrain[cell] = solidTerrain;
                }
            }
        }
    }

    void addObjects(Level& level, const Json& uuid) const
    {
        const auto inLevel = [&](const Records& records, std::size_t row) {
            return records.at(row, "lvl_uuid_fk") == uuid;
        };
        const auto eventOf = [&](const Records& records, std::size_t row) {
            const std::string event = events.lookUp(records.at(row, "interaction_evt_uuid_fk"));
            if (event.empty() && !records.at(row, "interaction_evt_uuid_fk").isNull())
                source.warn(fmt::format("'{}' names an event that is not there", records.text(row, "display_name")));
            return event.empty() ? Json() : Json(event);
        };
        for (std::size_t row = 0; row < actors.size(); ++row) {
            if (!inLevel(actors, row))
                continue;
            Object& actor = level.objects.emplace_back(
                Object{.name = actors.text(row, "display_name"),
                       .className = "start",
                       .shape = Shape::Point,
                       .position = actors.pair(row, "start_position_x_px", "start_position_y_px")});
            if (actors.text(row, "entity_role_type") == "PLAYER")
                continue;
            actor.className = "spawn";
            actor.properties = {{"actor", "row", stats.lookUp(actors.at(row, "stat_uuid_fk"), "archetype_slug_code")},
                                {"event", "row", eventOf(actors, row)},
                                {"health", "int", actors.at(row, "current_health_points_count")},
                                {"atk", "int", actors.at(row, "override_attack_power_metric")},
                                {"def", "int", actors.at(row, "override_defense_rating_metric")}};
        }
        for (std::size_t row = 0; row < objects.size(); ++row) {
            if (!inLevel(objects, row))
                continue;
            const Point cell = rounded(objects.pair(row, "tile_coord_x_index", "tile_coord_y_index"));
            const Json event = eventOf(objects, row);
            if (objects.at(row, "is_solid_blocking_flag").isTrue())
                level.terrain[{cell.y, cell.x}] = rules.lookUp(objects.at(row, "rule_uuid_fk"), "object_slug_code");
            // One that has an event is wider than its cell, so that it can be touched even if that is solid.
            const Box box = toBox(Rect::at(cell * level.tileSize, level.tileSize).grown(event.isNull() ? 0 : 2));
            level.objects.push_back({.name = objects.text(row, "display_name"),
                                     .className = event.isNull() ? objects.text(row, "slug_code") : "trigger",
                                     .position = box.origin(),
                                     .size = box.size(),
                                     .properties = event.isNull()
                                                       ? Properties()
                                                       : Properties{{"event", "row", event}, {"once", "bool", true}}});
        }
        for (std::size_t row = 0; row < events.size(); ++row) {
            const std::string trigger = events.text(row, "trigger_type");
            if (!inLevel(events, row) || trigger == "INTERACTION" || trigger == "ON_DEATH"
                || events.at(row, "trigger_coord_x_px").isNull())
                continue;
            level.objects.push_back({.name = events.text(row, "slug_code"),
                                     .className = "trigger",
                                     .position = events.pair(row, "trigger_coord_x_px", "trigger_coord_y_px"),
                                     .size = level.tileSize * 3,
                                     .pivot = Vec(0.5),
                                     .properties = {{"event", "row", events.at(row, "slug_code")},
                                                    {"once", "bool", !events.at(row, "is_repeatable_flag").isTrue()}}});
        }
    }

    Level level(std::size_t row) const
    {
        Level level{.id = levels.text(row, "slug_code"),
                    .size = rounded(levels.pair(row, "width_tiles_count", "height_tiles_count")),
                    .tileSize = rounded(levels.pair(row, "tile_unit_size_px", "tile_unit_size_px")),
                    .victory = levels.text(row, "victory_condition_type") == "DEFEAT_ALL_ENEMIES"
                                   ? Victory::EliminateAll
                                   : Victory::None,
                    .base = tiles.lookUp(biomes.lookUp(levels.at(row, "biome_uuid_fk"), "base_tile_uuid_fk"))};
        for (const char* column :
             {"display_title", "environment_zone_type", "victory_condition_type", "bgm_track_slug_code"})
            level.properties.push_back({column, "text", levels.text(row, column)});
        for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
            if (chunks.at(chunk, "lvl_uuid_fk") == levels.at(row, "uuid"))
                addChunk(level, chunk);
        }
        addObjects(level, levels.at(row, "uuid"));
        return level;
    }

    Json scriptOf(std::size_t row) const
    {
        Json script = Json::array();
        const Json steps = events.json(row, "opcodes_list_json");
        for (const Json& step : steps.items()) {
            const std::string& operation = step["op"].text();
            const auto add = [&](const char* command, const std::string& argument) {
                script.push(Json::array().push(command).push(argument));
            };
            if (operation == "SHOW_DIALOGUE")
                add("SET_DIALOG", step["speaker"].text() + ": " + step["text"].text());
            else if (operation == "GIVE_ITEM")
                add("GIVE_ITEM", items.lookUp(step["item_uuid"]));
            else if (operation == "OBJECTIVE_SET")
                add("SET_FLAG", "objective=" + step["objective"].text());
            else if (operation == "VICTORY_WIN")
                add("WIN", step["message"].text());
            else
                source.warn(fmt::format("steps of the kind '{}' are left out of events", operation));
        }
        return script;
    }

    Result<> addActorStats() const
    {
        Draft draft(actorStatsTable);
        for (std::size_t row = 0; row < stats.size(); ++row) {
            const std::string side = stats.text(row, "alignment_faction_type");
            const std::string behaviour = stats.text(row, "archetype_behavior_type");
            Json record = Json().add("group", side == "PLAYER" ? "player" : side == "HOSTILE" ? "enemy" : "neutral");
            record.add("passive", behaviour == "WANDERING_NPC" ? "wander" : "idle")
                .add("active", side == "HOSTILE" ? Json("hunt") : Json());
            // Knockback there runs from 0 to 10.
            record.add("knockback_force", 40 * stats.at(row, "knockback_force_metric").number().value_or(0));
            if (const std::string sprite = sprites.lookUp(stats.at(row, "default_sprite_uuid_fk"));
                source.job.project().sprite(sprite))
                record.add("sprite", sprite);
            draft.add(
                record, stats, row,
                "actor_type archetype_slug_code max_health max_health_points_count atk base_attack_power_metric def "
                "base_defense_rating_metric "
                "speed movement_speed_px_per_sec_metric xp_reward experience_reward_count fallback_color "
                "fallback_color_hex "
                "start_potions start_potions_count level_up_hp level_up_hp_bonus_count level_up_atk "
                "level_up_attack_bonus_metric "
                "level_up_def level_up_defense_bonus_metric potion_heal_amount potion_heal_amount_count "
                "is_victory_target is_victory_target_flag hitbox_width hitbox_width_px hitbox_height hitbox_height_px");
        }
        return draft.merge(source);
    }

    Result<> addRegistries(const std::map<std::string, std::string>& rooms) const
    {
        Draft terrain(objectRulesTable);
        for (std::size_t row = 0; row < rules.size(); ++row)
            terrain.add({}, rules, row,
                        "asset_id object_slug_code is_solid is_solid_blocking_flag interactable is_interactable_flag "
                        "damage contact_damage_points_count "
                        "description description_text fallback_color fallback_color_hex speed_mult "
                        "speed_multiplier_metric hitbox_width hitbox_width_px hitbox_height hitbox_height_px");
        for (std::size_t row = 0; row < tiles.size(); ++row)
            terrain.add(Json()
                            .add("fallback_color", tiles.at(row, "is_solid_blocking_flag").isTrue() ? "#4b5160"
                                                   : row % 2 == 0                                   ? "#7d8394"
                                                                                                    : "#8a8f9c")
                            .add("speed_mult", 1),
                        tiles, row,
                        "asset_id slug_code is_solid is_solid_blocking_flag description layer_category_type");
        Draft gear("Items");
        for (std::size_t row = 0; row < items.size(); ++row) {
            const std::string slot = items.text(row, "equipment_slot_type");
            const bool worn = slot.starts_with("SLOT_");
            const Json record = Json()
                                    .add("type", worn                                               ? "equipment"
                                                 : items.at(row, "heal_potency_count").number() > 0 ? "heal"
                                                                                                    : "treasure")
                                    .add("equip_slot", worn ? Json(foldCase(slot.substr(5))) : Json());
            gear.add(record, items, row,
                     "item_id slug_code name display_name effect_amount heal_potency_count icon_color color_badge_hex "
                     "attack_bonus attack_bonus_metric defense_bonus defense_bonus_metric");
        }
        Draft scripts("Events");
        for (std::size_t row = 0; row < events.size(); ++row)
            scripts.add(Json().add("script", scriptOf(row)), events, row,
                        "id slug_code type trigger_type x trigger_coord_x_px y trigger_coord_y_px");
        Draft jumps(portalTable);
        for (std::size_t row = 0; row < portals.size(); ++row) {
            const auto roomOf = [&](const char* column) {
                const auto found = rooms.find(levels.lookUp(portals.at(row, column)));
                return found == rooms.end() ? portals.text(row, column) : found->second;
            };
            jumps.add(Json()
                          .add("sourceLevelId", roomOf("source_lvl_uuid_fk"))
                          .add("targetLevelId", roomOf("target_lvl_uuid_fk")),
                      portals, row,
                      "id slug_code x source_tile_coord_x_index y source_tile_coord_y_index targetX "
                      "target_spawn_coord_x_index targetY target_spawn_coord_y_index");
        }
        for (const Draft* draft : {&terrain, &gear, &scripts, &jumps})
            RW_CHECK(draft->merge(source));
        return addActorStats();
    }
};

} // namespace

Result<bool> importSlasher(Source& source)
{
    Source probe = source;
    if (Records(probe, "GameLevel").size() == 0)
        return false;
    const Game game{source};
    for (std::size_t row = 0; row < game.sprites.size(); ++row) {
        const Size frame =
            glm::clamp(rounded(game.sprites.pair(row, "frame_width_px", "frame_height_px")), 1, limits::imageSide);
        RW_CHECK(addSprite(source, game.sprites.text(row, "slug_code"), game.sprites.text(row, "image_source_data_uri"),
                           frame, true));
    }
    std::vector<Level> levels;
    levels.reserve(game.levels.size());
    for (std::size_t row = 0; row < game.levels.size(); ++row)
        levels.push_back(game.level(row));
    const std::string& title = source.tables.manifest->frame->header["DB_Name"].text();
    RW_TRY(const auto rooms, addLevels(source, levels, title.empty() ? "levels" : title));
    RW_CHECK(game.addRegistries(rooms));
    for (const Records* records : {&game.levels, &game.chunks, &game.tiles, &game.biomes, &game.rules, &game.objects,
                                   &game.stats, &game.actors, &game.portals, &game.items, &game.events, &game.sprites})
        records->reportUnread();
    return true;
}

} // namespace rw::mfdb
