#include "editor/pages/art_page.h"
#include "editor/pages/pages.h"
#include "editor/pages/rule_pictures.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

constexpr double patternCell = 30;

/// What a click on a cell of the pattern does to it.
void toggleCondition(Rule& rule, Condition wanted, bool adds)
{
    const auto old = std::ranges::find(rule.conditions, wanted.offset, &Condition::offset);
    const bool had = old != rule.conditions.end();
    if (had && adds && !wanted.types.empty() && std::ranges::count(old->types, wanted.types.front()) == 0) {
        old->types.push_back(wanted.types.front());
        return;
    }
    const bool clears = had && *old == wanted;
    std::erase_if(rule.conditions, [&](const Condition& each) { return each.offset == wanted.offset; });
    if (!clears)
        rule.conditions.push_back(std::move(wanted));
}

/// It stands on its bottom row, as a tree does.
RuleOutcome outcomeOf(const Stamp& stamp)
{
    RuleOutcome outcome;
    stamp.cells.forEachIn(Rect::at({}, stamp.size), [&](Point cell, std::uint32_t place) {
        outcome.tiles.push_back(
            {cell - Point((stamp.size.x - 1) / 2, stamp.size.y - 1), *stamp.legend[place - 1].tile});
    });
    return outcome;
}

class RulesPage : public ArtPage<RuleSet> {
public:
    RulesPage(Workspace& app, Id id) : ArtPage(app, &Project::ruleSets, id) {}

    QString icon() const override { return "rules"; }
    bool usesPalette() const override { return true; }
    QString hint() const override
    {
        return showsWizard() ? "Choose a terrain type and a block of tiles in the palette"
                             : "In the pattern, click: is the palette's terrain  ·  Right-click: is not  ·  With "
                               "Shift: or this too  ·  With Ctrl: any terrain";
    }

    std::vector<Row> buttons() override
    {
        const auto insert = [this](const char* step, Rule rule) {
            m_current = rule.id = IdSource::random().next();
            m_wizard = false;
            change(step, [&](RuleSet& set) { set.rules.insert(set.rules.begin(), std::move(rule)); });
        };
        const auto move = [this](int by) {
            return [this, by] {
                change("Move a rule",
                       [at = index(), by](RuleSet& set) { std::swap(set.rules[at], set.rules[at + by]); });
            };
        };
        const auto remove = [this] {
            change("Delete a rule", [at = index()](RuleSet& set) { set.rules.erase(set.rules.begin() + at); });
        };
        const bool chosen = !showsWizard();
        Row wizard = button("Wizard", [this] { m_wizard = !m_wizard; });
        wizard.look.selected = showsWizard();
        return {wizard,
                button("New Rule",
                       [this, insert] { insert("Add a rule", {.conditions = {{{}, {m_app.palette.terrain()}}}}); }),
                button(
                    "Duplicate", [this, insert] { insert("Duplicate a rule", rule()); }, chosen),
                button("Earlier", move(-1), chosen && index() > 0),
                button("Later", move(1), chosen && index() + 1 < std::ssize(thing().rules)),
                button("Delete", remove, chosen)};
    }

    void layOut(Sheet& sheet) override
    {
        showsWizard() ? addWizard(sheet) : addEditor(sheet);
        if (!thing().rules.empty())
            sheet.heading("Rules: a cell takes its tile from the first that matches");
        for (const Shared<Rule>& each : thing().rules) {
            const auto draw = [this, each, lit = !showsWizard() && each->id == rule().id](const Easel& easel,
                                                                                          const Box& box) {
                easel.drawCard(box, lit);
                easel.painter.setOpacity(each->enabled ? 1 : 0.3);
                drawPattern(easel, Box::at(box.origin() + 6.0, Vec(36)), m_app, *each, radiusOf(*each));
                if (!each->outcomes.empty())
                    drawOutcome(easel, Box::at(box.origin() + Vec(48, 8), Vec(32)), m_app, each->outcomes.front());
            };
            sheet.add("rule", {88, 48}, draw, Sheet::onPress([this, id = each->id](const Touch&) {
                          m_current = id;
                          m_wizard = false;
                      }));
        }
    }

