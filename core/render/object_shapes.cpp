#include "core/render/object_shapes.h"

#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {
namespace {

constexpr Color plainColor{160, 160, 164};
constexpr Color startColor{94, 214, 128};

void drawShape(QPainter& painter, const Object& object, const std::vector<Vec>& outline, Color color)
{
    const bool isStart = object.className == startClass;
    QColor fill = toQt(isStart ? startColor : color);
    QPen pen(fill, 1);
    pen.setCosmetic(true);
    fill.setAlpha(isStart ? 150 : 36);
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
