#pragma once

#include "core/model/color.h"
#include "core/model/tile.h"

#include <span>

namespace rw {

struct TextStyle {
    enum class Align { Start, Middle, End, Justified };

    std::string font; ///< Empty for the default.
    int pixelSize = 16;
    Color color = white;
    Align across = Align::Middle;
    Align down = Align::Middle;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    bool wrap = false;
};

/// What rooms and games are drawn on. What goes where is decided once, without Qt, and this only puts it there: with a
/// QPainter, or in a web page.
class Surface {
public:
    struct Image {
        int handle = -1; ///< Good for as long as the surface is.
        Size size{};     ///< 0 if it is missing.

        Rect area() const { return Rect::at({}, size); }
    };

    virtual ~Surface() = default;

    virtual Image image(const std::string& file, const std::optional<Color>& transparent, Color tint) = 0;
    /// Stretched over the box, once it is flipped. The region may reach outside the image.
    virtual void drawImage(const Image& image, const Rect& region, Flips flips, const Box& box) = 0;
    /// Repeated from 0,0.
    virtual void fillPattern(const Image& image, const Rect& area) = 0;
    virtual void fill(const Box& box, Color color) = 0;
    /// With a line of that width around it, whose corners are round.
    virtual void drawPolygon(std::span<const Vec> corners, Color inside, Color line, double width) = 0;
    virtual void drawText(const Box& box, const std::string& text, const TextStyle& style) = 0;

    // The last four hold until what was saved before them is restored.
    virtual void save() = 0;
    virtual void restore() = 0;
    /// Moves 0,0 to a point, and then turns clockwise around it, and then scales.
    virtual void place(Vec origin, double degrees, Vec scale) = 0;
    virtual void clip(const Rect& area) = 0;
    virtual void fade(double opacity) = 0;
    void move(Vec origin) { place(origin, 0, Vec(1)); }
};

} // namespace rw
