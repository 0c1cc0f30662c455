#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

constexpr IntRange ruleOffsetRange{-limits::imageSide, limits::imageSide};

void addRuleSettings(Json& json, const Rule& rule)
{
    json.addUnless(Size(1), "every", rule.repeat.every).addUnless(Point{}, "everyFrom", rule.repeat.offset);
    json.addUnless("none", "checker", checkerWords.of(rule.repeat.checker));
    if (rule.noise)
        json.add(
            "noise",
            Json().add("seed", rule.noise->seed).add("scale", rule.noise->scale).add("octaves", rule.noise->octaves));
    json.addUnless("set", "edge", ruleEdgeWords.of(rule.edge)).addUnless("", "edgeType", rule.edgeType);
    const RulePlacement& how = rule.placement;
    json.addUnless(true, "stops", rule.stops).addUnless(Point{}, "offset", how.offset);
    json.addUnless(Point{}, "scatterFrom", how.scatterLow).addUnless(Point{}, "scatterTo", how.scatterHigh);
    json.addUnless(1, "alpha", how.alpha).addUnless(false, "stamp", how.isStamp).addUnless(Vec{}, "pivot", how.pivot);
    json.addUnless({}, "seed", rule.seed ? Json(*rule.seed) : Json())
        .addUnless("", "group", rule.group ? rule.group.text() : "");
}

void readRuleSettings(JsonFields& fields, Rule& rule)
{
    rule.repeat = {fields.point("every", {1, limits::roomSide}, Size(1)),
                   fields.point("everyFrom", ruleOffsetRange, Point{}),
                   fields.choice("checker", checkerWords, RuleChecker::None)};
    if (fields.has("noise")) {
        JsonFields noise(fields.object("noise"), fields.faults());
        rule.noise = RuleNoise{noise.integer("seed", anyInteger, 0), noise.fraction("scale", RuleNoise().scale),
                               noise.integer("octaves", {1, mostOctaves}, RuleNoise().octaves)};
    }
    rule.edge = fields.choice("edge", ruleEdgeWords, RuleEdge::AsTheSet);
    rule.edgeType = fields.text("edgeType", "");
    rule.stops = fields.flag("stops", true);
    rule.placement = {fields.point("offset", ruleOffsetRange, Point{}),
                      fields.point("scatterFrom", ruleOffsetRange, Point{}),
                      fields.point("scatterTo", ruleOffsetRange, Point{}),
                      fields.fraction("alpha", 1),
                      fields.flag("stamp", false),
                      glm::clamp(fields.vec("pivot", Vec{}), 0.0, 1.0)};
    if (fields.has("seed"))
        rule.seed = fields.integer("seed", anyInteger);
    rule.group = fields.has("group") ? readId(fields, "group") : Id{};
}

Json writeRuleGroups(const RuleSet& set)
{
    Json groups = Json::array(Json::Layout::Block);
    for (const RuleGroup& group : set.groups) {
        Json json =
            Json::object().add("id", group.id.text()).add("name", group.name).addUnless(true, "enabled", group.enabled);
        json.addUnless(false, "optional", group.optional).addUnless(Json::array(), "biomes", writeTexts(group.biomes));
        groups.push(json.addUnless(false, "allBiomes", group.needsAllBiomes).addMissing(group.extras));
    }
    return groups;
}

RuleGroup readRuleGroup(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    return {readId(fields),
            fields.text("name", ""),
            fields.flag("enabled", true),
            fields.flag("optional", false),
            readTexts(fields, "biomes"),
            fields.flag("allBiomes", false),
            fields.rest()};
}

Json writeRule(const Rule& rule)
{
    Json conditions = Json::array();
    for (const Condition& condition : rule.conditions)
        conditions.push(Json::object()
                            .add("at", condition.offset)
                            .add(condition.negated ? "not" : "is", writeTexts(condition.types)));
    Json outcomes = Json::array();
    for (const RuleOutcome& outcome : rule.outcomes) {
        Json tiles = Json::array();
        for (const auto& [offset, tile] : outcome.tiles) {
            Json json = Json::object().addUnless(Point{}, "at", offset);
            addTile(json, tile);
            tiles.push(std::move(json));
        }
        outcomes.push(Json::object()
                          .add("tiles", std::move(tiles))
                          .addUnless(1, "weight", outcome.weight)
                          .addMissing(outcome.extras));
    }
    Json json = Json::object().add("id", rule.id.text()).addUnless("", "name", rule.name);
    json.addUnless(true, "enabled", rule.enabled).addUnless(1, "chance", rule.chance);
    json.addUnless(false, "mirrorX", rule.mirrorX).addUnless(false, "mirrorY", rule.mirrorY);
    addRuleSettings(json, rule);
    return json.add("when", std::move(conditions)).add("gives", std::move(outcomes)).addMissing(rule.extras);
}

