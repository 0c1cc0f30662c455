#pragma once

#include "core/base/random.h"
#include "core/geometry/rect.h"

#include <cstdint>
#include <vector>

namespace rw {

/// Well-mixed bits that depend only on the seed and the cell, on every machine.
inline std::uint64_t cellHash(std::uint64_t seed, Point cell)
{
    return Random::mixed(seed + static_cast<std::uint32_t>(cell.x) * Random::gamma
                         + static_cast<std::uint32_t>(cell.y) * 0xc2b2ae3d27d4eb4f);
}

/// The same, as a number from 0 up to 1.
inline double cellNoise(std::uint64_t seed, Point cell)
{
    return static_cast<double>(static_cast<std::int64_t>(cellHash(seed, cell) >> 11)) * 0x1p-53;
}

/// Chooses among things in proportion to their weights. If none has any, all count alike.
class WeightedChoice {
public:
    void add(double weight) { m_totals.push_back((m_totals.empty() ? 0 : m_totals.back()) + std::max(weight, 0.0)); }

    /// For a number from 0 up to 1. There must be something to choose.
    std::size_t pick(double noise) const
    {
        if (m_totals.back() <= 0)
            return static_cast<std::size_t>(noise * static_cast<double>(m_totals.size()));
        const auto found = std::upper_bound(m_totals.begin(), m_totals.end() - 1, noise * m_totals.back());
        return found - m_totals.begin();
    }

private:
    std::vector<double> m_totals;
};

} // namespace rw
