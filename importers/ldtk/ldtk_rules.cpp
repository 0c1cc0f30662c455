#include "importers/ldtk/ldtk_project.h"

namespace rw::ldtk {
namespace {

int wholeIn(const Json& json, std::string_view key, int usual, IntRange range = {-limits::imageSide, limits::imageSide})
{
    return static_cast<int>(std::clamp<double>(json[key].number().value_or(usual), range.low, range.high));
}

double fractionIn(const Json& json, std::string_view key, double usual)
{
    return std::clamp(json[key].number().value_or(usual), 0.0, 1.0);
}

std::vector<Condition> conditionsOf(const Json& rule, const Json& source)
{
    std::vector<Condition> conditions;
    const std::span<const Json> pattern = rule["pattern"].items();
    const int side = static_cast<int>(std::lround(std::sqrt(pattern.size())));
    for (int index = 0; index < std::ssize(pattern); ++index) {
        const long long entry = std::clamp(pattern[index].integer().value_or(0), -anyValue, anyValue);
        const Point offset = Point(index % side, index / side) - side / 2;
        if (entry != 0 && std::max(std::abs(offset.x), std::abs(offset.y)) <= stackedPatternRadius)
            conditions.push_back({offset, typesOfEntry(source, std::abs(entry)), entry < 0});
    }
    return conditions;
}

RuleOutcome outcomeOf(std::span<const Json> numbers, bool isStamp, const Json& sheet, const Tileset& tileset)
{
    RuleOutcome outcome;
    Rect bounds;
    for (const Json& number : numbers) {
        const TileKey key = keyOfNumber(sheet, number.integer().value_or(0));
        outcome.tiles.push_back({isStamp ? Point(key.column, key.row) : Point{}, {tileset.name, key}});
        bounds = bounds.united(Rect::at(outcome.tiles.back().offset, {1, 1}));
    }
    for (PlacedTile& each : outcome.tiles)
        each.offset -= bounds.origin();
    return outcome;
}

Rule ruleOf(const Json& json, const Json& source, const Json& sheet, const Tileset& tileset)
{
    constexpr EnumNames<RuleChecker, 3> checkers{{"None", "Horizontal", "Vertical"}};
    const auto pair = [&](std::string_view x, std::string_view y) {
        return Point(wholeIn(json, x, 0), wholeIn(json, y, 0));
    };
    const Json& outside = json["outOfBoundsValue"];
    Rule rule{.id = Id{}.derive(json["uid"].text()),
              .enabled = json["active"] != Json(false),
              .conditions = conditionsOf(json, source),
              .chance = fractionIn(json, "chance", 1),
              .mirrorX = json["flipX"].isTrue(),
              .mirrorY = json["flipY"].isTrue(),
              .repeat = {glm::clamp(pair("xModulo", "yModulo"), 1, limits::roomSide), pair("xOffset", "yOffset"),
                         checkers.parse(json["checker"].text()).value_or(RuleChecker::None)},
              .edge = outside.integer() ? RuleEdge::Reads : RuleEdge::Fails,
              .edgeType = outside.integer() > 0 ? keyOfValue(source, *outside.integer()) : "",
              .stops = json["breakOnMatch"].isTrue(),
              .placement = {pair("tileXOffset", "tileYOffset"),
                            pair("tileRandomXMin", "tileRandomYMin"),
                            pair("tileRandomXMax", "tileRandomYMax"),
                            fractionIn(json, "alpha", 1),
                            json["tileMode"].text() == "Stamp",
                            {fractionIn(json, "pivotX", 0), fractionIn(json, "pivotY", 0)}},
              .seed = wholeIn(json, "uid", 0, anyInteger)};
    if (json["perlinActive"].isTrue())
        rule.noise = RuleNoise{wholeIn(json, "perlinSeed", 0, anyInteger), fractionIn(json, "perlinScale", 0.2),
                               wholeIn(json, "perlinOctaves", 2, {1, mostOctaves})};
    const bool isStamp = rule.placement.isStamp;
    for (const Json& numbers : json["tileRectsIds"].items())
        rule.outcomes.push_back(outcomeOf(numbers.items(), isStamp, sheet, tileset));
    // Before 1.5 a rule had one list: a stamp, or tiles to choose from.
    const std::span<const Json> old = json.find("tileRectsIds") ? std::span<const Json>() : json["tileIds"].items();
    for (std::size_t first = 0; first < old.size(); first += isStamp ? old.size() : 1)
        rule.outcomes.push_back(outcomeOf(old.subspan(first, isStamp ? old.size() : 1), isStamp, sheet, tileset));
    return rule;
}

RuleSet ruleSetOf(const Definitions& project, const Json& definition, const Json& source, const Json& tilesetUid)
{
    RuleSet set{.stacks = true,
                .biomeProperty = project.named("levelFields", definition["biomeFieldUid"])["identifier"].text(),
                .tilePivot = {fractionIn(definition, "tilePivotX", 0), fractionIn(definition, "tilePivotY", 0)}};
    for (const Json& json : definition["autoRuleGroups"].items()) {
        RuleGroup group{Id{}.derive(json["uid"].text()),
                        json["name"].text(),
                        json["active"] != Json(false),
                        json["isOptional"].isTrue(),
                        {},
                        json["biomeRequirementMode"].integer() == 1};
        for (const Json& biome : json["requiredBiomeValues"].items())
            group.biomes.push_back(biome.text());
        for (const Json& each : json["rules"].items()) {
            Rule rule = ruleOf(each, source, project.named("tilesets", tilesetUid), *project.tileset(tilesetUid));
            rule.group = group.id;
            set.rules.emplace_back(std::move(rule));
        }
        set.groups.push_back(std::move(group));
    }
    return set;
}

} // namespace

std::vector<std::string> typesOfEntry(const Json& layer, long long entry)
{
    std::vector<std::string> types;
    // A multiple of a thousand stands for all the values of a group.
    for (const Json& each : layer["intGridValues"].items()) {
        if (entry == (std::clamp(each["groupUid"].integer().value_or(0), 0LL, 999LL) + 1) * 1000)
            types.push_back(keyOfValue(layer, each["value"].integer().value_or(0)));
    }
    if (types.empty() && entry != anyValue)
        types.push_back(keyOfValue(layer, entry));
    return types;
}

Result<> readRules(Definitions& project, const Json& layer, TileLayer& tiles)
{
    const Json& definition = project.named("layers", layer["layerDefUid"]);
    const std::string& type = definition["__type"].text();
    const Json& source = type == "IntGrid" ? definition : project.named("layers", definition["autoSourceLayerDefUid"]);
    const Json& usual = definition[definition["tilesetDefUid"].isNull() ? "autoTilesetDefUid" : "tilesetDefUid"];
    const Tileset* shown = project.tileset(layer["__tilesetDefUid"]);
    if (type == "Tiles" || source.isNull() || !shown || (definition["autoRuleGroups"].empty() && !project.job.game))
        return {};

    const Json& tilesetUid = project.tileset(usual) ? usual : layer["__tilesetDefUid"];
    std::string& name = project.ruleSets[definition["uid"].text()];
    if (name.empty()) {
        const auto build = [&](const std::string& own, Id id) {
            RuleSet set = ruleSetOf(project, definition, source, tilesetUid);
            set.id = id;
            set.name = own;
            return Result<RuleSet>(std::move(set));
        };
        RW_TRY(name, project.job.place(&Project::ruleSets, "rule set", definition["identifier"].text(),
                                       project.job.partOf(project.file, definition["uid"].text()), build));
    }
    tiles.rules = name;
    tiles.inputs = {.source = source["identifier"].text(),
                    .mask = project.named("layers", definition["autoTilesKilledByOtherLayerUid"])["identifier"].text(),
                    .seed = wholeIn(layer, "seed", 0, anyInteger),
                    .tileset = shown == project.tileset(usual) ? "" : shown->name};
    for (const Json& group : layer["optionalRules"].items())
        tiles.inputs.groups.push_back(Id{}.derive(group.text()));
    return {};
}

} // namespace rw::ldtk
