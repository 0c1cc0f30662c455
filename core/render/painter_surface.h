#pragma once

#include "core/picture/surface.h"
#include "core/render/images.h"

class QPainter;

namespace rw {

/// Draws with a QPainter. All three must outlive it.
class PainterSurface : public Surface {
public:
    PainterSurface(QPainter& painter, const ByName<Asset>& assets, ImageLibrary& images)
        : m_painter(painter), m_assets(assets), m_library(images)
    {
    }

    /// Null if it is missing.
    QImage pixelsOf(const Image& image) const { return image.handle < 0 ? QImage() : m_images[image.handle]; }

    Image image(const std::string& file, const std::optional<Color>& transparent, Color tint) override;
    void drawImage(const Image& image, const Rect& region, Flips flips, const Box& box) override;
    void fillPattern(const Image& image, const Rect& area) override;
    void fill(const Box& box, Color color) override;
    void drawPolygon(std::span<const Vec> corners, Color inside, Color line, double width) override;
    void drawText(const Box& box, const std::string& text, const TextStyle& style) override;
    void save() override;
    void restore() override;
    void place(Vec origin, double degrees, Vec scale) override;
    void clip(const Rect& area) override;
    void fade(double opacity) override;

private:
    QPainter& m_painter;
    const ByName<Asset>& m_assets;
    ImageLibrary& m_library;
    std::vector<QImage> m_images;
    std::map<std::tuple<std::string, std::optional<std::uint32_t>, std::uint32_t>, Image> m_known;
};

} // namespace rw
