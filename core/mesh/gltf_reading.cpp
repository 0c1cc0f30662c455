#include "core/mesh/gltf_reading.h"

#include "core/base/text.h"
#include "core/json/json_fields.h"
#include "core/mesh/gltf_loading.h"
#include "core/mesh/model_files.h"
#include "core/mesh/textures.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <numeric>

namespace rw {
namespace {

constexpr std::size_t mostModelVertices = 4'000'000;

template <class T>
Result<const T*> itemOf(const std::vector<T>& list, int index, std::string_view kind)
{
    return index >= 0 && index < std::ssize(list) ? Result<const T*>(&list[index])
                                                  : fail("it refers to {} {}, which it does not have", kind, index);
}

template <class T>
double componentAt(const unsigned char* bytes, bool normalized)
{
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return normalized && std::is_integral_v<T>
               ? std::max(static_cast<double>(value) / std::numeric_limits<T>::max(), -1.0)
               : value;
}

glm::dmat4 transformOf(const tinygltf::Node& node)
{
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3)
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& turn = node.rotation; turn.size() == 4)
        matrix *= glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// By KHR_texture_transform.
Vec placedOn(const tinygltf::TextureInfo& texture, Vec uv)
{
    const auto found = texture.extensions.find("KHR_texture_transform");
    if (found == texture.extensions.end() || !found->second.IsObject())
        return uv;
    const auto pair = [&found](const char* key, double usual) {
        const tinygltf::Value& list = found->second.Get(key);
        return list.ArrayLen() == 2 ? Vec(list.Get(0).GetNumberAsDouble(), list.Get(1).GetNumberAsDouble())
                                    : Vec(usual);
    };
    const double angle = found->second.Get("rotation").GetNumberAsDouble();
    uv *= pair("scale", 1);
    return pair("offset", 0) + uv * std::cos(angle) + Vec(uv.y, -uv.x) * std::sin(angle);
}

class ModelFlattener {
public:
    ModelFlattener(const tinygltf::Model& model, std::string file) : m_model(model), m_file(std::move(file)) {}

    Result<Mesh> flatten()
    {
        std::vector<std::pair<int, glm::dmat4>> waiting;
        if (m_model.scenes.empty())
            return fail("it has no scene");
        RW_TRY(const tinygltf::Scene* scene, itemOf(m_model.scenes, std::max(m_model.defaultScene, 0), "scene"));
        waiting.reserve(scene->nodes.size());
        for (const int node : scene->nodes)
            waiting.emplace_back(node, glm::dmat4(1));
        for (std::set<int> seen; !waiting.empty();) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            RW_TRY(const tinygltf::Node* node, itemOf(m_model.nodes, index, "node"));
            if (!seen.insert(index).second)
                return fail("node {} is in its scene twice", index);
            const glm::dmat4 transform = parent * transformOf(*node);
            for (const int child : node->children)
                waiting.emplace_back(child, transform);
            if (node->mesh < 0)
                continue;
            RW_TRY(const tinygltf::Mesh* mesh, itemOf(m_model.meshes, node->mesh, "mesh"));
            // The place of a skinned mesh is given by its joints alone.
            for (const tinygltf::Primitive& primitive : mesh->primitives)
                RW_CHECK(add(primitive, node->skin >= 0 ? glm::dmat4(1) : transform));
        }
        Mesh mesh;
        for (auto& [material, part] : m_parts)
            mesh.parts.push_back(std::move(part));
        mesh.finish();
        return mesh.parts.empty() ? fail("it has no triangles") : Result<Mesh>(std::move(mesh));
    }

private:
    using Values = std::vector<glm::dvec4>;

