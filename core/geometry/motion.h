#pragma once

#include "core/geometry/rect.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw {

/// One pixel long; nothing stays nothing.
inline Vec directionOf(Vec vector)
{
    const double length = glm::length(vector);
    return length > 0 ? vector / length : Vec();
}

inline double movedToward(double from, double to, double most)
{
    return std::abs(to - from) <= most ? to : from + (to > from ? most : -most);
}

inline Vec movedToward(Vec from, Vec to, double most)
{
    return glm::distance(from, to) <= most ? to : from + directionOf(to - from) * most;
}

/// Clockwise on the screen, by a few turns at most. It sums a series, since libraries differ in their last bits.
inline Vec turned(Vec vector, double radians)
{
    Vec sum{};
    for (int power = 1; power <= 48; ++power) {
        sum += vector;
        vector = Vec(-vector.y, vector.x) * (radians / power);
    }
    return sum;
}

/// Whether a point is within a distance, and within the angle of this cosine to either side of a direction.
inline bool isInCone(Vec eye, Vec direction, double reach, double cosine, Vec point)
{
    const double distance = glm::distance(eye, point);
    return distance <= reach && glm::dot(direction, point - eye) >= cosine * distance;
}

} // namespace rw
