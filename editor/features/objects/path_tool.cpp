#include "core/edit/reshaping.h"
#include "editor/features/objects/new_objects.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// Makes a polygon, polyline or curve, with a click for each point.
class PathTool : public Tool {
public:
    PathTool(const ToolContext& context, Shape shape) : Tool(context), m_shape(shape) {}

    bool press(const PointerEvent& pointer) override
    {
        const Vec point = inLayer(pointer);
        const auto isOn = [&](Vec other) {
            return other == point
                   || glm::distance(other + originForNewObjects(m_context), pointer.scene) * m_context.camera.zoom()
                          < 6;
        };
        m_finished =
            !m_points.empty() && (isOn(m_points.back()) || (m_shape == Shape::Polygon && isOn(m_points.front())));
        if (m_points.empty() && !toBox(m_context.selection.placed()->bounds).contains(pointer.scene))
            return false;
        if (!m_finished)
            m_points.push_back(point);
        return true;
    }

    void release() override
    {
        if (m_finished)
            finish();
    }

    bool pick(const PointerEvent&) override { return finish(); }

    bool finish() override
    {
        if (m_points.empty())
            return false;
        const std::vector<Vec> points = std::exchange(m_points, {});
        if (points.size() < (m_shape == Shape::Polygon ? 3U : 2U))
            m_context.messages.inform(Tr::tr("That was too few points"));
        else
            commitObject(m_context, objectThrough(points, m_shape));
        return true;
    }

    bool stepBack() override
    {
        m_points.pop_back();
        return true;
    }

    bool goesOn() const override { return !m_points.empty(); }
    bool reachesOtherRooms() const override { return goesOn(); }

    QString hint() const override
    {
        return m_points.empty()
                   ? Tr::tr("Click the first point of %1  ·  Alt does not snap").with(describeNewObject(m_context))
                   : Tr::tr("Click the next point  ·  Enter, a right-click or a double click ends it  ·  Esc cancels");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered || !m_context.selection.isEditing())
            return;
        std::vector<Vec> points = m_points;
        points.push_back(inLayer({*hovered}));
        const Vec origin = originForNewObjects(m_context);
        if (points.size() > 1)
            outlineObject(overlay, objectThrough(points, m_shape), origin, overlay.colors.accent, 2);
        for (const Vec point : points)
            overlay.handle(overlay.camera.toScreen(origin + point));
    }

private:
    Vec inLayer(const PointerEvent& pointer) const
    {
        return snapped(m_context, onTheFloor(m_context, pointer.scene - originForNewObjects(m_context)),
                       pointer.modifiers);
    }

    Object objectThrough(std::vector<Vec> points, Shape shape) const
    {
        Object object = newObject(m_context, shape);
        object.position = points.front();
        for (Vec& point : points)
            point -= object.position;
        object.points = shape == Shape::Curve ? curveThrough(points) : points;
        return object;
    }

    Shape m_shape;
    std::vector<Vec> m_points;
    bool m_finished = false;
};

} // namespace

std::unique_ptr<Tool> makePathTool(const ToolContext& context, Shape shape)
{
    return std::make_unique<PathTool>(context, shape);
}

} // namespace rw::editor
