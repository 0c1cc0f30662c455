#include "core/pixels/drawing.h"

#include "core/geometry/shapes.h"

#include <algorithm>

namespace rw {

namespace {

std::vector<Point> freehandLine(std::span<const Point> way, bool isPerfect)
{
    std::vector<Point> line{way.front()};
    for (const Point next : way.subspan(1)) {
        for (const Point pixel : cellsAlong(line.back(), next)) {
            if (pixel == line.back())
                continue;
            // The pixel before is the corner of an L.
            if (isPerfect && line.size() > 1 && glm::abs(pixel - line[line.size() - 2]) == Point(1)
                && (line.back().x == pixel.x || line.back().y == pixel.y))
                line.pop_back();
            line.push_back(pixel);
        }
    }
    return line;
}

CellSet widened(const CellSet& pixels, int size)
{
    const Rect box = Rect::at(Point(-(size / 2)), Size(size));
    const CellSet tip = size < 3 ? CellSet::rectangle(box) : CellSet::ellipse(box);
    std::vector<CellSet::Run> runs;
    for (const CellSet::Run& run : pixels.runs()) {
        for (const CellSet::Run& part : tip.runs())
            runs.push_back({run.y + part.y, run.from + part.from, run.to - 1 + part.to});
    }
    return CellSet(std::move(runs));
}

} // namespace

Pixels painted(Pixels image, const CellSet& where, const Ink& ink)
{
    Grid<Pixel>::Draft draft(image.colors);
    for (const CellSet::Run& run : where.runsIn(0, image.size.y)) {
        for (Point at(std::max(run.from, 0), run.y); at.x < std::min(run.to, image.size.x); ++at.x)
            draft.set(at, ink.at(at));
    }
    image.colors = draft.finish();
    return image;
}

CellSet pixelsLike(const Pixels& image, Point start, const Rect& area, bool joined)
{
    const Pixel wanted = seen(image.colors.at(start));
    std::vector<CellSet::Run> runs;
    image.colors.forEachRow(area.intersected(image.area()),
                            [&, left = std::max(area.x, 0)](int y, std::span<const Pixel> row) {
                                for (int x = 0; x < std::ssize(row); ++x) {
                                    const int from = x;
                                    while (x < std::ssize(row) && seen(row[x]) == wanted)
                                        ++x;
                                    if (x > from)
                                        runs.push_back({y, left + from, left + x});
                                }
                            });
    CellSet all(std::move(runs));
    if (!joined)
        return all;
    std::vector<bool> taken(all.runs().size());
    std::vector<CellSet::Run> found;
    const auto takeTouching = [&](int y, int from, int to) {
        const std::span<const CellSet::Run> row = all.runsIn(y, y + 1);
        for (auto run = std::ranges::upper_bound(row, from, {}, &CellSet::Run::to); run != row.end() && run->from < to;
             ++run) {
            if (const auto index = &*run - all.runs().data(); !taken[index]) {
                taken[index] = true;
                found.push_back(*run);
            }
        }
    };
    takeTouching(start.y, start.x, start.x + 1);
    for (std::size_t next = 0; next < found.size();) {
        const CellSet::Run run = found[next++];
        for (const int y : {run.y - 1, run.y + 1})
            takeTouching(y, run.from, run.to);
    }
    return CellSet(std::move(found));
}

Pixels recolored(Pixels image, Pixel from, Pixel to)
{
    Grid<Pixel>::Draft draft(image.colors);
    image.colors.forEachIn(image.area(), [&](Point at, Pixel pixel) {
        if (pixel == from)
            draft.set(at, to);
    });
    image.colors = draft.finish();
    return image;
}

CellSet mirrored(const CellSet& pixels, const SheetGrid& grid, bool across, bool down)
{
    if (!across && !down)
        return pixels;
    std::vector<Point> all;
    pixels.forEach([&](Point pixel) {
        const Rect cell = grid.regionOf(grid.cellAt(pixel));
        const Point other = cell.contains(pixel) ? cell.origin() + cell.end() - 1 - pixel : pixel;
        const Point far(across ? other.x : pixel.x, down ? other.y : pixel.y);
        all.insert(all.end(), {pixel, far, {far.x, pixel.y}, {pixel.x, far.y}});
    });
    return CellSet::of(all);
}

PixelBlock blockOf(const Pixels& image, const Rect& area)
{
    PixelBlock block(area);
    image.colors.forEachRow(area,
                            [&](int y, std::span<const Pixel> row) { std::ranges::copy(row, &block[{area.x, y}]); });
    return block;
}

PixelBlock flippedBlock(PixelBlock block, Flips flips)
{
    const Size old = block.area.size();
    const Size size = (flips & flipDiagonal) != 0 ? Size(old.y, old.x) : old;
    PixelBlock flipped(Rect::at(block.area.origin() + (old - size) / 2, size));
    for (int index = 0; index < std::ssize(flipped.cells); ++index) {
        Point from(index % size.x, index / size.x);
        from = {(flips & flipHorizontal) != 0 ? size.x - 1 - from.x : from.x,
                (flips & flipVertical) != 0 ? size.y - 1 - from.y : from.y};
        flipped.cells[index] =
            block[block.area.origin() + ((flips & flipDiagonal) != 0 ? Point(from.y, from.x) : from)];
    }
    return flipped;
}

PixelBlock turnedBlock(const PixelBlock& block, Turn turn)
{
    constexpr Flips flips[] = {flipHorizontal, flipVertical, flipDiagonal | flipHorizontal,
                               flipDiagonal | flipVertical};
    return flippedBlock(block, flips[static_cast<int>(turn)]);
}

Pixels withBlock(Pixels image, const PixelBlock& block, Point at, Clear clear)
{
    Grid<Pixel>::Draft draft(image.colors);
    CellSet::rectangle(Rect::at(at, block.area.size()).intersected(image.area())).forEach([&](Point to) {
        if (const Pixel pixel = block[to - at + block.area.origin()]; clear == Clear::Replaces || seen(pixel) != 0)
            draft.set(to, pixel);
    });
    image.colors = draft.finish();
    return image;
}

Pixels resized(const Pixels& image, Size size)
{
    return {
        size,
        painted(
            image,
            CellSet::rectangle(image.area()).without(CellSet::rectangle(image.area().intersected(Rect::at({}, size)))),
            {})
            .colors};
}

CellSet PixelBrush::pixelsAlong(std::span<const Point> way, bool even) const
{
    if (tool == PixelTool::Pencil || tool == PixelTool::Eraser)
        return widened(CellSet::of(freehandLine(way, isPerfect && size == 1)), size);
    const Point run = way.back() - way.front();
    const int longer = std::max(std::abs(run.x), std::abs(run.y));
    const auto evened = [&](int part) {
        return tool == PixelTool::Line && 2 * std::abs(part) < longer ? 0 : part < 0 ? -longer : longer;
    };
    const Point end = way.front() + (even ? Point(evened(run.x), evened(run.y)) : run);
    if (tool == PixelTool::Line)
        return widened(CellSet::of(cellsAlong(way.front(), end)), size);
    const Rect box = Rect::between(glm::min(way.front(), end), glm::max(way.front(), end) + 1);
    const CellSet shape = tool == PixelTool::Ellipse ? CellSet::ellipse(box) : CellSet::rectangle(box);
    return widened(fillsShapes ? shape : shape.rim(), size);
}

} // namespace rw
