#include "core/edit/cell_search.h"
#include "editor/tools/cell_tool.h"

namespace rw::editor {
namespace {

class CellSelectTool : public Tool {
public:
    CellSelectTool(const ToolContext& context, CellChoice choice) : Tool(context), m_choice(choice) {}

    bool press(const Pointer& pointer) override
    {
        m_grid = currentGrid(m_context);
        m_start = m_end = m_grid.cellAt(pointer.scene);
        m_modifiers = pointer.modifiers;
        m_moves = m_modifiers == Qt::NoModifier && isOnSelection(pointer.scene);
        m_pressed = true;
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        const Point before = std::exchange(m_end, m_grid.cellAt(pointer.scene));
        m_dragged = m_dragged || m_end != before;
        if (m_moves && m_end != before)
            m_context.document.preview(m_context.inRoom.moved(m_end - m_start));
    }

    void release() override
    {
        RoomSelection& selection = m_context.inRoom;
        const CellSet room = CellSet::rectangle(m_grid.cells);
        if (m_moves && m_dragged)
            return selection.move(m_end - m_start);
        const CellSet old = regridded(selection.cells(), selection.cellSize(), m_grid.cellSize);
        const CellSet found = chosen().intersected(room);
        selection.selectCells(m_modifiers.testFlag(Qt::ShiftModifier)     ? old.united(found)
                              : m_modifiers.testFlag(Qt::ControlModifier) ? old.without(found)
                                                                          : found,
                              m_grid.cellSize, isAcrossLayers());
    }

    std::optional<Qt::CursorShape> cursorAt(Vec scene) const override
    {
        return m_context.view.isEditing() && isOnSelection(scene) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
    }

    QString hint() const override
    {
        const char* how = m_choice == CellChoice::Rectangle   ? "Drag to select"
                          : m_choice == CellChoice::Connected ? "Click to select an area of one kind"
                                                              : "Click to select all cells of one kind";
        return QString("%1, %2  ·  Shift adds  ·  Ctrl takes away  ·  Drag the selection to move it")
            .arg(how,
                 isAcrossLayers() ? "across all layers" : "on " + QString::fromStdString(m_context.view.layer()->name));
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (m_moves) {
            outlineCells(overlay, m_grid, m_context.inRoom.cells().moved(m_end - m_start), overlay.colors.labelText);
        } else if (m_pressed && m_choice == CellChoice::Rectangle) {
            const Rect cells = cellsBetween(m_start, m_end).intersected(m_grid.cells);
            overlay.fill(m_grid.inScene(cells), overlay.colors.accent, 0.2);
            overlay.outline(m_grid.inScene(cells), overlay.colors.labelText);
        } else if (hovered && m_context.view.isEditing()) {
            const LayerGrid grid = currentGrid(m_context);
            overlay.outline(grid.inScene(Rect::at(grid.cellAt(*hovered), {1, 1}).intersected(grid.cells)),
                            overlay.colors.outline);
        }
    }

private:
    bool isAcrossLayers() const
    {
        return m_choice == CellChoice::Rectangle && m_context.preferences.isOn(Preferences::Switch::AcrossLayers);
    }

    bool isOnSelection(Vec scene) const
    {
        const LayerGrid grid = currentGrid(m_context);
        return m_context.inRoom.cellSize() == grid.cellSize && m_context.inRoom.cells().contains(grid.cellAt(scene));
    }

    CellSet chosen() const
    {
        const Room& room = *m_context.view.selectedRoom();
        if (m_choice != CellChoice::Rectangle)
            return (m_choice == CellChoice::Connected ? connectedCells : sameCells)(room, *m_context.view.layer(),
                                                                                    m_start);
        const bool deselects = !m_dragged && m_modifiers == Qt::NoModifier && !m_context.inRoom.cells().empty();
        return deselects ? CellSet() : CellSet::rectangle(cellsBetween(m_start, m_end));
    }

    CellChoice m_choice;
    LayerGrid m_grid;
    Point m_start{};
    Point m_end{};
    Qt::KeyboardModifiers m_modifiers;
    bool m_pressed = false;
    bool m_moves = false;
    bool m_dragged = false;
};

} // namespace

std::unique_ptr<Tool> makeCellSelectTool(const ToolContext& context, CellChoice choice)
{
    return std::make_unique<CellSelectTool>(context, choice);
}

} // namespace rw::editor
