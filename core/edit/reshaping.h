#pragma once

#include "core/model/object.h"

/// What dragging a part of an object does to it. Points are in the pixels of its layer.
namespace rw {

/// Before rotation, from the position: its own box, or the one around its points.
Box extentOf(const Object& object);
/// Whether a point is on it, or within `reach` of its outline.
bool isHit(const Object& object, Vec point, double reach);

/// Moves edges to a point while the others stay. For each axis, -1 is the near edge, 1 the far one and 0 neither.
void moveEdges(Object& object, Point edges, Vec to);
/// About its middle.
void rotateTo(Object& object, double degrees);

/// Whether a point of a curve only steers it.
bool isControl(const Object& object, std::size_t index);
/// A curve's point takes its controls along, and a control keeps the one opposite in line unless `alone`.
void movePoint(Object& object, std::size_t index, Vec to, bool alone);
/// The middle of each segment, by the index of the point that starts it.
std::vector<std::pair<std::size_t, Vec>> segmentMiddles(const Object& object);
/// Splits that segment without changing the shape. Returns the new point's index.
std::size_t splitSegment(Object& object, std::size_t start);
/// Unless it would leave too few.
void removePoint(Object& object, std::size_t index);

/// The points of a smooth curve that runs through these.
std::vector<Vec> curveThrough(const std::vector<Vec>& points);

} // namespace rw
