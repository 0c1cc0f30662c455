#include "runtime-preview/engine/rules.h"

#include "core/base/text.h"
#include "core/edit/asset_edits.h"
#include "core/registry/game_tables.h"

#include <unordered_set>

namespace rw::runtime {
namespace {

constexpr double most = 1e6;

/// Reads one row, and reports what is wrong with it.
struct RowReader {
    const Json& row;
    std::string place;
    Warnings& warnings;

    void warn(const char* column, const std::string& fault) const
    {
        warnings.push_back({fmt::format("in {}, '{}' {}", place, column, fault)});
    }

    double number(const char* column, double usual, double low = 0, double high = most) const
    {
        const std::optional<double> given = parseNumber(row[column].text());
        const double used = std::clamp(given.value_or(usual), low, high);
        if (!row[column].isNull() && given != used)
            warn(column, fmt::format("is {}, and {} is used", toText(row[column]), used));
        return used;
    }

    /// One whose null is likely a slip.
    double needed(const char* column, double usual) const
    {
        if (row.find(column) && row[column].isNull())
            warn(column, fmt::format("is null, and {} is used", usual));
        return number(column, usual);
    }

    /// A list, or words between commas.
    std::vector<std::string> words(const char* column) const
    {
        std::vector<std::string> found;
        for (const Json& item : row[column].items())
            found.push_back(item.text());
        for (const std::string_view word : split(row[column].text(), ',')) {
            if (!trimmed(word).empty())
                found.emplace_back(trimmed(word));
        }
        return found;
    }

    Behaviour behaviour(const char* column, Behaviour usual) const
    {
        const std::string& word = row[column].text();
        if (!word.empty() && !behaviourWords.parse(word))
            warn(column, fmt::format("is '{}', and must be {}", word, behaviourWords.choices()));
        return behaviourWords.parse(word).value_or(usual);
    }
};

class RulesReader {
public:
    RulesReader(const Project& project, Warnings& warnings) : m_project(project), m_warnings(warnings) {}

    Rules read()
    {
        const Settings& settings = *m_project.settings;
        m_rules = {.movement = isFirstPerson(settings.movement) ? Movement::TopDown : settings.movement,
                   .physics = settings.physics,
                   .tile = settings.tileSize,
                   .steering = settings.movement};
        m_rules.blade = Vec(24 * m_rules.scale());
        for (const Json& row : rowsOf(objectRulesTable)) {
            if (const RowReader reader{row, "the sword's row of ObjectRules", m_warnings}; row["asset_id"] == "sword")
                m_rules.blade = {reader.number("hitbox_width", m_rules.blade.x, 1, 1024),
                                 reader.number("hitbox_height", m_rules.blade.y, 1, 1024)};
        }
        for (const Json& row : rowsOf("Items")) {
            const std::string& id = row["item_id"].text();
            const RowReader reader{row, fmt::format("the item '{}'", id), m_warnings};
            m_rules.items.try_emplace(id,
                                      Item{row["name"].text().empty() ? id : row["name"].text(), row["type"].text(),
                                           row["equip_slot"] == "none" ? "" : row["equip_slot"].text(),
                                           Color::parse(row["icon_color"].text()).value_or(missingColor),
                                           reader.number("effect_amount", 0), reader.number("attack_bonus", 0, -most),
                                           reader.number("defense_bonus", 0, -most)});
        }
        for (const Json& row : rowsOf("Events"))
            m_rules.events.try_emplace(row["id"].text(), row);
        m_rules.quests = rowsOf("Quests");

        const std::vector<Json> actors = rowsOf(actorStatsTable);
        const auto player =
            std::ranges::find(actors, settings.player, [](const Json& row) { return row["actor_type"].text(); });
        if (player == actors.end())
            m_warnings.push_back({fmt::format("ActorStats has no row '{}' for the player", settings.player)});
        m_rules.actors.push_back(
            actorOf(player == actors.end() ? Json::object().add("actor_type", settings.player) : *player, true));
        std::unordered_set<std::string> taken{"", settings.player};
        for (const Json& row : actors) {
            if (taken.insert(row["actor_type"].text()).second)
                m_rules.actors.push_back(actorOf(row, false));
        }
        readScripts();
        readSounds();
        return std::move(m_rules);
    }

private:
    std::vector<Json> rowsOf(const std::string& table) const
    {
        const Registry* registry = m_project.registry(table);
        const Result<std::vector<Json>> rows = registry ? gameRecords(registry->table, table) : std::vector<Json>();
        if (!rows)
            m_warnings.push_back(rows.error());
        return rows.value_or(std::vector<Json>());
    }

