#pragma once

#include "core/mesh/camera_3d.h"
#include "core/mesh/light_map.h"
#include "core/resolve/resolved_room.h"
#include "runtime-preview/engine/rules.h"
#include "runtime-preview/presentation/draw_list.h"

namespace rw::runtime {

/// An object of a room as it stands in 3D, in the room's cells.
struct Prop {
    enum class Look { None, Billboard, Decal, Door, Model };

    const Object* object = nullptr; ///< It lives as long as the room does, as does the layer.
    const Layer* layer = nullptr;
    std::string className;
    Look look = Look::None;
    Vec3 position{};    ///< Of its foot.
    double facing = 90; ///< In degrees. A billboard faces whoever looks at it.
    Vec3 scale{1};
    std::string model;
    std::optional<Material> material; ///< Of a decal or a door that names a texture.
    Figure figure;                    ///< Otherwise its picture.
    std::optional<Light> light;
    Box doorway; ///< The cells that a door closes.
    bool isShown = true;
    bool isForEditor = false; ///< Its look only marks where it is, and players do not see it.
    bool isEntity = false;    ///< In play, an actor or an object with a script takes its place.
};

/// One for each object.
std::vector<Prop> propsOf(const Project& project, const Rules& rules, const ResolvedRoom& room);

/// The height of the floor at a point of a room, in cells. It slopes from one open cell to the next.
double floorAt(const ResolvedRoom& room, Vec cell);

/// Null if it is missing or damaged.
using ModelSource = std::function<std::shared_ptr<const Mesh>(const std::string& file)>;

/// Gives props their meshes, and the same one to those that look alike.
class PropMeshes {
public:
    /// Null if it has no look. A model that cannot be had is a box.
    std::shared_ptr<const Mesh> meshOf(const Prop& prop, const Project& project, const ModelSource& models,
                                       long long time);
    /// Forgets those that have not been asked for in a long while.
    void sweep();

private:
    struct Kept {
        std::shared_ptr<const Mesh> mesh;
        int unusedFor = 0;
    };

    std::map<std::string, Kept> m_meshes;
};

} // namespace rw::runtime
