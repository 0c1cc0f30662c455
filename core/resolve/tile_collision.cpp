#include "core/resolve/tile_collision.h"

#include "core/geometry/grid_shapes.h"
#include "core/geometry/shapes.h"
#include "core/resolve/auto_tiles.h"
#include "core/resolve/live_room.h"

#include <algorithm>
#include <bit>

namespace rw {

namespace {

/// A cell is looked at in so many places each way, which are the bits of a number.
constexpr int samples = 8;

constexpr std::uint64_t samplesWhere(auto test)
{
    std::uint64_t bits = 0;
    for (int index = 0; index < samples * samples; ++index)
        bits |= std::uint64_t{test(index % samples, index / samples)} << index;
    return bits;
}

CellCollision nearestTo(std::uint64_t covered)
{
    constexpr std::pair<std::uint64_t, TerrainShape> slopes[] = {
        {samplesWhere([](int x, int y) { return y >= x; }), TerrainShape::SlopeLeft},
        {samplesWhere([](int x, int y) { return y >= samples - 1 - x; }), TerrainShape::SlopeRight}};
    for (const auto& [bits, shape] : slopes) {
        if (std::popcount(covered ^ bits) <= 12)
            return {shape};
    }

    constexpr std::uint64_t middle =
        samplesWhere([](int x, int y) { return (x == 3 || x == 4) && (y == 3 || y == 4); });
    if (std::popcount(covered) >= samples * samples / 2
        || (std::popcount(covered & middle) >= 2 && std::popcount(covered) >= 8))
        return {TerrainShape::Solid};
    CellCollision open;
    for (int line = 0; line < samples; ++line) {
        const bool isFirst = line < samples / 2;
        if (std::popcount(covered & samplesWhere([line](int x, int) { return x == line; })) >= samples - 2)
            open.fences |= flagOf(isFirst ? Side::Left : Side::Right);
        if (std::popcount(covered & samplesWhere([line](int, int y) { return y == line; })) >= samples - 2)
            open.fences |= flagOf(isFirst ? Side::Top : Side::Bottom);
    }
    return open;
}

TerrainShape stronger(TerrainShape one, TerrainShape other)
{
    return one == TerrainShape::Solid || other == TerrainShape::Open ? one : other;
}

/// The samples of each cell that are inside a polygon, found a row of them at a time.
void coverInside(std::span<const Vec> outline, const Rect& cells, Vec step,
                 std::map<std::pair<int, int>, std::uint64_t>& covered)
{
    std::vector<double> crossings;
    for (int row = cells.y * samples; row < cells.bottom() * samples; ++row) {
        const double y = (row + 0.5) * step.y;
        crossings.clear();
        for (Vec from = outline.back(); const Vec to : outline) {
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
            from = to;
        }
        std::ranges::sort(crossings);
        const auto columnAt = [&](double x) {
            return static_cast<int>(
                std::clamp<double>(std::ceil(x / step.x - 0.5), cells.x * samples, cells.right() * samples));
        };
        const int down = floorDiv(row, samples);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            for (int column = columnAt(crossings[index]), end = columnAt(crossings[index + 1]); column < end;) {
                const int across = floorDiv(column, samples);
                const int count = std::min(end, (across + 1) * samples) - column;
                covered[{down, across}] |= ((std::uint64_t{1} << count) - 1)
                                           << ((row - down * samples) * samples + column - across * samples);
                column += count;
            }
        }
    }
}

class TileWalls {
public:
    explicit TileWalls(const ResolvedRoom& room) : m_room(room), m_tile(room.room->tileSize) {}

    bool hasShapes(const std::vector<TileSource>& legend) const
    {
        return std::ranges::any_of(legend, [this](const TileSource& source) {
            const Shared<Tileset>* tileset = m_room.tilesets.find(source.tileset);
            return tileset
                   && (source.image.empty()
                           ? std::ranges::any_of((*tileset)->tiles,
                                                 [](const auto& each) { return !each.second.shapes.empty(); })
                           : shapesOf({source.tileset, {source.image}}) != nullptr);
        });
    }

    void addTiles(const ResolvedLayer& layer, const TileLayer& tiles)
    {
        if (!hasShapes(tiles.legend) && !(layer.tiler && hasShapes(layer.tiler->legend())))
            return;
        m_footprints.clear();
        const TileLayer shown = layer.tiler ? bakedTiles(m_room, layer) : tiles;
        shown.cells.forEachIn(layer.cells, [&](Point cell, TileCell tile) {
            addTile(layer, shown, tile, layer.grid.boxOf(cell).origin());
        });
        for (const LooseTile& loose : shown.loose)
            addTile(layer, shown, loose.tile, loose.position);
    }

