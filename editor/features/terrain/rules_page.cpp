#include "editor/features/terrain/rules_page.h"

#include "core/base/text.h"
#include "core/foreign/linked.h"
#include "editor/features/terrain/rule_pictures.h"

#include <QGuiApplication>

namespace rw::editor {

namespace {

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

/// Whether an earlier run of the wizard made it, for the terrain that has this condition at the centre.
bool isWizards(const Rule& rule, const Condition& centre)
{
    return rule.chance >= 1 && radiusOf(rule) == 1 && std::ranges::count(rule.conditions, centre) > 0
           && std::ranges::all_of(rule.conditions, [&](const Condition& each) { return each.types == centre.types; })
           && std::ranges::all_of(rule.outcomes, [](const RuleOutcome& each) { return each.tiles.size() == 1; });
}

} // namespace

RulesPage::RulesPage(EditorContext& editor, const std::string& nameOrId)
    : TabPage(editor), m_art(editor.document, &Project::ruleSets, nameOrId)
{
}

QString RulesPage::hint() const
{
    return showsWizard() ? Tr::tr("Choose a terrain type and a block of tiles in the palette")
                         : Tr::tr("In the pattern, click: is the palette's terrain  ·  Right-click or N: is not  ·  "
                                  "With Shift: or this too  ·  With Ctrl: any terrain");
}

QSizeF RulesPage::patternSize() const
{
    const double side = m_art.thing().lattice == Lattice::Diamonds ? 2 * patternSide() - 5 : patternSide();
    return {side, side};
}

QList<QPointF> RulesPage::patternPlaces() const
{
    QList<QPointF> places;
    const double middle = (patternSize().width() - 1) / 2;
    CellSet::rectangle(Rect::at(Point(-patternSide() / 2), Size(patternSide()))).forEach([&](Point offset) {
        const Vec place = placeInPattern(m_art.thing().lattice, offset);
        places.append(std::max(std::abs(place.x), std::abs(place.y)) > middle
                          ? QPointF(-1, -1)
                          : QPointF(place.x + middle, place.y + middle));
    });
    return places;
}

QString RulesPage::wizardNote() const
{
    return Tr::tr("In the palette, choose the terrain type (now %1) and the block's top left tile. Then click the "
                  "layout that the block has.")
        .with(m_editor.viewport.palette.terrain());
}

std::vector<Row> RulesPage::buttons()
{
    const auto insert = [this](const QString& step, Rule added) {
        m_current = added.id = IdSource::random().next();
        m_wizard = false;
        m_art.change(step, [&](RuleSet& set) { set.rules.insert(set.rules.begin(), std::move(added)); });
    };
    const auto move = [this](int by) {
        return [this, by] {
            m_art.change(Tr::tr("Move a rule"), [at = index(), by](RuleSet& set) {
                // At the end of its group, it goes into the next.
                Rule moved = *set.rules[at];
                if (std::exchange(moved.group, set.rules[at + by]->group) == set.rules[at + by]->group)
                    std::swap(set.rules[at], set.rules[at + by]);
                else
                    set.rules[at] = std::move(moved);
            });
        };
    };
    const auto remove = [this] {
        m_art.change(Tr::tr("Delete a rule"),
                     [at = index()](RuleSet& set) { set.rules.erase(set.rules.begin() + at); });
    };
    const bool chosen = !showsWizard();
    Row wizard = button(Tr::tr("Wizard"), [this] { m_wizard = !m_wizard; });
    wizard.look.selected = showsWizard();
    return {wizard,
            button(Tr::tr("New Rule"),
                   [this, insert] {
                       insert(Tr::tr("Add a rule"), {.conditions = {{{}, {m_editor.viewport.palette.terrain()}}}});
                   }),
            button(
                Tr::tr("Duplicate"), [this, insert] { insert(Tr::tr("Duplicate a rule"), rule()); }, chosen),
            button(Tr::tr("Earlier"), move(-1), chosen && index() > 0),
            button(Tr::tr("Later"), move(1), chosen && index() + 1 < std::ssize(m_art.thing().rules)),
            button(Tr::tr("Delete"), remove, chosen)};
}

std::ptrdiff_t RulesPage::index() const
{
    const std::vector<Shared<Rule>>& all = m_art.thing().rules;
    const auto found = std::ranges::find(all, m_current, [](const Shared<Rule>& each) { return each->id; });
    return found == all.end() ? 0 : found - all.begin();
}

Changer<Rule> RulesPage::ruleChanger() const
{
    return [whole = m_art.changer(), at = index()](const Project& before, const auto& how) {
        return whole(before, [&](RuleSet& set) {
            Rule changed = *set.rules[at];
            how(changed);
            set.rules[at] = std::move(changed);
        });
    };
}

void RulesPage::editPattern(Point offset, bool negated)
{
    const Qt::KeyboardModifiers held = QGuiApplication::keyboardModifiers();
    const Condition wanted{offset,
                           held.testFlag(Qt::ControlModifier) ? std::vector<std::string>()
                                                              : std::vector{m_editor.viewport.palette.terrain()},
                           negated};
    apply(Tr::tr("Change a pattern"), ruleChanger()(project(), [&](Rule& changed) {
              toggleCondition(changed, wanted, held.testFlag(Qt::ShiftModifier));
          }));
}

void RulesPage::useLayout(const RuleSet& made)
{
    if (made.rules.empty())
        return m_editor.messages.refuse(Tr::tr("choose the block's top left tile in the palette first"));
    m_wizard = false;
    m_current = made.rules.front()->id;
    m_art.change(Tr::tr("Make rules for %1").with(m_editor.viewport.palette.terrain()), [&](RuleSet& set) {
        // Those of an earlier run would come first, and the new ones would never match.
        std::erase_if(set.rules,
                      [&](const Shared<Rule>& old) { return isWizards(*old, made.rules.back()->conditions.front()); });
        set.rules.insert(set.rules.end(), made.rules.begin(), made.rules.end());
    });
}

void RulesPage::addFields(Form& form)
{
    const RuleSet& set = m_art.thing();
    if (!showsWizard())
        addRuleFields(form);
    addArtHeading(form, m_editor, ArtKind::RuleSet, set.name);
    if (!set.stacks)
        form.choice(Tr::tr("Cells"),
                    {Tr::tr("squares"), Tr::tr("diamonds"), Tr::tr("pointy hexagons"), Tr::tr("flat hexagons")},
                    set.lattice, Tr::tr("Change %1").with(set.name), setting(m_art.changer(), &RuleSet::lattice));
    if (set.lattice == Lattice::Squares)
        form.flag(Tr::tr("Stack, as LDtk's do"), set.stacks, Tr::tr("Change %1").with(set.name),
                  setting(m_art.changer(), &RuleSet::stacks));
    if (!isLinked(set))
        form.choice(Tr::tr("Past free edges"), {Tr::tr("the terrain goes on"), Tr::tr("it is empty")}, set.beyond,
                    Tr::tr("Change %1").with(set.name), setting(m_art.changer(), &RuleSet::beyond));
}

void RulesPage::addRuleFields(Form& form) const
{
    const Changer<Rule> each = ruleChanger();
    const QString step = Tr::tr("Change a rule");
    form.heading(Tr::tr("Rule %1").with(index() + 1));
    if (!isLinked(m_art.thing()))
        form.text(Tr::tr("Rule name"), rule().name, step, setting(each, &Rule::name));
    form.flag(Tr::tr("Enabled"), rule().enabled, step, setting(each, &Rule::enabled));
    form.percent(Tr::tr("Chance"), rule().chance, step, setting(each, &Rule::chance));
    form.flag(Tr::tr("Mirror across"), rule().mirrorX, step, setting(each, &Rule::mirrorX));
    form.flag(Tr::tr("Mirror down"), rule().mirrorY, step, setting(each, &Rule::mirrorY));
    for (std::ptrdiff_t at = 0; at < std::ssize(rule().outcomes); ++at) {
        if (m_art.thing().stacks)
            form.fact(Tr::tr("Choice %1").with(at + 1), countOf(rule().outcomes[at].tiles.size(), "tile"));
        else
            form.number(Tr::tr("Weight of %1").with(at + 1), rule().outcomes[at].weight, step,
                        setting(each, [at](Rule& changed) -> double& { return changed.outcomes[at].weight; }));
        form.addIcon("close", form.applying(Tr::tr("Take a tile from a rule"), [each, at](const Project& before) {
            return each(before, [at](Rule& changed) { changed.outcomes.erase(changed.outcomes.begin() + at); });
        }));
    }
    addConditionFields(form);
    if (m_art.thing().stacks) {
        addPlacementFields(form);
        addGroupFields(form);
    }
}

} // namespace rw::editor
