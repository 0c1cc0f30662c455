#pragma once

#include "core/resolve/terrain_types.h"

class QColor;
class QPainter;
class QRectF;

/// How a type of terrain that has no art is drawn.
namespace rw {

constexpr bool fillsCell(TerrainShape shape)
{
    return shape == TerrainShape::Open || shape == TerrainShape::Solid || shape == TerrainShape::Water;
}

/// A slope, ledge or ladder.
void drawTerrainShape(QPainter& painter, const QRectF& cell, TerrainShape shape, const QColor& color);

} // namespace rw
