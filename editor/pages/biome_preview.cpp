#include "editor/pages/biome_preview.h"

#include "core/render/qt_types.h"

#include <QPainter>

#include <glm/common.hpp>

namespace rw::editor {
namespace {

constexpr double barHeight = 18;
constexpr std::size_t barsInAColumn = 4;

} // namespace

void BiomePreview::sample(const Inputs& inputs, const TerrainTypes& types)
{
    m_inputs = inputs;
    const BiomeSampler sampler(inputs.biome, biomeSeed, inputs.known);
    m_outcomes = sampler.outcomes();
    m_cells = sampler.sample(inputs.area);
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t outcome : m_cells.cells)
        ++counts[outcome];
    m_shares.clear();
    QList<QRgb> colors;
    for (const BiomeSampler::Outcome& outcome : m_outcomes) {
        auto share = std::ranges::find(m_shares, outcome.type, &Share::type);
        if (share == m_shares.end())
            share = m_shares.insert(share, {outcome.type, toQt(types[outcome.type].color)});
        share->part += static_cast<double>(counts[colors.size()]) / static_cast<double>(m_cells.cells.size());
        colors.append(share->color.rgb());
    }

    std::vector<std::uint8_t> levels;
    if (field) {
        // Grey up to the threshold, and the cluster's own colour above it.
        const Cluster& cluster = inputs.biome.clusters[*field];
        for (const float value : sampler.field(*field, inputs.area).cells)
            levels.push_back(static_cast<std::uint8_t>(value * 256));
        colors.clear();
        for (int level = 0; level < 256; ++level)
            colors.append(level > cluster.threshold * 256 ? toQt(types[cluster.type].color).lighter(level * 2 / 3).rgb()
                                                          : qRgb(level * 3 / 4, level * 3 / 4, level * 3 / 4));
    }
    QImage indexed(field ? levels.data() : m_cells.cells.data(), inputs.area.width, inputs.area.height,
                   inputs.area.width, QImage::Format_Indexed8);
    indexed.setColorTable(colors);
    m_image = indexed.convertToFormat(QImage::Format_RGB32);
}

QString BiomePreview::explain(Point cell) const
{
    using enum BiomeSampler::Outcome::Rule;
    const auto& [rule, index, type] = m_outcomes[m_cells[cell]];
    return toQt(fmt::format("{}, {} is {}, {}", cell.x, cell.y, type.empty() ? "empty" : type,
                            rule == Base ? "the base, since no rule matched"
                            : rule == Variant
                                ? "a variant of the base"
                                : fmt::format("by {} {}", rule == Cluster ? "cluster" : "scatter", index + 1)));
}

void BiomePreview::drawShares(const Easel& easel, const Box& box) const
{
    const std::size_t columns = (m_shares.size() + barsInAColumn - 1) / barsInAColumn;
    const double width = box.width / static_cast<double>(columns);
    for (std::size_t index = 0; index < m_shares.size(); ++index) {
        const Share& share = m_shares[index];
        const Point place(index / barsInAColumn, index % barsInAColumn);
        const Vec corner = box.origin() + Vec(place) * Vec(width, barHeight);
        const Box track{corner.x + 96, corner.y + 4, std::max(width - 172, 4.0), barHeight - 8};
        easel.drawText({corner.x, corner.y, 90, barHeight}, toQt(share.type), easel.text, Qt::AlignLeft);
        easel.painter.fillRect(toQt(track), easel.card);
        easel.painter.fillRect(QRectF(track.x, track.y, std::ceil(track.width * share.part), track.height),
                               share.color);
        easel.drawText({track.right(), corner.y, 50, barHeight}, QString::number(share.part * 100, 'f', 1) + " %",
                       easel.muted, Qt::AlignRight);
    }
}

void BiomePreview::layOut(Sheet& sheet, const Biome& biome, const Project& project, double height)
{
    constexpr double chartHeight = barHeight * barsInAColumn;
    const Vec size = glm::max(Vec(sheet.space().x, height - chartHeight - barHeight - 2 * Sheet::gap), Vec(120));
    field = field < biome.clusters.size() ? field : std::nullopt;
    m_corner = glm::clamp(m_corner, Vec(-9e8), Vec(9e8));
    const TerrainTypes types(project);
    if (const Inputs inputs{biome, biomeSeed, field, enclosing(Box::at(m_corner, size / double(m_scale))),
                            knownTypes(project), types.all()};
        inputs != m_inputs)
        sample(inputs, types);

    const auto draw = [this](const Easel& easel, const Box& box) {
        const auto onSheet = [&](const Rect& cells) {
            return Box::at(rounded(box.origin() + (Vec(cells.origin()) - m_corner) * double(m_scale)),
                           cells.size() * m_scale);
        };
        easel.painter.setClipRect(toQt(box));
        easel.painter.drawImage(toQt(onSheet(m_cells.area)), m_image);
        if (m_pointed && m_scale >= 4)
            easel.drawFrame(onSheet(Rect::at(*m_pointed, {1, 1})).grown(1), Qt::white, 1);
    };
    const auto pan = [this](const Touch& touch) {
        m_cornerAtPress = touch.phase == Touch::Phase::Press ? m_corner : m_cornerAtPress;
        m_corner = m_cornerAtPress - (touch.at - touch.start) / double(m_scale);
    };
    const auto watch = [this](Vec at, int notches) {
        const Vec cell = m_corner + at / double(m_scale);
        m_scale = std::clamp(notches > 0 ? m_scale * 2 : notches < 0 ? m_scale / 2 : m_scale, 1, 32);
        m_corner = cell - at / double(m_scale);
        m_pointed = floored(cell);
    };
    sheet.add("preview", size, draw, pan, watch);
    const bool pointing = m_pointed && m_cells.area.contains(*m_pointed);
    sheet.add("cell", {size.x, barHeight},
              [words = pointing ? explain(*m_pointed) : "Point at a cell to see which rule chose it"](
                  const Easel& easel, const Box& box) { easel.drawText(box, words, easel.muted, Qt::AlignLeft); });
    sheet.add("shares", {size.x, chartHeight}, [this](const Easel& easel, const Box& box) { drawShares(easel, box); });
}

} // namespace rw::editor
