#pragma once

#include "core/mesh/frame_3d.h"

namespace rw {

/// In the GLSL that OpenGL 2.1, OpenGL ES and WebGL all take. The fragment shader is also built with CUT_OUT defined: a
/// shader that can discard is much slower.
extern const char* const vertexShader;
extern const char* const fragmentShader;

/// What the editor's OpenGL and the web player's WebGL each do in their own way. The rest is decided by Drawing3d.
class GraphicsDevice {
public:
    /// The shaders' uniforms, under their names there.
    struct Scene {
        glm::mat4 camera;
        glm::vec4 lightPlace;
        glm::vec3 fogColor;
        glm::vec2 fogRange;
    };
    struct Call {
        unsigned geometry;
        unsigned texture;
        bool cutOut;
        bool twoSided;
        glm::mat4 model;
        glm::vec3 ambient;
        glm::vec3 tint;
    };

    virtual ~GraphicsDevice() = default;
    virtual unsigned addGeometry(const Mesh::Part& part) = 0;
    virtual unsigned addTexture(const Texture& texture) = 0;
    virtual void dropGeometry(unsigned geometry) = 0;
    virtual void dropTexture(unsigned texture) = 0;
    virtual void draw(const Frame3d& frame, const Scene& scene, std::span<const Call> calls) = 0;
};

/// Draws frames on a device, which holds each mesh for as long as anything else does, and each texture once.
class Drawing3d {
public:
    void draw(GraphicsDevice& device, const Frame3d& frame);

private:
    struct HeldTexture {
        unsigned handle = 0;
        int users = 0;
    };
    using Textures = std::multimap<std::string, HeldTexture>;

    Textures::iterator hold(GraphicsDevice& device, const Material& material);

    std::map<std::weak_ptr<const Mesh>, std::vector<std::pair<unsigned, Textures::iterator>>, std::owner_less<>>
        m_meshes;
    Textures m_textures;
};

} // namespace rw
