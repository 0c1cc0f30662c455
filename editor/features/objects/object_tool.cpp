#include "core/base/text.h"
#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/reshaping.h"
#include "core/geometry/shapes.h"
#include "core/model/layer_groups.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace rw::editor {
namespace {

/// A part of the one selected object that can be dragged.
struct Grip {
    enum class Kind { Point, Middle, Edges, Turn };

    Kind kind;
    Vec inLayer;
    Point edges{};
    std::size_t index = 0;
};

std::vector<Grip> gripsOf(const Object& object, double zoom)
{
    std::vector<Grip> grips;
    grips.reserve(2 * object.points.size());
    for (std::size_t index = 0; index < object.points.size(); ++index)
        grips.push_back({Grip::Kind::Point, object.toRoom(object.points[index]), {}, index});
    for (const auto& [start, middle] : segmentMiddles(object))
        grips.push_back({Grip::Kind::Middle, middle, {}, start});
    if (object.shape == Shape::Point)
        return grips;
    // Clear of the points, and of a small object, which must still have somewhere to be dragged by.
    const Box extent = extentOf(object);
    const Box box = extent.grown(object.hasPoints()                                  ? 14 / zoom
                                 : std::min(extent.width, extent.height) * zoom < 24 ? 6 / zoom
                                                                                     : 0);
    for (int index = 0; index < 9; ++index) {
        const Point edges{index % 3 - 1, index / 3 - 1};
        const bool corner = edges.x != 0 && edges.y != 0;
        if (edges != Point{} && (corner || (object.hasBox() && box.size()[edges.x == 0 ? 0 : 1] * zoom >= 40)))
            grips.push_back({Grip::Kind::Edges, object.toRoom(box.centre() + Vec(edges) * box.size() / 2.0), edges});
    }
    grips.push_back({Grip::Kind::Turn, object.toRoom({box.centre().x, box.y - 20 / zoom})});
    return grips;
}

/// Selects, moves, resizes, turns and reshapes objects.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        m_pressed = m_pointer = pointer;
        m_grip = gripAt(pointer.scene);
        m_hit = m_grip ? sole()->id : objectAt(m_context, *m_context.selection.placed(), pointer.scene);
        m_boxes = !m_hit;
        std::vector<Id> ids = m_context.selection.objectIds();
        const bool wasSelected = std::ranges::count(ids, m_hit) > 0;
        const bool toggles = pointer.modifiers.testFlag(Qt::ShiftModifier) && !m_grip;
        if (!toggles && !wasSelected)
            ids.clear();
        std::erase(ids, m_hit);
        if (m_hit && !(toggles && wasSelected))
            ids.push_back(m_hit);
        m_context.selection.selectObjects(ids);
        if (const FoundObject found = findObject(*m_context.selection.room(), m_hit); found.object) {
            m_original = *found.object;
            m_context.selection.setLayer(found.layer->id);
            m_origin = m_context.selection.originOf(found.layer->id, m_original);
        }
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        m_pointer = pointer;
        m_moved = m_moved || glm::distance(pointer.screen, m_pressed.screen) >= dragThreshold;
        if (m_moved && !m_boxes)
            m_context.document.preview(edited());
    }

    void release() override
    {
        if (m_boxes)
            return selectInBox();
        const std::vector<Id>& ids = m_context.selection.objectIds();
        const Phrase step = !m_grip                             ? Tr::tr("Move %1")
                            : m_grip->kind == Grip::Kind::Turn  ? Tr::tr("Rotate %1")
                            : m_grip->kind == Grip::Kind::Edges ? Tr::tr("Resize %1")
                                                                : Tr::tr("Reshape %1");
        if (m_moved)
            m_context.document.apply(step.with(ids.size() == 1 ? m_original.label() : countOf(ids.size(), "object")),
                                     edited());
        else if (m_pressed.modifiers == Qt::NoModifier)
            m_context.selection.selectObjects({m_hit});
    }

    bool pick(const PointerEvent& pointer) override
    {
        const std::optional<Grip> grip = gripAt(pointer.scene);
        if (grip && grip->kind == Grip::Kind::Point) {
            m_context.document.apply(Tr::tr("Remove a point"),
                                     changeSelection([&](Object& object) { removePoint(object, grip->index); }));
            return true;
        }
        if (const Id hit = objectAt(m_context, *m_context.selection.placed(), pointer.scene);
            std::ranges::count(m_context.selection.objectIds(), hit) == 0)
            m_context.selection.selectObjects(hit ? std::vector{hit} : std::vector<Id>());
        return false;
    }

    bool holds(Vec scene) const override
    {
        return gripAt(scene) || objectAt(m_context, *m_context.selection.placed(), scene);
    }

    std::optional<Qt::CursorShape> cursorAt(Vec scene) const override
    {
        return m_context.selection.isEditing() && gripAt(scene) ? std::optional(Qt::PointingHandCursor) : std::nullopt;
    }

    QString hint() const override
    {
        if (sole() && sole()->hasPoints())
            return Tr::tr(
                "Drag a point, or a segment's middle to add one  ·  Right-click removes a point  ·  Alt does not snap");
        return Tr::tr("Click or drag a box to select objects  ·  Drag to move  ·  Handles resize and rotate  ·  Alt "
                      "does not snap");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!m_context.selection.isEditing())
            return;
        if (m_boxes && m_moved) {
            overlay.fill(enclosing(box()), overlay.colors.accent, 0.15);
            overlay.outline(enclosing(box()), overlay.colors.accent);
        }
        const Room& room = *m_context.selection.room();
        const FoundObject pointed = hovered && !m_moved
                                        ? findObject(room, objectAt(m_context, *m_context.selection.placed(), *hovered))
                                        : FoundObject{};
        if (pointed.object)
            outlineObject(overlay, *pointed.object, m_context.selection.originOf(pointed.layer->id, *pointed.object),
                          overlay.colors.labelText, 1);
        if (const Object* object = sole())
            drawGrips(overlay, *object, m_context.selection.originOf(findObject(room, object->id).layer->id, *object));
    }