    /// Those of a view, laid out as the accessor says.
    Result<Values> valuesIn(const tinygltf::Accessor& layout) const
    {
        const int size = tinygltf::GetComponentSizeInBytes(layout.componentType);
        const int components = tinygltf::GetNumComponentsInType(layout.type);
        if (size < 1 || size > 4 || components < 1 || components > 4 || layout.count > 3 * mostModelVertices)
            return fail("an accessor is of a kind or a size that a mesh cannot use");
        m_valuesRead += layout.count;
        if (m_valuesRead > 8 * mostModelVertices)
            return fail("it has more than {} vertices or triangles", mostModelVertices);
        if (layout.bufferView < 0 || layout.count == 0)
            return Values(layout.count);
        RW_TRY(const tinygltf::BufferView* view, itemOf(m_model.bufferViews, layout.bufferView, "buffer view"));
        RW_TRY(const tinygltf::Buffer* buffer, itemOf(m_model.buffers, view->buffer, "buffer"));
        const std::size_t width = static_cast<std::size_t>(size) * components;
        const std::size_t stride = view->byteStride > 0 ? view->byteStride : width;
        if (view->byteOffset > buffer->data.size() || view->byteLength > buffer->data.size() - view->byteOffset
            || layout.byteOffset > view->byteLength
            || (layout.count - 1) * stride + width > view->byteLength - layout.byteOffset)
            return fail("an accessor runs past the end of its data");
        constexpr std::array readers{componentAt<std::int8_t>,   componentAt<std::uint8_t>, componentAt<std::int16_t>,
                                     componentAt<std::uint16_t>, componentAt<std::int32_t>, componentAt<std::uint32_t>,
                                     componentAt<float>};
        const auto read = readers.at(layout.componentType - TINYGLTF_COMPONENT_TYPE_BYTE);
        Values values(layout.count);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const unsigned char* at = &buffer->data[view->byteOffset + layout.byteOffset + index * stride];
            for (int component = 0; component < components; ++component, at += size)
                values[index][component] = read(at, layout.normalized);
        }
        return values;
    }

    Result<Values> valuesOf(int index) const
    {
        RW_TRY(const tinygltf::Accessor* accessor, itemOf(m_model.accessors, index, "accessor"));
        RW_TRY(Values values, valuesIn(*accessor));
        if (!accessor->sparse.isSparse)
            return values;
        tinygltf::Accessor layout = *accessor;
        layout.count = static_cast<std::size_t>(accessor->sparse.count);
        layout.bufferView = accessor->sparse.values.bufferView;
        layout.byteOffset = static_cast<std::size_t>(accessor->sparse.values.byteOffset);
        RW_TRY(const Values others, valuesIn(layout));
        layout.bufferView = accessor->sparse.indices.bufferView;
        layout.byteOffset = static_cast<std::size_t>(accessor->sparse.indices.byteOffset);
        layout.componentType = accessor->sparse.indices.componentType;
        layout.type = TINYGLTF_TYPE_SCALAR;
        layout.normalized = false;
        RW_TRY(const Values places, valuesIn(layout));
        for (std::size_t each = 0; each < places.size(); ++each) {
            if (places[each].x >= 0 && places[each].x < static_cast<double>(values.size()))
                values[static_cast<std::size_t>(places[each].x)] = others[each];
        }
        return values;
    }

    Result<Material> materialOf(const tinygltf::Material& own) const
    {
        const std::vector<double>& factor = own.pbrMetallicRoughness.baseColorFactor;
        const Vec3 linear = factor.size() < 3 ? Vec3(1) : glm::clamp(glm::make_vec3(factor.data()), 0.0, 1.0);
        const glm::u8vec3 color(glm::convertLinearToSRGB(linear) * 255.0 + 0.5);
        Material material{.name = own.name.empty() ? m_file : own.name,
                          .color = {color.r, color.g, color.b},
                          .cutOut = own.alphaMode != "OPAQUE",
                          .twoSided = own.doubleSided};
        if (own.pbrMetallicRoughness.baseColorTexture.index < 0)
            return material;
        RW_TRY(const tinygltf::Texture* used,
               itemOf(m_model.textures, own.pbrMetallicRoughness.baseColorTexture.index, "texture"));
        if (used->source < 0)
            return material;
        RW_TRY(const tinygltf::Image* image, itemOf(m_model.images, used->source, "image"));
        if (image->image.empty())
            return fail("it needs the image '{}', which is missing", image->uri);
        const std::string name = fmt::format("{}.image{}", m_file, used->source);
        Texture texture = imageTexture(
            ByName<Asset>().with(name, Asset::holding(std::string(image->image.begin(), image->image.end()))), name);
        const Result<const tinygltf::Sampler*> sampler = itemOf(m_model.samplers, used->sampler, "sampler");
        texture.smooth = !sampler || (*sampler)->magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
        material.texture = std::make_shared<const Texture>(std::move(texture));
        return material;
    }

    /// Three for each triangle.
    Result<std::vector<std::uint32_t>> cornersOf(const tinygltf::Primitive& primitive, std::size_t vertices) const
    {
        std::vector<std::uint32_t> listed(primitive.indices < 0 ? vertices : 0);
        std::iota(listed.begin(), listed.end(), 0);
        RW_TRY(const Values indices, primitive.indices < 0 ? Values() : valuesOf(primitive.indices));
        for (const glm::dvec4& index : indices) {
            if (!std::isfinite(index.x) || index.x < 0 || index.x >= static_cast<double>(vertices))
                return fail("a triangle has a corner that its mesh does not have");
            listed.push_back(static_cast<std::uint32_t>(index.x));
        }
        std::vector<std::uint32_t> corners;
        for (std::size_t last = 2; last < listed.size(); last += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
            const std::size_t swap = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP ? last % 2 : 0;
            corners.insert(corners.end(), {listed[primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2],
                                           listed[last - 1 + swap], listed[last - swap]});
        }
        return corners;
    }

    Result<std::vector<Vertex>> verticesOf(const tinygltf::Primitive& primitive, const tinygltf::TextureInfo& texture,
                                           const glm::dmat4& transform) const
    {
        const auto attribute = [&](const std::string& name) {
            const auto found = primitive.attributes.find(name);
            return found == primitive.attributes.end() ? Values() : valuesOf(found->second);
        };
        RW_TRY(const Values positions, attribute("POSITION"));
        RW_TRY(const Values normals, attribute("NORMAL"));
        RW_TRY(const Values colors, attribute("COLOR_0"));
        RW_TRY(const Values uvs, attribute(fmt::format("TEXCOORD_{}", texture.texCoord)));
        const glm::dmat3 turning = glm::transpose(glm::inverse(glm::dmat3(transform)));
        std::vector<Vertex> vertices(positions.size());
        for (std::size_t index = 0; Vertex & vertex : vertices) {
            vertex.position = transform * glm::dvec4(Vec3(positions[index]), 1);
            if (index < normals.size())
                vertex.normal = glm::normalize(turning * Vec3(normals[index]));
            if (index < colors.size())
                vertex.color = glm::convertLinearToSRGB(glm::clamp(Vec3(colors[index]), 0.0, 1.0));
            if (index < uvs.size())
                vertex.uv = placedOn(texture, uvs[index]);
            if (!std::isfinite(glm::dot(vertex.position, vertex.position) + glm::dot(vertex.uv, vertex.uv)
                               + glm::dot(vertex.color, vertex.color)))
                return fail("a vertex has a value that is not a number, or is too large");
            ++index;
        }
        return vertices;
    }

    Result<> add(const tinygltf::Primitive& primitive, const glm::dmat4& transform)
    {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            return {};
        const tinygltf::Material plain;
        RW_TRY(const tinygltf::Material* material,
               primitive.material < 0 ? &plain : itemOf(m_model.materials, primitive.material, "material"));
        RW_TRY(const std::vector<Vertex> vertices,
               verticesOf(primitive, material->pbrMetallicRoughness.baseColorTexture, transform));
        RW_TRY(const std::vector<std::uint32_t> corners,
               vertices.empty() ? std::vector<std::uint32_t>() : cornersOf(primitive, vertices.size()));
        m_size += std::max(vertices.size(), corners.size() / 3);
        if (m_size > mostModelVertices)
            return fail("it has more than {} vertices or triangles", mostModelVertices);
        const auto [found, isNew] = m_parts.try_emplace(primitive.material);
        Mesh::Part& part = found->second;
        if (isNew) {
            RW_TRY(part.material, materialOf(*material));
        }
        const std::size_t mirrored = glm::determinant(transform) < 0 ? 1 : 0;
        std::vector<std::uint32_t> places(vertices.size(), UINT32_MAX);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const std::array own{corners[first], corners[first + 1 + mirrored], corners[first + 2 - mirrored]};
            const Vec3 corner = vertices[own[0]].position;
            const Vec3 flat =
                glm::cross(Vec3(vertices[own[1]].position) - corner, Vec3(vertices[own[2]].position) - corner);
            for (const std::uint32_t index : std::span(own).first(flat == Vec3() ? 0 : 3)) {
                // Without a normal it is flat, and so is not shared.
                const bool hasNormal = glm::length(vertices[index].normal) > 0.5F;
                if (!hasNormal || places[index] == UINT32_MAX) {
                    places[index] = static_cast<std::uint32_t>(part.vertices.size());
                    part.vertices.emplace_back(vertices[index]).normal =
                        hasNormal ? vertices[index].normal : glm::vec3(glm::normalize(flat));
                }
                part.indices.push_back(places[index]);
            }
        }
        return {};
    }

    const tinygltf::Model& m_model;
    std::string m_file;
    std::map<int, Mesh::Part> m_parts; ///< By material.
    std::size_t m_size = 0;
    mutable std::size_t m_valuesRead = 0;
};

} // namespace

Result<Mesh> readModel(const ByName<Asset>& assets, const std::string& file)
{
    const Shared<Asset>* asset = assets.find(file);
    return inFile(
        file, (asset ? (*asset)->read() : fail("it is missing"))
                  .and_then([&](const std::string& bytes) { return loadModel(assets, file, bytes); })
                  .and_then([&file](const tinygltf::Model& model) { return ModelFlattener(model, file).flatten(); }));
}

Result<std::shared_ptr<const Mesh>> ModelLibrary::model(const ByName<Asset>& assets, const std::string& file)
{
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[file];
    if (!entry.revisions.empty() && std::ranges::all_of(entry.revisions, [&assets](const auto& each) {
            return revisionOf(assets, each.first) == each.second;
        }))
        return entry.model;
    entry = {{{file, revisionOf(assets, file)}},
             readModel(assets, file).map([](Mesh mesh) { return std::make_shared<const Mesh>(std::move(mesh)); })};
    for (const std::string& other : companionsOf(assets, file))
        entry.revisions[other] = revisionOf(assets, other);
    return entry.model;
}

} // namespace rw
