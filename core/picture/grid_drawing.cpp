#include "core/picture/grid_drawing.h"

#include "core/geometry/grid_shapes.h"
#include "core/geometry/shapes.h"
#include "core/resolve/auto_tiles.h"

#include <unordered_map>

namespace rw {
namespace {

/// Cells are not drawn row by row, and so are fetched a block at a time as they are reached.
template <class Cell>
class BlockCache {
public:
    BlockCache(const Rect& cells, std::function<Array2D<Cell>(const Rect&)> fetch)
        : m_cells(cells), m_fetch(std::move(fetch))
    {
    }

    Cell at(Point cell)
    {
        constexpr int side = 32;
        constexpr std::size_t most = 1024;
        if (!m_last || !m_last->area.contains(cell)) {
            if (m_blocks.size() > most)
                m_blocks.clear();
            auto found = m_blocks.find(cell.y / side << 16 | cell.x / side);
            if (found == m_blocks.end())
                found = m_blocks
                            .emplace(cell.y / side << 16 | cell.x / side,
                                     m_fetch(Rect::at(cell / side * side, Size(side)).intersected(m_cells)))
                            .first;
            m_last = &found->second;
        }
        return (*m_last)[cell];
    }

private:
    Rect m_cells;
    std::function<Array2D<Cell>(const Rect&)> m_fetch;
    std::unordered_map<int, Array2D<Cell>> m_blocks;
    const Array2D<Cell>* m_last = nullptr;
};

class LayerCells {
public:
    LayerCells(Surface& surface, const ResolvedRoom& room, const CellLayerLook& look, const Rect& cells)
        : m_surface(surface),
          m_room(room),
          m_layer(*look.layer),
          m_look(look),
          m_isTerrain(m_layer.layer->as<TerrainLayer>() != nullptr),
          m_cells(cells, [this](const Rect& block) { return fetch(block); })
    {
    }

    bool standsUp(Point cell)
    {
        const TileCell tile = m_cells.at(cell);
        return tile.source != 0
               && (m_isTerrain ? m_room.sprites.contains(m_room.terrainTypes[tile.source - 1].key)
                               : artOf(tile).standsUp(m_layer.grid.boxOf(cell)));
    }

    bool isEmpty(Point cell) { return m_cells.at(cell).source == 0; }

    void draw(Point cell, Point lift)
    {
        const TileCell tile = m_cells.at(cell);
        if (tile.source == 0)
            return;
        const bool hasLook = m_look.opacity != 1 || m_layer.look.offset != Vec();
        if (hasLook) {
            m_surface.save();
            m_surface.move(m_layer.look.offset);
            m_surface.fade(m_look.opacity);
        }
        if (m_isTerrain) {
            std::vector<Vec> outline = m_layer.grid.outlineOf(cell);
            for (Vec& corner : outline)
                corner += lift;
            drawTerrainOnGrid(m_surface, m_look.isPlain ? nullptr : &m_room.sprites,
                              m_room.terrainTypes[tile.source - 1], outline);
        } else if (const Rect box = m_layer.grid.boxOf(cell).moved(lift); m_layer.grid.style.isHexagonal()) {
            artOf(tile).drawInHexagon(tile, box);
        } else {
            artOf(tile).drawInCell(tile, box);
        }
        if (hasLook)
            m_surface.restore();
    }

    /// Premultiplied.
    std::uint32_t meanOf(Point cell, const Distance& distance)
    {
        const TileCell tile = m_cells.at(cell);
        if (tile.source == 0)
            return 0;
        if (m_isTerrain) {
            const Color color = m_room.terrainTypes[tile.source - 1].color;
            return color.alpha << 24 | color.red * color.alpha / 255 << 16 | color.green * color.alpha / 255 << 8
                   | color.blue * color.alpha / 255;
        }
        const auto [found, isNew] = m_means.try_emplace(tile);
        return isNew ? found->second =
                           distance.meanColor(artOf(tile).image(), artOf(tile).regionOf(tile.column, tile.row))
                     : found->second;
    }

private:
    /// For terrain, `source` is its type.
    Array2D<TileCell> fetch(const Rect& block)
    {
        if (!m_isTerrain) {
            ShownTiles shown = shownTiles(m_room, m_layer, block);
            m_legend = std::move(shown.legend);
            m_arts.resize(m_legend.size());
            return std::move(shown.tiles);
        }
        Array2D<TileCell> types(block);
        if (m_look.isPlain)
            m_room.terrain.forEachIn(block, [&types](Point cell, std::uint16_t type) { types[cell] = {type}; });
        else
            std::ranges::transform(shownTerrain(m_room, m_layer, block).cells, types.cells.begin(),
                                   [](std::uint16_t type) { return TileCell{type}; });
        return types;
    }

    const TileArt& artOf(TileCell tile)
    {
        std::optional<TileArt>& art = m_arts[tile.source - 1];
        return art ? *art
                   : art.emplace(m_surface, m_room.tilesets, m_legend[tile.source - 1], m_layer.look.tint, m_room.time);
    }

