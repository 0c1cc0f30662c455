#include "core/render/object_shapes.h"

#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {
namespace {

constexpr Color plainColor{160, 160, 164};
constexpr Color startColor{94, 214, 128};

/// A flag of one size on the screen, planted at the point.
void drawStart(QPainter& painter, Vec point)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(toQt(point));
    const double scale = painter.worldTransform().m11();
    painter.scale(1 / scale, 1 / scale);
    painter.setPen(QPen(QColor(20, 24, 28), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(toQt(startColor));
    painter.drawEllipse(QPointF(), 4, 3);
    painter.drawPolygon(QPolygonF{{-1, 0}, {-1, -22}, {15, -16}, {2, -11}, {2, 0}});
    painter.restore();
}

void drawShape(QPainter& painter, const Object& object, const std::vector<Vec>& outline, Color color)
{
    if (object.className == startClass)
        return drawStart(painter, boundsOf(outline).centre());
    QColor fill = toQt(color);
    QPen pen(fill, 1);
    pen.setCosmetic(true);
    fill.setAlpha(36);
    painter.setPen(pen);
    painter.setBrush(fill);

    QPolygonF polygon;
    for (const Vec corner : outline)
        polygon.append(toQt(corner));
    if (polygon.boundingRect().isNull()) {
        const double radius = std::max(5.0, 4 / painter.transform().m11());
        painter.drawEllipse(toQt(object.position), radius, radius);
    } else if (object.shape == Shape::Polyline) {
        painter.drawPolyline(polygon);
    } else {
        painter.drawPolygon(polygon);
    }
}

} // namespace

void drawObjectShapes(QPainter& painter, const ResolvedRoom& room, const Rect& area, Outlines which)
{
    for (const ResolvedLayer& layer : room.layers) {
        const auto* objects = layer.layer->as<ObjectLayer>();
        if (!objects || !layer.look.visible)
            continue;
        painter.save();
        painter.translate(toQt(layer.look.offset));
        painter.setOpacity(painter.opacity() * layer.look.opacity);
        const Box seen = toBox(area).moved(-layer.look.offset);
        for (const Shared<Object>& object : objects->objects) {
            if (!object->visible || object->shape == Shape::Tile || object->shape == Shape::Text
                || (which == Outlines::Starts && object->className != startClass))
                continue;
            if (const std::vector<Vec> outline = object->outline(); boundsOf(outline).grown(8).overlaps(seen))
                drawShape(painter, *object, outline, objects->color.value_or(plainColor));
        }
        painter.restore();
    }
}

} // namespace rw
