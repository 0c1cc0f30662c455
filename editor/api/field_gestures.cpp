#include "editor/api/field_gestures.h"

#include "core/edit/object_edits.h"
#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "editor/viewport/object_picking.h"

namespace rw::editor {
namespace {

class ReferenceGesture : public Tool {
public:
    ReferenceGesture(const ToolContext& context, std::function<void(Id)> chosen)
        : Tool(context), m_chosen(std::move(chosen))
    {
    }

    bool press(const PointerEvent& pointer) override
    {
        const SceneRoom* room = m_context.view.roomAt(pointer.scene);
        m_target = room ? objectAt(m_context, *room, pointer.scene, true) : Id{};
        return static_cast<bool>(m_target);
    }

    void release() override { m_chosen(m_target); }
    bool goesOn() const override { return !m_target; }
    bool reachesOtherRooms() const override { return true; }
    std::optional<Qt::CursorShape> cursorAt(Vec) const override { return Qt::CrossCursor; }
    QString hint() const override { return Tr::tr("Click the object to refer to, in any room  ·  Esc cancels"); }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        const SceneRoom* placed = hovered ? m_context.view.roomAt(*hovered) : nullptr;
        const Room* room = placed ? committed().room(placed->room) : nullptr;
        if (!room)
            return;
        const Id pointed = objectAt(m_context, *placed, *hovered, true);
        forEachObject(*room, [&](const Layer& layer, const Object& object) {
            const bool isIt = object.id == pointed;
            outlineObject(overlay, object, Vec(placed->bounds.origin()) + layer.look.offset,
                          isIt ? overlay.colors.link : overlay.colors.labelText, isIt ? 2 : 1);
        });
    }

private:
    std::function<void(Id)> m_chosen;
    Id m_target;
};

class PointGesture : public Tool {
public:
    PointGesture(const ToolContext& context, std::function<void(Vec)> chosen)
        : Tool(context), m_chosen(std::move(chosen))
    {
        const FoundObject found = findObject(*context.selection.room(), context.selection.objects().front()->id);
        m_origin = context.selection.originOf(found.layer->id);
        m_position = found.object->position;
    }

    bool press(const PointerEvent& pointer) override
    {
        m_point = snapped(m_context, pointer.scene - m_origin, pointer.modifiers);
        return true;
    }

    void release() override { m_chosen(*m_point - m_position); }
    bool goesOn() const override { return !m_point; }
    bool reachesOtherRooms() const override { return true; }
    QString hint() const override { return Tr::tr("Click the point  ·  Alt does not snap  ·  Esc cancels"); }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (hovered)
            overlay.arrow(toQt(overlay.camera.toScreen(m_origin + m_position)), toQt(overlay.camera.toScreen(*hovered)),
                          false, overlay.colors.portal);
    }

private:
    std::function<void(Vec)> m_chosen;
    Vec m_origin{};
    Vec m_position{};
    std::optional<Vec> m_point;
};

} // namespace

std::unique_ptr<Tool> makePointGesture(const ToolContext& context, std::function<void(Vec)> chosen)
{
    return std::make_unique<PointGesture>(context, std::move(chosen));
}

std::unique_ptr<Tool> makeReferenceGesture(const ToolContext& context, std::function<void(Id)> chosen)
{
    return std::make_unique<ReferenceGesture>(context, std::move(chosen));
}

} // namespace rw::editor
