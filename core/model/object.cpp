#include "core/model/object.h"
#include "core/geometry/portable_math.h"
#include "core/geometry/shapes.h"

#include <numbers>

namespace rw {

Vec Object::toRoom(Vec local) const
{
    local = slanted(local, slant);
    const double turn = std::fmod(rotation, 360.0);
    const double radians = turn * std::numbers::pi / 180;
    Vec axis{portable::cos(radians), portable::sin(radians)};
    if (std::fmod(turn, 90.0) == 0) // Quarter turns must land exactly on the grid.
        axis = rounded(axis);
    return position + Vec(local.x * axis.x - local.y * axis.y, local.x * axis.y + local.y * axis.x);
}

Vec Object::toLocal(Vec inRoom) const
{
    return unslanted(Object{.rotation = -rotation}.toRoom(inRoom - position), slant);
}

void Object::layOn(const GridGeometry& grid)
{
    const double before = std::exchange(slant, grid.style.isIsometric() && !hasPicture() ? grid.slant() : 0);
    for (Vec& point : before == slant ? std::span<Vec>() : std::span(points))
        point = unslanted(slanted(point, before), slant);
}

std::vector<Vec> Object::flatPoints() const
{
    if (shape != Shape::Curve || points.size() < 4)
        return points;
    std::vector<Vec> flat{points.front()};
    for (auto start = points.begin(); points.end() - start >= 4; start += 3) {
        const std::vector<Vec> piece = bezier({start, start + 4});
        flat.insert(flat.end(), piece.begin() + 1, piece.end());
    }
    return flat;
}

std::vector<Vec> Object::outline() const
{
    const Box box = localBox();
    std::vector<Vec> corners;
    if (shape == Shape::Point) {
        corners = {Vec{}};
    } else if (hasPoints()) {
        corners = flatPoints();
    } else if (shape == Shape::Ellipse) {
        constexpr int steps = 64;
        for (int step = 0; step < steps; ++step) {
            const double angle = 2 * std::numbers::pi * step / steps;
            corners.push_back(box.centre() + size / 2.0 * Vec(portable::cos(angle), portable::sin(angle)));
        }
    } else if (shape == Shape::Capsule) {
        // A circle as wide as its shorter side, whose quarters are drawn apart.
        const double radius = std::min(size.x, size.y) / 2;
        constexpr int steps = 16;
        for (int quarter = 0; const Vec way : {Vec(1, 1), Vec(-1, 1), Vec(-1, -1), Vec(1, -1)}) {
            for (int step = 0; step <= steps; ++step) {
                const double angle = std::numbers::pi / 2 * (quarter + static_cast<double>(step) / steps);
                corners.push_back(box.centre() + way * (size / 2.0 - radius)
                                  + radius * Vec(portable::cos(angle), portable::sin(angle)));
            }
            ++quarter;
        }
    } else {
        corners = {box.origin(), {box.right(), box.y}, box.end(), {box.x, box.bottom()}};
    }
    for (Vec& corner : corners)
        corner = toRoom(corner);
    return corners;
}

} // namespace rw
