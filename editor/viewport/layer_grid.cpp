#include "editor/viewport/layer_grid.h"

#include "core/render/painter_surface.h"
#include "core/render/qt_types.h"
#include "core/render/tile_art.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// More marks than this are too small to see, and too many to draw at each move of the mouse.
constexpr int mostMarks = 20'000;

Rect cellsInView(const OverlayPainter& overlay, const LayerGrid& grid)
{
    return grid.cellsInView(overlay.camera);
}

/// For a grid that is not orthogonal: each of the cells that is in view, unless they are too small to be told apart.
void forEachInView(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells,
                   const std::function<void(Point)>& visit)
{
    const Rect seen = cellsInView(overlay, grid);
    const int stride = static_cast<int>(std::ceil(3 / (grid.cellSize.y * overlay.camera.zoom())));
    for (const auto& [y, from, to] : cells.runsIn(seen.y, seen.bottom())) {
        for (int x = std::max(from, seen.x); y % stride == 0 && x < std::min(to, seen.right()); x += stride)
            visit({x, y});
    }
}

} // namespace

Point LayerGrid::cellAt(Vec scene) const
{
    return glm::clamp(relief.cellAt(scene - Vec(origin)), Point(-1024), cells.end() + 1024);
}

Rect LayerGrid::cellsInView(const Camera& camera) const
{
    return relief.grid.cellsUnder(relief.liftedInto(camera.visible().moved(-origin)));
}

LayerGrid gridOf(const SceneRoom& placed, const Room& room)
{
    return {placed.bounds.origin(), room.tileSize, room.cells(), room.relief()};
}

LayerGrid currentGrid(const ToolContext& context)
{
    const Room& room = *context.selection.room();
    const Layer& layer = *context.selection.layer();
    return {rounded(context.selection.originOf(layer.id)),
            room.cellSizeOf(layer),
            room.cellsOf(layer),
            {room.geometryOf(layer), room.heights}};
}

Rect cellsBetween(Point a, Point b)
{
    return Rect::between(glm::min(a, b), glm::max(a, b) + 1);
}

void fillCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color,
               double opacity)
{
    if (!grid.isOrthogonal())
        return forEachInView(overlay, grid, cells, [&](Point cell) {
            overlay.fillShape(grid.relief.outlineOf(cell), grid.origin, color, opacity);
        });
    const Rect seen = cellsInView(overlay, grid);
    const std::span<const CellSet::Run> runs = cells.runsIn(seen.y, seen.bottom());
    for (std::size_t index = 0; index < runs.size(); index += 1 + runs.size() / mostMarks)
        overlay.fill(grid.inScene({runs[index].from, runs[index].y, runs[index].to - runs[index].from, 1}), color,
                     opacity);
}

void outlineCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color)
{
    if (!grid.isOrthogonal())
        return forEachInView(overlay, grid, cells, [&](Point cell) {
            for (int side = 0; side < grid.geometry().sideCount(); ++side) {
                if (cells.contains(grid.geometry().neighbour(cell, side)))
                    continue;
                const std::vector<Vec> corners = grid.relief.outlineOf(cell);
                overlay.line(Vec(grid.origin) + corners[side], Vec(grid.origin) + corners[(side + 1) % corners.size()],
                             color, 1.5);
            }
        });
    const Rect seen = cellsInView(overlay, grid).grown(1);
    const std::span<const CellSet::Run> runs = cells.runsIn(seen.y, seen.bottom());
    if (runs.size() > mostMarks)
        return;
    const CellSet near({runs.begin(), runs.end()});
    for (const Point side : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)}) {
        const CellSet edge = near.without(near.moved(-side));
        for (const auto& [y, from, to] : edge.runs()) {
            const QRectF r =
                overlay.camera.toScreen(toBox(grid.inScene(Rect{from, y, to - from, 1}.intersected(seen))));
            if (r.width() >= 0)
                overlay.painter.fillRect(QRectF(side.x > 0 ? r.right() - 1 : r.left(),
                                                side.y > 0 ? r.bottom() - 1 : r.top(), side.x == 0 ? r.width() : 1,
                                                side.y == 0 ? r.height() : 1),
                                         color);
        }
    }
}

void outlineBlock(const OverlayPainter& overlay, const LayerGrid& grid, const Rect& cells, const QColor& color,
                  double width)
{
    if (grid.isOrthogonal())
        overlay.outline(grid.inScene(cells), color, width);
    else if (!cells.empty())
        outlineCells(overlay, grid, CellSet::rectangle(cells), color);
}

void tintCells(const OverlayPainter& overlay, const LayerGrid& grid, const Rect& cells,
               const std::function<QRgb(Point)>& colorOf)
{
    const Rect seen = cells.intersected(cellsInView(overlay, grid));
    if (seen.empty())
        return;
    if (!grid.isOrthogonal())
        return forEachInView(overlay, grid, CellSet::rectangle(seen), [&](Point cell) {
            if (const QRgb color = colorOf(cell); qAlpha(color) > 0)
                overlay.fillShape(grid.relief.outlineOf(cell), grid.origin, QColor::fromRgba(color));
        });
    QImage image(seen.width, seen.height, QImage::Format_ARGB32);
    for (int y = 0; y < seen.height; ++y) {
        for (int x = 0; QRgb & pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), seen.width))
            pixel = colorOf(seen.origin() + Point(x++, y));
    }
    overlay.painter.drawImage(overlay.camera.toScreen(toBox(grid.inScene(seen))), image);
}

void drawGhost(const OverlayPainter& overlay, const ToolContext& context, const LayerGrid& grid, const Stamp& stamp,
               Point at)
{
    const GridGeometry& geometry = grid.geometry();
    const Rect seen =
        cellsInView(overlay, grid).intersected(grid.cells).moved(-at).grown(1).intersected(Rect::at({}, stamp.size));
    if (seen.empty() || seen.width * seen.height > mostMarks)
        return;
    const Project& project = context.document.project();
    PainterSurface surface(overlay.painter, project.assets, context.images);
    overlay.painter.save();
    overlay.painter.setOpacity(0.75);
    overlay.painter.setTransform(QTransform::fromTranslate(grid.origin.x, grid.origin.y) * overlay.camera.transform(),
                                 true);
    stamp.cells.forEachIn(seen, [&, home = stamp.homeOn(geometry)](Point own, std::uint32_t place) {
        const auto& [tile, terrain] = stamp.legend[place - 1];
        const Point cell = geometry.carried(home + own, home, at);
        if (!grid.cells.contains(cell))
            return;
        if (!tile)
            return surface.drawPolygon(grid.relief.outlineOf(cell),
                                       context.document.resolver().terrainTypes()[terrain].color, {}, 0);
        const TileArt art(surface, project.tilesets, {tile->tileset, tile->key.image});
        const TileCell drawn = TileLayer().cellFor(*tile).value_or(TileCell{});
        const Rect box = geometry.boxOf(cell).moved(grid.relief.liftOf(cell));
        geometry.style.isHexagonal() ? art.drawInHexagon(drawn, box) : art.drawInCell(drawn, box);
    });
    overlay.painter.restore();
}

} // namespace rw::editor
