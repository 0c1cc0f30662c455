#pragma once

#include "editor/viewport/tool.h"

namespace rw::editor {

/// Where the cells of a layer of the room being edited are in the scene.
struct LayerGrid {
    Point origin{};
    Size cellSize{1, 1};
    Rect cells;
    Relief relief{};

    const GridGeometry& geometry() const { return relief.grid; }
    bool isOrthogonal() const { return relief.grid.style.isOrthogonal(); }
    /// Far outside the room it stops, so that no line or shape is needlessly large.
    Point cellAt(Vec scene) const;
    Vec centreOf(Point cell) const { return Vec(origin) + relief.centreOf(cell); }
    /// Around these cells, leaving heights aside.
    Rect inScene(const Rect& area) const { return relief.grid.areaOf(area).moved(origin); }
    /// At least those that are in view. They may be outside the room.
    Rect cellsInView(const Camera& camera) const;
};

/// Of a room's own cells.
LayerGrid gridOf(const SceneRoom& placed, const Room& room);

/// Of the current layer. A room must be being edited.
LayerGrid currentGrid(const ToolContext& context);
/// The cells from one to the other, both included.
Rect cellsBetween(Point a, Point b);

void fillCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color,
               double opacity);
void outlineCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color);
/// A block of cells.
void outlineBlock(const OverlayPainter& overlay, const LayerGrid& grid, const Rect& cells, const QColor& color,
                  double width = 1);
/// Each in its own colour, as ARGB.
void tintCells(const OverlayPainter& overlay, const LayerGrid& grid, const Rect& cells,
               const std::function<QRgb(Point)>& colorOf);
/// See-through, with its top left at that cell.
void drawGhost(const OverlayPainter& overlay, const ToolContext& context, const LayerGrid& grid, const Stamp& stamp,
               Point at);

} // namespace rw::editor
