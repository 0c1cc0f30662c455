#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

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
    return json.add("when", std::move(conditions)).add("gives", std::move(outcomes)).addMissing(rule.extras);
}

/// A key that is not understood here would change what the rule means, so it is refused rather than kept.
void refuseRest(JsonFields& fields)
{
    if (const Json rest = fields.rest(); !rest.empty())
        fields.reject(rest.keys().front(), "has no meaning here");
}

RuleOutcome readOutcome(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    RuleOutcome outcome{.weight = fields.number("weight", 1)};
    for (const Json& each : fields.list("tiles")) {
        JsonFields tile(each, faults);
        const Point offset = tile.point("at", {-stampRadius, stampRadius}, Point{});
        if (std::ranges::count(outcome.tiles, offset, &PlacedTile::offset) > 0)
            faults.reject(each, "a stamp has two tiles in one place");
        outcome.tiles.push_back({offset, readTile(tile)});
        refuseRest(tile);
    }
    outcome.extras = fields.rest();
    return outcome;
}

Rule readRule(const Json& json, JsonFaults& faults)
{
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
        rule.conditions.push_back({condition.point("at", {-patternRadius, patternRadius}),
                                   readTexts(condition, negated ? "not" : "is"), negated});
        refuseRest(condition);
    }
    for (const Json& each : fields.list("gives"))
        rule.outcomes.push_back(readOutcome(each, faults));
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
    return toFileText(file.addMissing(set.extras).add("rules", std::move(rules)));
}

Result<RuleSet> readRuleSet(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "ruleset", [&](JsonFields& file) {
        RuleSet set{.id = readId(file), .name = name, .beyond = file.choice("beyond", beyondWords, Beyond::Same)};
        for (const Json& json : file.list("rules"))
            set.rules.emplace_back(readRule(json, file.faults()));
        set.extras = file.rest();
        return set;
    });
}

} // namespace rw
