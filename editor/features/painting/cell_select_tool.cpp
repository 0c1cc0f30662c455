#include "core/edit/cell_search.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

namespace rw::editor {
namespace {

class CellSelectTool : public Tool {
public:
    CellSelectTool(const ToolContext& context, PaintSession& session, CellChoice choice)
        : Tool(context), m_session(session), m_choice(choice)
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        m_grid = currentGrid(m_context);
        m_start = m_end = m_grid.cellAt(pointer.scene);
        m_modifiers = pointer.modifiers;
        m_moves = m_modifiers == Qt::NoModifier && isOnSelection(pointer.scene);
        m_corner = m_context.selection.cells().bounds().origin();
        m_pressed = true;
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Point before = std::exchange(m_end, m_grid.cellAt(pointer.scene));
        m_dragged = m_dragged || m_end != before;
        if (m_moves && m_end != before)
            m_context.document.preview(m_session.moved(travel()));
    }

    void release() override
    {
        Selection& selection = m_context.selection;
        const CellSet room = CellSet::rectangle(m_grid.cells);
        if (m_moves && m_dragged)
            return m_session.move(travel());
        const CellSet old = regridded(selection.cells(), selection.cellSize(), m_grid.cellSize);
        const CellSet found = chosen().intersected(room);
        selection.selectCells(m_modifiers.testFlag(Qt::ShiftModifier)     ? old.united(found)
                              : m_modifiers.testFlag(Qt::ControlModifier) ? old.without(found)
                                                                          : found,
                              m_grid.cellSize, isAcrossLayers());
    }

    std::optional<Qt::CursorShape> cursorAt(Vec scene) const override
    {
        return m_context.selection.isEditing() && isOnSelection(scene) ? std::optional(Qt::SizeAllCursor)
                                                                       : std::nullopt;
    }

    QString hint() const override
    {
        const QString how = m_choice == CellChoice::Rectangle   ? Tr::tr("Drag to select")
                            : m_choice == CellChoice::Connected ? Tr::tr("Click to select an area of one kind")
                                                                : Tr::tr("Click to select all cells of one kind");
        return Tr::tr("%1, %2  ·  Shift adds  ·  Ctrl takes away  ·  Drag the selection to move it")
            .with(how, isAcrossLayers() ? Tr::tr("across all layers")
                                        : Tr::tr("on %1").with(m_context.selection.layer()->name));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (m_moves) {
            outlineCells(overlay, m_grid, m_session.cellsMoved(travel()), overlay.colors.labelText);
        } else if (m_pressed && m_choice == CellChoice::Rectangle) {
            const Rect cells = cellsBetween(m_start, m_end).intersected(m_grid.cells);
            fillCells(overlay, m_grid, CellSet::rectangle(cells), overlay.colors.accent, 0.2);
            outlineBlock(overlay, m_grid, cells, overlay.colors.labelText);
        } else if (hovered && m_context.selection.isEditing()) {
            const LayerGrid grid = currentGrid(m_context);
            outlineBlock(overlay, grid, Rect::at(grid.cellAt(*hovered), {1, 1}).intersected(grid.cells),
                         overlay.colors.outline);
        }
    }

private:
    Point travel() const { return m_grid.geometry().carried(m_corner, m_start, m_end) - m_corner; }

    bool isAcrossLayers() const
    {
        return m_choice == CellChoice::Rectangle && m_context.preferences.isOn(acrossLayersSwitch);
    }

    bool isOnSelection(Vec scene) const
    {
        const LayerGrid grid = currentGrid(m_context);
        return m_context.selection.cellSize() == grid.cellSize
               && m_context.selection.cells().contains(grid.cellAt(scene));
    }

    CellSet chosen() const
    {
        const Room& room = *m_context.selection.room();
        if (m_choice != CellChoice::Rectangle)
            return (m_choice == CellChoice::Connected ? connectedCells : sameCells)(room, *m_context.selection.layer(),
                                                                                    m_start);
        const bool deselects = !m_dragged && m_modifiers == Qt::NoModifier && !m_context.selection.cells().empty();
        return deselects ? CellSet() : CellSet::rectangle(cellsBetween(m_start, m_end));
    }

    PaintSession& m_session;
    CellChoice m_choice;
    LayerGrid m_grid;
    Point m_start{};
    Point m_end{};
    Point m_corner{};
    Qt::KeyboardModifiers m_modifiers;
    bool m_pressed = false;
    bool m_moves = false;
    bool m_dragged = false;
};

} // namespace

std::unique_ptr<Tool> makeCellSelectTool(const ToolContext& context, PaintSession& session, CellChoice choice)
{
    return std::make_unique<CellSelectTool>(context, session, choice);
}

} // namespace rw::editor
