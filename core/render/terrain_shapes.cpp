#include "core/render/terrain_shapes.h"

#include <QPainter>

namespace rw {

void drawTerrainShape(QPainter& painter, const QRectF& cell, TerrainShape shape, const QColor& color)
{
    const auto fill = [&](double x, double y, double width, double height) {
        painter.fillRect(QRectF(cell.x() + x * cell.width(), cell.y() + y * cell.height(), width * cell.width(),
                                height * cell.height()),
                         color);
    };
    if (shape == TerrainShape::OneWay) {
        fill(0, 0, 1, 0.25);
    } else if (shape == TerrainShape::Ladder) {
        for (const double along : {0.125, 0.75})
            fill(along, 0, 0.125, 1);
        for (const double along : {0.125, 0.625})
            fill(0.25, along, 0.5, 0.125);
    } else {
        const QPointF corners[] = {cell.bottomLeft(), cell.bottomRight(),
                                   shape == TerrainShape::SlopeLeft ? cell.topLeft() : cell.topRight()};
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawConvexPolygon(corners, 3);
    }
}

} // namespace rw
