#include "core/render/painter_surface.h"

#include "core/model/pixels.h"
#include "core/render/qt_types.h"

#include <QPainter>

namespace rw {

Surface::Image PainterSurface::image(const std::string& file, const std::optional<Color>& transparent, Color tint)
{
    const auto [known, isNew] =
        m_known.try_emplace({file, transparent ? std::optional(pixelOf(*transparent)) : std::nullopt, pixelOf(tint)});
    if (isNew) {
        const QImage& pixels = m_images.emplace_back(m_library.image(m_assets, file, {transparent, tint}));
        known->second = {static_cast<int>(m_images.size()) - 1, {pixels.width(), pixels.height()}};
    }
    return known->second;
}

void PainterSurface::drawImage(const Image& image, const Rect& region, Flips flips, const Box& box)
{
    const QImage& pixels = m_images[image.handle];
    if (flips == 0 && pixels.rect().contains(toQt(region)))
        return m_painter.drawImage(toQt(box), pixels, toQt(region));
    QTransform flip((flips & flipHorizontal) ? -1 : 1, 0, 0, (flips & flipVertical) ? -1 : 1, 0, 0);
    if (flips & flipDiagonal)
        flip = QTransform(0, 1, 1, 0, 0, 0) * flip;
    m_painter.drawImage(toQt(box), pixels.copy(toQt(region)).transformed(flip));
}

void PainterSurface::fillPattern(const Image& image, const Rect& area)
{
    m_painter.fillRect(toQt(area), QBrush(m_images[image.handle]));
}

void PainterSurface::fill(const Box& box, Color color)
{
    m_painter.fillRect(toQt(box), toQt(color));
}

void PainterSurface::drawPolygon(std::span<const Vec> corners, Color inside, Color line, double width)
{
    QPolygonF polygon;
    for (const Vec corner : corners)
        polygon.append(toQt(corner));
    m_painter.setPen(width > 0 ? QPen(toQt(line), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : Qt::NoPen);
    m_painter.setBrush(toQt(inside));
    m_painter.drawPolygon(polygon);
}

void PainterSurface::drawText(const Box& box, const std::string& text, const TextStyle& style)
{
    constexpr Qt::AlignmentFlag across[] = {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr Qt::AlignmentFlag down[] = {Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom, Qt::AlignTop};
    QFont font(toQt(style.font));
    font.setPixelSize(style.pixelSize);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setUnderline(style.underline);
    font.setStrikeOut(style.strikeOut);
    font.setKerning(style.kerning);
    m_painter.setFont(font);
    m_painter.setPen(toQt(style.color));
    m_painter.drawText(
        toQt(box),
        static_cast<int>((across[static_cast<int>(style.across)] | down[static_cast<int>(style.down)]).toInt())
            | (style.wrap ? Qt::TextWordWrap : 0),
        toQt(text));
}

void PainterSurface::save()
{
    m_painter.save();
}

void PainterSurface::restore()
{
    m_painter.restore();
}

void PainterSurface::place(Vec origin, double degrees, Vec scale)
{
    m_painter.setTransform(QTransform::fromTranslate(origin.x, origin.y).rotate(degrees).scale(scale.x, scale.y), true);
}

void PainterSurface::clip(const Rect& area)
{
    m_painter.setClipRect(toQt(area), Qt::IntersectClip);
}

void PainterSurface::fade(double opacity)
{
    m_painter.setOpacity(m_painter.opacity() * opacity);
}

} // namespace rw
