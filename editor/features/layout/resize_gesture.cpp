#include "core/base/limits.h"
#include "core/edit/room_resize.h"
#include "core/render/qt_types.h"
#include "editor/features/layout/select_gestures.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// Only a frame is previewed: shifting every cell of a large room on each move of the mouse would be slow.
class ResizeGesture : public Tool {
public:
    ResizeGesture(const ToolContext& context, Point edges) : Tool(context), m_edges(edges) {}

    bool press(const PointerEvent& pointer) override
    {
        m_placed = *m_context.selection.placed();
        m_pressed = pointer.scene;
        m_cells = room().cells();
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Point travel = rounded((pointer.scene - m_pressed) / Vec(room().tileSize));
        Point low{};
        Point high = room().size;
        for (const int axis : {0, 1}) {
            if (m_edges[axis] < 0)
                low[axis] = std::clamp(travel[axis], high[axis] - limits::roomSide, high[axis] - 1);
            if (m_edges[axis] > 0)
                high[axis] = std::clamp(high[axis] + travel[axis], 1, limits::roomSide);
        }
        m_cells = Rect::between(low, high);
    }

    void release() override
    {
        m_context.document.apply(Tr::tr("Resize %1").with(m_placed.room),
                                 moveRoomEdges(committed(), m_placed.room, m_cells));
    }

    QString hint() const override
    {
        return Tr::tr("Release to resize the room everywhere that it is placed  ·  Esc cancels");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        const Size tile = room().tileSize;
        const Rect frame =
            Rect::at(m_placed.bounds.origin() + m_cells.origin() * tile, m_cells.size() * tile - room().trim);
        overlay.fill(frame, overlay.colors.accent, 0.2);
        overlay.outline(frame, overlay.colors.accent, 2);
        overlay.label(toQt(overlay.camera.toScreen(frame.centre())),
                      QString("%1 × %2").arg(m_cells.width).arg(m_cells.height), overlay.colors.accent);
    }

private:
    const Room& room() const { return *committed().room(m_placed.room); }

    Point m_edges;
    SceneRoom m_placed;
    Vec m_pressed{};
    Rect m_cells;
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context)
{
    if (!context.selection.room() || context.selection.rooms().size() != 1)
        return {};
    const Rect& bounds = context.selection.placed()->bounds;
    std::vector<Handle> handles;
    if (std::min(bounds.width, bounds.height) * context.camera.zoom() < 40)
        return handles;
    for (int index = 0; index < 9; ++index) {
        if (const Point edges{index % 3 - 1, index / 3 - 1}; edges != Point{})
            handles.push_back({edges, context.camera.toScreen(bounds.centre() + Vec(edges * bounds.size()) / 2.0)});
    }
    return handles;
}

std::unique_ptr<Tool> makeResizeGesture(const ToolContext& context, Point edges)
{
    return std::make_unique<ResizeGesture>(context, edges);
}

} // namespace rw::editor
