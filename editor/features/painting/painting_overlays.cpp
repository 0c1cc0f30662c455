#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

namespace rw::editor {

namespace {

constexpr Switch gridSwitch{"view/grid", true};
constexpr Switch terrainSwitch{"view/terrain"};

void shadeAround(const OverlayPainter& overlay, const Rect& room)
{
    const Box all = toBox(overlay.camera.visible());
    for (const Box& part : subtract(std::span(&all, 1), toBox(room)))
        overlay.fill(enclosing(part), overlay.colors.shade);
}

void drawGrid(const OverlayPainter& overlay, const Rect& bounds, Size cell)
{
    if (std::min(cell.x, cell.y) * overlay.camera.zoom() < 10)
        return;
    const Rect seen = bounds.intersected(overlay.camera.visible());
    const Rect cells = cellsUnder(seen.moved(-bounds.origin()), cell);
    const QRectF screen = overlay.camera.toScreen(toBox(seen));
    const QColor line(0, 0, 0, 46);
    for (int x = cells.x + 1; x < cells.right(); ++x) {
        const double at = overlay.camera.toScreen(Box{bounds.x + 1.0 * x * cell.x, 0, 0, 0}).x();
        overlay.painter.fillRect(QRectF(at, screen.y(), 1, screen.height()), line);
    }
    for (int y = cells.y + 1; y < cells.bottom(); ++y) {
        const double at = overlay.camera.toScreen(Box{0, bounds.y + 1.0 * y * cell.y, 0, 0}).y();
        overlay.painter.fillRect(QRectF(screen.x(), at, screen.width(), 1), line);
    }
}

/// An isometric room that is flat has long straight lines, and any other each cell's outline.
void drawSlantedGrid(const OverlayPainter& overlay, const LayerGrid& grid)
{
    const GridGeometry& geometry = grid.geometry();
    const Rect cells =
        geometry.cellsUnder(grid.relief.liftedInto(overlay.area.moved(-grid.origin))).intersected(grid.cells);
    if (std::min(grid.cellSize.x, grid.cellSize.y) * overlay.camera.zoom() < 10 || cells.empty())
        return;
    QList<QLineF> lines;
    const auto add = [&](Vec from, Vec to) {
        lines.append({toQt(overlay.camera.toScreen(Vec(grid.origin) + from)),
                      toQt(overlay.camera.toScreen(Vec(grid.origin) + to))});
    };
    if (geometry.style.isIsometric() && grid.relief.heights.cells.empty()) {
        for (int x = cells.x; x < cells.right(); ++x)
            add(geometry.cornerAt({x, cells.y}), geometry.cornerAt({x, cells.bottom()}));
        for (int y = cells.y; y < cells.bottom(); ++y)
            add(geometry.cornerAt({cells.x, y}), geometry.cornerAt({cells.right(), y}));
    } else {
        CellSet::rectangle(cells).forEach([&](Point cell) {
            const std::vector<Vec> corners = grid.relief.outlineOf(cell);
            if (grid.relief.cellAt(grid.relief.centreOf(cell)) != cell)
                return;
            for (int side = 0; side < geometry.sideCount(); ++side) {
                // The cell beyond draws the other half, where it has the same line.
                if (const Point beyond = geometry.neighbour(cell, side);
                    side < geometry.sideCount() / 2 || !grid.cells.contains(beyond)
                    || grid.relief.liftOf(beyond) != grid.relief.liftOf(cell))
                    add(corners[side], corners[(side + 1) % corners.size()]);
            }
        });
    }
    // Among no art, the grid is all that shows where the floor is.
    overlay.painter.setPen(QPen(QColor(110, 116, 130, 90), 0));
    overlay.painter.drawLines(lines);
}

void drawSelectedCells(const OverlayPainter& overlay, const ToolContext& context)
{
    const Selection& selection = context.selection;
    if (!selection.isEditing() || selection.cells().empty())
        return;
    LayerGrid grid = currentGrid(context);
    grid.cellSize = grid.relief.grid.tile = selection.cellSize();
    fillCells(overlay, grid, selection.cells(), overlay.colors.accent, 0.2);
    outlineCells(overlay, grid, selection.cells(), overlay.colors.labelText);
}

bool showsTerrainOverArt(const EditorContext& editor, const SceneRoom& placed, const ResolvedRoom& resolved)
{
    const Room& room = *resolved.room;
    const Selection& selection = editor.selection;
    const bool hidden = !room.terrainLayer().look.visible;
    const bool covered =
        room.layers.back()->id != room.terrainLayer().id && !editor.document.project().tilesets.empty();
    const bool painting = &placed == selection.placed() && selection.isEditing()
                          && selection.layer()->as<TerrainLayer>() && !editor.viewport.isRunning();
    // Where rules draw the terrain, the art is what the designer is painting. Plain `solid` has none.
    return (hidden || covered)
           && (editor.preferences.isOn(terrainSwitch)
               || (painting && (resolved.reach < 0 || editor.viewport.palette.terrain() == solidTerrain)));
}

} // namespace

void addPaintingOverlays(Registrar& add, EditorContext& editor)
{
    using Painter = const OverlayPainter&;
    const Selection& selection = editor.selection;
    add.overlay({.id = "shade", .order = 40, .paint = [&selection](Painter overlay) {
                     if (!selection.isEditing())
                         return;
                     if (selection.room()->grid.isOrthogonal())
                         return shadeAround(overlay, selection.placed()->bounds);
                     for (const SceneRoom* other : overlay.rooms)
                         overlay.fillRoom(other->footprint(), overlay.colors.shade);
                 }});
    add.overlay({.id = "grid",
                 .order = 41,
                 .paint =
                     [&selection](Painter overlay) {
                         if (selection.isEditing() && !selection.room()->grid.isOrthogonal())
                             drawSlantedGrid(overlay, gridOf(*selection.placed(), *selection.room()));
                         else if (selection.isEditing())
                             drawGrid(overlay, selection.placed()->bounds,
                                      selection.room()->cellSizeOf(*selection.layer()));
                     }},
                Toggle{{Menu::View, 20}, "view.show.grid", Tr::tr("Show Grid"), "grid", {"Ctrl+G"}, gridSwitch});
    add.toggle({{Menu::View, 21},
                "view.show.terrain",
                Tr::tr("Show Terrain over the Art"),
                "terrain",
                {"Ctrl+T"},
                terrainSwitch});
    add.overlay({.id = "terrain", .layers = [&editor](const SceneRoom& placed, const ResolvedRoom& room) {
                     return showsTerrainOverArt(editor, placed, room) ? std::optional(LayerChoice{Pass::TerrainOverlay})
                                                                      : std::nullopt;
                 }});
    add.overlay({.id = "selectedCells", .order = 200, .kind = Overlay::Kind::Live, .paint = [&editor](Painter overlay) {
                     drawSelectedCells(overlay, editor.viewport.tools.context());
                 }});
}

} // namespace rw::editor
