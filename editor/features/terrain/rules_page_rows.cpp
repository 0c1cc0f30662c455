/// The part of RulesPage that makes its cards.

#include "editor/features/terrain/rule_pictures.h"
#include "editor/features/terrain/rules_page.h"

namespace rw::editor {

namespace {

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

QString describeCondition(const Condition* condition)
{
    if (!condition)
        return Tr::tr("anything");
    QStringList types;
    for (const std::string& type : condition->types)
        types.append(toQt(type));
    return (condition->negated ? Tr::tr("is not %1") : Tr::tr("is %1"))
        .with(types.isEmpty() ? Tr::tr("any terrain") : types.join(", "));
}

} // namespace

std::vector<Row> RulesPage::layoutRows()
{
    const Palette& palette = m_editor.viewport.palette;
    const QColor color = toQt(m_editor.document.resolver().terrainTypes()[palette.terrain()].color);
    const std::optional<Tile> first =
        palette.tile() && palette.tile()->key.image.empty() ? palette.tile() : std::nullopt;
    std::vector<Row> rows;
    const Lattice lattice = m_art.thing().lattice;
    IdSource ids = IdSource::random();
    const auto add = [&](std::string_view name, Size tiles, std::vector<Shared<Rule>> rules, auto drawBlock) {
        const RuleSet made{.name = "sample", .rules = std::move(rules), .lattice = lattice};
        const auto draw = [=, &editor = m_editor, terrain = palette.terrain()](const PaintContext& context,
                                                                               const Box& box) {
            const Vec size = Vec(tiles) * (tiles.y > 7 ? 14.0 : 16.0);
            const Vec sampled = Vec(sampleCells) * 16.0;
            drawBlock(context, Box::at(rounded(Vec(box.centre().x, box.y + 58) - size / 2.0), size));
            drawSample(context, Box::at(box.end() - sampled, sampled), editor, made, terrain);
        };
        rows.push_back({.look = {.label = toQt(name)}, .click = [this, made] { useLayout(made); }, .drawing = {draw}});
    };
    const std::vector<Shared<Rule>> none;
    if (lattice <= Lattice::Diamonds) {
        for (const BlockLayout& layout : blockLayouts())
            add(layout.name, layout.size(), first ? rulesFromBlock(layout, *first, palette.terrain(), ids) : none,
                [&layout, color](const PaintContext& context, const Box& box) {
                    drawLayout(context, box, layout, color);
                });
        return rows;
    }
    for (const HexagonLayout& layout : hexagonLayouts())
        add(layout.name, layout.size, first ? rulesFromBlock(layout, lattice, *first, palette.terrain(), ids) : none,
            [&layout, lattice, color](const PaintContext& context, const Box& box) {
                drawLayout(context, box, layout, lattice, color);
            });
    return rows;
}

std::vector<Row> RulesPage::patternRows()
{
    std::vector<Row> rows;
    CellSet::rectangle(Rect::at(Point(-patternSide() / 2), Size(patternSide()))).forEach([&](Point offset) {
        const auto found = std::ranges::find(rule().conditions, offset, &Condition::offset);
        const std::optional<Condition> condition =
            found == rule().conditions.end() ? std::nullopt : std::optional(*found);
        const auto draw = [&editor = m_editor, condition](const PaintContext& context, const Box& box) {
            if (condition)
                drawCondition(context, box, editor, *condition);
        };
        rows.push_back({.look = {.label = QString("%1, %2").arg(offset.x).arg(offset.y),
                                 .detail = describeCondition(condition ? &*condition : nullptr),
                                 .selected = offset == Point{}},
                        .click = [this, offset] { editPattern(offset, false); },
                        .pressButton = [this, offset](int) { editPattern(offset, true); },
                        .drawing = {draw}});
    });
    return rows;
}

std::vector<Row> RulesPage::sampleRows()
{
    const auto centre = std::ranges::find(rule().conditions, Point{}, &Condition::offset);
    const bool named = centre != rule().conditions.end() && !centre->negated && !centre->types.empty();
    return {{.drawing = {[&editor = m_editor, set = m_art.thing(),
                          terrain = named ? centre->types.front() : m_editor.viewport.palette.terrain()](
                             const PaintContext& context, const Box& box) {
                 drawSample(context, box, editor, set, terrain);
             }}}};
}

std::vector<Row> RulesPage::outcomeRows()
{
    std::vector<Row> rows;
    for (const RuleOutcome& outcome : rule().outcomes)
        rows.push_back({.look = {.label = Tr::tr("Outcome %1").with(rows.size() + 1)},
                        .drawing = {[&editor = m_editor, outcome](const PaintContext& context, const Box& box) {
                            drawOutcome(context, box, editor, outcome);
                        }}});
    return rows;
}

std::vector<Row> RulesPage::adderRows()
{
    const auto adder = [this](const QString& caption, const std::vector<RuleOutcome>& added) {
        return Row{.look = {.label = caption, .iconName = "plus"}, .click = [this, added] {
                       if (added.front().tiles.empty())
                           return m_editor.messages.refuse(Tr::tr("choose a tile in the palette first"));
                       apply(Tr::tr("Add tiles to a rule"), ruleChanger()(project(), [&](Rule& changed) {
                                 changed.outcomes.insert(changed.outcomes.end(), added.begin(), added.end());
                             }));
                   }};
    };
    const Stamp& stamp = m_editor.viewport.palette.tiles();
    std::vector<RuleOutcome> singles(stamp.legend.size());
    std::ranges::transform(stamp.legend, singles.begin(),
                           [](const BrushCell& cell) { return outcomeOf(Stamp::of(cell)); });
    if (singles.size() <= 1)
        return {adder(Tr::tr("Add the palette's tile"), {outcomeOf(stamp)})};
    return {adder(Tr::tr("Add them as one stamp"), {outcomeOf(stamp)}), adder(Tr::tr("Add each by itself"), singles)};
}

std::vector<Row> RulesPage::ruleRows()
{
    const Id chosen = showsWizard() ? Id{} : rule().id;
    std::vector<Row> rows;
    for (const Shared<Rule>& each : m_art.thing().rules) {
        const auto draw = [&editor = m_editor, each, lattice = m_art.thing().lattice](const PaintContext& context,
                                                                                      const Box& box) {
            drawPattern(context, Box::at(box.origin(), Vec(box.height)), editor, *each, lattice);
            if (!each->outcomes.empty())
                drawOutcome(context, Box::at(Vec(box.right() - 32, box.centre().y - 16), Vec(32)), editor,
                            each->outcomes.front());
        };
        const auto group = std::ranges::find(m_art.thing().groups, each->group, &RuleGroup::id);
        const std::string& name = each->name.empty() && group != m_art.thing().groups.end() ? group->name : each->name;
        rows.push_back({.look = {.label = name.empty() ? Tr::tr("Rule %1").with(rows.size() + 1) : toQt(name),
                                 .selected = each->id == chosen,
                                 .dimmed = !each->enabled},
                        .click =
                            [this, id = each->id] {
                                m_current = id;
                                m_wizard = false;
                            },
                        .drawing = {draw}});
    }
    return rows;
}

} // namespace rw::editor
