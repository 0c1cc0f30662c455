#include "core/render/qt_types.h"
#include "editor/issues/issue_views.h"
#include "editor/pages/page.h"
#include "editor/shell/workspace.h"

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
void drawChart(const Easel& easel, const Box& box, const std::vector<Line>& lines, QDate first)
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
    easel.drawCard(box, false);
    for (const long long count : {0LL, most / 2, most}) {
        easel.painter.fillRect(QRectF(plot.x, at(first, count).y(), plot.width, 1), easel.border);
        easel.drawText({box.x, at(first, count).y() - 10, 48, 20}, QString::number(count), easel.muted, Qt::AlignRight);
    }
    easel.drawText({plot.x, plot.bottom() + 4, 120, 20}, first.toString(Qt::ISODate), easel.muted, Qt::AlignLeft);
    easel.drawText({plot.right() - 120, plot.bottom() + 4, 120, 20}, "today", easel.muted, Qt::AlignRight);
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
        easel.painter.setPen(QPen(line.color, 2));
        easel.painter.drawPolyline(path);
        easel.painter.fillRect(QRectF(legend, box.y + 17, 14, 3), line.color);
        easel.drawText({legend + 20, box.y + 8, 140, 20},
                       line.name + (line.points.empty() ? "" : QString("  %1").arg(line.points.back().second)),
                       easel.text, Qt::AlignLeft);
        legend += 150;
    }
}

class ProgressPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "progress"; }
    QString title() const override { return "Progress"; }
    QString icon() const override { return "chart"; }
    QString hint() const override
    {
        return "Rooms and objects are counted at each save, once the project has an issue";
    }
    std::vector<Row> buttons() override { return {}; }
    void addFields(Form&) override {}

    void layOut(Sheet& sheet) override
    {
        std::vector<Day> days;
        Tracker* tracker = m_app.issues.tracker();
        const auto read = [&](const Tracker::Session& session) {
            days = session.days();
            return Result<>();
        };
        if (!tracker || !tracker->read(read) || days.empty())
            return sheet.note("Report an issue, and its history is drawn here.");
        std::vector<Line> issues{{"Open", QColor(0xee7d2b)}, {"Closed", QColor(0x3fb27f)}};
        std::vector<Line> sizes{{"Rooms", QColor(0x4c9fe0)}, {"Objects", QColor(0xb07ce8)}};
        for (const Day& day : days) {
            const QDate date = QDate::fromString(toQt(day.date), Qt::ISODate);
            issues[0].points.emplace_back(date, day.open);
            issues[1].points.emplace_back(date, day.closed);
            if (day.size) {
                sizes[0].points.emplace_back(date, day.size->first);
                sizes[1].points.emplace_back(date, day.size->second);
            }
        }
        const Vec size(sheet.space().x, std::max(sheet.space().y / 2 - Sheet::gap, 160.0));
        for (const std::vector<Line>& lines : {issues, sizes})
            sheet.add("chart", size, [lines, first = issues[0].points[0].first](const Easel& easel, const Box& box) {
                drawChart(easel, box, lines, first);
            });
    }
};

} // namespace

std::shared_ptr<Page> makeProgressPage(Workspace& app)
{
    return std::make_shared<ProgressPage>(app);
}

} // namespace rw::editor