    void readScripts()
    {
        m_rules.hasScripts = !m_project.scripts.empty();
        for (ActorKind& kind : m_rules.actors)
            kind.script = m_project.scriptOf(kind.name);
        for (const auto& [name, script] : m_project.scripts) {
            if (isBehaviour(name))
                m_rules.actors.push_back({.name = name,
                                          .sprite = name,
                                          .size = m_rules.tile / 2.0,
                                          .mass = 0,
                                          .restitution = 0,
                                          .friction = 1,
                                          .script = name,
                                          .isObject = true});
        }
    }

    void readSounds()
    {
        for (const auto& [file, asset] : m_project.assets) {
            if (assetTypeOf(file) == "audio")
                m_rules.soundFiles[file] = m_rules.soundFiles[file.substr(file.find('/') + 1)] = file;
        }
        for (const ListedAsset& listed :
             m_rules.soundFiles.empty() ? std::vector<ListedAsset>() : listedAssets(m_project)) {
            if (m_rules.soundFiles.contains(listed.file))
                m_rules.soundFiles[listed.id] = listed.file;
        }
        for (const Json& row :
             m_project.registry(soundsTable) && m_project.registry(soundsTable)->table.findColumn("cue")
                 ? rowsOf(soundsTable)
                 : std::vector<Json>()) {
            const RowReader reader{row, fmt::format("the cue '{}'", row["cue"].text()), m_warnings};
            if (const auto file = m_rules.soundFiles.find(row["asset"].text()); file != m_rules.soundFiles.end())
                m_rules.cues.try_emplace(row["cue"].text(), Sound{file->second, reader.number("volume", 1, 0, 1)});
        }
    }

    int groupNamed(std::string_view name)
    {
        return m_groups.try_emplace(std::string(name), static_cast<int>(m_groups.size())).first->second;
    }

    void readMind(const RowReader& reader, ActorKind& kind, bool isPlayer)
    {
        const std::string& group = reader.row["group"].text();
        kind.group = !group.empty()                   ? groupNamed(group)
                     : isPlayer                       ? playerGroup
                     : kind.name.starts_with("enemy") ? enemyGroup
                                                      : neutralGroup;
        const bool fights = kind.group != neutralGroup && kind.group != playerGroup;
        kind.passive =
            isPlayer ? Behaviour::Idle
                     : reader.behaviour("passive", fights && reader.row["active"].text().empty() ? Behaviour::Charger
                                                                                                 : Behaviour::Idle);
        kind.active = reader.behaviour("active", kind.passive);
        std::vector<std::string> foes = reader.words("hostile_to");
        if (foes.empty() && fights)
            foes = {"player"};
        for (const std::string& foe : foes) {
            const std::vector<std::string_view> parts = split(foe, ':');
            const std::size_t other = groupNamed(trimmed(parts[0]));
            kind.hostility.resize(std::max(kind.hostility.size(), other + 1));
            kind.hostility[other] = std::clamp(parts.size() > 1 ? parseNumber(parts[1]).value_or(1) : 1, 0.0, most);
        }
    }

