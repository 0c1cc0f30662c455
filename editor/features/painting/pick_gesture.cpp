#include "core/model/layer_groups.h"
#include "core/resolve/auto_tiles.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

#include <ranges>

namespace rw::editor {
namespace {

class PickGesture : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        m_grid = currentGrid(m_context);
        m_start = m_grid.cellAt(pointer.scene);
        drag(pointer);
        return m_grid.cells.contains(m_start);
    }

    void drag(const PointerEvent& pointer) override
    {
        m_cells = cellsBetween(m_start, m_grid.cellAt(pointer.scene)).intersected(m_grid.cells);
    }

    void release() override
    {
        const Layer& current = *m_context.selection.layer();
        const auto room = m_context.view.resolved(*m_context.selection.placed());
        Stamp stamp = Stamp::lifted(current, CellSet::rectangle(m_cells), m_grid.geometry());
        const bool startsShifted = stamp.startsShifted;
        // With nothing painted there, the designer means what can be seen there.
        for (const ResolvedLayer& layer : std::views::reverse(room->layers)) {
            if (!stamp.empty() || keyGridOf(current) || !layer.layer->as<TileLayer>() || !layer.look.visible
                || layer.cellSize != m_grid.cellSize)
                continue;
            const ShownTiles shown = shownTiles(*room, layer, m_cells);
            const auto fill = [&](int y, std::span<TileCell> row) {
                std::copy_n(&shown.tiles[m_cells.origin() + Point(0, y)], row.size(), row.begin());
            };
            stamp = Stamp::lifted(
                {.content = TileLayer{.legend = shown.legend, .cells = Grid<TileCell>::fromRows(m_cells.size(), fill)}},
                CellSet::rectangle(Rect::at({}, m_cells.size())));
        }
        stamp.startsShifted = startsShifted;
        if (stamp.empty())
            m_context.messages.inform(Tr::tr("There is nothing to pick there"));
        else
            m_context.palette.choose(std::move(stamp));
    }

    QString hint() const override { return Tr::tr("Release to paint with these cells"); }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        fillCells(overlay, m_grid, CellSet::rectangle(m_cells), overlay.colors.accent, 0.25);
        outlineBlock(overlay, m_grid, m_cells, overlay.colors.labelText);
    }

private:
    LayerGrid m_grid;
    Point m_start{};
    Rect m_cells;
};

} // namespace

std::unique_ptr<Tool> makePickGesture(const ToolContext& context)
{
    return std::make_unique<PickGesture>(context);
}

} // namespace rw::editor
