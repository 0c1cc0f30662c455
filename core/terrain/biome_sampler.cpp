#include "core/terrain/biome_sampler.h"

#include "core/terrain/cell_noise.h"

namespace rw {
namespace {

using Rule = BiomeSampler::Outcome::Rule;

std::uint32_t classicHash(std::uint32_t x, std::uint32_t y, std::uint32_t salt)
{
    const std::uint32_t bits = (x * 73856093U) ^ (y * 19349663U) ^ salt;
    return static_cast<std::int32_t>(bits) < 0 ? 0U - bits : bits;
}

/// Without a branch, which noise would have the processor mispredict.
std::uint8_t chosen(bool condition, std::uint8_t ifSo, std::uint8_t ifNot)
{
    return ifNot ^ ((ifNot ^ ifSo) & -static_cast<int>(condition));
}

int utf16Length(std::string_view text)
{
    int length = 0;
    for (const unsigned char byte : text)
        length += byte >= 0xF0 ? 2 : (byte & 0xC0) == 0x80 ? 0 : 1;
    return length;
}

std::uint64_t streamOf(int seed, Rule rule, std::string_view name = {})
{
    return Id{static_cast<std::uint32_t>(seed) + (static_cast<std::uint64_t>(rule) << 32)}.derive(name).value;
}

/// A seed of its own for each rule. It goes by the rule's type, so that reordering changes only which comes first.
template <class Entry>
std::uint64_t streamOf(int seed, Rule rule, const std::vector<Entry>& entries, std::size_t index)
{
    const std::string& type = entries[index].type;
    return streamOf(
        seed, rule,
        fmt::format("{} {}", std::ranges::count(std::span(entries).first(index), type, &Entry::type), type));
}

} // namespace

/// One cluster's field, a row at a time. The blend along x changes only from one row of the lattice to the next.
class BiomeSampler::Field {
public:
    Field(const BiomeSampler& sampler, std::size_t cluster, const Rect& area)
        : m_classic(sampler.m_biomeSeed.noise == Noise::Classic),
          m_seed(streamOf(sampler.m_biomeSeed.seed, Rule::Cluster, sampler.m_biome.clusters, cluster)),
          m_size(sampler.m_biome.clusters[cluster].size),
          m_above(area.width),
          m_below(area.width)
    {
        m_columns.reserve(area.width);
        for (int x = 0; x < area.width; ++x)
            m_columns.push_back(onLattice(area.x + x));
    }

    /// Calls `visit(x, value)` along a row.
    template <class Visit>
    void forRow(int y, Visit visit)
    {
        const auto [line, weight] = onLattice(y);
        if (m_line != line) {
            if (m_line == line - 1)
                std::swap(m_above, m_below);
            else
                blend(line, m_above);
            blend(line + 1, m_below);
            m_line = line;
        }
        const std::span<const double> above = m_above;
        const std::span<const double> below = m_below;
        for (std::size_t x = 0; x < above.size(); ++x)
            visit(x, above[x] * (1 - weight) + below[x] * weight);
    }

private:
    std::pair<std::int64_t, double> onLattice(int position) const
    {
        const double scaled = position / m_size;
        return {static_cast<std::int64_t>(std::floor(scaled)), scaled - std::floor(scaled)};
    }

    double corner(std::int64_t x, std::int64_t y) const
    {
        return m_classic ? classicHash(x, y, 11) % 1000 / 1000.0 : cellNoise(m_seed, Point(x, y));
    }

    void blend(std::int64_t line, std::vector<double>& values) const
    {
        double left = 0;
        double right = 0;
        for (std::size_t x = 0; x < values.size(); ++x) {
            const auto [column, weight] = m_columns[x];
            if (x == 0 || column != m_columns[x - 1].first) {
                left = x > 0 && column == m_columns[x - 1].first + 1 ? right : corner(column, line);
                right = corner(column + 1, line);
            }
            values[x] = left * (1 - weight) + right * weight;
        }
    }