    void addFields(Form& form) override
    {
        if (!showsWizard())
            addRuleFields(form);
        addArtHeading(form, m_app, ArtKind::RuleSet, thing().name);
        static constexpr EnumNames<Beyond, 2> words{{"the terrain goes on", "it is empty"}};
        form.choice("Past free edges", words, thing().beyond, "Change " + thing().name,
                    setting(changer(), &RuleSet::beyond));
    }

private:
    bool showsWizard() const { return m_wizard || thing().rules.empty(); }
    std::ptrdiff_t index() const
    {
        const auto found =
            std::ranges::find(thing().rules, m_current, [](const Shared<Rule>& each) { return each->id; });
        return found == thing().rules.end() ? 0 : found - thing().rules.begin();
    }
    const Rule& rule() const { return *thing().rules[index()]; }

    Changer<Rule> ruleChanger() const
    {
        return [this, at = index()](const Project& before, const auto& how) {
            return changer()(before, [&](RuleSet& set) {
                Rule changed = *set.rules[at];
                how(changed);
                set.rules[at] = std::move(changed);
            });
        };
    }

    void addSample(Sheet& sheet, const RuleSet& rules, const std::string& terrain) const
    {
        const double step = sheet.space().x >= 900 ? 32 : 16;
        sheet.add("sample", Vec(sampleCells) * step, [this, rules, terrain](const Easel& easel, const Box& box) {
            drawSample(easel, box, m_app, rules, terrain);
        });
    }

    void addWizard(Sheet& sheet)
    {
        const Palette& palette = m_app.palette;
        sheet.heading("Make the rules from a block of tiles");
        sheet.note(QString("In the palette, choose the terrain type (now %1) and the block's top left tile. Then click "
                           "the layout that the block has.")
                       .arg(toQt(palette.terrain())));
        const QColor color = toQt(m_app.document.resolver().terrainTypes()[palette.terrain()].color);
        for (const BlockLayout& layout : blockLayouts()) {
            const Vec size = Vec(layout.size()) * 16.0;
            const std::optional<Tile> first =
                palette.tile() && palette.tile()->key.image.empty() ? palette.tile() : std::nullopt;
            IdSource ids = IdSource::random();
            const RuleSet made{.rules = first ? rulesFromBlock(layout, *first, palette.terrain(), ids)
                                              : std::vector<Shared<Rule>>()};
            const auto draw = [this, &layout, size, color, made](const Easel& easel, const Box& box) {
                easel.drawCard(box, false);
                easel.drawText({box.x, box.y + 6, box.width, 18}, toQt(layout.name), easel.text);
                drawLayout(easel, Box::at(rounded(Vec(box.centre().x, box.y + 86) - size / 2.0), size), layout, color);
                drawSample(easel, Box::at(box.origin() + Vec(8, 152), Vec(sampleCells) * 16.0), m_app, made,
                           m_app.palette.terrain());
            };
            sheet.add(
                toQt(layout.name), {240, 304}, draw, Sheet::onPress([this, made](const Touch&) {
                    if (made.rules.empty())
                        return m_app.messages.refuse({"choose the block's top left tile in the palette first"});
                    m_wizard = false;
                    m_current = made.rules.front()->id;
                    change("Make rules for " + m_app.palette.terrain(), [&](RuleSet& set) {
                        // Those of an earlier run would come first, and the new ones would never match.
                        std::erase_if(set.rules, [&](const Shared<Rule>& old) {
                            return old->chance >= 1 && radiusOf(*old) == 1 && !old->conditions.empty()
                                   && std::ranges::count(old->conditions, made.rules.back()->conditions.front()) > 0
                                   && std::ranges::all_of(old->conditions,
                                                          [&](const Condition& each) {
                                                              return each.types == std::vector{m_app.palette.terrain()};
                                                          })
                                   && std::ranges::all_of(
                                       old->outcomes, [](const RuleOutcome& each) { return each.tiles.size() == 1; });
                        });
                        set.rules.insert(set.rules.end(), made.rules.begin(), made.rules.end());
                    });
                }));
        }
    }

