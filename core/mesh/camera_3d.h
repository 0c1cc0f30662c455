#pragma once

#include "core/mesh/mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

namespace rw {

inline constexpr double eyeHeight = 0.55;

struct Camera3d {
    Vec3 eye{};
    double facing = 0; ///< In degrees: 0 is right on the map, and 90 down it.
    double pitch = 0;  ///< In degrees, upwards.
    Vec viewport{1, 1};
    double lens = 65; ///< The degrees that it sees across the shorter side of the viewport.
    double nearest = 0.04;
    double farthest = 500;

    Vec3 forward() const;
    /// Level with the ground.
    Vec3 right() const;
    /// From the eye, not from the origin: floats could not tell places apart far out in a world.
    glm::dmat4 matrix() const;
    /// From the eye through a point of the viewport.
    Vec3 rayThrough(Vec point) const;
    /// Nothing if it is behind the eye.
    std::optional<Vec> toViewport(Vec3 point) const;
};

/// Stands something that faces along z at a place, and turns it to face as a camera would.
glm::dmat4 placing(Vec3 position, double facing, Vec3 scale);

} // namespace rw
