#include "editor/viewport/overlay_painter.h"

#include "core/render/qt_types.h"

#include <QPainterPath>
#include <Qt>

namespace rw::editor {
namespace {

/// A room may be millions of pixels wide when zoomed in, which is more than QPainter can take.
QRectF onScreen(const Camera& camera, const Rect& area)
{
    return camera.toScreen(toBox(area)).intersected(toQt(Box::at({}, camera.viewport()).grown(8)));
}

QImage blankFor(const QPainter& painter, QSize size)
{
    const double ratio = painter.deviceTransform().m11();
    QImage image(size * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    return image;
}

template <class Make>
QImage remembered(const OverlayPainter& overlay, QString key, Make make)
{
    key += '@' + QString::number(overlay.painter.deviceTransform().m11());
    if (const QImage* image = overlay.drawn.object(key))
        return *image;
    QImage image = make();
    overlay.drawn.insert(key, new QImage(image));
    return image;
}

void drawArrow(QPainter& painter, const QLineF& shaft, bool twoWay, const QColor& color, const QColor& rim)
{
    QPainterPath path(shaft.p1());
    path.lineTo(shaft.p2());
    const auto addHead = [&](QPointF tip, double angle) {
        const double length = std::min(7.0, shaft.length() / 3);
        path.moveTo(tip + QLineF::fromPolar(length, angle + 140).p2());
        path.lineTo(tip);
        path.lineTo(tip + QLineF::fromPolar(length, angle - 140).p2());
    };
    addHead(shaft.p2(), shaft.angle());
    if (twoWay)
        addHead(shaft.p1(), shaft.angle() + 180);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(rim, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QImage labelImage(const OverlayPainter& overlay, const QString& text, const QColor& plate)
{
    return remembered(overlay, plate.name(QColor::HexArgb) + text, [&] {
        constexpr int padding = 5;
        constexpr int widest = 400;
        const QFontMetrics metrics(overlay.painter.font());
        const QString shown = metrics.elidedText(text, Qt::ElideMiddle, widest - 2 * padding);
        const QRect box(0, 0, metrics.horizontalAdvance(shown) + 2 * padding, metrics.height() + 4);
        QImage image = blankFor(overlay.painter, box.size());
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(overlay.painter.font());
        painter.setPen(Qt::NoPen);
        painter.setBrush(plate);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(overlay.colors.labelText);
        painter.drawText(box, Qt::AlignCenter, shown);
        return image;
    });
}

QPolygonF onScreen(const Camera& camera, std::span<const Vec> corners, Vec origin)
{
    QPolygonF polygon;
    for (const Vec corner : corners)
        polygon.append(toQt(camera.toScreen(origin + corner)));
    return polygon;
}

} // namespace

void OverlayPainter::fillShape(std::span<const Vec> corners, Vec origin, const QColor& color, double opacity) const
{
    QColor faded = color;
    faded.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded);
    painter.drawPolygon(onScreen(camera, corners, origin));
}

void OverlayPainter::outlineShape(std::span<const Vec> corners, Vec origin, const QColor& color, double width) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(onScreen(camera, corners, origin));
    painter.restore();
}

void OverlayPainter::fillRoom(const Footprint& room, const QColor& color, double opacity) const
{
    room.grid.style.isOrthogonal() ? fill(room.bounds, color, opacity) : fillShape(room.outline(), {}, color, opacity);
}

void OverlayPainter::outlineRoom(const Footprint& room, const QColor& color, double width) const
{
    room.grid.style.isOrthogonal() ? outline(room.bounds, color, width)
                                   : outlineShape(room.outline(), {}, color, width);
}

bool OverlayPainter::touches(const QRectF& screen) const
{
    return screen.intersects(painter.hasClipping() ? painter.clipBoundingRect() : toQt(Box::at({}, camera.viewport())));
}

void OverlayPainter::fill(const Rect& area, const QColor& color, double opacity) const
{
    QColor faded = color;
    faded.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    painter.fillRect(onScreen(camera, area), faded);
}

void OverlayPainter::outline(const Rect& area, const QColor& color, double width) const
{
    const QRectF r = onScreen(camera, area);
    if (!touches(r))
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
    constexpr int reach = 24;
    const double length = QLineF(from, to).length();
    if (length < 1 || !touches(QRectF(from, to).normalized().adjusted(-8, -8, 8, 8)))
        return;
    if (length > 32)
        return drawArrow(painter, {from, to}, twoWay, color, colors.label);
    const QPoint half = ((to - from) / 2).toPoint();
    const QString key = QString::asprintf("%d,%d,%d,%x", half.x(), half.y(), twoWay ? 2 : 1, color.rgba());
    const QImage image = remembered(*this, key, [&] {
        QImage made = blankFor(painter, {2 * reach, 2 * reach});
        QPainter small(&made);
        drawArrow(small, QLineF(-half, half).translated(reach, reach), twoWay, color, colors.label);
        return made;
    });
    painter.drawImage(toQt(rounded(toVec((from + to) / 2)) - reach), image);
}

QPointF bendOfArc(QPointF start, QPointF end)
{
    return (start + end) / 2 + QPointF((end - start).y(), -(end - start).x()) / 4;
}

void OverlayPainter::arc(Vec from, const std::optional<Vec>& to, const QColor& color) const
{
    const QPointF start = toQt(camera.toScreen(from));
    QPainterPath path;
    path.addEllipse(start, 5, 5);
    const QPointF end = to ? toQt(camera.toScreen(*to)) : start;
    path.moveTo(start);
    path.quadTo(bendOfArc(start, end), end);
    if (!touches(path.controlPointRect().adjusted(-8, -8, 8, 8)))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colors.label, 4));
    painter.strokePath(path, QPen(color, 2));
    painter.restore();
    if (end != start)
        arrow(end - QLineF::fromPolar(21, path.angleAtPercent(1)).p2(), end, false, color);
}

