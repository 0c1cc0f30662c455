#pragma once

#include "core/mesh/camera_3d.h"
#include "core/mesh/light_map.h"

namespace rw {

/// All that is seen of a scene from one place, for a renderer to draw as it is.
struct Frame3d {
    struct Item {
        std::shared_ptr<const Mesh> mesh;
        glm::dmat4 transform{1};
        glm::vec3 ambient{1};
        std::size_t room = 0; ///< In the scene.
        Id object;            ///< None for a chunk of the room.
        bool isBillboard = false;

        /// Of the box around its mesh, where it is placed.
        std::array<Vec3, 8> corners() const;
    };

    Camera3d camera;
    std::vector<Item> items;
    LightMap lights;
    Color background;
    Color fog;
    glm::vec2 fogRange{1e6, 2e6}; ///< From where it starts to where it hides all.
    bool flickers = false;        ///< It would look otherwise at another time.

    /// Drops what is out of view, and puts the nearest first, since what is behind that then costs little.
    void cull();
};

struct Hit3d {
    std::size_t room = 0;
    Id object;
    Vec3 point{};
    Vec3 normal{};
    std::array<Vec3, 4> face{}; ///< Of a chunk: the corners of its quad.

    /// Just behind the face, and so over the cell that it belongs to.
    Vec3 inside() const { return point - normal * 0.02; }
};

/// What is seen at a point of the viewport.
std::optional<Hit3d> pick(const Frame3d& frame, Vec point, bool objectsToo);

} // namespace rw
