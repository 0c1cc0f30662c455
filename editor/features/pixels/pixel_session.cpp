#include "editor/features/pixels/pixel_session.h"

#include "core/pixels/palettes.h"
#include "core/render/image_edits.h"
#include "core/render/qt_types.h"
#include <QPainterPath>

namespace rw::editor {

PixelSession::PixelSession(EditorContext& editor) : m_editor(editor)
{
    m_swatches.refreshOn(*this, &PixelSession::changed).refreshOn(editor.document, &Document::stateChanged);
    connect(&editor.document, &Document::replaced, this, [this] { follow({}); });
}

Ink PixelSession::ink(bool swapped) const
{
    const Pixel first = seen((swapped ? m_background : m_foreground).rgba());
    return {first, dithers ? seen((swapped ? m_foreground : m_background).rgba()) : first};
}

void PixelSession::pick(Pixel pixel, bool swapped)
{
    if (swapped)
        m_background = QColor::fromRgba(pixel);
    setForeground(swapped ? m_foreground : QColor::fromRgba(pixel));
}

void PixelSession::swapColors()
{
    setForeground(std::exchange(m_background, m_foreground));
}

void PixelSession::setForeground(const QColor& color)
{
    m_foreground = color;
    m_hue = color.hsvHueF() < 0 ? m_hue : color.hsvHueF();
    emit changed();
}

void PixelSession::setHsv(double hue, double saturation, double value, double alpha)
{
    const auto share = [](double part) { return static_cast<float>(std::clamp(part, 0.0, 1.0)); };
    m_hue = share(hue);
    m_foreground = QColor::fromHsvF(share(hue), share(saturation), share(value), share(alpha));
    emit changed();
}

QString PixelSession::text() const
{
    return toQt(colorOfPixel(m_foreground.rgba()).text());
}

void PixelSession::setText(const QString& text)
{
    const std::optional<Color> color = Color::parse('#' + text.trimmed().remove('#').toStdString());
    if (!color)
        m_editor.messages.refuse(Tr::tr("'%1' is not a colour such as #ff8800").with(text));
    setForeground(color ? toQt(*color) : m_foreground);
}

void PixelSession::setSize(int size)
{
    brush.size = std::clamp(size, 1, largestBrush);
    emit changed();
}

void PixelSession::follow(const std::string& file)
{
    if (std::exchange(m_file, file) != file)
        recount();
}

void PixelSession::recount()
{
    m_ownColors = pixelsOf(m_editor.document.committed(), m_file).map(paletteOf).value_or(std::vector<Color>());
    m_swatches.refresh();
}

std::vector<Color> PixelSession::palette() const
{
    const std::vector<Color>& chosen = m_editor.document.committed().settings->palette;
    return chosen.empty() ? m_ownColors : chosen;
}

void PixelSession::setPalette(const QString& step, std::vector<Color> colors)
{
    Project project = m_editor.document.committed();
    Settings settings = *project.settings;
    settings.palette = std::move(colors);
    project.settings = std::move(settings);
    m_editor.document.apply(step, project);
}

void PixelSession::apply(const QString& step, const Result<Project>& drawn, const Ink& ink)
{
    for (const Pixel pixel : {ink.first, ink.second}) {
        if (pixel != 0 && m_ownColors.size() < mostPaletteColors
            && std::ranges::count(m_ownColors, colorOfPixel(pixel)) == 0)
            m_ownColors.push_back(colorOfPixel(pixel));
    }
    m_editor.document.apply(step, drawn);
}

std::vector<Row> PixelSession::swatchRows()
{
    const std::vector<Color> colors = palette();
    std::vector<Row> rows;
    rows.reserve(colors.size());
    for (const Color color : colors) {
        const auto choose = [this, color] { pick(pixelOf(color)); };
        const auto change = [this, choose] {
            choose();
            m_editor.actions.named("pixels.palette.change")->trigger();
        };
        const auto remove = [this, color] {
            std::vector<Color> others = palette();
            std::erase(others, color);
            setPalette(Tr::tr("Remove a colour from the palette"), std::move(others));
        };
        const auto menu = [this, color, change, remove] {
            return std::vector{
                menuRow(Tr::tr("Use as the Second Colour"), [this, color] { pick(pixelOf(color), true); }),
                menuRow(Tr::tr("Change It Everywhere…"), change), menuRow(Tr::tr("Remove from the Palette"), remove)};
        };
        rows.push_back({.look = {.label = toQt(color.text()),
                                 .swatch = toQt(color),
                                 .selected = pixelOf(color) == m_foreground.rgba()},
                        .click = choose,
                        .menu = menu});
    }
    return rows;
}

QStringList pixelToolTitles()
{
    return {Tr::tr("Pencil"),         Tr::tr("Erase Pixels"),  Tr::tr("Line"),
            Tr::tr("Rectangle"),      Tr::tr("Ellipse"),       Tr::tr("Fill"),
            Tr::tr("Replace Colour"), Tr::tr("Pick a Colour"), Tr::tr("Select Pixels")};
}

void drawBrushOutline(QPainter& painter, const Camera& camera, const CellSet& pixels)
{
    QRegion region;
    for (const CellSet::Run& run : pixels.runs())
        region += camera.toScreen(Box::at(Vec(run.from, run.y), Vec(run.to - run.from, 1))).toRect();
    QPainterPath path;
    path.addRegion(region);
    path = path.simplified();
    painter.strokePath(path, QPen(QColor(0, 0, 0, 150), 3));
    painter.strokePath(path, QPen(Qt::white, 1));
}

} // namespace rw::editor
