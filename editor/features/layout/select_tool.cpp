#include "core/geometry/shapes.h"
#include "core/render/qt_types.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/link_arrow.h"
#include "editor/features/layout/select_gestures.h"
#include "editor/ui/tr.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// In screen pixels.
constexpr double handleReach = 6;
constexpr double arrowReach = 6;

class SelectTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        const SceneView& view = m_context.view;
        Selection& selection = m_context.selection;
        m_pressed = pointer;
        const bool inWorld = view.subject() && view.subject()->kind == Subject::Kind::World;
        if (const std::optional<Point> edges = handleAt(pointer.screen))
            m_gesture = makeResizeGesture(m_context, *edges);
        else if (const SceneLink* link = linkAt(pointer.screen))
            selection.selectLink(*link);
        else if (const ScenePortal* portal = portalAt(pointer.screen))
            selection.selectPortal(portal->row);
        else if (!view.roomAt(pointer.scene))
            m_gesture = makeBoxGesture(m_context);
        else
            m_gesture = inWorld && pointer.modifiers.testFlag(Qt::ControlModifier) ? makeSiteGesture(m_context)
                                                                                   : makeMoveGesture(m_context);
        return !m_gesture || m_gesture->press(pointer);
    }

    void drag(const PointerEvent& pointer) override
    {
        // An arrow takes a click, but a drag from it means the room under it.
        if (!m_gesture && glm::distance(pointer.screen, m_pressed.screen) >= dragThreshold
            && m_context.view.roomAt(m_pressed.scene)) {
            m_gesture = makeMoveGesture(m_context);
            m_gesture->press(m_pressed);
        }
        if (m_gesture)
            m_gesture->drag(pointer);
    }

    void release() override
    {
        if (m_gesture)
            m_gesture->release();
    }

    std::optional<Qt::CursorShape> cursorAt(Vec scene) const override
    {
        const std::optional<Point> edges = handleAt(m_context.camera.toScreen(scene));
        if (!edges)
            return std::nullopt;
        if (edges->x == 0 || edges->y == 0)
            return edges->x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
        return edges->x == edges->y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }

    QString hint() const override
    {
        if (m_gesture)
            return m_gesture->hint();
        return Tr::tr("Drag a room to move or attach it  ·  Double-click to edit it  ·  Drag the background to select  "
                      "·  Space or the middle button pans");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (m_gesture)
            return m_gesture->paint(overlay, hovered);
        for (const Handle& handle : handlesOf(m_context))
            overlay.handle(handle.screen);
    }

private:
    std::optional<Point> handleAt(Vec screen) const
    {
        for (const Handle& handle : handlesOf(m_context)) {
            if (glm::distance(handle.screen, screen) <= handleReach)
                return handle.edges;
        }
        return std::nullopt;
    }

    const SceneLink* linkAt(Vec screen) const
    {
        const Scene& scene = m_context.view.scene();
        for (const SceneLink& link : scene.links) {
            const bool shown = m_context.preferences.isOn(linksSwitch) && !m_context.view.isGhosted(link);
            const std::optional<LinkArrow> arrow = shown ? arrowOf(m_context.camera, scene, link) : std::nullopt;
            if (arrow && distanceToSegment(screen, arrow->from, arrow->to) <= arrowReach)
                return &link;
        }
        return nullptr;
    }

    const ScenePortal* portalAt(Vec screen) const
    {
        if (!m_context.preferences.isOn(linksSwitch))
            return nullptr;
        for (const ScenePortal& portal : m_context.view.scene().portals) {
            const Vec start = m_context.camera.toScreen(portal.from);
            const Vec end = m_context.camera.toScreen(portal.to.value_or(portal.from));
            const std::vector<Vec> curve = bezier({start, toVec(bendOfArc(toQt(start), toQt(end))), end});
            if (distanceToLine(screen, curve) <= arrowReach)
                return &portal;
        }
        return nullptr;
    }

    PointerEvent m_pressed;
    std::unique_ptr<Tool> m_gesture;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context)
{
    return std::make_unique<SelectTool>(context);
}

} // namespace rw::editor
