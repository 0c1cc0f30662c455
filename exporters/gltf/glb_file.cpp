#include "exporters/gltf/glb_file.h"

#include "core/render/gl_renderer.h"
#include "core/render/images.h"

#include <glm/gtc/color_space.hpp>

#include <bit>

namespace rw {
namespace {

// The numbers of the glTF specification.
constexpr int unsignedInts = 5125;
constexpr int floats = 5126;
constexpr int nearestFilter = 9728;
constexpr int nearestMipmapFilter = 9986;
constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

static_assert(std::endian::native == std::endian::little);

Vec3 linearOf(Color color)
{
    return glm::convertSRGBToLinear(Vec3(color.red, color.green, color.blue) / 255.0);
}

void padToFour(std::string& bytes, char with)
{
    bytes.resize((bytes.size() + 3) / 4 * 4, with);
}

std::string wordOf(std::size_t value)
{
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
    return {bytes.begin(), bytes.end()};
}

} // namespace

Json jsonOf(Vec3 vector)
{
    return Json::array().push(vector.x + 0.0).push(vector.y + 0.0).push(vector.z + 0.0);
}

std::size_t GlbFile::add(std::string_view list, Json item)
{
    return m_lists.try_emplace(std::string(list), Json::array()).first->second.push(std::move(item)).items().size() - 1;
}

std::size_t GlbFile::addView(std::string_view bytes, std::optional<int> target)
{
    Json view = Json().add("buffer", 0).add("byteOffset", m_buffer.size()).add("byteLength", bytes.size());
    m_buffer += bytes;
    padToFour(m_buffer, '\0');
    return add("bufferViews", view.addUnless(0, "target", target.value_or(0)));
}

template <class T>
std::size_t GlbFile::addAccessor(const std::vector<T>& values, const char* type, const Json& more)
{
    const std::size_t view = addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)},
                                     std::is_integral_v<T> ? indexTarget : vertexTarget);
    Json accessor = Json().add("bufferView", view).add("componentType", std::is_integral_v<T> ? unsignedInts : floats);
    return add("accessors", accessor.add("count", values.size()).add("type", type).addMissing(more));
}

std::size_t GlbFile::addTexture(const Texture& texture)
{
    if (const auto known = m_textures.find(texture.key); known != m_textures.end() && !texture.key.empty())
        return known->second;
    if (!m_lists.contains("samplers")) {
        add("samplers", Json().add("magFilter", nearestFilter).add("minFilter", nearestMipmapFilter));
        add("samplers", Json::object());
    }
    const std::size_t view = addView(encodePng(imageOf(texture, m_images)), {});
    const std::size_t image = add("images", Json().add("bufferView", view).add("mimeType", "image/png"));
    return m_textures[texture.key] =
               add("textures", Json().add("source", image).add("sampler", texture.smooth ? 1 : 0));
}

std::size_t GlbFile::addMaterial(const Material& material)
{
    Json surface = Json().add("baseColorFactor", jsonOf(glm::min(linearOf(material.color), 1.0)).push(1));
    if (material.texture)
        surface.add("baseColorTexture", Json().add("index", addTexture(*material.texture)));
    Json json = Json().add("name", material.name).add("pbrMetallicRoughness", surface.add("metallicFactor", 0));
    json.addUnless("OPAQUE", "alphaMode", material.cutOut ? "MASK" : "OPAQUE")
        .addUnless(false, "doubleSided", material.twoSided);
    const auto [known, isNew] = m_materials.try_emplace(toText(json));
    return isNew ? known->second = add("materials", std::move(json)) : known->second;
}

Json GlbFile::primitiveOf(std::span<const Mesh::Part* const> parts, std::size_t material)
{
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> colors;
    std::vector<glm::vec2> uvs;
    std::vector<std::uint32_t> indices;
    glm::vec3 low = parts.front()->vertices.front().position;
    glm::vec3 high = low;
    for (const Mesh::Part* part : parts) {
        for (const std::uint32_t index : part->indices)
            indices.push_back(static_cast<std::uint32_t>(positions.size() + index));
        for (const Vertex& vertex : part->vertices) {
            positions.push_back(vertex.position);
            normals.push_back(vertex.normal);
            uvs.push_back(vertex.uv);
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
            if (vertex.color != glm::vec3(1)) {
                colors.resize(positions.size(), glm::vec3(1));
                colors.back() = glm::clamp(glm::convertSRGBToLinear(vertex.color), 0.0F, 1.0F);
            }
        }
    }
    Json attributes =
        Json().add("POSITION", addAccessor(positions, "VEC3", Json().add("min", jsonOf(low)).add("max", jsonOf(high))));
    attributes.add("NORMAL", addAccessor(normals, "VEC3"));
    attributes.add("TEXCOORD_0", addAccessor(uvs, "VEC2"));
    if (!colors.empty()) {
        colors.resize(positions.size(), glm::vec3(1));
        attributes.add("COLOR_0", addAccessor(colors, "VEC3"));
    }
    return Json()
        .add("attributes", std::move(attributes))
        .add("indices", addAccessor(indices, "SCALAR"))
        .add("material", material);
}

std::optional<std::size_t> GlbFile::addMesh(const std::string& name,
                                            std::span<const std::shared_ptr<const Mesh>> pieces)
{
    std::map<std::size_t, std::vector<const Mesh::Part*>> byMaterial;
    for (const std::shared_ptr<const Mesh>& piece : pieces) {
        for (const Mesh::Part& part : piece->parts)
            byMaterial[addMaterial(part.material)].push_back(&part);
    }
    if (byMaterial.empty())
        return std::nullopt;
    Json primitives = Json::array();
    for (const auto& [material, parts] : byMaterial)
        primitives.push(primitiveOf(parts, material));
    return add("meshes", Json().add("name", name).add("primitives", std::move(primitives)));
}

std::size_t GlbFile::addLight(const std::string& name, const Light& light)
{
    // In candela: a white wall at half its radius is about as bright as in the editor.
    const double intensity = light.radius * light.radius / 2;
    Json json =
        Json().add("name", name).add("type", "point").add("color", jsonOf(glm::min(linearOf(light.color), 1.0)));
    return add("lights", json.add("intensity", intensity).add("range", light.radius));
}

Result<std::string> GlbFile::finish(const std::string& name, std::size_t root)
{
    constexpr const char* punctual = "KHR_lights_punctual";
    Json json = Json().add("asset", Json().add("version", "2.0").add("generator", "Roomwright")).add("scene", 0);
    add("scenes", Json().add("name", name).add("nodes", Json::array().push(root)));
    if (!m_buffer.empty())
        add("buffers", Json().add("byteLength", m_buffer.size()));
    for (auto& [list, items] : m_lists) {
        if (list == "lights")
            json.add("extensionsUsed", Json::array().push(punctual))
                .add("extensions", Json().add(punctual, Json().add(list, std::move(items))));
        else
            json.add(list, std::move(items));
    }
    std::string text = toText(json);
    padToFour(text, ' ');
    const std::size_t length = 20 + text.size() + (m_buffer.empty() ? 0 : 8 + m_buffer.size());
    if (length > UINT32_MAX)
        return fail("it would be larger than the 4 GB that a glTF file can be");
    std::string bytes = "glTF" + wordOf(2) + wordOf(length) + wordOf(text.size()) + "JSON" + text;
    if (!m_buffer.empty())
        bytes.append(wordOf(m_buffer.size())).append("BIN\0", 4).append(m_buffer);
    return bytes;
}

} // namespace rw
