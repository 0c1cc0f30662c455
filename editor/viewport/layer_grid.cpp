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
    return cellsUnder(overlay.camera.visible().moved(-grid.origin), grid.cellSize);
}

} // namespace

Point LayerGrid::cellAt(Vec scene) const
{
    return glm::clamp(floored((scene - Vec(origin)) / Vec(cellSize)), Point(-1024), cells.end() + 1024);
}

LayerGrid currentGrid(const ToolContext& context)
{
    const Room& room = *context.selection.room();
    const Layer& layer = *context.selection.layer();
    return {rounded(context.selection.originOf(layer.id)), room.cellSizeOf(layer), room.cellsOf(layer)};
}

Rect cellsBetween(Point a, Point b)
{
    return Rect::between(glm::min(a, b), glm::max(a, b) + 1);
}

void fillCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color,
               double opacity)
{
    const Rect seen = cellsInView(overlay, grid);
    const std::span<const CellSet::Run> runs = cells.runsIn(seen.y, seen.bottom());
    for (std::size_t index = 0; index < runs.size(); index += 1 + runs.size() / mostMarks)
        overlay.fill(grid.inScene({runs[index].from, runs[index].y, runs[index].to - runs[index].from, 1}), color,
                     opacity);
}

void outlineCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color)
{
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

void drawGhost(const OverlayPainter& overlay, const ToolContext& context, const LayerGrid& grid, const Stamp& stamp,
               Point at)
{
    const Rect seen =
        cellsInView(overlay, grid).intersected(grid.cells).moved(-at).intersected(Rect::at({}, stamp.size));
    if (seen.empty() || seen.width * seen.height > mostMarks)
        return;
    const Project& project = context.document.project();
    PainterSurface surface(overlay.painter, project.assets, context.images);
    overlay.painter.save();
    overlay.painter.setOpacity(0.75);
    overlay.painter.setTransform(overlay.camera.transform(), true);
    stamp.cells.forEachIn(seen, [&](Point cell, std::uint32_t place) {
        const auto& [tile, terrain] = stamp.legend[place - 1];
        const Rect area = grid.inScene(Rect::at(at + cell, {1, 1}));
        if (!tile)
            return overlay.painter.fillRect(toQt(area),
                                            toQt(context.document.resolver().terrainTypes()[terrain].color));
        TileArt(surface, project.tilesets, {tile->tileset, tile->key.image})
            .drawInCell(TileLayer().cellFor(*tile).value_or(TileCell{}), area);
    });
    overlay.painter.restore();
}

} // namespace rw::editor