    bool m_classic;
    std::uint64_t m_seed;
    double m_size;
    std::vector<std::pair<std::int64_t, double>> m_columns;
    std::optional<std::int64_t> m_line;
    std::vector<double> m_above;
    std::vector<double> m_below;
};

BiomeSampler::BiomeSampler(Biome biome, BiomeSeed biomeSeed, const KnownTypes& known)
    : m_biome(std::move(biome)),
      m_biomeSeed(std::move(biomeSeed)),
      m_outcomes{{Rule::Base, 0, m_biome.base}},
      m_levelLength(std::max(1, utf16Length(m_biomeSeed.level)))
{
    const auto offer = [&](bool on, Rule rule, std::size_t index, const std::string& type) {
        if (on && !m_biome.structured && known.contains(type))
            m_outcomes.push_back({rule, index, type});
    };
    for (std::size_t index = 0; index < m_biome.clusters.size(); ++index)
        offer(m_biomeSeed.clusters, Rule::Cluster, index, m_biome.clusters[index].type);
    m_firstScatter = m_outcomes.size();
    for (std::size_t index = 0; index < m_biome.scatter.size(); ++index)
        offer(m_biomeSeed.scatter, Rule::Scatter, index, m_biome.scatter[index].type);
    m_firstVariant = m_outcomes.size();
    for (int number = m_biomeSeed.noise == Noise::Classic ? 5 : 1; number <= 8; ++number)
        offer(m_biomeSeed.variants, Rule::Variant, 0, fmt::format("{}_v{}", m_biome.base, number));

    m_cellSeed = streamOf(m_biomeSeed.seed, Rule::Base);
    for (std::size_t place = m_firstVariant; place-- > m_firstScatter;) {
        const std::size_t index = m_outcomes[place].index;
        m_rolls.push_back(
            {place, streamOf(m_biomeSeed.seed, Rule::Scatter, m_biome.scatter, index) | 1,
             static_cast<std::uint64_t>(std::clamp(m_biome.scatter[index].probability, 0.0, 1.0) * 0x1p53)});
    }
    const std::size_t variants = m_outcomes.size() - m_firstVariant;
    for (std::size_t roll = 0; roll < m_byRoll.size(); ++roll) {
        m_byRoll[roll] = roll % 6 == 0 && variants > 0 ? m_firstVariant + roll % variants : 0;
        for (std::size_t place = m_firstVariant; place-- > m_firstScatter;) {
            if (static_cast<double>(roll % 100) / 100 < m_biome.scatter[m_outcomes[place].index].probability)
                m_byRoll[roll] = place;
        }
    }
}

void BiomeSampler::scatterClassic(Point start, std::span<std::uint8_t> row) const
{
    const std::uint32_t salt = m_levelLength;
    for (std::uint32_t x = 0; x < row.size(); ++x)
        row[x] = m_byRoll[classicHash(start.x + x, start.y, salt) % m_byRoll.size()];
}

void BiomeSampler::scatterSeeded(Point start, std::span<std::uint8_t> row, std::span<std::uint64_t> hashes) const
{
    // Each cell is hashed well once. A rule's roll is the top of that times an odd number of the rule's own.
    const std::uint64_t seed = m_cellSeed;
    const std::uint64_t variants = m_outcomes.size() - m_firstVariant;
    const std::uint64_t firstVariant = m_firstVariant;
    for (int x = 0; x < std::ssize(row); ++x) {
        hashes[x] = cellHash(seed, {start.x + x, start.y});
        const std::uint64_t pick = (hashes[x] >> 32) * (6 * variants) >> 32;
        row[x] = (firstVariant + pick) & -static_cast<std::uint64_t>(pick < variants);
    }
    for (const auto [place, factor, limit] : m_rolls) {
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = chosen(hashes[x] * factor >> 11 < limit, place, row[x]);
    }
}

Array2D<std::uint8_t> BiomeSampler::sample(const Rect& area) const
{
    Array2D<std::uint8_t> window(area);
    if (area.empty())
        return window;
    std::vector<std::uint64_t> hashes(area.width);
    std::vector<Field> fields;
    fields.reserve(m_firstScatter);
    for (std::size_t place = 1; place < m_firstScatter; ++place)
        fields.emplace_back(*this, m_outcomes[place].index, area);
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row(&window[{area.x, y}], area.width);
        m_biomeSeed.noise == Noise::Classic ? scatterClassic({area.x, y}, row)
                                            : scatterSeeded({area.x, y}, row, hashes);
        for (std::size_t place = fields.size(); place > 0; --place) {
            const double threshold = m_biome.clusters[m_outcomes[place].index].threshold;
            fields[place - 1].forRow(
                y, [=](std::size_t x, double value) { row[x] = chosen(value > threshold, place, row[x]); });
        }
    }
    return window;
}

Array2D<float> BiomeSampler::field(std::size_t cluster, const Rect& area) const
{
    Array2D<float> window(area);
    Field field(*this, cluster, area);
    for (int y = area.y; y < area.bottom(); ++y)
        field.forRow(y,
                     [row = &window[{area.x, y}]](std::size_t x, double value) { row[x] = static_cast<float>(value); });
    return window;
}

} // namespace rw
