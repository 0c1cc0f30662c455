#pragma once

#include "core/geometry/rect.h"

#include <cstdint>
#include <vector>

namespace rw {

/// A number from 0 up to 1 that depends only on the seed and the cell, on every machine.
inline double cellNoise(std::uint64_t seed, Point cell)
{
    std::uint64_t bits = seed + static_cast<std::uint32_t>(cell.x) * 0x9e3779b97f4a7c15
                         + static_cast<std::uint32_t>(cell.y) * 0xc2b2ae3d27d4eb4f;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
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