    void addEditor(Sheet& sheet)
    {
        const auto edit = [this](const Touch& touch) {
            const bool any = touch.modifiers.testFlag(Qt::ControlModifier);
            const Condition wanted{floored(touch.at / patternCell) - patternRadius,
                                   any ? std::vector<std::string>() : std::vector{m_app.palette.terrain()},
                                   touch.button == Qt::RightButton};
            apply("Change a pattern", ruleChanger()(project(), [&](Rule& changed) {
                      toggleCondition(changed, wanted, touch.modifiers.testFlag(Qt::ShiftModifier));
                  }));
        };
        sheet.heading("Where the terrain is like this");
        sheet.add(
            "pattern", Vec(patternCell * (2 * patternRadius + 1)),
            [this](const Easel& easel, const Box& box) { drawPattern(easel, box, m_app, rule(), patternRadius); },
            Sheet::onPress(edit));
        const auto centre = std::ranges::find(rule().conditions, Point{}, &Condition::offset);
        const bool named = centre != rule().conditions.end() && !centre->negated && !centre->types.empty();
        addSample(sheet, thing(), named ? centre->types.front() : m_app.palette.terrain());
        sheet.heading("Put one of these");
        for (const RuleOutcome& outcome : rule().outcomes) {
            sheet.add("outcome", Vec(60), [this, outcome](const Easel& easel, const Box& box) {
                easel.drawCard(box, false);
                drawOutcome(easel, box.grown(-6), m_app, outcome);
            });
        }
        const Stamp& stamp = m_app.palette.tiles();
        addAdder(sheet, stamp.legend.size() > 1 ? "Add them as one stamp" : "Add the palette's tile",
                 {outcomeOf(stamp)});
        std::vector<RuleOutcome> singles(stamp.legend.size());
        std::ranges::transform(stamp.legend, singles.begin(),
                               [](const BrushCell& brushCell) { return outcomeOf(Stamp::of(brushCell)); });
        if (singles.size() > 1)
            addAdder(sheet, "Add each by itself", singles);
    }

    void addAdder(Sheet& sheet, const QString& caption, const std::vector<RuleOutcome>& outcomes)
    {
        const auto draw = [caption](const Easel& easel, const Box& box) {
            easel.drawCard(box, false);
            easel.drawIcon(Box::at(box.centre() - Vec(8, 20), Vec(16)), "plus", easel.text);
            easel.drawText({box.x, box.centre().y, box.width, 18}, caption, easel.text);
        };
        sheet.add(caption, {156, 60}, draw, Sheet::onPress([this, outcomes](const Touch&) {
                      if (outcomes.front().tiles.empty())
                          return m_app.messages.refuse({"choose a tile in the palette first"});
                      apply("Add tiles to a rule", ruleChanger()(project(), [&](Rule& changed) {
                                changed.outcomes.insert(changed.outcomes.end(), outcomes.begin(), outcomes.end());
                            }));
                  }));
    }

    void addRuleFields(Form& form) const
    {
        const Changer<Rule> each = ruleChanger();
        const std::string step = "Change a rule";
        form.heading(QString("Rule %1").arg(index() + 1));
        form.text("Rule name", rule().name, step, setting(each, &Rule::name));
        form.flag("Enabled", rule().enabled, step, setting(each, &Rule::enabled));
        form.percent("Chance", rule().chance, step, setting(each, &Rule::chance));
        form.flag("Mirror across", rule().mirrorX, step, setting(each, &Rule::mirrorX));
        form.flag("Mirror down", rule().mirrorY, step, setting(each, &Rule::mirrorY));
        for (std::ptrdiff_t at = 0; at < std::ssize(rule().outcomes); ++at) {
            form.number(QString("Weight of %1").arg(at + 1), rule().outcomes[at].weight, step,
                        setting(each, [at](Rule& changed) -> double& { return changed.outcomes[at].weight; }));
            form.addIcon("close", form.applying("Take a tile from a rule", [each, at](const Project& before) {
                return each(before, [at](Rule& changed) { changed.outcomes.erase(changed.outcomes.begin() + at); });
            }));
        }
    }

    Id m_current;
    bool m_wizard = false;
};

} // namespace

std::shared_ptr<Page> makeRulesPage(Workspace& app, Id rules)
{
    return std::make_shared<RulesPage>(app, rules);
}

} // namespace rw::editor
