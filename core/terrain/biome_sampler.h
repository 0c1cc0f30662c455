#pragma once

#include "core/geometry/array_2d.h"
#include "core/terrain/biome.h"

namespace rw {

/// What decides a biome's terrain, besides its rules.
struct BiomeSeed {
    Noise noise = Noise::Seeded;
    int seed = 0;      ///< For seeded noise.
    std::string level; ///< For classic noise, of which only the length counts.
    // Passes can be left out, to see what each does.
    bool clusters = true;
    bool scatter = true;
    bool variants = true;

    static BiomeSeed of(const Room& room) { return {room.noise, room.seed, room.name}; }
    bool operator==(const BiomeSeed&) const = default;
};

/// A biome made ready to run. A cell depends on nothing but its position, so any area can be sampled by itself.
class BiomeSampler {
public:
    /// A way in which a cell can get its type.
    struct Outcome {
        enum class Rule { Base, Cluster, Scatter, Variant };

        Rule rule = Rule::Base;
        std::size_t index = 0; ///< In the biome's clusters or scatter.
        std::string type;
    };

    BiomeSampler(Biome biome, BiomeSeed biomeSeed, const KnownTypes& known);

    /// The first is the base.
    const std::vector<Outcome>& outcomes() const { return m_outcomes; }
    /// The place in outcomes() of each cell.
    Array2D<std::uint8_t> sample(const Rect& area) const;
    /// What a cluster's threshold is compared with, from 0 up to 1.
    Array2D<float> field(std::size_t cluster, const Rect& area) const;

private:
    class Field;
    /// A scatter's, in seeded noise.
    struct Roll {
        std::uint64_t place;
        std::uint64_t factor;
        std::uint64_t limit;
    };

    void scatterClassic(Point start, std::span<std::uint8_t> row) const;
    void scatterSeeded(Point start, std::span<std::uint8_t> row, std::span<std::uint64_t> hashes) const;

    Biome m_biome;
    BiomeSeed m_biomeSeed;
    std::vector<Outcome> m_outcomes;
    std::size_t m_firstScatter = 0;
    std::size_t m_firstVariant = 0;
    int m_levelLength = 0;
    /// Classic noise takes its roll modulo 100, 6 and a count up to 4, so the roll modulo 300 decides.
    std::array<std::uint8_t, 300> m_byRoll{};
    std::uint64_t m_cellSeed = 0;
    std::vector<Roll> m_rolls; ///< From the last rule to the first, so that the first to match is left.
};

} // namespace rw
