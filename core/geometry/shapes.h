#pragma once

#include "core/geometry/rect.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace rw {

/// Two numbers with a comma, an x or spaces between them, each within the limit on positions.
std::optional<Vec> parsePair(std::string_view text);

/// The cells of a line from one cell to another, both included, with no gaps.
std::vector<Point> cellsAlong(Point from, Point to);

/// By the even-odd rule. Left and top edges are inside; right and bottom ones are not.
bool polygonContains(std::span<const Vec> polygon, Vec point);
Box boundsOf(std::span<const Vec> points);
double distanceToSegment(Vec point, Vec from, Vec to);
/// To the nearest of the segments that join the points.
double distanceToLine(Vec point, std::span<const Vec> line);
bool polygonOverlaps(std::span<const Vec> polygon, const Box& box);
double lengthOf(std::span<const Vec> line);
/// So far along a line from its start, and back again once it is at its end. The line must have a point.
Vec pointAlong(std::span<const Vec> line, double distance);

/// Points along the Bézier curve with these control points, of any degree, both ends included.
std::vector<Vec> bezier(const std::vector<Vec>& controls);

/// What is left of each of `parts` when `hole` is cut from it.
std::vector<Box> subtract(std::span<const Box> parts, const Box& hole);

} // namespace rw