/// A key that is not understood here would change what the rule means, so it is refused rather than kept.
void refuseRest(JsonFields& fields)
{
    if (const Json rest = fields.rest(); !rest.empty())
        fields.reject(rest.keys().front(), "has no meaning here");
}

RuleOutcome readOutcome(const Json& json, JsonFaults& faults, bool stacks)
{
    JsonFields fields(json, faults);
    RuleOutcome outcome{.weight = fields.number("weight", 1)};
    for (const Json& each : fields.list("tiles")) {
        JsonFields tile(each, faults);
        const Point offset = tile.point("at", stacks ? ruleOffsetRange : IntRange{-stampRadius, stampRadius}, Point{});
        if (!stacks && std::ranges::count(outcome.tiles, offset, &PlacedTile::offset) > 0)
            faults.reject(each, "a stamp has two tiles in one place");
        outcome.tiles.push_back({offset, readTile(tile)});
        refuseRest(tile);
    }
    outcome.extras = fields.rest();
    return outcome;
}

Rule readRule(const Json& json, JsonFaults& faults, bool stacks)
{
    const int radius = stacks ? stackedPatternRadius : patternRadius;
    JsonFields fields(json, faults);
    Rule rule{.id = readId(fields),
              .name = fields.text("name", ""),
              .enabled = fields.flag("enabled", true),
              .chance = fields.fraction("chance", 1),
              .mirrorX = fields.flag("mirrorX", false),
              .mirrorY = fields.flag("mirrorY", false)};
    for (const Json& each : fields.list("when")) {
        JsonFields condition(each, faults);
        const bool negated = condition.has("not");
        rule.conditions.push_back(
            {condition.point("at", {-radius, radius}), readTexts(condition, negated ? "not" : "is"), negated});
        refuseRest(condition);
    }
    for (const Json& each : fields.list("gives"))
        rule.outcomes.push_back(readOutcome(each, faults, stacks));
    readRuleSettings(fields, rule);
    rule.extras = fields.rest();
    return rule;
}

} // namespace

std::string fileText(const RuleSet& set)
{
    Json rules = Json::array(Json::Layout::Block);
    for (const Shared<Rule>& rule : set.rules)
        rules.push(writeRule(*rule));
    Json file = fileHeader("ruleset");
    file.add("id", set.id.text()).addUnless("same", "beyond", beyondWords.of(set.beyond));
    file.addUnless("squares", "lattice", latticeWords.of(set.lattice));
    file.addUnless(false, "stacks", set.stacks).addUnless("", "biomeProperty", set.biomeProperty);
    file.addUnless(Vec{}, "tilePivot", set.tilePivot).addUnless(Json::array(), "groups", writeRuleGroups(set));
    return toFileText(file.addMissing(set.extras).add("rules", std::move(rules)));
}

Result<RuleSet> readRuleSet(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "ruleset", [&](JsonFields& file) {
        RuleSet set{.id = readId(file), .name = name, .beyond = file.choice("beyond", beyondWords, Beyond::Same)};
        set.lattice = file.choice("lattice", latticeWords, Lattice::Squares);
        set.stacks = file.flag("stacks", false);
        set.biomeProperty = file.text("biomeProperty", "");
        set.tilePivot = glm::clamp(file.vec("tilePivot", Vec{}), 0.0, 1.0);
        for (const Json& json : file.list("groups"))
            set.groups.push_back(readRuleGroup(json, file.faults()));
        for (const Json& json : file.list("rules"))
            set.rules.emplace_back(readRule(json, file.faults(), set.stacks));
        set.extras = file.rest();
        return set;
    });
}

} // namespace rw
