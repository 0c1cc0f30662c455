#include "editor/features/terrain/biome_preview.h"

#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QPainter>
#include <glm/common.hpp>

namespace rw::editor {

void BiomePreview::sample(const Inputs& inputs, const TerrainTypes& types)
{
    m_inputs = inputs;
    const BiomeSampler sampler(inputs.biome, biomeSeed, inputs.known);
    m_outcomes = sampler.outcomes();
    m_cells = sampler.sample(inputs.area);
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t outcome : m_cells.cells)
        ++counts[outcome];
    std::vector<Row> bars;
    QList<QRgb> colors;
    for (const BiomeSampler::Outcome& outcome : m_outcomes) {
        auto bar = std::ranges::find(bars, toQt(outcome.type), [](const Row& row) { return row.look.label; });
        if (bar == bars.end())
            bar = bars.insert(bar, {.look = {.label = toQt(outcome.type), .swatch = toQt(types[outcome.type].color)}});
        bar->look.share += static_cast<double>(counts[colors.size()]) / static_cast<double>(m_cells.cells.size());
        bar->look.detail = QString::number(bar->look.share * 100, 'f', 1) + " %";
        colors.append(bar->look.swatch.rgb());
    }
    m_shares.setRows(std::move(bars));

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

QString BiomePreview::pointed() const
{
    using enum BiomeSampler::Outcome::Rule;
    if (!m_pointed || !m_cells.area.contains(*m_pointed))
        return Tr::tr("Point at a cell to see which rule chose it");
    const auto& [rule, index, type] = m_outcomes[m_cells[*m_pointed]];
    const QString why = rule == Base ? Tr::tr("the base, since no rule matched")
                        : rule == Variant
                            ? Tr::tr("a variant of the base")
                            : (rule == Cluster ? Tr::tr("by cluster %1") : Tr::tr("by scatter %1")).with(index + 1);
    return Tr::tr("%1, %2 is %3, %4")
        .with(m_pointed->x, m_pointed->y, type.empty() ? Tr::tr("empty") : toQt(type), why);
}

void BiomePreview::show(const Biome& biome, const Project& project)
{
    m_biome = biome;
    m_project = project;
    update();
}

void BiomePreview::resize(QSizeF size)
{
    m_size = glm::max(Vec(size.width(), size.height()), Vec(120));
    update();
}

void BiomePreview::panBy(QPointF pixels)
{
    m_corner -= toVec(pixels) / double(m_scale);
    update();
}

void BiomePreview::pointAt(QPointF point, int zoomSteps)
{
    const Vec cell = m_corner + toVec(point) / double(m_scale);
    if (std::exchange(m_pointed, floored(cell)) == m_pointed && zoomSteps == 0)
        return;
    m_scale = std::clamp(zoomSteps > 0 ? m_scale * 2 : zoomSteps < 0 ? m_scale / 2 : m_scale, 1, 32);
    m_corner = cell - toVec(point) / double(m_scale);
    update();
}

void BiomePreview::update()
{
    field = field < m_biome.clusters.size() ? field : std::nullopt;
    m_corner = glm::clamp(m_corner, Vec(-9e8), Vec(9e8));
    const TerrainTypes types(m_project);
    if (const Inputs inputs{m_biome, biomeSeed, field, enclosing(Box::at(m_corner, m_size / double(m_scale))),
                            knownTypes(m_project), types.all()};
        inputs != m_inputs)
        sample(inputs, types);

    const auto draw = [image = m_image, area = m_cells.area, corner = m_corner, scale = m_scale,
                       cell = m_pointed](const PaintContext& context, const Box&) {
        const auto inPicture = [&](const Rect& cells) {
            return Box::at(rounded((Vec(cells.origin()) - corner) * double(scale)), cells.size() * scale);
        };
        context.painter.drawImage(toQt(inPicture(area)), image);
        if (cell && scale >= 4)
            context.drawFrame(inPicture(Rect::at(*cell, {1, 1})).grown(1), Qt::white, 1);
    };
    m_picture.setRows({{.drawing = {draw}}});
    emit changed();
}

} // namespace rw::editor
