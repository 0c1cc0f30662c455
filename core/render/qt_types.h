#pragma once

#include "core/geometry/rect.h"
#include "core/model/color.h"

#include <QColor>
#include <QRect>
#include <QString>

/// Conversions between the core's types and Qt's.
namespace rw {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

inline QPoint toQt(Point point)
{
    return {point.x, point.y};
}

inline QPointF toQt(Vec point)
{
    return {point.x, point.y};
}

inline QRect toQt(const Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

inline QRectF toQt(const Box& box)
{
    return {box.x, box.y, box.width, box.height};
}

inline Vec toVec(QPointF point)
{
    return {point.x(), point.y()};
}

} // namespace rw
