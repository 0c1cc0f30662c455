#pragma once

#include "core/model/project.h"
#include "core/picture/surface.h"

#include <glm/vec3.hpp>

/// In 3D a cell is one unit. x runs right and z down the map, and y is up, as in glTF.
namespace rw {

using Vec3 = glm::dvec3;

/// A picture for a face, as the way to draw it. So it takes no memory until it is needed, and a page can draw it too.
struct Texture {
    std::string key;   ///< Two with one key look alike. With none it is like no other.
    Size size{};       ///< Or, if that is 0,
    std::string image; ///< the size of this asset.
    ByName<Asset> assets;
    std::function<void(Surface&, const Box&)> draw; ///< The surface must have those assets.
    bool smooth = false;                            ///< It is no pixel art.

    Size sizeOn(Surface& surface) const;
};

struct Material {
    std::string name;
    Color color = white;
    std::shared_ptr<const Texture> texture; ///< Null for the colour alone.
    bool cutOut = false;                    ///< What is less than half opaque is a hole.
    bool twoSided = false;
    bool ruled =
        false; ///< It has no texture, and is shown with the edges of its cells, so that distance can be judged.
};

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 color{1};
    glm::vec2 uv{}; ///< From the top left of the texture.
};

/// Triangles, whose corners run anticlockwise when seen from the front.
struct Mesh {
    struct Part {
        Material material;
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;

        /// `corner` is the bottom left, as seen from the front.
        void addQuad(glm::vec3 corner, glm::vec3 right, glm::vec3 up, const Box& uv = {0, 0, 1, 1});
    };

    std::vector<Part> parts;
    glm::vec3 low{}; ///< The box around it, as finish() found it.
    glm::vec3 high{};

    /// Drops the parts that are empty, and measures it.
    void finish();
};

/// One unit each way, standing on the origin.
Mesh boxMesh(const Material& material);
/// The same without depth, facing along z.
Mesh cardMesh(const Material& material);

} // namespace rw
