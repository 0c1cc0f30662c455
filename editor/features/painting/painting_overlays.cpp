#include "core/geometry/shapes.h"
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

void drawSelectedCells(const OverlayPainter& overlay, const ToolContext& context)
{
    const Selection& selection = context.selection;
    if (!selection.isEditing() || selection.cells().empty())
        return;
    const LayerGrid grid{currentGrid(context).origin, selection.cellSize()};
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
                     if (selection.isEditing())
                         shadeAround(overlay, selection.placed()->bounds);
                 }});
    add.overlay({.id = "grid",
                 .order = 41,
                 .paint =
                     [&selection](Painter overlay) {
                         if (selection.isEditing())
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
