#include "core/edit/reshaping.h"

#include "core/geometry/shapes.h"

#include <glm/geometric.hpp>

namespace rw {
namespace {

/// Sines and cosines leave dust such as 31.999999999999996, which would go into files.
Vec tidied(Vec value)
{
    return {std::round(value.x * 1000) / 1000 + 0.0, std::round(value.y * 1000) / 1000 + 0.0};
}

} // namespace

Box extentOf(const Object& object)
{
    return object.hasPoints() ? boundsOf(object.flatPoints()) : object.hasBox() ? object.localBox() : Box{};
}

bool isHit(const Object& object, Vec point, double reach)
{
    std::vector<Vec> outline = object.outline();
    if (!object.isLine() && !outline.empty())
        outline.push_back(outline.front());
    return distanceToLine(point, outline) <= reach || (!object.isLine() && polygonContains(outline, point));
}

void moveEdges(Object& object, Point edges, Vec to)
{
    const Box old = extentOf(object);
    const Vec local = object.toLocal(to);
    Vec low = old.origin();
    Vec high = old.end();
    for (const int axis : {0, 1}) {
        if (edges[axis] < 0)
            low[axis] = std::min(local[axis], high[axis] - 1);
        else if (edges[axis] > 0)
            high[axis] = std::max(local[axis], low[axis] + 1);
    }
    if (object.hasBox()) {
        object.size = tidied(high - low);
        object.position = tidied(object.toRoom(low + object.pivot * object.size));
    }
    for (Vec& point : object.points) {
        for (const int axis : {0, 1}) {
            if (old.size()[axis] > 0)
                point[axis] = low[axis] + (point[axis] - old.origin()[axis]) * (high - low)[axis] / old.size()[axis];
        }
        point = tidied(point);
    }
}

void rotateTo(Object& object, double degrees)
{
    const Vec middle = extentOf(object).centre();
    const Vec before = object.toRoom(middle);
    object.rotation = std::fmod(std::fmod(degrees, 360) + 360, 360);
    object.position = tidied(object.position + before - object.toRoom(middle));
}

bool isControl(const Object& object, std::size_t index)
{
    return object.shape == Shape::Curve && index % 3 != 0;
}

void movePoint(Object& object, std::size_t index, Vec to, bool alone)
{
    std::vector<Vec>& points = object.points;
    const Vec by = tidied(object.toLocal(to)) - points[index];
    points[index] += by;
    if (object.shape != Shape::Curve || alone)
        return;
    if (!isControl(object, index)) {
        for (const std::size_t control : {index - 1, index + 1}) {
            if (control < points.size())
                points[control] = tidied(points[control] + by);
        }
        return;
    }
    const std::size_t pivot = index % 3 == 1 ? index - 1 : index + 1;
    if (const std::size_t opposite = 2 * pivot - index; opposite < points.size() && points[index] != points[pivot])
        points[opposite] =
            tidied(points[pivot]
                   + glm::normalize(points[pivot] - points[index]) * glm::distance(points[opposite], points[pivot]));
}

std::vector<std::pair<std::size_t, Vec>> segmentMiddles(const Object& object)
{
    const std::vector<Vec>& points = object.points;
    const std::size_t stride = object.shape == Shape::Curve ? 3 : 1;
    std::vector<std::pair<std::size_t, Vec>> middles;
    for (std::size_t at = 0; at + (object.isLine() ? stride : 0) < points.size(); at += stride) {
        const Vec ends = points[at] + points[(at + stride) % points.size()];
        middles.emplace_back(
            at, object.toRoom(stride == 1 ? ends / 2.0 : (ends + 3.0 * (points[at + 1] + points[at + 2])) / 8.0));
    }
    return middles;
}

std::size_t splitSegment(Object& object, std::size_t start)
{
    std::vector<Vec>& points = object.points;
    const auto at = points.begin() + static_cast<std::ptrdiff_t>(start);
    if (object.shape != Shape::Curve) {
        points.insert(at + 1, (*at + points[(start + 1) % points.size()]) / 2.0);
        return start + 1;
    }
    const Vec between = (at[1] + at[2]) / 2.0;
    at[1] = (at[0] + at[1]) / 2.0;
    at[2] = (at[2] + at[3]) / 2.0;
    const Vec before = (at[1] + between) / 2.0;
    const Vec after = (between + at[2]) / 2.0;
    points.insert(at + 2, {before, (before + after) / 2.0, after});
    return start + 3;
}

void removePoint(Object& object, std::size_t index)
{
    std::vector<Vec>& points = object.points;
    const std::ptrdiff_t count = object.shape == Shape::Curve ? 3 : 1;
    const std::ptrdiff_t fewest = object.shape == Shape::Polygon ? 3 : count + 1;
    if (isControl(object, index) || std::ssize(points) - count < fewest)
        return;
    const auto first =
        points.begin()
        + std::clamp(static_cast<std::ptrdiff_t>(index) - count / 2, std::ptrdiff_t{0}, std::ssize(points) - count);
    points.erase(first, first + count);
}

std::vector<Vec> curveThrough(const std::vector<Vec>& points)
{
    std::vector<Vec> curve;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec lean =
            tidied((points[std::min(index + 1, points.size() - 1)] - points[index == 0 ? 0 : index - 1]) / 6.0);
        if (index > 0)
            curve.push_back(points[index] - lean);
        curve.push_back(points[index]);
        if (index + 1 < points.size())
            curve.push_back(points[index] + lean);
    }
    return curve;
}

} // namespace rw
