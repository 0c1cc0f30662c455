#include "core/pixels/sheets.h"

#include "core/base/limits.h"
#include "core/geometry/shapes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace rw {

namespace {

/// The smallest even division of a side in which no figure crosses from one part to the next, and none is mostly empty.
std::optional<int> periodOf(const std::vector<bool>& isUsed)
{
    constexpr int smallest = 6;
    const int length = static_cast<int>(isUsed.size());
    for (int side = smallest; side <= length / 2; ++side) {
        bool fits = length % side == 0;
        for (int from = 0; fits && from < length; from += side) {
            const bool isLast = std::find(isUsed.begin() + from, isUsed.end(), true) == isUsed.end();
            fits = (from == 0 || !isUsed[from - 1] || !isUsed[from])
                   && (isUsed[from + side / 2] || (isLast && from > side));
        }
        if (fits)
            return side;
    }
    return std::nullopt;
}

/// Leaves out the corners that are within a pixel of the line between those that are kept. The last is not added.
void addSmoothed(std::span<const Vec> corners, std::vector<Vec>& kept)
{
    const auto distance = [&corners](Vec corner) { return distanceToSegment(corner, corners.front(), corners.back()); };
    const auto furthest = std::ranges::max_element(corners, {}, distance);
    if (distance(*furthest) <= 1)
        return kept.push_back(corners.front());
    addSmoothed({corners.begin(), furthest + 1}, kept);
    addSmoothed({furthest, corners.end()}, kept);
}

} // namespace

Size guessFrameSize(const Pixels& sheet, Size tileSize)
{
    std::array isUsed{std::vector<bool>(sheet.size.x), std::vector<bool>(sheet.size.y)};
    sheet.colors.forEachIn(sheet.area(), [&](Point at, Pixel pixel) {
        if (seen(pixel) != 0)
            isUsed[0][at.x] = isUsed[1][at.y] = true;
    });
    const std::optional<int> width = periodOf(isUsed[0]);
    const std::optional<int> height = periodOf(isUsed[1]);
    if (width || height)
        return {width.value_or(height && sheet.size.x % *height == 0 && sheet.size.x > 2 * *height ? *height
                                                                                                   : sheet.size.x),
                height.value_or(sheet.size.y)};
    // A strip is of square frames; a sheet is taken to be of tiles, and anything else to be one picture.
    return sheet.size.x % sheet.size.y == 0 && sheet.size.y <= 4 * tileSize.y ? Size(sheet.size.y)
           : sheet.size % tileSize == Size(0)                                 ? tileSize
                                                                              : sheet.size;
}

Result<CutPicture> cutIntoTiles(const Pixels& picture, Size tileSize)
{
    if (std::min(tileSize.x, tileSize.y) < 1 || tileSize.x > picture.size.x || tileSize.y > picture.size.y)
        return fail("a tile must be at least a pixel, and no larger than the picture");
    CutPicture cut{{}, Array2D<TileCell>(Rect::at({}, ceilDiv(picture.size, tileSize)))};
    const int columns = std::clamp(static_cast<int>(std::sqrt(cut.cells.cells.size())), 1, 16);
    std::vector<PixelBlock> tiles;
    std::map<std::vector<Pixel>, TileCell> known{
        {std::vector<Pixel>(static_cast<std::size_t>(tileSize.x) * tileSize.y), {}}};
    for (int index = 0; index < std::ssize(cut.cells.cells); ++index) {
        PixelBlock block = blockOf(
            picture, Rect::at(Point(index % cut.cells.area.width, index / cut.cells.area.width) * tileSize, tileSize));
        std::ranges::transform(block.cells, block.cells.begin(), seen);
        if (!known.contains(block.cells)) {
            const int row = cut.tiles / columns;
            if ((row + 1) * tileSize.y > limits::imageSide)
                return fail("it has more than {} different tiles; is the tile size right?", cut.tiles);
            for (Flips flips = 0; flips < (tileSize.x == tileSize.y ? Flips{8} : Flips{4}); ++flips)
                known.try_emplace(flippedBlock(block, flips).cells,
                                  TileCell{1, static_cast<std::uint16_t>(cut.tiles % columns),
                                           static_cast<std::uint16_t>(row), flips});
            tiles.push_back(block);
            ++cut.tiles;
        }
        cut.cells.cells[index] = known.at(block.cells);
    }
    if (tiles.empty())
        return fail("the picture is clear all over");
    cut.sheet.size = Size(std::min(cut.tiles, columns), (cut.tiles + columns - 1) / columns) * tileSize;
    for (int index = 0; index < cut.tiles; ++index)
        cut.sheet = withBlock(std::move(cut.sheet), tiles[index], Point(index % columns, index / columns) * tileSize);
    return cut;
}

PixelBlock assembledTile(const BlockLayout& layout, Point place, std::span<const PixelBlock, 5> pieces)
{
    const Size size = pieces[0].area.size();
    PixelBlock tile(Rect::at({}, size));
    for (int index = 0; index < std::ssize(tile.cells); ++index) {
        const Point corner(index % size.x < size.x / 2 ? -1 : 1, index / size.x < size.y / 2 ? -1 : 1);
        const bool beside = layout.isFilled(place, {corner.x, 0});
        const bool overOrUnder = layout.isFilled(place, {0, corner.y});
        const Piece piece = !beside                          ? (overOrUnder ? Piece::Upright : Piece::Island)
                            : !overOrUnder                   ? Piece::Across
                            : layout.isFilled(place, corner) ? Piece::Middle
                                                             : Piece::InnerCorners;
        tile.cells[index] = pieces[static_cast<std::size_t>(piece)].cells[index];
    }
    return tile;
}

std::vector<std::vector<Vec>> outlinesOf(const PixelBlock& block)
{
    const auto isIn = [&block](Point at) {
        return block.area.contains(at + block.area.origin()) && block[at + block.area.origin()] >> 24 >= 128;
    };
    // Each side between inside and outside, clockwise, by the corner that it starts from.
    std::multimap<std::pair<int, int>, Point> sides;
    CellSet::rectangle(Rect::at({}, block.area.size())).forEach([&](Point at) {
        for (const auto& [from, way] :
             {std::pair(Point(0, 0), Point(1, 0)), {{1, 0}, {0, 1}}, {{1, 1}, {-1, 0}}, {{0, 1}, {0, -1}}}) {
            if (isIn(at) && !isIn(at + Point(way.y, -way.x)))
                sides.emplace(std::pair(at.y + from.y, at.x + from.x), way);
        }
    });
    std::vector<std::vector<Vec>> outlines;
    while (!sides.empty()) {
        Point at(sides.begin()->first.second, sides.begin()->first.first);
        std::vector<Vec> corners{at};
        int twiceArea = 0;
        for (auto side = sides.begin(); side != sides.end(); side = sides.find({at.y, at.x})) {
            twiceArea += at.x * side->second.y - at.y * side->second.x;
            corners.emplace_back(at += side->second);
            sides.erase(side);
        }
        std::vector<Vec> kept;
        addSmoothed(corners, kept);
        if (twiceArea >= 8 && kept.size() >= 3)
            outlines.push_back(std::move(kept));
    }
    return outlines;
}

} // namespace rw
