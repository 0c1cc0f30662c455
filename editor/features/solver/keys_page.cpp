#include "editor/features/solver/keys_page.h"

#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/features/solver/solver_views.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QPainter>
#include <QPainterPath>
#include <glm/common.hpp>

namespace rw::editor {
namespace {

struct Card {
    QString title;
    QString detail;
    Point place{};
    std::vector<std::size_t> from;
};

/// The start, and then each milestone, a column to the right of the last thing that it needs.
std::vector<Card> cardsOf(const std::vector<runtime::Milestone>& milestones)
{
    std::vector<Card> cards{{Tr::tr("Start")}};
    std::map<std::string, std::size_t> byKey;
    std::map<int, int> heights;
    for (const runtime::Milestone& each : milestones) {
        QStringList rooms;
        for (const std::string& room : each.opens)
            rooms.append(toQt(room));
        Card card{each.key ? Tr::tr("Key %1").with(*each.key) : Tr::tr("Goal"),
                  rooms.empty() ? "" : Tr::tr("opens %1").with(rooms.join(", "))};
        for (const std::string& key : each.needs)
            card.from.push_back(byKey[key]);
        if (card.from.empty())
            card.from.push_back(0);
        for (const std::size_t from : card.from)
            card.place.x = std::max(card.place.x, cards[from].place.x + 1);
        card.place.y = heights[card.place.x]++;
        if (each.key)
            byKey[*each.key] = cards.size();
        cards.push_back(std::move(card));
    }
    return cards;
}

/// The picture is as large as the grid of cards, which have a gap on their right and below.
void drawArrows(const PaintContext& context, const Box& area, const std::vector<Card>& cards, Size grid)
{
    const Vec pitch = area.size() / Vec(grid);
    const auto boxOf = [&](const Card& card) {
        return Box::at(area.origin() + Vec(card.place) * pitch, pitch - Vec(KeysPage::gap, KeysPage::gap / 2));
    };
    context.painter.setRenderHint(QPainter::Antialiasing);
    for (const Card& card : cards) {
        const QPointF end(boxOf(card).x - 1, boxOf(card).centre().y);
        for (const std::size_t from : card.from) {
            const QPointF start(boxOf(cards[from]).right(), boxOf(cards[from]).centre().y);
            QPainterPath path(start);
            path.cubicTo(start + QPointF(28, 0), end - QPointF(28, 0), end);
            path.addPolygon(QPolygonF({end + QPointF(-6, -4), end, end + QPointF(-6, 4)}));
            context.painter.strokePath(path, QPen(context.colors.muted, 1.5));
        }
    }
}

} // namespace

KeysPage::KeysPage(EditorContext& editor, const SolverRunner& solver) : TabPage(editor), m_solver(solver) {}

QString KeysPage::title() const
{
    return m_solver.isOn() ? Tr::tr("Solver") : "";
}

QString KeysPage::hint() const
{
    return Tr::tr("An arrow leads from each key to what cannot be had without it");
}

QString KeysPage::assumptions()
{
    QStringList lines;
    for (const std::string_view assumption : runtime::assumptions)
        lines.append(toQt(assumption));
    return lines.join('\n');
}

std::vector<Row> KeysPage::buttons()
{
    const runtime::Solution* solution = m_solver.solution();
    const std::optional<Playtest> witness = solution ? solution->witness : std::nullopt;
    const auto keep = [this, witness] {
        Playtest kept = *witness;
        kept.id = IdSource::random().next();
        kept.name = unusedName("witness", project().playtests);
        apply(Tr::tr("New playtest %1").with(kept.name), project().with(kept));
        m_editor.docks.show("playtests");
    };
    return {button(
                Tr::tr("Show Me"), [this, witness] { showRun(m_editor, *witness); }, witness.has_value()),
            button(Tr::tr("Keep It as a Playtest"), keep, witness.has_value())};
}

void KeysPage::prepare()
{
    const std::vector<Card> all = m_solver.solution() ? cardsOf(m_solver.solution()->milestones) : std::vector<Card>();
    Size size{};
    std::vector<Row> rows;
    for (const Card& card : all) {
        size = glm::max(size, card.place + 1);
        rows.push_back({.look = {.label = card.title,
                                 .detail = card.detail,
                                 .indent = card.place.x,
                                 .share = static_cast<double>(card.place.y)}});
    }
    m_grid = {size.x, size.y};
    m_cards.setRows(std::move(rows));
    m_arrows.setRows({{.drawing = {[all, size](const PaintContext& context, const Box& box) {
                           drawArrows(context, box, all, size);
                       }}}});
}

} // namespace rw::editor
