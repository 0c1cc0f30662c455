#include "editor/features/play/placeholders.h"
#include "core/render/qt_types.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>
#include <Qt>
#include <glm/common.hpp>

#include <numbers>

namespace rw::editor {
namespace {

const QColor ink(24, 24, 32);

/// `draw` is given a box whose shorter side is 64, less a margin for its outline.
QImage cached(const QString& what, const QColor& color, Vec size,
              const std::function<void(QPainter&, const QRectF&)>& draw)
{
    static QCache<QString, QImage> pictures(512);
    const Point pixels = glm::clamp(rounded(size * 64.0 / std::min(size.x, size.y)), Point(16), Point(1024));
    const QString key = QString("%1 %2 %3 %4").arg(what, color.name()).arg(pixels.x).arg(pixels.y);
    if (const QImage* found = pictures.object(key))
        return *found;
    QImage image(pixels.x, pixels.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    draw(painter, QRectF(image.rect()).adjusted(3, 3, -3, -3));
    painter.end();
    pictures.insert(key, new QImage(image));
    return image;
}

void drawKey(QPainter& painter, const QRectF& /*box*/)
{
    QPainterPath key;
    key.setFillRule(Qt::WindingFill);
    key.addEllipse(QRectF(4, 16, 30, 30));
    for (const QRectF& part : {QRectF(30, 25, 30, 12), QRectF(48, 30, 12, 18)})
        key.addRect(part);
    painter.drawPath(key.simplified());
    painter.drawPoint(18, 31);
}

void drawStar(QPainter& painter, const QRectF& box)
{
    QPolygonF star;
    for (int tip = 0; tip < 10; ++tip)
        star.append(box.center()
                    + QPointF(std::sin(tip * std::numbers::pi / 5), 0.08 - std::cos(tip * std::numbers::pi / 5))
                          * (tip % 2 == 0 ? 30 : 15));
    painter.drawPolygon(star);
}

/// With eyes, or a crate if it has no facing.
QImage placeholderActor(const QColor& color, Vec size, const std::optional<Point>& facing)
{
    return cached(facing ? QString("actor %1 %2").arg(facing->x).arg(facing->y) : "crate", color, size,
                  [&](QPainter& painter, const QRectF& box) {
                      painter.drawRoundedRect(box, facing ? 18 : 3, facing ? 18 : 3);
                      if (!facing)
                          return painter.drawLines(
                              {QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
                      painter.setPen(QPen(ink, 8, Qt::SolidLine, Qt::RoundCap));
                      for (const int x : {-9, 9}) {
                          const QPointF eye(box.center().x() + x + 7 * facing->x, 23 + 6 * facing->y);
                          painter.drawLine(eye, eye + QPointF(0, 8));
                      }
                  });
}

} // namespace

QImage placeholderOf(const runtime::Figure& figure)
{
    using enum runtime::Figure::Kind;
    const runtime::Figure::Kind kind = figure.kind;
    const QColor color = toQt(figure.color).lighter(figure.flashes ? 160 : 100);
    if (kind == Actor || kind == Crate)
        return placeholderActor(color, figure.box.size(), kind == Actor ? std::optional(figure.facing) : std::nullopt);
    const QString label = toQt(figure.label).left(2);
    return cached(QString::number(static_cast<int>(kind)) + label, color, figure.box.size(),
                  [kind, &label](QPainter& painter, const QRectF& box) {
                      if (kind == Key || kind == Star)
                          return (kind == Key ? drawKey : drawStar)(painter, box);
                      if (kind == Ball)
                          return painter.drawEllipse(box.center(), 19, 19);
                      painter.drawRoundedRect(box, 8, 8);
                      QFont font("Inter", -1, QFont::Bold);
                      font.setPixelSize(30);
                      painter.setFont(font);
                      if (kind != Door)
                          return painter.drawText(box, Qt::AlignCenter, label);
                      painter.setBrush(ink);
                      painter.drawEllipse(box.center() - QPointF(0, 5), 4, 4);
                      painter.drawLine(box.center(), box.center() + QPointF(0, 11));
                  });
}

} // namespace rw::editor
