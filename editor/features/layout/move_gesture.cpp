#include "core/edit/arrange_edits.h"
#include "core/edit/edit_index.h"
#include "core/edit/site_edits.h"
#include "core/layout/site_layout.h"
#include "editor/features/layout/room_placing.h"
#include "editor/features/layout/select_gestures.h"
#include "editor/ui/tr.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

class MoveGesture : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        const SceneView& view = m_context.view;
        Selection& selection = m_context.selection;
        m_room = *view.roomAt(pointer.scene);
        m_pressed = pointer;
        const bool wasSelected = selection.isSelected(m_room);
        const bool toggles = pointer.modifiers.testFlag(Qt::ShiftModifier);
        std::vector<RoomKey> keys;
        for (const SceneRoom* other : selection.rooms()) {
            if ((wasSelected || toggles) && other->key != m_room.key)
                keys.push_back(other->key);
        }
        if (!toggles || !wasSelected)
            keys.push_back(m_room.key);
        selection.selectMany(std::move(keys));

        m_ids = toggles || m_room.site.empty() ? InstanceIds() : selection.instanceIds();
        if (m_ids.empty())
            return true;
        m_canMove = checkSelectionCanMove(committed(), view, selection);
        const std::set<std::string> carried = withDescendants(*committed().site(m_room.site), m_ids);
        m_leaders = leadersOf(committed(), m_room.site, m_ids).value_or(m_leaders);
        const Instance& gripped = *selection.instance();
        // A room that is carried by another of the selection has an attachment that must stay.
        if (!gripped.attachment || !carried.contains(gripped.attachment->parent))
            m_targets = snapTargets(view.scene(), m_room.key.siteInstance, m_room.depth);
        std::erase_if(m_targets, [&](const SnapTarget& target) { return carried.contains(target.id); });
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        m_moved = m_moved || (!m_ids.empty() && glm::distance(pointer.screen, m_pressed.screen) >= dragThreshold);
        if (!m_moved)
            return;
        if (!m_canMove)
            return m_context.messages.refuse(m_canMove.error());
        const Room* room = committed().room(m_room.room);
        const Size grid = room ? room->geometry().period() : committed().settings->tileSize;
        const Vec travel = pointer.scene - m_pressed.scene;
        const bool free = pointer.modifiers.testFlag(Qt::AltModifier);
        m_snap =
            free ? std::nullopt
                 : snapToRooms({m_room.bounds.moved(rounded(travel)), room ? m_room.grid : GridGeometry{.tile = grid}},
                               m_targets, snapReach(m_context.camera));
        m_travel = m_snap ? m_snap->bounds.origin() - m_room.bounds.origin()
                   : free ? rounded(travel)
                          : rounded(travel / Vec(grid)) * grid;
        m_context.document.preview(edited());
    }

    void release() override
    {
        if (m_moved && m_canMove)
            m_context.document.apply((m_snap ? Tr::tr("Attach %1") : Tr::tr("Move %1")).with(describeRooms(m_ids)),
                                     edited().map([this](const Project& moved) {
                                         return withoutTornLinks(committed(), moved, m_room.site);
                                     }));
        else if (!m_moved && m_ids.size() > 1)
            m_context.selection.select(m_room.key);
    }

    QString hint() const override
    {
        return Tr::tr("Release at another room's edge to attach  ·  Alt places it freely  ·  Esc cancels");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        if (m_snap)
            drawSnap(overlay, *m_snap, m_room.grid, m_targets);
    }

private:
    Result<Project> edited()
    {
        RW_TRY(Project moved, moveLeaders(committed(), m_room.site, m_leaders, m_travel));
        if (!m_snap)
            return moved;
        // Sliding a room along its parent must not undo what the designer chose for their link.
        const std::string& id = m_room.key.instance;
        const Site& site = *committed().site(m_room.site);
        const std::string& parent = m_snap->attachment.parent;
        const std::optional<Attachment>& before = site.instance(id)->attachment;
        const bool decided = site.links.contains(linkKey(id, parent)) || (before && before->parent == parent);
        return attach(moved, m_room.site, id, m_snap->attachment, decided ? Linking::None : Linking::TwoWay, &m_index);
    }

    SceneRoom m_room;
    InstanceIds m_ids; ///< Empty if the press only changes the selection.
    std::vector<PlacedInstance> m_leaders;
    EditIndex m_index;
    PointerEvent m_pressed;
    std::vector<SnapTarget> m_targets;
    Result<> m_canMove;
    bool m_moved = false;
    std::optional<Snap> m_snap;
    Point m_travel{};
};

} // namespace

std::unique_ptr<Tool> makeMoveGesture(const ToolContext& context)
{
    return std::make_unique<MoveGesture>(context);
}

} // namespace rw::editor
