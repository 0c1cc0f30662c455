#include "core/mesh/drawing_3d.h"

#include "core/mesh/textures.h"

namespace rw {

const char* const vertexShader = R"(
uniform mat4 camera;
uniform mat4 model;
uniform vec4 lightPlace;
uniform vec2 fogRange;
uniform vec3 tint;
attribute vec3 position;
attribute vec3 normal;
attribute vec3 color;
attribute vec2 uv;
varying vec4 places;
varying vec4 shade;

void main()
{
    vec4 at = model * vec4(position, 1.0);
    vec3 facing = normalize((model * vec4(normal, 0.0)).xyz);
    // A wall has the light of the ground just in front of it.
    places = vec4(uv, (at.xz + facing.xz * 0.13 + lightPlace.xy) * lightPlace.zw);
    float clear = clamp((fogRange.y - length(at.xyz)) / (fogRange.y - fogRange.x), 0.0, 1.0);
    shade = vec4(color * tint * (0.76 + 0.17 * facing.y + 0.07 * facing.y * facing.y + 0.12 * abs(facing.z)), clear);
    gl_Position = camera * at;
}
)";

const char* const fragmentShader = R"(
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D picture;
uniform sampler2D lights;
uniform vec3 ambient;
uniform vec3 fogColor;
varying vec4 places;
varying vec4 shade;

void main()
{
    vec4 texel = texture2D(picture, places.xy);
#ifdef CUT_OUT
    if (texel.a < 0.5)
        discard;
    texel /= texel.a;
#endif
    vec3 light = ambient + (1.25 - 0.75 * ambient) * texture2D(lights, places.zw).rgb;
    gl_FragColor = vec4(mix(fogColor, texel.rgb * shade.rgb * light, shade.a), 1.0);
}
)";

namespace {

glm::vec3 sharesOf(Color color)
{
    return glm::vec3(color.red, color.green, color.blue) / 255.0F;
}

} // namespace

Drawing3d::Textures::iterator Drawing3d::hold(GraphicsDevice& device, const Material& material)
{
    static const Texture ruled = ruledTexture();
    static const Texture blank{
        .key = "blank", .size = Size(1), .draw = [](Surface& surface, const Box& box) { surface.fill(box, white); }};
    const Texture& texture = material.texture ? *material.texture : material.ruled ? ruled : blank;
    const std::string key = texture.smooth && !texture.key.empty() ? texture.key + " smooth" : texture.key;
    auto held = key.empty() ? m_textures.end() : m_textures.find(key);
    if (held == m_textures.end())
        held = m_textures.emplace(key, HeldTexture{device.addTexture(texture)});
    ++held->second.users;
    return held;
}

void Drawing3d::draw(GraphicsDevice& device, const Frame3d& frame)
{
    const Vec3 eye = frame.camera.eye;
    std::vector<GraphicsDevice::Call> calls;
    for (const Frame3d::Item& item : frame.items) {
        auto& held = m_meshes[item.mesh];
        glm::dmat4 model = item.transform;
        model[3] -= glm::dvec4(eye, 0);
        for (std::size_t index = 0; const Mesh::Part& part : item.mesh->parts) {
            if (index == held.size())
                held.emplace_back(device.addGeometry(part), hold(device, part.material));
            calls.push_back({held[index].first, held[index].second->second.handle, part.material.cutOut,
                             part.material.twoSided, model, item.ambient, sharesOf(part.material.color)});
            ++index;
        }
    }
    std::erase_if(m_meshes, [&](const auto& each) {
        if (!each.first.expired())
            return false;
        for (const auto& [geometry, texture] : each.second) {
            device.dropGeometry(geometry);
            if (--texture->second.users > 0)
                continue;
            device.dropTexture(texture->second.handle);
            m_textures.erase(texture);
        }
        return true;
    });
    std::ranges::stable_partition(calls, [](const GraphicsDevice::Call& call) { return !call.cutOut; });
    const Rect& lit = frame.lights.texels.area;
    const double perCell = LightMap::perCell;
    device.draw(frame,
                {frame.camera.matrix(),
                 {eye.x - lit.x / perCell, eye.z - lit.y / perCell, perCell / lit.width, perCell / lit.height},
                 sharesOf(frame.fog),
                 frame.fogRange},
                calls);
}

} // namespace rw
