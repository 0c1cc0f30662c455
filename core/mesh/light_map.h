#pragma once

#include "core/geometry/array_2d.h"
#include "core/mesh/mesh.h"

namespace rw {

struct Light {
    static constexpr double mostRadius = 32;

    Vec3 position{};
    Color color{255, 200, 128};
    double radius = 5;  ///< In cells. It fades to nothing there.
    double flicker = 0; ///< The share of it that comes and goes.

    /// From 0 to 1, at a time in milliseconds. Each flickers in its own way.
    double brightnessAt(long long time) const;
};

/// How much light falls on each part of the ground, and so on all that stands there.
struct LightMap {
    static constexpr int perCell = 4;
    static constexpr double brightest = 1.25; ///< What 255 stands for.

    /// Its area is in parts of cells, and its edges are dark. Red is the lowest byte.
    Array2D<std::uint32_t> texels{Rect{0, 0, 1, 1}};
};

/// Makes light maps. It works out a light's shadows again only when something near it has changed.
class LightMapper {
public:
    /// Starts a map for these lights, which is cut off outside an area of cells.
    void begin(std::vector<Light> lights, const Rect& within);
    /// The cells that it needs to be told of.
    Box area() const;
    /// Something that stands on these cells, and blocks the lights that are lower than its top.
    void addBlock(const Box& cells, float top);
    LightMap finish(long long time);

private:
    struct Pool {
        Vec3 position{};
        double radius = 0;
        Array2D<std::uint8_t> blocked{Rect()};
        Array2D<float> strength{Rect()};
    };

    Pool poolOf(const Light& light);

    std::vector<Light> m_lights;
    Array2D<float> m_tops{Rect()};
    std::vector<Pool> m_pools;
};

} // namespace rw
