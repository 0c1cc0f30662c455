#include "importers/ldtk/ldtk_project.h"

#include <cmath>

namespace rw::ldtk {
namespace {

constexpr long long anyValue = 1'000'001;

bool holds(const Json& list, const Json& value)
{
    return list.isArray() ? std::ranges::count(list.items(), value) > 0 : list == value;
}

bool isOn(const Json& group, const Json& definition, const Json& level, const Json& layer)
{
    const std::span<const Json> biomes = group["requiredBiomeValues"].items();
    if (group["active"] == Json(false))
        return false;
    if (biomes.empty() || definition["biomeFieldUid"].isNull())
        return !group["isOptional"].isTrue() || holds(layer["optionalRules"], group["uid"]);
    const auto inLevel = [&](const Json& biome) {
        return std::ranges::any_of(level["fieldInstances"].items(), [&](const Json& field) {
            return field["defUid"] == definition["biomeFieldUid"] && holds(field["__value"], biome);
        });
    };
    return group["biomeRequirementMode"].integer() == 1 ? std::ranges::all_of(biomes, inLevel)
                                                        : std::ranges::any_of(biomes, inLevel);
}

/// What the rule does that ours cannot; empty if nothing.
std::string obstacleIn(const Json& rule)
{
    const auto differs = [&](std::initializer_list<std::string_view> keys, double usual) {
        return std::ranges::any_of(keys,
                                   [&](std::string_view key) { return rule[key].number().value_or(usual) != usual; });
    };
    return rule["perlinActive"].isTrue()        ? "Perlin noise"
           : differs({"xModulo", "yModulo"}, 1) ? "a repeat every few cells"
           : differs({"alpha"}, 1)              ? "opacity"
           : differs(
                 {"tileXOffset", "tileYOffset", "tileRandomXMin", "tileRandomXMax", "tileRandomYMin", "tileRandomYMax"},
                 0)
               ? "offsets in pixels"
           : std::ssize(rule["pattern"].items()) > (2L * patternRadius + 1) * (2 * patternRadius + 1)
               ? "a pattern larger than 7x7"
               : "";
}

std::vector<Condition> conditionsOf(const Json& rule, const Json& terrain)
{
    std::vector<Condition> conditions;
    const std::span<const Json> pattern = rule["pattern"].items();
    const int side = static_cast<int>(std::lround(std::sqrt(pattern.size())));
    for (int index = 0; index < std::ssize(pattern); ++index) {
        const long long value = std::clamp(pattern[index].integer().value_or(0), -anyValue, anyValue);
        Condition condition{Point(index % side, index / side) - side / 2, {}, value < 0};
        if (value == 0 || std::max(std::abs(condition.offset.x), std::abs(condition.offset.y)) > patternRadius)
            continue;
        // A multiple of a thousand stands for all the values of a group.
        for (const Json& each : terrain["intGridValues"].items()) {
            if (std::abs(value) == (std::clamp(each["groupUid"].integer().value_or(0), 0LL, 999LL) + 1) * 1000)
                condition.types.push_back(keyOfValue(terrain, each["value"].integer().value_or(0)));
        }
        if (condition.types.empty() && std::abs(value) != anyValue)
            condition.types.push_back(keyOfValue(terrain, std::abs(value)));
        conditions.push_back(std::move(condition));
    }
    return conditions;
}

RuleOutcome stampOf(std::span<const Json> numbers, const Json& rule, const Json& sheet, const Tileset& tileset)
{
    RuleOutcome stamp;
    Rect bounds;
    for (const Json& number : numbers) {
        const TileKey key = keyOfNumber(sheet, number.integer().value_or(0));
        if (number.integer() >= 0
            && std::ranges::count(stamp.tiles, Point(key.column, key.row), &PlacedTile::offset) == 0)
            stamp.tiles.push_back({{key.column, key.row}, {tileset.name, key}});
        bounds = bounds.united({key.column, key.row, 1, 1});
    }
    const Vec pivot(rule["pivotX"].number().value_or(0), rule["pivotY"].number().value_or(0));
    for (PlacedTile& each : stamp.tiles)
        each.offset -= bounds.origin() + floored(pivot * Vec(bounds.size() - 1));
    std::erase_if(stamp.tiles, [](const PlacedTile& each) {
        return std::max(std::abs(each.offset.x), std::abs(each.offset.y)) > stampRadius;
    });
    return stamp;
}

std::vector<RuleOutcome> outcomesOf(const Json& rule, const Json& sheet, const Tileset& tileset)
{
    std::vector<RuleOutcome> outcomes;
    for (const Json& numbers : rule["tileRectsIds"].items())
        outcomes.push_back(stampOf(numbers.items(), rule, sheet, tileset));
    // Before 1.5 a rule had one list: a stamp, or tiles to choose from.
    const std::span<const Json> old = rule.find("tileRectsIds") ? std::span<const Json>() : rule["tileIds"].items();
    const std::size_t step = rule["tileMode"].text() == "Stamp" ? old.size() : 1;
    for (std::size_t first = 0; first < old.size(); first += step)
        outcomes.push_back(stampOf(old.subspan(first, step), rule, sheet, tileset));
    return outcomes;
}

struct ReadRule {
    Rule rule;
    bool stops; ///< No later rule draws under it.
};

/// Rules that stop others make the ground. Among the details they give no tile, and only keep later ones out.
std::vector<Shared<Rule>> chosenFrom(const std::vector<ReadRule>& rules, bool details)
{
    std::vector<Shared<Rule>> chosen;
    std::size_t useful = 0;
    for (auto [rule, stops] : rules) {
        if (details && stops)
            rule.outcomes = {RuleOutcome{}};
        if (stops != details || (details && rule.enabled))
            chosen.emplace_back(std::move(rule));
        useful = stops != details ? chosen.size() : useful;
    }
    chosen.resize(useful);
    return chosen;
}

} // namespace

Result<LayerRules> readRules(Definitions& project, const Json& level, const Json& layer)
{
    const Json& definition = project.named("layers", layer["layerDefUid"]);
    const std::string& layerName = definition["identifier"].text();
    const Tileset* tileset = project.tileset(layer["__tilesetDefUid"]);
    if (definition["autoRuleGroups"].empty() || !tileset)
        return LayerRules{};
    if (!project.terrain
        || (&definition != project.terrain
            && (definition["__type"].text() != "AutoLayer"
                || definition["autoSourceLayerDefUid"] != (*project.terrain)["uid"]))
        || definition["gridSize"] != (*project.terrain)["gridSize"]) {
        project.warn(fmt::format(
            "the rules of '{}' read another grid than the terrain, and are left out; its tiles are kept", layerName));
        return LayerRules{};
    }
    std::vector<ReadRule> rules;
    std::map<std::string, std::size_t> obstacles;
    std::string variant = definition["uid"].text() + ' ' + tileset->name;
    for (const Json& group : definition["autoRuleGroups"].items()) {
        const bool on = isOn(group, definition, level, layer);
        variant += on && (group["isOptional"].isTrue() || !group["requiredBiomeValues"].empty())
                       ? ' ' + group["uid"].text()
                       : "";
        for (const Json& json : group["rules"].items()) {
            const std::string obstacle = obstacleIn(json);
            ++obstacles[obstacle];
            rules.push_back(
                {{.id = Id{}.derive(json["uid"].text()),
                  .name = group["name"].text() + (obstacle.empty() ? "" : " (needs " + obstacle + ")"),
                  .enabled = on && json["active"] != Json(false) && obstacle.empty(),
                  .conditions = conditionsOf(json, *project.terrain),
                  .chance = std::clamp(json["chance"].number().value_or(1), 0.0, 1.0),
                  .mirrorX = json["flipX"].isTrue(),
                  .mirrorY = json["flipY"].isTrue(),
                  .outcomes = outcomesOf(json, project.named("tilesets", layer["__tilesetDefUid"]), *tileset)},
                 json["breakOnMatch"] != Json(false)});
        }
    }
    obstacles.erase("");
    for (const auto& [obstacle, count] : obstacles)
        project.warn(fmt::format(
            "in '{}', rules that need {} are switched off ({}); their tiles stay until the terrain near them is edited",
            layerName, obstacle, count));

    const auto add = [&](bool details) -> Result<std::string> {
        const std::string key = variant + (details ? " details" : "");
        const std::vector<Shared<Rule>> chosen = chosenFrom(rules, details);
        if (chosen.empty() || project.ruleSets.contains(key))
            return project.ruleSets[key];
        RW_TRY(project.ruleSets[key],
               project.job.place(&Project::ruleSets, "rule set", layerName + (details ? " details" : ""),
                                 ImportJob::partOf(project.file, key), [&](const std::string& name, Id id) {
                                     return Result<RuleSet>(RuleSet{id, name, Beyond::Same, chosen});
                                 }));
        return project.ruleSets[key];
    };
    LayerRules names;
    RW_TRY(names.ground, add(false));
    RW_TRY(names.details, add(true));
    if (names.ground.empty())
        std::swap(names.ground, names.details);
    return names;
}

} // namespace rw::ldtk
