#include "editor/canvas/overlay_painter.h"

#include "core/render/qt_types.h"

#include <QPainterPath>

namespace rw::editor {
namespace {

/// A room may be millions of pixels wide when zoomed in, which is more than QPainter can take.
QRectF onScreen(const Camera& camera, const Rect& area)
{
    return camera.toScreen(toBox(area)).intersected(toQt(Box::at({}, camera.viewport()).grown(8)));
}

} // namespace

void OverlayPainter::fill(const Rect& area, const QColor& color, double opacity) const
{
    QColor faded = color;
    faded.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    painter.fillRect(onScreen(camera, area), faded);
}

void OverlayPainter::outline(const Rect& area, const QColor& color, double width) const
{
    const QRectF r = onScreen(camera, area);
    if (r.isEmpty())
        return;
    painter.fillRect(QRectF(r.left(), r.top(), r.width(), width), color);
    painter.fillRect(QRectF(r.left(), r.bottom() - width, r.width(), width), color);
    painter.fillRect(QRectF(r.left(), r.top() + width, width, r.height() - 2 * width), color);
    painter.fillRect(QRectF(r.right() - width, r.top() + width, width, r.height() - 2 * width), color);
}

void OverlayPainter::line(Vec from, Vec to, const QColor& color, double width) const
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(toQt(camera.toScreen(from)), toQt(camera.toScreen(to)));
}

void OverlayPainter::arrow(QPointF from, QPointF to, bool twoWay, const QColor& color) const
{
    const QLineF shaft(from, to);
    if (shaft.length() < 1)
        return;
    QPainterPath path(from);
    path.lineTo(to);
    const auto addHead = [&](QPointF tip, double angle) {
        const double length = std::min(7.0, shaft.length() / 3);
        path.moveTo(tip + QLineF::fromPolar(length, angle + 140).p2());
        path.lineTo(tip);
        path.lineTo(tip + QLineF::fromPolar(length, angle - 140).p2());
    };
    addHead(to, shaft.angle());
    if (twoWay)
        addHead(from, shaft.angle() + 180);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colors.label, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void OverlayPainter::arc(Vec from, const std::optional<Vec>& to, const QColor& color) const
{
    const QPointF start = toQt(camera.toScreen(from));
    QPainterPath path;
    path.addEllipse(start, 5, 5);
    const QPointF end = to ? toQt(camera.toScreen(*to)) : start;
    const QPointF bend = (start + end) / 2 + QPointF((end - start).y(), -(end - start).x()) / 4;
    path.moveTo(start);
    path.quadTo(bend, end);
    if (!path.controlPointRect().intersects(toQt(Box::at({}, camera.viewport()))))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colors.label, 4));
    painter.strokePath(path, QPen(color, 2));
    painter.restore();
    if (end != start)
        arrow(end - QLineF::fromPolar(21, path.angleAtPercent(1)).p2(), end, false, color);
}

void OverlayPainter::diamond(Vec point, const QColor& color) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.label, 1.5));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{0, -7}, {7, 0}, {0, 7}, {-7, 0}}.translated(toQt(camera.toScreen(point))));
    painter.restore();
}

void OverlayPainter::label(QPointF corner, const QString& text, const QColor& plate) const
{
    constexpr double padding = 5;
    constexpr double widest = 400;
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, widest - 2 * padding);
    QRectF box(corner,
               QSizeF(std::ceil(metrics.horizontalAdvance(shown)) + 2 * padding, std::ceil(metrics.height()) + 4));
    box.moveRight(std::min(box.right(), camera.viewport().x - 2));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(colors.labelText);
    painter.drawText(box, Qt::AlignCenter, shown);
    painter.restore();
}

} // namespace rw::editor
