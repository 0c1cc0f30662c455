#include "core/mesh/mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw {

Size Texture::sizeOn(Surface& surface) const
{
    constexpr int mostSide = 2048;
    constexpr Size ofMissing(16);
    const Size own = size == Size() ? surface.image(image, {}, white).size : size;
    return own == Size() ? ofMissing : glm::clamp(own, Size(1), Size(mostSide));
}

void Mesh::Part::addQuad(glm::vec3 corner, glm::vec3 right, glm::vec3 up, const Box& uv)
{
    const glm::vec3 normal = glm::cross(right, up);
    if (normal == glm::vec3())
        return;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const glm::vec2 at : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}})
        vertices.push_back({.position = corner + right * at.x + up * at.y,
                            .normal = glm::normalize(normal),
                            .uv = {uv.x + uv.width * at.x, uv.bottom() - uv.height * at.y}});
    for (const std::uint32_t index : {0, 1, 2, 0, 2, 3})
        indices.push_back(first + index);
}

void Mesh::finish()
{
    std::erase_if(parts, [](const Part& part) { return part.indices.empty(); });
    low = high = parts.empty() ? glm::vec3() : parts.front().vertices.front().position;
    for (const Part& part : parts) {
        for (const Vertex& vertex : part.vertices) {
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
    }
}

Mesh boxMesh(const Material& material)
{
    constexpr glm::vec3 up(0, 1, 0);
    Mesh mesh{{{material}}};
    for (const glm::vec3 out : {glm::vec3(0, 0, 1), {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}})
        mesh.parts[0].addQuad((out - glm::cross(up, out)) / 2.0F, glm::cross(up, out), up);
    mesh.parts[0].addQuad({-0.5, 1, 0.5}, {1, 0, 0}, {0, 0, -1});
    mesh.parts[0].addQuad({-0.5, 0, -0.5}, {1, 0, 0}, {0, 0, 1});
    mesh.finish();
    return mesh;
}

Mesh cardMesh(const Material& material)
{
    Mesh mesh{{{material}}};
    mesh.parts[0].addQuad({-0.5, 0, 0}, {1, 0, 0}, {0, 1, 0});
    mesh.finish();
    return mesh;
}

} // namespace rw
