#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/pages/page.h"
#include "editor/shell/workspace.h"
#include "editor/solver/solver_views.h"

#include <QPainter>
#include <QPainterPath>

namespace rw::editor {
namespace {

constexpr Vec cardSize(148, 52);
constexpr Vec pitch(184, 68);

struct Card {
    QString title;
    QString detail;
    Point place{};
    std::vector<std::size_t> from;
};

/// The start, and then each milestone, a column to the right of the last thing that it needs.
std::vector<Card> cardsOf(const std::vector<runtime::Milestone>& milestones)
{
    std::vector<Card> cards{{"Start"}};
    std::map<std::string, std::size_t> byKey;
    std::map<int, int> heights;
    for (const runtime::Milestone& each : milestones) {
        QStringList rooms;
        for (const std::string& room : each.opens)
            rooms.append(toQt(room));
        Card card{each.key ? "Key " + toQt(*each.key) : "Goal", rooms.empty() ? "" : "opens " + rooms.join(", ")};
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

void drawCards(const Easel& easel, const Box& area, const std::vector<Card>& cards)
{
    const auto boxOf = [&](const Card& card) { return Box::at(area.origin() + Vec(card.place) * pitch, cardSize); };
    easel.painter.setRenderHint(QPainter::Antialiasing);
    for (const Card& card : cards) {
        const QPointF end(boxOf(card).x - 1, boxOf(card).centre().y);
        for (const std::size_t from : card.from) {
            const QPointF start(boxOf(cards[from]).right(), boxOf(cards[from]).centre().y);
            QPainterPath path(start);
            path.cubicTo(start + QPointF(28, 0), end - QPointF(28, 0), end);
            path.addPolygon(QPolygonF({end + QPointF(-6, -4), end, end + QPointF(-6, 4)}));
            easel.painter.strokePath(path, QPen(easel.muted, 1.5));
        }
    }
    for (const Card& card : cards) {
        const Box box = boxOf(card).grown(-6);
        easel.drawCard(boxOf(card), card.title == "Goal");
        easel.drawText({box.x, box.y, box.width, card.detail.isEmpty() ? box.height : box.height / 2}, card.title,
                       easel.text);
        easel.drawText({box.x, box.centre().y, box.width, box.height / 2}, card.detail, easel.muted);
    }
}

class KeysPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "keys"; }
    QString title() const override { return m_app.solver.isOn() ? "Solver" : ""; }
    QString icon() const override { return "route"; }
    QString hint() const override { return "An arrow leads from each key to what cannot be had without it"; }
    void addFields(Form&) override {}

    std::vector<Row> buttons() override
    {
        const runtime::Solution* solution = m_app.solver.solution();
        const std::optional<Playtest> witness = solution ? solution->witness : std::nullopt;
        const auto keep = [this, witness] {
            Playtest kept = *witness;
            kept.id = IdSource::random().next();
            kept.name = unusedName("witness", project().playtests);
            apply("New playtest " + kept.name, project().with(kept));
            m_app.layout.showTab("playtests");
        };
        return {button(
                    "Show Me", [this, witness] { showRun(m_app, *witness); }, witness.has_value()),
                button("Keep It as a Playtest", keep, witness.has_value())};
    }

    void layOut(Sheet& sheet) override
    {
        sheet.heading(m_app.solver.verdict());
        if (const runtime::Solution* solution = m_app.solver.solution()) {
            const std::vector<Card> cards = cardsOf(solution->milestones);
            Point last{};
            for (const Card& card : cards)
                last = {std::max(last.x, card.place.x), std::max(last.y, card.place.y)};
            sheet.add("keys", Vec(last) * pitch + cardSize,
                      [cards](const Easel& easel, const Box& box) { drawCards(easel, box, cards); });
        }
        sheet.heading("What is assumed");
        for (const std::string_view assumption : runtime::assumptions)
            sheet.note(toQt(assumption));
    }
};

} // namespace

std::shared_ptr<Page> makeKeysPage(Workspace& app)
{
    return std::make_shared<KeysPage>(app);
}

} // namespace rw::editor
