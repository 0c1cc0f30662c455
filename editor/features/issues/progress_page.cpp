#include "editor/features/issues/progress_page.h"

#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QDateTime>
#include <QPainter>

namespace rw::editor {
namespace {

struct Line {
    QString name;
    QColor color;
    std::vector<std::pair<QDate, long long>> points;
};

/// A round number that is no less, and that can be halved.
long long ceilingOver(long long value)
{
    for (long long power = 1;; power *= 10) {
        for (const long long factor : {2, 4, 6, 10}) {
            if (factor * power >= value)
                return factor * power;
        }
    }
}

/// A count holds until the next day that changes it, so lines go in steps.
void drawChart(const PaintContext& context, const Box& box, const std::vector<Line>& lines, QDate first)
{
    const QDate last = QDateTime::currentDateTimeUtc().date();
    const Box plot = Box::between(box.origin() + Vec(56, 40), box.end() - Vec(24, 30));
    long long most = 0;
    for (const Line& line : lines) {
        for (const auto& [day, count] : line.points)
            most = std::max(most, ceilingOver(count));
    }
    const auto at = [&](QDate day, long long count) {
        const double share =
            static_cast<double>(first.daysTo(day)) / static_cast<double>(std::max<qint64>(first.daysTo(last), 1));
        return QPointF(plot.x + plot.width * std::min(share, 1.0),
                       plot.bottom()
                           - plot.height * static_cast<double>(count) / static_cast<double>(std::max(most, 2LL)));
    };
    context.painter.fillRect(toQt(box), context.colors.panel);
    for (const long long count : {0LL, most / 2, most}) {
        context.painter.fillRect(QRectF(plot.x, at(first, count).y(), plot.width, 1), context.colors.border);
        context.drawText({box.x, at(first, count).y() - 10, 48, 20}, QString::number(count), context.colors.muted,
                         Qt::AlignRight);
    }
    context.drawText({plot.x, plot.bottom() + 4, 120, 20}, first.toString(Qt::ISODate), context.colors.muted,
                     Qt::AlignLeft);
    context.drawText({plot.right() - 120, plot.bottom() + 4, 120, 20}, Tr::tr("today"), context.colors.muted,
                     Qt::AlignRight);
    double legend = plot.x;
    for (const Line& line : lines) {
        QPolygonF path;
        for (const auto& [day, count] : line.points) {
            if (!path.empty())
                path.append({at(day, count).x(), path.back().y()});
            path.append(at(day, count));
        }
        if (!path.empty())
            path.append({plot.right(), path.back().y()});
        context.painter.setPen(QPen(line.color, 2));
        context.painter.drawPolyline(path);
        context.painter.fillRect(QRectF(legend, box.y + 17, 14, 3), line.color);
        context.drawText({legend + 20, box.y + 8, 140, 20},
                         line.name + (line.points.empty() ? "" : QString("  %1").arg(line.points.back().second)),
                         context.colors.text, Qt::AlignLeft);
        legend += 150;
    }
}

} // namespace

ProgressPage::ProgressPage(EditorContext& editor, IssueBoard& board) : TabPage(editor), m_board(board)
{
    connect(&board, &IssueBoard::changed, this, &TabPage::update);
}

QString ProgressPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("Progress") : "";
}

QString ProgressPage::hint() const
{
    return Tr::tr("Rooms and objects are counted at each save, once the project has an issue");
}

std::vector<Row> ProgressPage::chartRows()
{
    std::vector<Day> days;
    Tracker* tracker = m_board.tracker();
    const auto read = [&](const Tracker::Session& session) {
        days = session.days();
        return Result<>();
    };
    if (!tracker || !tracker->read(read) || days.empty())
        return {};
    std::vector<Line> issues{{Tr::tr("Open"), QColor(0xee7d2b)}, {Tr::tr("Closed"), QColor(0x3fb27f)}};
    std::vector<Line> sizes{{Tr::tr("Rooms"), QColor(0x4c9fe0)}, {Tr::tr("Objects"), QColor(0xb07ce8)}};
    for (const Day& day : days) {
        const QDate date = QDate::fromString(toQt(day.date), Qt::ISODate);
        issues[0].points.emplace_back(date, day.open);
        issues[1].points.emplace_back(date, day.closed);
        if (day.size) {
            sizes[0].points.emplace_back(date, day.size->first);
            sizes[1].points.emplace_back(date, day.size->second);
        }
    }
    const auto chart = [first = issues[0].points[0].first](const QString& title, const std::vector<Line>& lines) {
        QStringList latest;
        for (const Line& line : lines)
            latest.append(Phrase("%1 %2").with(line.name, line.points.empty() ? 0 : line.points.back().second));
        return Row{.look = {.label = title, .detail = latest.join(", ")},
                   .drawing = {[lines, first](const PaintContext& context, const Box& box) {
                       drawChart(context, box, lines, first);
                   }}};
    };
    return {chart(Tr::tr("Issues"), issues), chart(Tr::tr("The size of the game"), sizes)};
}

} // namespace rw::editor
