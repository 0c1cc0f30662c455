#include "runtime-preview/physics/spatial_grid.h"

#include <numeric>

namespace rw::runtime {

void SpatialGrid::build(double cellSide)
{
    m_perPixel = 1 / cellSide;
    for (m_side = 1; static_cast<std::size_t>(m_side) * m_side < m_entries.size();)
        m_side *= 2;
    // A counting sort, filled from the back so that each bucket is in the order of adding.
    m_starts.assign(static_cast<std::size_t>(m_side) * m_side + 1, 0);
    for (const Entry& entry : m_entries)
        forEachCell(entry.box, [this](Point cell) { ++m_starts[bucketOf(cell)]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_listings.reserve(4 * m_entries.size());
    m_listings.resize(m_starts.back());
    for (auto entry = static_cast<std::uint32_t>(m_entries.size()); entry-- > 0;)
        forEachCell(m_entries[entry].box, [&](Point cell) { m_listings[--m_starts[bucketOf(cell)]] = {cell, entry}; });
}

} // namespace rw::runtime