    void addObject(const ResolvedLayer& layer, const Object& object)
    {
        const std::vector<Object>* shapes = object.shape == Shape::Tile ? shapesOf(object.tile) : nullptr;
        if (!shapes)
            return;
        const Vec natural = glm::max(
            Vec((*m_room.tilesets.find(object.tile.tileset))->pictureOf(object.tile.key).value().region.size()),
            Vec(1));
        const Box box = object.localBox();
        const auto place = [&](Vec point) {
            return layer.look.offset
                   + object.toRoom(box.origin() + flippedIn(point / natural, Vec(1), object.tile.flips) * box.size());
        };
        add(footprintOf(*shapes, place), {});
    }

    /// Adds what it has found to what the room has.
    void finish(ResolvedRoom& room) const
    {
        if (m_cells.cells.empty())
            return;
        const auto merged = [this](const Grid<std::uint8_t>& old, auto merge) {
            Array2D<std::uint8_t> all(m_cells.area);
            old.forEachIn(all.area, [&all](Point cell, std::uint8_t value) { all[cell] = value; });
            std::ranges::transform(all.cells, m_cells.cells, all.cells.begin(), merge);
            return Grid<std::uint8_t>::fromRows(all.area.size(), [&all](int y, std::span<std::uint8_t> row) {
                std::copy_n(&all[{0, y}], row.size(), row.begin());
            });
        };
        room.tileWalls = merged(room.tileWalls, [](std::uint8_t old, CellCollision own) {
            return static_cast<std::uint8_t>(stronger(static_cast<TerrainShape>(old), own.shape));
        });
        room.fences = merged(room.fences, [](std::uint8_t old, CellCollision own) {
            return static_cast<std::uint8_t>(old | own.fences);
        });
    }

private:
    using Footprint = std::vector<std::pair<Point, CellCollision>>;

    /// On other grids than the orthogonal one, a cell is solid if a shape covers its middle.
    Footprint footprintOf(std::span<const Object> shapes, const std::function<Vec(Vec)>& place) const
    {
        if (m_room.room->grid.isOrthogonal())
            return collisionOf(shapes, place, m_tile);
        Footprint footprint;
        for (const Object& shape : shapes) {
            std::vector<Vec> outline = shape.outline();
            std::ranges::transform(outline, outline.begin(), place);
            for (const Point cell :
                 outline.size() < 2 ? std::vector<Point>() : cellsCovered(m_room.room->geometry(), outline))
                footprint.emplace_back(cell, CellCollision{TerrainShape::Solid});
        }
        return footprint;
    }

    const std::vector<Object>* shapesOf(const Tile& tile) const
    {
        const Shared<Tileset>* tileset = m_room.tilesets.find(tile.tileset);
        const TileDetails* details = tileset ? (*tileset)->details(tile.key) : nullptr;
        return details && !details->shapes.empty() ? &details->shapes : nullptr;
    }

    void addTile(const ResolvedLayer& layer, const TileLayer& tiles, TileCell cell, Point position)
    {
        const Point corner = position + rounded(layer.look.offset);
        const Point first = m_room.room->grid.isOrthogonal() ? floorDiv(corner, m_tile) : Point();
        const Point within = corner - first * m_tile;
        const auto [found, isNew] = m_footprints.try_emplace({cell, within.x, within.y});
        if (const std::vector<Object>* shapes = isNew && cell.source != 0 ? shapesOf(tiles.tileOf(cell)) : nullptr) {
            const Tileset& tileset = **m_room.tilesets.find(tiles.tileOf(cell).tileset);
            const Vec size(tileset.pictureOf(tiles.tileOf(cell).key).value().region.size());
            // It stands on the bottom left of its cell, as it is drawn.
            const Vec origin = Vec(within + tileset.offset)
                               + Vec(0, layer.cellSize.y - ((cell.flips & flipDiagonal) != 0 ? size.x : size.y));
            found->second =
                footprintOf(*shapes, [&](Vec point) { return origin + flippedIn(point, size, cell.flips); });
        }
        add(found->second, first);
    }

