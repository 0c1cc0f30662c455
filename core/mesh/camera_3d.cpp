#include "core/mesh/camera_3d.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace rw {

Vec3 Camera3d::forward() const
{
    const double level = std::cos(glm::radians(pitch));
    return {level * std::cos(glm::radians(facing)), std::sin(glm::radians(pitch)),
            level * std::sin(glm::radians(facing))};
}

Vec3 Camera3d::right() const
{
    return {-std::sin(glm::radians(facing)), 0, std::cos(glm::radians(facing))};
}

glm::dmat4 Camera3d::matrix() const
{
    const Vec half = viewport / std::min(viewport.x, viewport.y) * std::tan(glm::radians(lens) / 2) * nearest;
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest)
           * glm::lookAt(Vec3(), forward(), glm::cross(right(), forward()));
}

Vec3 Camera3d::rayThrough(Vec point) const
{
    const Vec aside = (2.0 * point - viewport) / std::min(viewport.x, viewport.y) * std::tan(glm::radians(lens) / 2);
    return glm::normalize(forward() + right() * aside.x - glm::cross(right(), forward()) * aside.y);
}

std::optional<Vec> Camera3d::toViewport(Vec3 point) const
{
    const glm::dvec4 clip = matrix() * glm::dvec4(point - eye, 1);
    return clip.w < nearest ? std::nullopt : std::optional((Vec(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * viewport);
}

glm::dmat4 placing(Vec3 position, double facing, Vec3 scale)
{
    return glm::scale(glm::rotate(glm::translate(glm::dmat4(1), position), glm::radians(90 - facing), {0, 1, 0}),
                      scale);
}

} // namespace rw
