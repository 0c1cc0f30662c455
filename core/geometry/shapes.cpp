#include "core/geometry/shapes.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace rw {
namespace {

/// Whether two segments cross or touch.
bool segmentsMeet(Vec a, Vec b, Vec c, Vec d)
{
    const auto side = [](Vec from, Vec to, Vec point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    const bool boxesMeet = glm::all(
        glm::lessThanEqual(glm::max(glm::min(a, b), glm::min(c, d)), glm::min(glm::max(a, b), glm::max(c, d))));
    return boxesMeet && side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

} // namespace

std::optional<Vec> parsePair(std::string_view text)
{
    text = trimmed(text);
    const std::size_t mark = text.find_first_of(",x");
    const std::size_t gap = mark == std::string_view::npos ? text.find(' ') : mark;
    if (gap == std::string_view::npos)
        return std::nullopt;
    const std::optional<double> x = parseNumber(text.substr(0, gap));
    const std::optional<double> y = parseNumber(text.substr(gap + 1));
    return x && y && std::max(std::abs(*x), std::abs(*y)) <= limits::coordinate ? std::optional(Vec(*x, *y))
                                                                                : std::nullopt;
}

std::vector<Point> cellsAlong(Point from, Point to)
{
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from + rounded(Vec(to - from) * static_cast<double>(step) / static_cast<double>(steps)));
    return cells;
}

bool polygonContains(std::span<const Vec> polygon, Vec point)
{
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec a = polygon[index];
        const Vec b = polygon[(index + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

Box boundsOf(std::span<const Vec> points)
{
    if (points.empty())
        return {};
    Vec low = points.front();
    Vec high = low;
    for (const Vec point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return Box::between(low, high);
}

double distanceToSegment(Vec point, Vec from, Vec to)
{
    const Vec run = to - from;
    const double squared = glm::dot(run, run);
    const double along = squared == 0 ? 0 : std::clamp(glm::dot(point - from, run) / squared, 0.0, 1.0);
    return glm::distance(point, from + run * along);
}

double distanceToLine(Vec point, std::span<const Vec> line)
{
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < line.size(); ++index)
        least = std::min(least, distanceToSegment(point, line[index], line[std::min(index + 1, line.size() - 1)]));
    return least;
}

bool polygonOverlaps(std::span<const Vec> polygon, const Box& box)
{
    const Vec corners[] = {box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}};
    for (std::size_t index = 0; index < polygon.size() * 4; ++index) {
        if (segmentsMeet(polygon[index / 4], polygon[(index / 4 + 1) % polygon.size()], corners[index % 4],
                         corners[(index + 1) % 4]))
            return true;
    }
    return !polygon.empty() && (box.contains(polygon[0]) || polygonContains(polygon, box.centre()));
}

double lengthOf(std::span<const Vec> line)
{
    double length = 0;
    for (std::size_t index = 1; index < line.size(); ++index)
        length += glm::distance(line[index - 1], line[index]);
    return length;
}

Vec pointAlong(std::span<const Vec> line, double distance)
{
    const double length = lengthOf(line);
    distance = length > 0 ? length - std::abs(std::fmod(distance, 2 * length) - length) : 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const double piece = glm::distance(line[index - 1], line[index]);
        if (distance < piece)
            return line[index - 1] + (line[index] - line[index - 1]) * (distance / piece);
        distance -= piece;
    }
    return line.back();
}

std::vector<Vec> bezier(const std::vector<Vec>& controls)
{
    constexpr int steps = 24;
    std::vector<Vec> points;
    for (int step = 0; step <= steps; ++step) {
        std::vector<Vec> level = controls;
        for (; level.size() > 1; level.pop_back()) {
            for (std::size_t index = 0; index + 1 < level.size(); ++index)
                level[index] = glm::mix(level[index], level[index + 1], static_cast<double>(step) / steps);
        }
        points.push_back(level.front());
    }
    return points;
}

std::vector<Box> subtract(std::span<const Box> parts, const Box& hole)
{
    // Pieces thinner than this are rounding error from adding a position to a size, not space.
    constexpr double sliver = 1e-7;
    std::vector<Box> left;
    for (const Box& part : parts) {
        const Box cut = part.intersected(hole);
        if (cut.empty()) {
            left.push_back(part);
            continue;
        }
        for (const Box& piece :
             {Box::between(part.origin(), {part.right(), cut.y}), Box::between({part.x, cut.bottom()}, part.end()),
              Box::between({part.x, cut.y}, {cut.x, cut.bottom()}),
              Box::between({cut.right(), cut.y}, {part.right(), cut.bottom()})}) {
            if (piece.width > sliver && piece.height > sliver)
                left.push_back(piece);
        }
    }
    return left;
}

} // namespace rw
