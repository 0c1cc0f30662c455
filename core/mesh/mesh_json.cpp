#include "core/mesh/mesh_json.h"

#include "core/mesh/textures.h"

#include <bit>

namespace rw {
namespace {

using VertexNumbers = std::array<float, sizeof(Vertex) / sizeof(float)>;

} // namespace

Json jsonOfMesh(const Mesh& mesh)
{
    Json parts = Json::array();
    for (const auto& [material, vertices, indices] : mesh.parts) {
        Json part = Json()
                        .add("color", material.color.text())
                        .add("cutOut", material.cutOut)
                        .add("twoSided", material.twoSided);
        if (material.texture)
            part.add("image", material.texture->image).add("smooth", material.texture->smooth);
        Json& numbers = part.add("vertices", Json::array()).edit("vertices");
        for (const Vertex& vertex : vertices) {
            for (const float number : std::bit_cast<VertexNumbers>(vertex))
                numbers.push(Json::verbatim(fmt::format("{}", number)));
        }
        parts.push(part.add("indices", Json::array().setItems({indices.begin(), indices.end()})));
    }
    return parts;
}

Mesh meshOfJson(const Json& json)
{
    Mesh mesh;
    for (const Json& own : json.items()) {
        Mesh::Part& part = mesh.parts.emplace_back();
        part.material = {.color = Color::parse(own["color"].text()).value_or(white),
                         .cutOut = own["cutOut"].isTrue(),
                         .twoSided = own["twoSided"].isTrue()};
        if (own["image"].isString()) {
            Texture texture = imageTexture({}, own["image"].text());
            texture.key = texture.image;
            texture.smooth = own["smooth"].isTrue();
            part.material.texture = std::make_shared<const Texture>(std::move(texture));
        }
        VertexNumbers numbers{};
        for (std::size_t count = 0; const Json& number : own["vertices"].items()) {
            numbers[count++ % numbers.size()] = static_cast<float>(number.number().value_or(0));
            if (count % numbers.size() == 0)
                part.vertices.push_back(std::bit_cast<Vertex>(numbers));
        }
        for (const Json& index : own["indices"].items())
            part.indices.push_back(static_cast<std::uint32_t>(index.integer().value_or(0)));
    }
    mesh.finish();
    return mesh;
}

} // namespace rw
