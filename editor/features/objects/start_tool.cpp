#include "core/edit/room_edits.h"
#include "editor/features/objects/object_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

class StartTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        m_room = *m_context.selection.placed();
        if (!m_context.selection.isOver(pointer.scene))
            return false;
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        if (!m_context.selection.isOver(pointer.scene))
            return;
        const Relief relief = committed().room(m_room.room)->relief();
        const Point cell = relief.cellAt(pointer.scene - Vec(m_room.bounds.origin()));
        IdSource ids = m_ids;
        m_context.document.preview(placeStart(committed(), m_room.room, relief.grid.centreOf(cell), ids));
    }

    void release() override
    {
        m_context.document.apply(Tr::tr("Place the start in %1").with(m_room.room), m_context.document.project());
    }

    QString hint() const override { return Tr::tr("Click where the player should start"); }

private:
    SceneRoom m_room;
    IdSource m_ids = IdSource::random();
};

} // namespace

std::unique_ptr<Tool> makeStartTool(const ToolContext& context)
{
    return std::make_unique<StartTool>(context);
}

} // namespace rw::editor
