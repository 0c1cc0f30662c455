#include "core/resolve/grown_terrain.h"

namespace rw {

GrownTerrain::GrownTerrain(const Biome& biome, const KnownTypes& known, const Room& room, Point origin)
    : m_biome(biome),
      m_biomeSeed(BiomeSeed::of(room)),
      m_sampler(biome, m_biomeSeed, known),
      m_size(room.size),
      m_origin(origin),
      m_painted(room.terrain())
{
    // The biome's types come first, so that the legend only grows as more types are painted.
    for (const BiomeSampler::Outcome& outcome : m_sampler.outcomes())
        m_sown.push_back(m_grown.cellFor(outcome.type).value_or(0));
    constexpr int bandRows = 64;
    Array2D<std::uint16_t> band({});
    m_grown.cells = Grid<std::uint16_t>::fromRows(m_size, [&](int y, std::span<std::uint16_t> row) {
        if (y % bandRows == 0) {
            band = Array2D<std::uint16_t>(room.cells().intersected({0, y, m_size.x, bandRows}));
            grow(band.area,
                 [&](int at, std::span<const std::uint16_t> cells) { std::ranges::copy(cells, &band[{0, at}]); });
        }
        std::copy_n(&band[{0, y}], row.size(), row.begin());
    });
}

bool GrownTerrain::suits(const Biome& biome, const Room& room) const
{
    return biome == m_biome && BiomeSeed::of(room) == m_biomeSeed && room.size == m_size
           && std::ranges::mismatch(m_painted.legend, room.terrain().legend).in1 == m_painted.legend.end();
}

void GrownTerrain::follow(const Room& room)
{
    const KeyGrid before = std::exchange(m_painted, room.terrain());
    Grid<std::uint16_t>::Draft draft(m_grown.cells);
    for (const Rect& changed : before.cells.changedCells(m_painted.cells)) {
        grow(changed, [&](int y, std::span<const std::uint16_t> row) {
            for (int x = 0; x < changed.width; ++x)
                draft.set({changed.x + x, y}, row[x]);
        });
    }
    m_grown.cells = draft.finish();
}

std::vector<std::uint16_t> GrownTerrain::paintedValues()
{
    std::vector<std::uint16_t> values{0};
    for (const std::string& key : m_painted.legend)
        values.push_back(key == m_biome.base ? 0 : m_grown.cellFor(key).value_or(0));
    return values;
}

void GrownTerrain::grow(const Rect& cells, const std::function<void(int, std::span<const std::uint16_t>)>& visit)
{
    const std::vector<std::uint16_t> values = paintedValues();
    const Array2D<std::uint8_t> sown = m_sampler.sample(cells.moved(m_origin));
    std::vector<std::uint16_t> row(cells.width);
    m_painted.cells.forEachRow(cells, [&](int y, std::span<const std::uint16_t> painted) {
        const std::uint8_t* outcomes = &sown[Point(cells.x, y) + m_origin];
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = values[painted[x]] != 0 ? values[painted[x]] : m_sown[outcomes[x]];
        visit(y, row);
    });
}

} // namespace rw
