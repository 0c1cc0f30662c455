#include "core/mesh/frame_3d.h"

#include <glm/matrix.hpp>

namespace rw {
namespace {

bool meetsBox(Vec3 from, Vec3 way, const Mesh& mesh, double most)
{
    double least = 0;
    for (const int axis : {0, 1, 2}) {
        const double low = (mesh.low[axis] - 1e-3 - from[axis]) / way[axis];
        const double high = (mesh.high[axis] + 1e-3 - from[axis]) / way[axis];
        least = std::max(least, std::min(low, high));
        most = std::min(most, std::max(low, high));
    }
    return least <= most;
}

/// How many times `way` it is to a triangle's front, by Möller and Trumbore's method.
std::optional<double> distanceTo(Vec3 from, Vec3 way, const std::array<Vec3, 3>& corners, bool twoSided)
{
    constexpr double slack = 1e-9; // So that no ray slips between two triangles.
    const Vec3 one = corners[1] - corners[0];
    const Vec3 other = corners[2] - corners[0];
    const double scale = glm::dot(one, glm::cross(way, other));
    if (scale == 0 || (scale < 0 && !twoSided))
        return std::nullopt;
    const Vec3 turned = glm::cross(from - corners[0], one);
    const double u = glm::dot(from - corners[0], glm::cross(way, other)) / scale;
    const double v = glm::dot(way, turned) / scale;
    const double distance = glm::dot(other, turned) / scale;
    return u >= -slack && v >= -slack && u + v <= 1 + slack && distance > 0 ? std::optional(distance) : std::nullopt;
}

} // namespace

std::array<Vec3, 8> Frame3d::Item::corners() const
{
    std::array<Vec3, 8> all{};
    for (int index = 0; index < 8; ++index)
        all[index] =
            transform * glm::dvec4(glm::mix(mesh->low, mesh->high, glm::bvec3(index & 1, index & 2, index & 4)), 1);
    return all;
}

void Frame3d::cull()
{
    const glm::dmat4 matrix = camera.matrix();
    std::vector<std::pair<double, Item>> seen;
    for (Item& item : items) {
        unsigned outside = ~0U;
        const std::array<Vec3, 8> corners = item.corners();
        for (const Vec3 corner : corners) {
            const glm::dvec4 at = matrix * glm::dvec4(corner - camera.eye, 1);
            outside &= (at.x < -at.w ? 1U : 0) | (at.x > at.w ? 2U : 0) | (at.y < -at.w ? 4U : 0)
                       | (at.y > at.w ? 8U : 0) | (at.w < 0 ? 16U : 0);
        }
        if (outside == 0 && !item.mesh->parts.empty())
            seen.emplace_back(glm::distance((corners.front() + corners.back()) / 2.0, camera.eye), std::move(item));
    }
    std::ranges::stable_sort(seen, {}, &std::pair<double, Item>::first);
    items.clear();
    for (auto& each : seen)
        items.push_back(std::move(each.second));
}

std::optional<Hit3d> pick(const Frame3d& frame, Vec point, bool objectsToo)
{
    const Vec3 ray = frame.camera.rayThrough(point);
    std::optional<Hit3d> hit;
    double nearest = HUGE_VAL;
    for (const Frame3d::Item& item : frame.items) {
        const glm::dmat4 inverse = glm::inverse(item.transform);
        const Vec3 from = inverse * glm::dvec4(frame.camera.eye, 1);
        const Vec3 way = inverse * glm::dvec4(ray, 0);
        if ((item.object && !objectsToo) || !meetsBox(from, way, *item.mesh, nearest))
            continue;
        for (const Mesh::Part& part : item.mesh->parts) {
            for (std::size_t first = 0; first < part.indices.size(); first += 3) {
                const auto cornerOf = [&](std::size_t index) {
                    return Vec3(part.vertices[part.indices[index]].position);
                };
                const std::optional<double> distance = distanceTo(
                    from, way, {cornerOf(first), cornerOf(first + 1), cornerOf(first + 2)}, part.material.twoSided);
                if (!distance || *distance >= nearest)
                    continue;
                nearest = *distance;
                const glm::vec3 normal = part.vertices[part.indices[first]].normal;
                hit = {item.room, item.object, frame.camera.eye + ray * nearest,
                       glm::normalize(Vec3(item.transform * glm::dvec4(normal, 0)))};
                for (std::size_t corner = 0; corner < 4 && !item.object && first / 6 * 4 + 3 < part.vertices.size();
                     ++corner)
                    hit->face[corner] = item.transform * glm::dvec4(part.vertices[first / 6 * 4 + corner].position, 1);
            }
        }
    }
    return hit;
}

} // namespace rw
