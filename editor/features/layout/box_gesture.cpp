#include "editor/features/layout/select_gestures.h"
#include "editor/ui/tr.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

class BoxGesture : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        m_corner = pointer.scene;
        m_adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        m_box = enclosing(Box::between(glm::min(m_corner, pointer.scene), glm::max(m_corner, pointer.scene)));
    }

    void release() override
    {
        std::vector<RoomKey> keys;
        for (const SceneRoom& room : m_context.view.scene().rooms) {
            if (isInBox(room) || (m_adds && m_context.selection.isSelected(room)))
                keys.push_back(room.key);
        }
        m_context.selection.selectMany(std::move(keys));
    }

    QString hint() const override
    {
        return Tr::tr("Release to select the rooms that the box touches  ·  Shift adds to the selection");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        for (const SceneRoom& room : m_context.view.scene().rooms) {
            if (isInBox(room))
                overlay.outline(room.bounds, overlay.colors.accent, 2);
        }
        overlay.fill(m_box, overlay.colors.accent, 0.15);
        overlay.outline(m_box, overlay.colors.accent);
    }

private:
    bool isInBox(const SceneRoom& room) const { return room.bounds.overlaps(m_box) && !m_context.view.isGhosted(room); }

    Vec m_corner{};
    bool m_adds = false;
    Rect m_box;
};

} // namespace

std::unique_ptr<Tool> makeBoxGesture(const ToolContext& context)
{
    return std::make_unique<BoxGesture>(context);
}

} // namespace rw::editor
