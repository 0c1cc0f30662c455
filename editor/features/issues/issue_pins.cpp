#include "core/render/qt_types.h"
#include "editor/features/issues/issue_parts.h"

#include <QPainter>
#include <QPainterPath>
#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

constexpr double groupSide = 30;
constexpr double radius = 9;
/// From a pin's point to the middle of its head.
constexpr Vec toHead(0, -15);

struct Group {
    Vec sum{};
    int count = 0;
    int severity = 0;
    int number = 0;

    Vec centre() const { return sum / static_cast<double>(count); }
};

/// By squares of the scene, so that groups stay as they are while it is panned.
std::vector<Group> groupsOf(const EditorContext& editor, const IssueBoard& board)
{
    std::map<std::pair<int, int>, Group> groups;
    const auto& marks = board.marks();
    const bool shown = !marks.empty();
    for (const SceneRoom* room :
         shown ? editor.view.scene().within(editor.viewport.camera.visible()) : std::vector<const SceneRoom*>()) {
        const auto found = marks.find(room->room);
        if (found == marks.end() || editor.view.isGhosted(*room))
            continue;
        for (const IssueBoard::Mark& mark : found->second) {
            const Vec point = Vec(room->bounds.origin()) + mark.position;
            const Point square = floored(point * editor.viewport.camera.zoom() / groupSide);
            Group& group = groups[{square.y, square.x}];
            group = {group.sum + point, group.count + 1, std::max(group.severity, mark.severity),
                     group.count == 0 || mark.severity > group.severity ? mark.number : group.number};
        }
    }
    std::vector<Group> all;
    std::ranges::transform(groups, std::back_inserter(all), [](const auto& each) { return each.second; });
    return all;
}

} // namespace

void drawIssuePins(const OverlayPainter& overlay, const EditorContext& editor, const IssueBoard& board)
{
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Group& group : groupsOf(editor, board)) {
        const Vec point = overlay.camera.toScreen(group.centre());
        const Vec head = point + toHead;
        const QString text = group.count > 1 ? QString("×%1").arg(group.count) : QString::number(group.number);
        const double half = std::max(radius, painter.fontMetrics().horizontalAdvance(text) / 2.0 + 4);
        const QRectF plate(head.x - half, head.y - radius, 2 * half, 2 * radius);
        QPainterPath shape;
        shape.addRoundedRect(plate, radius, radius);
        QPainterPath tail;
        tail.addPolygon(QPolygonF({toQt(point), toQt(head + Vec(-5, 6)), toQt(head + Vec(5, 6))}));
        const bool chosen = group.count == 1 && board.current() && board.current()->number == group.number;
        painter.setPen(QPen(chosen ? QColor(Qt::white) : QColor(16, 16, 20), chosen ? 2 : 1));
        painter.setBrush(colorOfSeverity(group.severity));
        painter.drawPath(shape.united(tail));
        painter.setPen(QColor(16, 16, 20));
        painter.drawText(plate, Qt::AlignCenter, text);
    }
    painter.restore();
}

bool pressIssuePin(EditorContext& editor, IssueBoard& board, Vec screen)
{
    constexpr double closest = 4;
    for (const Group& group : groupsOf(editor, board)) {
        if (glm::distance(editor.viewport.camera.toScreen(group.centre()) + toHead, screen) > radius + 2)
            continue;
        if (group.count > 1 && editor.viewport.camera.zoom() < closest)
            editor.viewport.camera.glideTo({group.centre(), editor.viewport.camera.zoom() * 2});
        else
            board.select(group.number);
        return true;
    }
    return false;
}

} // namespace rw::editor