private:
    const Object* sole() const
    {
        const std::vector<const Object*> objects = m_context.selection.objects();
        return objects.size() == 1 ? objects.front() : nullptr;
    }

    Box box() const
    {
        return Box::between(glm::min(m_pressed.scene, m_pointer.scene), glm::max(m_pressed.scene, m_pointer.scene));
    }

    void drawGrips(const OverlayPainter& overlay, const Object& object, Vec origin) const
    {
        for (const Grip& grip : gripsOf(object, m_context.camera.zoom())) {
            const bool control = grip.kind == Grip::Kind::Point && isControl(object, grip.index);
            if (control)
                overlay.line(origin + grip.inLayer, origin + object.toRoom(object.points[(grip.index + 1) / 3 * 3]),
                             overlay.colors.outline, 1);
            const Vec screen = overlay.camera.toScreen(origin + grip.inLayer);
            if (control || grip.kind == Grip::Kind::Turn || grip.kind == Grip::Kind::Middle)
                overlay.dot(screen, grip.kind == Grip::Kind::Middle ? 2.5 : 4);
            else
                overlay.handle(screen);
        }
    }

    std::optional<Grip> gripAt(Vec scene) const
    {
        const Object* object = sole();
        if (!object)
            return std::nullopt;
        const Vec point =
            scene
            - m_context.selection.originOf(findObject(*m_context.selection.room(), object->id).layer->id, *object);
        for (const Grip& grip : gripsOf(*object, m_context.camera.zoom())) {
            if (glm::distance(grip.inLayer, point) * m_context.camera.zoom() <= 6)
                return grip;
        }
        return std::nullopt;
    }

    void selectInBox() const
    {
        std::vector<Id> ids = m_context.selection.objectIds();
        const Room& room = *m_context.selection.room();
        forEachObject(room, [&](const Layer& layer, const Object& object) {
            const Box bounds =
                boundsOf(object.outline()).moved(m_context.selection.originOf(layer.id, object)).grown(0.01);
            if (m_moved && bounds.overlaps(box()) && m_context.selection.lookOf(layer.id).visible
                && !isLocked(room, layer) && std::ranges::count(ids, object.id) == 0)
                ids.push_back(object.id);
        });
        m_context.selection.selectObjects(ids);
    }

    Result<Project> changeSelection(const std::function<void(Object&)>& change) const
    {
        return changeObjects(committed(), m_context.selection.placed()->room, m_context.selection.objectIds(), change);
    }

    Result<Project> edited() const
    {
        const bool free = m_pointer.modifiers.testFlag(Qt::AltModifier);
        const auto carried = [&](Vec point) {
            return snapped(m_context, point + m_pointer.scene - m_pressed.scene, m_pointer.modifiers);
        };
        return changeSelection([&](Object& object) {
            const Box extent = extentOf(object);
            if (!m_grip) {
                object.position += carried(m_original.position) - m_original.position;
            } else if (m_grip->kind == Grip::Kind::Edges) {
                moveEdges(object, m_grip->edges,
                          carried(object.toRoom(extent.centre() + Vec(m_grip->edges) * extent.size() / 2.0)));
            } else if (m_grip->kind == Grip::Kind::Turn) {
                const Vec arm = m_pointer.scene - m_origin - object.toRoom(extent.centre());
                const double step = free ? 1 : 15;
                const Vec upright = slanted({0, -1}, object.slant);
                rotateTo(object, std::round((std::atan2(arm.x, -arm.y) - std::atan2(upright.x, -upright.y)) * 180
                                            / std::numbers::pi / step)
                                     * step);
            } else {
                const std::size_t index =
                    m_grip->kind == Grip::Kind::Middle ? splitSegment(object, m_grip->index) : m_grip->index;
                movePoint(object, index, carried(m_grip->inLayer), m_pointer.modifiers.testFlag(Qt::ControlModifier));
            }
        });
    }

    PointerEvent m_pressed;
    PointerEvent m_pointer;
    std::optional<Grip> m_grip;
    Id m_hit;
    Object m_original;
    Vec m_origin{};
    bool m_boxes = false;
    bool m_moved = false;
};

} // namespace

std::unique_ptr<Tool> makeObjectTool(const ToolContext& context)
{
    return std::make_unique<ObjectTool>(context);
}

} // namespace rw::editor
