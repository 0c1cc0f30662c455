#include "core/edit/site_edits.h"
#include "core/layout/site_layout.h"
#include "editor/tools/room_placing.h"

#include <glm/geometric.hpp>

#include <set>

namespace rw::editor {
namespace {

/// A click that wobbles by less than this, in screen pixels, moves nothing.
constexpr double dragThreshold = 5;

class SelectTool : public Tool {
public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override
    {
        const SceneRoom* room = m_context.view.scene().at(pointer.scene);
        m_context.view.select(room ? std::optional(room->key) : std::nullopt);
        if (!room || room->site.empty())
            return false;
        m_room = *room;
        m_pressed = pointer;
        const std::vector<std::string> carried = withDescendants(*committed().site(room->site), room->key.instance);
        const std::set<std::string> family(carried.begin(), carried.end());
        m_targets = snapTargets(m_context.view.scene(), room->key.siteInstance, room->depth);
        std::erase_if(m_targets, [&](const SnapTarget& target) { return family.contains(target.id); });
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        m_moved = m_moved || glm::distance(pointer.screen, m_pressed.screen) >= dragThreshold;
        if (!m_moved)
            return;
        const Room* room = committed().room(m_room.room);
        const Size grid = room ? room->tileSize : committed().settings->tileSize;
        const Vec travel = pointer.scene - m_pressed.scene;
        const bool free = pointer.modifiers.testFlag(Qt::AltModifier);
        m_snap = free ? std::nullopt
                      : snapToRooms(m_room.bounds.moved(rounded(travel)), m_targets, snapReach(m_context.camera), grid);
        m_position = m_room.bounds.origin() + (free ? rounded(travel) : rounded(travel / Vec(grid)) * grid);
        m_context.document.preview(edited());
    }

    void release() override
    {
        if (m_moved)
            m_context.document.apply(fmt::format("{} {}", m_snap ? "Attach" : "Move", m_room.key.instance), edited());
    }

    QString hint() const override
    {
        if (m_moved)
            return "Release at another room's edge to attach  ·  Alt places it freely  ·  Esc cancels";
        return "Drag a room to move or attach it  ·  Double-click to edit it  ·  Drag the background to pan, scroll to "
               "zoom";
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        if (m_snap)
            drawSnap(overlay, *m_snap, m_targets);
    }

private:
    Result<Project> edited() const
    {
        const std::string& id = m_room.key.instance;
        const Site& site = *committed().site(m_room.site);
        if (!m_snap)
            return m_position == m_room.bounds.origin()
                       ? committed()
                       : moveInstance(committed(), m_room.site, id, m_position - m_room.siteOrigin);
        // Sliding a room along its parent must not undo what the designer chose for their link.
        const std::string& parent = m_snap->attachment.parent;
        const std::optional<Attachment>& before = site.instance(id)->attachment;
        const bool decided = site.links.contains(linkKey(id, parent)) || (before && before->parent == parent);
        return attach(committed(), m_room.site, id, m_snap->attachment, decided ? Linking::None : Linking::TwoWay);
    }

    SceneRoom m_room;
    Pointer m_pressed;
    std::vector<SnapTarget> m_targets;
    bool m_moved = false;
    std::optional<Snap> m_snap;
    Point m_position{};
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(const ToolContext& context)
{
    return std::make_unique<SelectTool>(context);
}

} // namespace rw::editor
