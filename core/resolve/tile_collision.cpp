#include "core/resolve/tile_collision.h"

#include "core/geometry/cell_set.h"
#include "core/geometry/shapes.h"
#include "core/resolve/auto_tiles.h"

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
    constexpr std::pair<std::uint64_t, Side> sides[] = {
        {samplesWhere([](int x, int) { return x == 0; }), Side::Left},
        {samplesWhere([](int x, int) { return x == samples - 1; }), Side::Right},
        {samplesWhere([](int, int y) { return y == 0; }), Side::Top},
        {samplesWhere([](int, int y) { return y == samples - 1; }), Side::Bottom}};
    constexpr std::uint64_t middle =
        samplesWhere([](int x, int y) { return (x == 3 || x == 4) && (y == 3 || y == 4); });
    if (std::popcount(covered) >= samples * samples / 2
        || (std::popcount(covered & middle) >= 2 && std::popcount(covered) >= 8))
        return {TerrainShape::Solid};
    CellCollision open;
    for (const auto& [bits, side] : sides)
        open.fences |= std::popcount(covered & bits) >= samples - 2 ? flagOf(side) : 0;
    return open;
}

Vec flippedIn(Vec point, Vec size, Flips flips)
{
    if ((flips & flipDiagonal) != 0)
        std::tie(point, size) = std::pair(Vec(point.y, point.x), Vec(size.y, size.x));
    return {(flips & flipHorizontal) != 0 ? size.x - point.x : point.x,
            (flips & flipVertical) != 0 ? size.y - point.y : point.y};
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
        shown.cells.forEachIn(layer.cells,
                              [&](Point cell, TileCell tile) { addTile(layer, shown, tile, cell * layer.cellSize); });
        for (const LooseTile& loose : shown.loose)
            addTile(layer, shown, loose.tile, loose.position);
    }

    void addObject(const ResolvedLayer& layer, const Object& object)
    {
        const std::vector<Object>* shapes = object.shape == Shape::Tile ? shapesOf(object.tile) : nullptr;
        // Play moves these or takes them away, and they are no part of the room's walls.
        if (!shapes || builtInClasses().contains(m_room.classOf(object)))
            return;
        const Vec natural = glm::max(
            Vec((*m_room.tilesets.find(object.tile.tileset))->pictureOf(object.tile.key).value().region.size()),
            Vec(1));
        const Box box = object.localBox();
        const auto place = [&](Vec point) {
            return layer.look.offset
                   + object.toRoom(box.origin() + flippedIn(point / natural, Vec(1), object.tile.flips) * box.size());
        };
        add(collisionOf(*shapes, place, m_tile), {});
    }

    void finish(ResolvedRoom& room) const
    {
        Grid<std::uint8_t>::Draft walls;
        for (const auto* cells : {&m_slopes, &m_solids}) {
            for (const auto& [cell, shape] : *cells)
                walls.set(cell, static_cast<std::uint8_t>(shape));
        }
        room.tileWalls = walls.finish();
        Grid<std::uint8_t>::Draft fences(room.fences);
        for (const auto& [place, sides] : m_fences) {
            if (const Point cell(place.first, place.second); room.room->cells().contains(cell))
                fences.set(cell, room.fences.at(cell) | sides);
        }
        room.fences = fences.finish();
    }

private:
    using Footprint = std::vector<std::pair<Point, CellCollision>>;

    const std::vector<Object>* shapesOf(const Tile& tile) const
    {
        const Shared<Tileset>* tileset = m_room.tilesets.find(tile.tileset);
        const TileDetails* details = tileset ? (*tileset)->details(tile.key) : nullptr;
        return details && !details->shapes.empty() ? &details->shapes : nullptr;
    }

    void addTile(const ResolvedLayer& layer, const TileLayer& tiles, TileCell cell, Point position)
    {
        const Point corner = position + rounded(layer.look.offset);
        const Point first = floorDiv(corner, m_tile);
        const Point within = corner - first * m_tile;
        const auto [found, isNew] = m_footprints.try_emplace({cell, within.x, within.y});
        if (const std::vector<Object>* shapes = isNew && cell.source != 0 ? shapesOf(tiles.tileOf(cell)) : nullptr) {
            const Tileset& tileset = **m_room.tilesets.find(tiles.tileOf(cell).tileset);
            const Vec size(tileset.pictureOf(tiles.tileOf(cell).key).value().region.size());
            // It stands on the bottom left of its cell, as it is drawn.
            const Vec origin = Vec(within + tileset.offset)
                               + Vec(0, layer.cellSize.y - ((cell.flips & flipDiagonal) != 0 ? size.x : size.y));
            found->second =
                collisionOf(*shapes, [&](Vec point) { return origin + flippedIn(point, size, cell.flips); }, m_tile);
        }
        add(found->second, first);
    }

    void add(const Footprint& footprint, Point first)
    {
        for (const auto& [offset, collision] : footprint) {
            const Point cell = first + offset;
            if (collision.shape != TerrainShape::Open && m_room.room->cells().contains(cell))
                (collision.shape == TerrainShape::Solid ? m_solids : m_slopes).emplace_back(cell, collision.shape);
            for (const Side side : allSides) {
                if ((collision.fences & flagOf(side)) == 0)
                    continue;
                m_fences[{cell.x, cell.y}] |= flagOf(side);
                m_fences[{cell.x + stepTo(side).x, cell.y + stepTo(side).y}] |= flagOf(opposite(side));
            }
        }
    }

    const ResolvedRoom& m_room;
    Size m_tile;
    std::map<std::tuple<TileCell, int, int>, Footprint>
        m_footprints; ///< Of one layer's tiles, by where they are in a cell.
    std::vector<std::pair<Point, TerrainShape>> m_slopes;
    std::vector<std::pair<Point, TerrainShape>> m_solids;
    std::map<std::pair<int, int>, std::uint8_t> m_fences;
};

} // namespace

std::vector<std::pair<Point, CellCollision>> collisionOf(std::span<const Object> shapes,
                                                         const std::function<Vec(Vec)>& place, Size cellSize)
{
    constexpr int mostCells = 256;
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
        const Rect cells = cellsUnder(enclosing(bounds.grown(isThin ? 0.5 : 0)), cellSize);
        if (isThin && !shape.isLine())
            outline.push_back(outline.front());
        CellSet::rectangle(Rect::at(cells.origin(), glm::min(cells.size(), Size(mostCells)))).forEach([&](Point cell) {
            covered[{cell.y, cell.x}] |= samplesWhere([&](int x, int y) {
                const Vec point = Vec(cell * cellSize) + (Vec(x, y) + 0.5) * step;
                return isThin ? distanceToLine(point, outline) <= std::max(step.x, step.y) * 0.55
                              : polygonContains(outline, point);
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

void addTileCollision(ResolvedRoom& room)
{
    TileWalls walls(room);
    for (const ResolvedLayer& layer : room.layers) {
        // A layer with parallax is scenery.
        if (layer.look.parallax != Vec(1))
            continue;
        if (const auto* tiles = layer.layer->as<TileLayer>()) {
            walls.addTiles(layer, *tiles);
        } else if (const auto* objects = layer.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                walls.addObject(layer, *object);
        }
    }
    walls.finish(room);
}

} // namespace rw
