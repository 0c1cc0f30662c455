#pragma once

#include "core/terrain/biome_sampler.h"

namespace rw {

/// A room's terrain with its biome filled in, in the cells that are empty or hold the biome's base type.
class GrownTerrain {
public:
    /// `origin` is where the room's first cell is in the biome.
    GrownTerrain(const Biome& biome, const KnownTypes& known, const Room& room, Point origin);

    /// Whether follow() can bring it up to date.
    bool suits(const Biome& biome, const Room& room) const;
    /// Works out again only the cells whose painting has changed.
    void follow(const Room& room);
    const KeyGrid& terrain() const { return m_grown; }

private:
    /// For each value of a painted cell, what it becomes; 0 where the biome decides.
    std::vector<std::uint16_t> paintedValues();
    void grow(const Rect& cells, const std::function<void(int y, std::span<const std::uint16_t>)>& visit);

    Biome m_biome;
    BiomeSeed m_biomeSeed;
    BiomeSampler m_sampler;
    Size m_size;
    Point m_origin;
    KeyGrid m_painted;
    KeyGrid m_grown;
    std::vector<std::uint16_t> m_sown; ///< The value for each of the sampler's outcomes.
};

} // namespace rw
