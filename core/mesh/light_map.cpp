#include "core/mesh/light_map.h"

#include "core/base/random.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw {
namespace {

Vec texelAt(Vec3 position)
{
    return Vec(position.x, position.z) * double{LightMap::perCell};
}

Rect reachOf(const Light& light)
{
    return enclosing(Box::at(texelAt(light.position), {}).grown(light.radius * LightMap::perCell));
}

bool isInView(const Array2D<std::uint8_t>& blocked, Vec from, Point texel)
{
    const Vec way = from - (Vec(texel) + 0.5);
    const int steps = static_cast<int>(2 * std::max(std::abs(way.x), std::abs(way.y))) + 1;
    for (int step = 0; step < steps; ++step) {
        const Point at = floored(Vec(texel) + 0.5 + way * (static_cast<double>(step) / steps));
        if (blocked.area.contains(at) && blocked[at] != 0)
            return false;
    }
    return true;
}

} // namespace

double Light::brightnessAt(long long time) const
{
    constexpr long long beat = 90;
    const Point place = floored(texelAt(position));
    const std::uint64_t own = Random::mixed(static_cast<std::uint64_t>(place.x * 7919LL + place.y));
    const long long shifted = time + static_cast<long long>(own % beat);
    const auto noise = [own](long long at) { return Random{own + static_cast<std::uint64_t>(at)}.real(); };
    return 1
           - flicker
                 * glm::mix(noise(shifted / beat), noise(shifted / beat + 1),
                            static_cast<double>(shifted % beat) / beat);
}

void LightMapper::begin(std::vector<Light> lights, const Rect& within)
{
    const Rect limit = Rect::at(within.origin() * LightMap::perCell, within.size() * LightMap::perCell);
    m_lights = std::move(lights);
    std::erase_if(m_lights, [&limit](const Light& light) { return !reachOf(light).overlaps(limit); });
    Rect lit;
    for (const Light& light : m_lights)
        lit = lit.united(reachOf(light));
    m_tops = Array2D<float>(lit);
}

Box LightMapper::area() const
{
    return Box::at(Vec(m_tops.area.origin()) / double{LightMap::perCell},
                   Vec(m_tops.area.size()) / double{LightMap::perCell});
}

void LightMapper::addBlock(const Box& cells, float top)
{
    const Point first = rounded(cells.origin() * double{LightMap::perCell});
    const Rect texels = Rect::between(first, glm::max(rounded(cells.end() * double{LightMap::perCell}), first + 1))
                            .intersected(m_tops.area);
    for (Point at = texels.origin(); at.y < texels.bottom(); ++at.y) {
        for (at.x = texels.x; at.x < texels.right(); ++at.x)
            m_tops[at] = std::max(m_tops[at], top);
    }
}

LightMapper::Pool LightMapper::poolOf(const Light& light)
{
    const Rect reach = reachOf(light);
    Pool pool{light.position, light.radius, Array2D<std::uint8_t>(reach)};
    for (Point at = reach.origin(); at.y < reach.bottom(); ++at.y)
        std::transform(&m_tops[at], &m_tops[at] + reach.width, &pool.blocked[at],
                       [&light](float top) { return top > light.position.y ? 1 : 0; });
    for (Pool& old : m_pools) {
        if (old.position == pool.position && old.radius == pool.radius && old.blocked.cells == pool.blocked.cells)
            return std::exchange(old, {});
    }
    pool.strength = Array2D<float>(reach);
    const Vec centre = texelAt(light.position);
    for (Point at = reach.origin(); at.y < reach.bottom(); ++at.y) {
        for (at.x = reach.x; at.x < reach.right(); ++at.x) {
            const double left = 1 - glm::distance(Vec(at) + 0.5, centre) / (light.radius * LightMap::perCell);
            if (left > 0 && isInView(pool.blocked, centre, at))
                pool.strength[at] = static_cast<float>(left * (0.5 + left));
        }
    }
    return pool;
}

LightMap LightMapper::finish(long long time)
{
    Array2D<glm::vec3> sums(m_tops.area.grown(1));
    std::vector<Pool> pools;
    pools.reserve(m_lights.size());
    for (const Light& light : m_lights) {
        const Array2D<float>& strength = pools.emplace_back(poolOf(light)).strength;
        const glm::vec3 color = glm::vec3(light.color.red, light.color.green, light.color.blue)
                                * static_cast<float>(light.brightnessAt(time) / LightMap::brightest);
        for (Point at = strength.area.origin(); at.y < strength.area.bottom(); ++at.y) {
            for (at.x = strength.area.x; at.x < strength.area.right(); ++at.x)
                sums[at] += color * strength[at];
        }
    }
    m_pools = std::move(pools);
    LightMap map{Array2D<std::uint32_t>(sums.area)};
    std::ranges::transform(sums.cells, map.texels.cells.begin(), [](glm::vec3 sum) {
        // Where lights add up to more than that, they keep their hue.
        const glm::uvec3 bytes(sum * (255 / std::max({sum.r, sum.g, sum.b, 255.0F})));
        return bytes.x | bytes.y << 8 | bytes.z << 16;
    });
    return map;
}

} // namespace rw
