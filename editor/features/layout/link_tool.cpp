#include "core/render/qt_types.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

class LinkTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        const SceneRoom* room = m_context.view.roomAt(pointer.scene);
        if (!room)
            return false;
        m_from = *room;
        m_start = pointer.scene;
        m_pointer = pointer;
        m_context.selection.select(room->key);
        return true;
    }

    void drag(const PointerEvent& pointer) override { m_pointer = pointer; }

    void release() override
    {
        const SceneRoom* to = target();
        if (!to)
            return m_context.messages.inform(Tr::tr("Drag from one room into another to link them"));
        m_context.document.apply(Tr::tr("Link %1 to %2").with(m_from->key.instance, to->key.instance),
                                 linkInScene(committed(), *m_context.view.subject(), *m_from, *to, isTwoWay()));
    }

    QString hint() const override
    {
        return Tr::tr("Drag from one room into another to link them  ·  Shift makes it one-way");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        if (!m_from)
            return;
        if (const SceneRoom* to = target())
            overlay.outline(to->bounds, overlay.colors.link, 2);
        overlay.arrow(toQt(overlay.camera.toScreen(m_start)), toQt(overlay.camera.toScreen(m_pointer.scene)),
                      isTwoWay(), overlay.colors.link);
    }

private:
    bool isTwoWay() const { return !m_pointer.modifiers.testFlag(Qt::ShiftModifier); }

    const SceneRoom* target() const
    {
        const SceneRoom* room = m_context.view.roomAt(m_pointer.scene);
        return room && room->key != m_from->key ? room : nullptr;
    }

    std::optional<SceneRoom> m_from;
    Vec m_start{};
    PointerEvent m_pointer;
};

} // namespace

std::unique_ptr<Tool> makeLinkTool(const ToolContext& context)
{
    return std::make_unique<LinkTool>(context);
}

} // namespace rw::editor
