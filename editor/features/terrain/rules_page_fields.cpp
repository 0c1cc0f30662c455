#include "core/base/text.h"
#include "core/foreign/linked.h"
#include "editor/features/terrain/rules_page.h"

#include <fmt/ranges.h>

/// The part of RulesPage that says where a rule is tried, how it puts its tiles down, and which group it is in.
namespace rw::editor {
namespace {

template <class Part, class Value>
auto partOfRule(Part Rule::* part, Value Part::* member)
{
    return [part, member](Rule& rule) -> Value& { return rule.*part.*member; };
}

} // namespace

void RulesPage::addConditionFields(Form& form) const
{
    const Changer<Rule> each = ruleChanger();
    const QString step = Tr::tr("Change a rule");
    const RuleRepeat& repeat = rule().repeat;
    form.heading(Tr::tr("Where it is tried"));
    form.wholePair(Tr::tr("Every"), repeat.every, step, setting(each, partOfRule(&Rule::repeat, &RuleRepeat::every)));
    if (repeat.every != Size(1)) {
        form.wholePair(Tr::tr("Starting at"), repeat.offset, step,
                       setting(each, partOfRule(&Rule::repeat, &RuleRepeat::offset)));
        form.choice(Tr::tr("Checker"), checkerWords, repeat.checker, step,
                    setting(each, partOfRule(&Rule::repeat, &RuleRepeat::checker)));
    }
    form.flag(Tr::tr("Perlin noise"), rule().noise.has_value(), step, [each](const Project& before, bool on) {
        return each(before, [on](Rule& changed) { changed.noise = on ? std::optional(RuleNoise()) : std::nullopt; });
    });
    if (const std::optional<RuleNoise>& noise = rule().noise) {
        const auto ofNoise = [&](auto member) {
            return setting(each, [member](Rule& changed) -> auto& { return *changed.noise.*member; });
        };
        form.number(Tr::tr("Noise scale"), noise->scale, step, ofNoise(&RuleNoise::scale));
        form.integer(Tr::tr("Octaves"), noise->octaves, step, ofNoise(&RuleNoise::octaves));
        form.integer(Tr::tr("Noise seed"), noise->seed, step, ofNoise(&RuleNoise::seed));
    }
    form.choice(Tr::tr("Outside the room"), {Tr::tr("as the set says"), Tr::tr("it fails"), Tr::tr("it sees…")},
                rule().edge, step, setting(each, &Rule::edge));
    if (rule().edge != RuleEdge::Reads)
        return;
    std::vector<std::string> types;
    for (const TerrainType& type : m_editor.document.resolver().terrainTypes().all())
        types.push_back(type.key);
    form.name(Tr::tr("Sees"), rule().edgeType, types, step, setting(each, &Rule::edgeType));
}

void RulesPage::addPlacementFields(Form& form) const
{
    const Changer<Rule> each = ruleChanger();
    const QString step = Tr::tr("Change a rule");
    const RulePlacement& how = rule().placement;
    const auto placing = [&](auto member) { return setting(each, partOfRule(&Rule::placement, member)); };
    form.heading(Tr::tr("How it draws"));
    form.flag(Tr::tr("Stops later rules"), rule().stops, step, setting(each, &Rule::stops));
    form.percent(Tr::tr("Tile opacity"), how.alpha, step, placing(&RulePlacement::alpha));
    form.wholePair(Tr::tr("Pixel offset"), how.offset, step, placing(&RulePlacement::offset));
    form.wholePair(Tr::tr("Scatter from"), how.scatterLow, step, placing(&RulePlacement::scatterLow));
    form.wholePair(Tr::tr("Scatter to"), how.scatterHigh, step, placing(&RulePlacement::scatterHigh));
    if (how.isStamp)
        form.pair(Tr::tr("Stamp pivot"), how.pivot, step, placing(&RulePlacement::pivot));
}

void RulesPage::addGroupFields(Form& form) const
{
    const RuleSet& set = m_art.thing();
    const QString step = Tr::tr("Change a group of rules");
    const auto group = std::ranges::find(set.groups, rule().group, &RuleGroup::id);
    form.heading(Tr::tr("Its group"));
    form.button("", Tr::tr("Start a New Group Here"),
                form.applying(step, [whole = m_art.changer(), at = index()](const Project& before) {
                    return whole(before, [at](RuleSet& changed) {
                        const Id old = changed.rules[at]->group;
                        const auto after = std::ranges::find(changed.groups, old, &RuleGroup::id);
                        const Id added = changed.groups
                                             .insert(after == changed.groups.end() ? after : after + 1,
                                                     {IdSource::random().next(), "Group"})
                                             ->id;
                        for (auto slot = changed.rules.begin() + at;
                             slot != changed.rules.end() && (*slot)->group == old; ++slot) {
                            Rule moved = **slot;
                            moved.group = added;
                            *slot = std::move(moved);
                        }
                    });
                }));
    if (group == set.groups.end())
        return;
    const Changer<RuleGroup> changer = [whole = m_art.changer(), at = group - set.groups.begin()](const Project& before,
                                                                                                  const auto& how) {
        return whole(before, [&](RuleSet& changed) { how(changed.groups[at]); });
    };
    form.text(Tr::tr("Group name"), group->name, step, setting(changer, &RuleGroup::name));
    form.flag(Tr::tr("Group enabled"), group->enabled, step, setting(changer, &RuleGroup::enabled));
    form.flag(Tr::tr("Optional"), group->optional, step, setting(changer, &RuleGroup::optional));
    form.text(Tr::tr("Biome property"), set.biomeProperty, step, setting(m_art.changer(), &RuleSet::biomeProperty));
    if (set.biomeProperty.empty())
        return;
    form.text(Tr::tr("Only in biomes"), fmt::format("{}", fmt::join(group->biomes, ", ")), step,
              [changer](const Project& before, const std::string& list) {
                  return changer(before, [&](RuleGroup& changed) {
                      changed.biomes.clear();
                      for (const std::string_view name : split(list, ','))
                          changed.biomes.emplace_back(trimmed(name));
                      std::erase(changed.biomes, "");
                  });
              });
    form.flag(Tr::tr("Needs all of them"), group->needsAllBiomes, step, setting(changer, &RuleGroup::needsAllBiomes));
}

} // namespace rw::editor