    void add(const Footprint& footprint, Point first)
    {
        if (!footprint.empty() && m_cells.cells.empty())
            m_cells = Array2D<CellCollision>(m_room.room->cells());
        for (const auto& [offset, collision] : footprint) {
            const Point cell = first + offset;
            if (m_cells.area.contains(cell))
                m_cells[cell] = {stronger(m_cells[cell].shape, collision.shape),
                                 static_cast<std::uint8_t>(m_cells[cell].fences | collision.fences)};
            for (const Side side : allSides) {
                if ((collision.fences & flagOf(side)) != 0 && m_cells.area.contains(cell + stepTo(side)))
                    m_cells[cell + stepTo(side)].fences |= flagOf(opposite(side));
            }
        }
    }

    const ResolvedRoom& m_room;
    Size m_tile;
    std::map<std::tuple<TileCell, int, int>, Footprint>
        m_footprints;                       ///< Of one layer's tiles, by where they are in a cell.
    Array2D<CellCollision> m_cells{Rect()}; ///< Of all the room, once anything collides.
};

} // namespace

Vec flippedIn(Vec point, Vec size, Flips flips)
{
    if ((flips & flipDiagonal) != 0)
        std::tie(point, size) = std::pair(Vec(point.y, point.x), Vec(size.y, size.x));
    return {(flips & flipHorizontal) != 0 ? size.x - point.x : point.x,
            (flips & flipVertical) != 0 ? size.y - point.y : point.y};
}

std::vector<std::pair<Point, CellCollision>> collisionOf(std::span<const Object> shapes,
                                                         const std::function<Vec(Vec)>& place, Size cellSize)
{
    constexpr int mostCells = 64;
    const Vec step = Vec(cellSize) / double(samples);
    std::map<std::pair<int, int>, std::uint64_t> covered;
    for (const Object& shape : shapes) {
        std::vector<Vec> outline = shape.outline();
        std::ranges::transform(outline, outline.begin(), place);
        if (outline.size() < 2)
            continue;
        // A line, or a shape too thin to be met, covers the samples that it passes.
        const Box bounds = boundsOf(outline);
        const bool isThin = shape.isLine() || bounds.width < step.x || bounds.height < step.y;
        const Rect under = cellsUnder(enclosing(bounds.grown(isThin ? 0.5 : 0)), cellSize);
        const Rect cells = Rect::at(under.origin(), glm::min(under.size(), Size(mostCells)));
        if (!isThin) {
            coverInside(outline, cells, step, covered);
            continue;
        }
        if (!shape.isLine())
            outline.push_back(outline.front());
        CellSet::rectangle(cells).forEach([&](Point cell) {
            covered[{cell.y, cell.x}] |= samplesWhere([&](int x, int y) {
                return distanceToLine(Vec(cell * cellSize) + (Vec(x, y) + 0.5) * step, outline)
                       <= std::max(step.x, step.y) * 0.55;
            });
        });
    }
    std::vector<std::pair<Point, CellCollision>> cells;
    for (const auto& [cell, bits] : covered) {
        if (const CellCollision collision = nearestTo(bits); collision != CellCollision())
            cells.emplace_back(Point(cell.second, cell.first), collision);
    }
    return cells;
}

void addTileCollision(const Project& project, ResolvedRoom& room)
{
    TileWalls walls(room);
    for (const ResolvedLayer& layer : room.layers) {
        // A layer with parallax is scenery.
        if (layer.look.parallax != Vec(1) || layer.tiler)
            continue;
        if (const auto* tiles = layer.layer->as<TileLayer>();
            tiles && project.scriptOf({}, layer.layer->name).empty()) {
            walls.addTiles(layer, *tiles);
        } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects) {
                if (object->shape == Shape::Tile && !isLive(project, *layer.layer, *object))
                    walls.addObject(layer, *object);
            }
        }
    }
    walls.finish(room);
    std::tie(room.fixedWalls, room.fixedFences) = std::tie(room.tileWalls, room.fences);
    followRuleTiles(room);
}

void followRuleTiles(ResolvedRoom& room)
{
    std::tie(room.tileWalls, room.fences) = std::tie(room.fixedWalls, room.fixedFences);
    TileWalls walls(room);
    for (const ResolvedLayer& layer : room.layers) {
        if (layer.tiler && layer.look.parallax == Vec(1))
            walls.addTiles(layer, *layer.layer->as<TileLayer>());
    }
    walls.finish(room);
}

} // namespace rw
