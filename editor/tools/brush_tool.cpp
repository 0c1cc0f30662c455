#include "core/edit/paint_edits.h"
#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "editor/palette/palette.h"
#include "editor/tools/tool.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// The brush and the eraser, for tiles and terrain alike.
class BrushTool : public Tool {
public:
    BrushTool(const ToolContext& context, bool erases) : Tool(context), m_erases(erases) {}

    bool press(const Pointer& pointer) override
    {
        const Layer& layer = *m_context.view.layer();
        if (const std::string why = obstacle(layer); !why.empty()) {
            if (toBox(m_context.view.selected()->bounds).contains(pointer.scene))
                m_context.messages.refuse({why});
            return false;
        }
        m_room = m_context.view.selected()->room;
        m_layer = layer.id;
        m_onTerrain = layer.as<TerrainLayer>() != nullptr;
        m_grid = *currentGrid();
        m_last = m_grid.cellAt(pointer.scene);
        drag(pointer);
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        // Far outside the room a stroke paints nothing, and its line need not be long.
        const Point cell = glm::clamp(m_grid.cellAt(pointer.scene), Point(-1024), m_grid.cells.end() + 1024);
        const std::vector<Point> cells = cellsAlong(std::exchange(m_last, cell), cell);
        const Project& project = m_context.document.project();
        const Palette& palette = m_context.palette;
        m_context.document.preview(
            m_onTerrain ? paintTerrain(project, m_room, cells, m_erases ? "" : palette.terrain())
                        : paintTiles(project, m_room, m_layer, cells, m_erases ? std::nullopt : palette.tile()));
    }

    void release() override
    {
        m_context.document.apply(
            fmt::format("{} {} in {}", m_erases ? "Erase" : "Paint", m_onTerrain ? "terrain" : "tiles", m_room),
            m_context.document.project());
    }

    bool pick(const Pointer& pointer) override
    {
        const LayerGrid grid = *currentGrid();
        const Point cell = grid.cellAt(pointer.scene);
        if (!grid.cells.contains(cell))
            return false;
        m_context.palette.pickFrom(*m_context.view.selectedRoom(), *m_context.view.layer(), cell);
        return true;
    }

    QString hint() const override
    {
        const Layer& layer = *m_context.view.layer();
        if (const std::string why = obstacle(layer); !why.empty())
            return toQt(why);
        return QString("Drag to %1 %2  ·  Right-click picks  ·  Click a neighbour to move on  ·  Esc leaves the room")
            .arg(m_erases ? "erase from" : "paint on", toQt(layer.name));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        const std::optional<LayerGrid> grid = currentGrid();
        if (!grid || !hovered || !grid->cells.contains(grid->cellAt(*hovered)))
            return;
        const Layer& layer = *m_context.view.layer();
        const Rect cell = Rect::at(rounded(grid->origin) + grid->cellAt(*hovered) * grid->cellSize, grid->cellSize);
        if (!m_erases && obstacle(layer).empty()) {
            overlay.painter.save();
            overlay.painter.setOpacity(0.75);
            overlay.painter.setTransform(overlay.camera.transform(), true);
            m_context.palette.drawBrush(overlay.painter, cell);
            overlay.painter.restore();
        }
        overlay.outline(cell, m_erases ? overlay.colors.danger : overlay.colors.labelText);
    }

private:
    struct LayerGrid {
        Vec origin{}; ///< In the scene.
        Size cellSize{1, 1};
        Rect cells;

        Point cellAt(Vec point) const { return floored((point - origin) / Vec(cellSize)); }
    };

    const ResolvedLayer* resolved(const Layer& layer) const
    {
        for (const ResolvedLayer& each : m_context.document.resolver().room(m_context.view.selected()->room)->layers) {
            if (each.layer->id == layer.id)
                return &each;
        }
        return nullptr;
    }

    std::optional<LayerGrid> currentGrid() const
    {
        if (!m_context.view.isEditing())
            return std::nullopt;
        const Room& room = *m_context.view.selectedRoom();
        const Layer& layer = *m_context.view.layer();
        const Vec offset = resolved(layer) ? resolved(layer)->look.offset : Vec{};
        return LayerGrid{Vec(m_context.view.selected()->bounds.origin()) + offset, room.cellSizeOf(layer),
                         room.cellsOf(layer)};
    }

    /// Why the layer cannot be painted now; empty if it can.
    std::string obstacle(const Layer& layer) const
    {
        if (!layer.as<TileLayer>() && !layer.as<TerrainLayer>())
            return fmt::format("'{}' cannot be painted; choose a tile layer or the terrain", layer.name);
        if (layer.locked)
            return fmt::format("'{}' is locked; unlock it under Layers", layer.name);
        if (layer.as<TileLayer>() && !resolved(layer)->look.visible)
            return fmt::format("'{}' is hidden; show it under Layers", layer.name);
        if (layer.as<TileLayer>() && !m_erases && !m_context.palette.tile())
            return "Choose a tile in the palette, or right-click one in the room";
        return {};
    }

    bool m_erases;
    std::string m_room;
    Id m_layer;
    bool m_onTerrain = false;
    LayerGrid m_grid;
    Point m_last{};
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(const ToolContext& context)
{
    return std::make_unique<BrushTool>(context, false);
}

std::unique_ptr<Tool> makeEraserTool(const ToolContext& context)
{
    return std::make_unique<BrushTool>(context, true);
}

} // namespace rw::editor
