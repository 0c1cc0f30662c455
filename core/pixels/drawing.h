#pragma once

#include "core/edit/stamp.h"
#include "core/geometry/array_2d.h"
#include "core/geometry/cell_set.h"
#include "core/model/pixels.h"
#include <glm/common.hpp>

namespace rw {

/// How an image is cut into tiles or frames.
struct SheetGrid {
    Size cellSize{1, 1};
    int margin = 0;
    int spacing = 0;

    Point cellAt(Point pixel) const { return floorDiv(pixel - margin, cellSize + spacing); }
    Rect regionOf(Point cell) const { return Rect::at(margin + cell * (cellSize + spacing), cellSize); }
    Size countIn(Size image) const { return glm::max((image - margin + spacing) / (cellSize + spacing), Size(0)); }
    Size sizeFor(Size count) const { return 2 * margin + count * (cellSize + spacing) - spacing; }
};

/// A colour, or with dithering two of them in a checker.
struct Ink {
    Pixel first = 0;
    Pixel second = first;

    Pixel at(Point pixel) const { return ((pixel.x + pixel.y) & 1) == 0 ? first : second; }
};

/// What is outside the image is left out, here and below.
Pixels painted(Pixels image, const CellSet& where, const Ink& ink);

/// The pixels of an area that have the colour of one: those joined to it by their sides, or all.
CellSet pixelsLike(const Pixels& image, Point start, const Rect& area, bool joined);
Pixels recolored(Pixels image, Pixel from, Pixel to);

/// With their mirror images, each within its own cell.
CellSet mirrored(const CellSet& pixels, const SheetGrid& grid, bool across, bool down);

using PixelBlock = Array2D<Pixel>;
PixelBlock blockOf(const Pixels& image, const Rect& area);
/// About its middle.
PixelBlock turnedBlock(const PixelBlock& block, Turn turn);
PixelBlock flippedBlock(PixelBlock block, Flips flips);
enum class Clear { Replaces, ShowsThrough };
Pixels withBlock(Pixels image, const PixelBlock& block, Point at, Clear clear = Clear::Replaces);

/// Keeps its top left.
Pixels resized(const Pixels& image, Size size);

enum class PixelTool { Pencil, Eraser, Line, Rectangle, Ellipse, Fill, Replace, Picker, Select };

struct PixelBrush {
    PixelTool tool = PixelTool::Pencil;
    int size = 1;
    bool isPerfect = true; ///< A freehand line one pixel wide has no doubled corners.
    bool fillsShapes = false;

    /// What a drag along this way covers. With `even`, a shape is a square or a circle and a line keeps to 45°.
    CellSet pixelsAlong(std::span<const Point> way, bool even = false) const;
};

} // namespace rw