    Surface& m_surface;
    const ResolvedRoom& m_room;
    const ResolvedLayer& m_layer;
    CellLayerLook m_look;
    bool m_isTerrain;
    BlockCache<TileCell> m_cells;
    std::vector<TileSource> m_legend;
    std::vector<std::optional<TileArt>> m_arts;
    std::map<TileCell, std::uint32_t> m_means;
};

constexpr Color earth{134, 104, 78};

/// Each side that faces the viewer, down to the cell beyond it and lit from the left. A drop that faces away is a line.
void drawCliffs(Surface& surface, const ResolvedRoom& room, const Relief& relief, Point cell)
{
    const TerrainType* type = room.terrainAt(cell);
    const Color own = type && type->color.alpha > 0 ? type->color : earth;
    const std::vector<Vec> corners = relief.outlineOf(cell);
    for (int side = 0; side < relief.grid.sideCount(); ++side) {
        const Vec from = corners[side];
        const Vec to = corners[(side + 1) % corners.size()];
        const Point beyond = relief.grid.neighbour(cell, side);
        const Vec drop = relief.liftOf(beyond) - relief.liftOf(cell);
        if (to.x >= from.x) {
            const Vec out = to.x > from.x ? Vec(0, -1) : Vec(to.y > from.y ? 1 : -1, 0);
            if (drop.y > 0 && relief.grid.cells().contains(beyond))
                surface.drawPolygon(std::array{from, to, to + out, from + out}, {0, 0, 0, 90}, {}, 0);
            continue;
        }
        const int light = to.y < from.y ? 90 : to.y > from.y ? 62 : 76;
        const auto lit = [light](int ofEarth, int ofType) {
            return static_cast<std::uint8_t>((7 * ofEarth + ofType) * light / 800);
        };
        if (drop.y > 0)
            surface.drawPolygon(std::array{from, to, to + drop, from + drop},
                                {lit(earth.red, own.red), lit(earth.green, own.green), lit(earth.blue, own.blue)}, {},
                                0);
    }
}

void drawFromAfar(Surface& surface, LayerCells& cells, const CellLayerLook& look, const Rect& area,
                  const Distance& distance)
{
    const int step = 1 << distance.level;
    const GridGeometry& grid = look.layer->grid;
    Array2D<std::uint32_t> colors(cellsUnder(area.intersected(Rect::at({}, grid.pixelSize())), Size(step)));
    CellSet::rectangle(colors.area).forEach([&](Point pixel) {
        if (const Point cell = grid.cellAt((Vec(pixel) + 0.5) * static_cast<double>(step)); grid.cells().contains(cell))
            colors[pixel] = cells.meanOf(cell, distance);
    });
    surface.save();
    surface.fade(look.opacity);
    if (!colors.area.empty())
        distance.drawPixels(colors, Rect::at(colors.area.origin() * step, colors.area.size() * step));
    surface.restore();
}

} // namespace

void drawTerrainOnGrid(Surface& surface, const ByName<SpriteSheet>* sprites, const TerrainType& type,
                       std::span<const Vec> outline)
{
    if (const Shared<SpriteSheet>* sprite = sprites ? sprites->find(type.key) : nullptr) {
        const Box cell = boundsOf(outline);
        const Vec size((*sprite)->frameSize);
        drawSpriteFrame(surface, **sprite, (*sprite)->stillFrame(), 0,
                        Box::at(rounded(Vec(cell.centre().x - size.x / 2, cell.bottom() - size.y)), size), type.color);
    } else if (type.color.alpha > 0) {
        surface.drawPolygon(outline, type.color, {}, 0);
    }
}

void drawCells(Surface& surface, const ResolvedRoom& room, std::span<const CellLayerLook> layers, const Rect& area,
               const CellChoices& choices, const Distance& distance)
{
    const Relief relief = room.room->relief();
    const bool isFar = distance.level > 0 && std::min(relief.grid.tile.x, relief.grid.tile.y) <= 1 << distance.level;
    Rect near;
    for (const CellLayerLook& look : layers)
        near = near.united(enclosing(toBox(area).moved(-look.layer->look.offset)).grown(room.overhang));
    near.height += room.lift;
    const Rect reached =
        isFar ? relief.grid.cells() : relief.grid.cellsUnder(near).grown(2).intersected(relief.grid.cells());
    std::vector<std::unique_ptr<LayerCells>> all;
    for (const CellLayerLook& look : layers) {
        all.push_back(std::make_unique<LayerCells>(surface, room, look, reached));
        if (isFar)
            drawFromAfar(surface, *all.back(), look, area, distance);
    }
    const Point own = choices.before ? relief.grid.cellAt(*choices.before) : Point();
    forEachInDrawOrder(relief.grid, isFar ? Rect() : near, [&](Point cell) {
        const Vec lift = relief.liftOf(cell);
        if (choices.before
            && (cell == own || relief.grid.centreOf(cell).y <= choices.before->y
                || (lift.y >= relief.liftOf(own).y
                    && std::ranges::none_of(all, [cell](const auto& layer) { return layer->standsUp(cell); }))))
            return;
        if (choices.hasCliffs && lift.y < 0)
            drawCliffs(surface, room, relief, cell);
        if (choices.hasCliffs && lift.y < 0
            && std::ranges::all_of(all, [cell](const auto& layer) { return layer->isEmpty(cell); }))
            surface.drawPolygon(relief.outlineOf(cell), earth, {}, 0);
        for (const std::unique_ptr<LayerCells>& layer : all)
            layer->draw(cell, lift);
    });
}

} // namespace rw