void OverlayPainter::handle(Vec screen) const
{
    const QRectF square = toQt(toBox(Rect::at(rounded(screen), {}).grown(4)));
    painter.fillRect(square, colors.accent);
    painter.fillRect(square.adjusted(1, 1, -1, -1), colors.labelText);
}

void OverlayPainter::dot(Vec screen, double radius) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.accent);
    painter.setBrush(colors.labelText);
    painter.drawEllipse(toQt(screen), radius, radius);
    painter.restore();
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
    const QImage image = labelImage(*this, text, plate);
    corner.setX(std::min(corner.x(), camera.viewport().x - 2 - image.deviceIndependentSize().width()));
    painter.drawImage(corner.toPoint(), image);
}

QSizeF OverlayPainter::labelSize(const QString& text) const
{
    return labelImage(*this, text, colors.label).deviceIndependentSize();
}

void OverlayPainter::labelWithin(const QRectF& space, const QString& text, const QColor& plate) const
{
    if (const QImage image = labelImage(*this, text, plate); image.deviceIndependentSize().width() <= space.width())
        painter.drawImage(space.topLeft(), image);
}

void drawTrack(const OverlayPainter& overlay, std::span<const Vec> points, const QColor& color, double width)
{
    const QRectF view = toQt(Box::at({}, overlay.camera.viewport()).grown(width));
    QList<QLineF> lines;
    QPointF last;
    for (const Vec& point : points) {
        const QPointF next = toQt(overlay.camera.toScreen(point));
        if (&point != points.data() && (next - last).manhattanLength() < 2 && &point != &points.back())
            continue;
        if (&point != points.data() && view.intersects(QRectF(last, next).normalized().adjusted(-1, -1, 1, 1)))
            lines.append({last, next});
        last = next;
    }
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(16, 16, 20), width + 2, Qt::SolidLine, Qt::RoundCap),
                            QPen(color, width, Qt::SolidLine, Qt::RoundCap)}) {
        overlay.painter.setPen(pen);
        overlay.painter.drawLines(lines);
    }
    overlay.painter.restore();
}

} // namespace rw::editor