    void readBody(const RowReader& reader, ActorKind& kind, bool isPlayer) const
    {
        // From above, 6 px is taken from each side of a 32 px actor, so that it does not catch on corners.
        Vec size =
            m_rules.tile * (m_rules.movement == Movement::TopDown ? Vec(20.0 / 32) : Vec(0.75, isPlayer ? 1.5 : 0.75));
        if (const SpriteSheet* sprite = m_project.sprite(kind.sprite); sprite && !sprite->hitbox.empty())
            size = sprite->hitbox.size();
        kind.size = {reader.number("hitbox_width", size.x, 0.25, 1024),
                     reader.number("hitbox_height", size.y, 0.25, 1024)};
        const bool rigid = kind.passive == Behaviour::Rigid;
        kind.mass = reader.number("mass", rigid || kind.speed > 0 ? 1 : 0);
        kind.mass = kind.mass > 0 ? std::max(kind.mass, 0.01) : 0;
        kind.restitution = reader.number("restitution", 0.2, 0, 1);
        kind.friction = reader.number("friction", rigid ? 0.1 : 1, 0, 6);
        kind.roomPad = reader.number("room_pad", 0, 0, 1024);
        kind.model = reader.row["model"].text();
    }

    ActorKind actorOf(const Json& row, bool isPlayer)
    {
        const std::string& name = row["actor_type"].text();
        const RowReader reader{row, fmt::format("the actor '{}'", name), m_warnings};
        ActorKind kind{.name = name,
                       .sprite = row["sprite"].text().empty() ? name : row["sprite"].text(),
                       .color = Color::parse(row["fallback_color"].text()).value_or(missingColor),
                       .health = reader.needed("max_health", isPlayer ? 100 : 1),
                       .attack = reader.needed("atk", 0),
                       .defence = reader.needed("def", 0),
                       .speed = reader.needed("speed", isPlayer ? 6 * m_rules.tile.x : 0),
                       .xpReward = reader.number("xp_reward", 0),
                       .healthPerLevel = reader.number("level_up_hp", 0),
                       .attackPerLevel = reader.number("level_up_atk", 0),
                       .defencePerLevel = reader.number("level_up_def", 0),
                       .knockback = reader.number("knockback_force", 0, 0, 10'000),
                       .potionHeals = reader.number("potion_heal_amount", 0),
                       .potions = static_cast<int>(reader.number("start_potions", 0)),
                       .level = static_cast<int>(reader.number("level", 1, 1, 99)),
                       .victoryTarget = row["is_victory_target"].isTrue(),
                       .persistent = row["persistent"].isTrue(),
                       .transfers = row["can_transfer_rooms"].isTrue(),
                       .roams = row["roams"].isTrue(),
                       .className = row["class"].text(),
                       .abilities =
                           row["abilities"].isNull() ? std::vector<std::string>{"spin"} : reader.words("abilities"),
                       .items = reader.words("start_items")};
        for (const std::string& item : kind.items) {
            if (!m_rules.items.contains(item))
                reader.warn("start_items", fmt::format("has '{}', which is not a row of Items", item));
        }
        readMind(reader, kind, isPlayer);
        readBody(reader, kind, isPlayer);
        return kind;
    }

    const Project& m_project;
    Warnings& m_warnings;
    Rules m_rules;
    std::map<std::string, int> m_groups{{"neutral", neutralGroup}, {"player", playerGroup}, {"enemy", enemyGroup}};
};

} // namespace

std::optional<int> Rules::kindNamed(std::string_view name) const
{
    const auto found = std::ranges::find(actors, name, &ActorKind::name);
    return found == actors.end() || found->isObject ? std::nullopt
                                                    : std::optional(static_cast<int>(found - actors.begin()));
}

std::optional<int> Rules::kindOfScript(std::string_view script) const
{
    const auto found =
        std::ranges::find_if(actors, [script](const ActorKind& kind) { return kind.isObject && kind.name == script; });
    return found == actors.end() ? std::nullopt : std::optional(static_cast<int>(found - actors.begin()));
}

std::optional<Sound> Rules::soundNamed(std::string_view name) const
{
    if (const auto cue = cues.find(name); cue != cues.end())
        return cue->second;
    const auto file = soundFiles.find(name);
    return file == soundFiles.end() ? std::nullopt : std::optional(Sound{file->second});
}

Rules readRules(const Project& project, Warnings& warnings)
{
    return RulesReader(project, warnings).read();
}

} // namespace rw::runtime
