#include "core/edit/portal_edits.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

namespace rw::editor {
namespace {

class PortalTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        m_from = cellAt(pointer.scene);
        m_pointer = pointer.scene;
        if (m_from)
            m_context.selection.select(m_from->room.key);
        return m_from.has_value();
    }

    void drag(const PointerEvent& pointer) override { m_pointer = pointer.scene; }

    void release() override
    {
        const std::optional<Cell> to = cellAt(m_pointer);
        if (!to || to->centre() == m_from->centre())
            return m_context.messages.inform(Tr::tr("Drag from one cell to another to make a portal"));
        const SceneRoom& room = to->room;
        const bool inWorld = !room.key.siteInstance.empty();
        const Place target = inWorld ? Place{m_context.view.subject()->name, room.key.siteInstance, room.key.instance}
                                     : Place{"", room.site, room.site.empty() ? "" : room.key.instance};
        IdSource ids = IdSource::random();
        m_context.document.apply(
            Tr::tr("Portal to %1").with(room.key.instance),
            addPortal(committed(), {"", m_from->room.room, m_from->cell, room.room, to->cell, target}, ids));
    }

    QString hint() const override { return Tr::tr("Drag from a cell to another, in any room, to make a portal"); }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        const std::optional<Cell> under = hovered ? cellAt(*hovered) : std::nullopt;
        if (under)
            outlineBlock(overlay, under->grid, Rect::at(under->cell, Size(1)), overlay.colors.portal, 2);
        if (m_from)
            overlay.arc(m_from->centre(), under ? under->centre() : m_pointer, overlay.colors.portal);
    }

private:
    struct Cell {
        SceneRoom room;
        Point cell;
        LayerGrid grid;

        Vec centre() const { return grid.centreOf(cell); }
    };

    std::optional<Cell> cellAt(Vec point) const
    {
        const SceneRoom* placed = m_context.view.roomAt(point);
        const Room* room = placed ? committed().room(placed->room) : nullptr;
        if (!room)
            return std::nullopt;
        const LayerGrid grid = gridOf(*placed, *room);
        return Cell{*placed, grid.cellAt(point), grid};
    }

    std::optional<Cell> m_from;
    Vec m_pointer{};
};

} // namespace

std::unique_ptr<Tool> makePortalTool(const ToolContext& context)
{
    return std::make_unique<PortalTool>(context);
}

} // namespace rw::editor
