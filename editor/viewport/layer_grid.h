#pragma once

#include "editor/viewport/tool.h"

namespace rw::editor {

/// Where the cells of a layer of the room being edited are in the scene.
struct LayerGrid {
    Point origin{};
    Size cellSize{1, 1};
    Rect cells;

    /// Far outside the room it stops, so that no line or shape is needlessly large.
    Point cellAt(Vec scene) const;
    Rect inScene(const Rect& area) const { return Rect::at(origin + area.origin() * cellSize, area.size() * cellSize); }
};

/// Of the current layer. A room must be being edited.
LayerGrid currentGrid(const ToolContext& context);
/// The cells from one to the other, both included.
Rect cellsBetween(Point a, Point b);

void fillCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color,
               double opacity);
void outlineCells(const OverlayPainter& overlay, const LayerGrid& grid, const CellSet& cells, const QColor& color);
/// See-through, with its top left at that cell.
void drawGhost(const OverlayPainter& overlay, const ToolContext& context, const LayerGrid& grid, const Stamp& stamp,
               Point at);

} // namespace rw::editor
