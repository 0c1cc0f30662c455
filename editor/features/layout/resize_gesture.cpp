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
        const GridGeometry grid = room().geometry();
        const Point travel = rounded(unslanted(pointer.scene - m_pressed, grid.style.isIsometric() ? grid.slant() : 0)
                                     / Vec(grid.pitch()));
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
        Footprint frame = m_placed.footprint().part(m_cells);
        frame.bounds = Rect::at(frame.bounds.origin(), frame.bounds.size() - room().trim);
        overlay.fillRoom(frame, overlay.colors.accent, 0.2);
        overlay.outlineRoom(frame, overlay.colors.accent, 2);
        overlay.label(toQt(overlay.camera.toScreen(frame.bounds.centre())),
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
    const std::vector<Vec> corners = context.selection.placed()->footprint().outline();
    const auto placeOf = [&corners](Vec edges) {
        return (corners[0] + corners[2] + edges.x * (corners[1] - corners[0]) + edges.y * (corners[3] - corners[0]))
               / 2.0;
    };
    for (int index = 0; index < 9; ++index) {
        if (const Point edges{index % 3 - 1, index / 3 - 1}; edges != Point{})
            handles.push_back({edges, context.camera.toScreen(placeOf(edges))});
    }
    return handles;
}

std::unique_ptr<Tool> makeResizeGesture(const ToolContext& context, Point edges)
{
    return std::make_unique<ResizeGesture>(context, edges);
}

} // namespace rw::editor
