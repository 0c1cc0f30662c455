#include "core/edit/arrange_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/site_layout.h"
#include "editor/actions/selection_commands.h"
#include "editor/shell/workspace.h"
#include "editor/tools/destination.h"
#include "editor/tools/room_placing.h"

namespace rw::editor {
namespace {

class InstanceCommands : public SelectionCommands {
public:
    explicit InstanceCommands(Workspace& app) : SelectionCommands(app)
    {
        QObject::connect(&app.document, &Document::replaced, &app, [this] { m_clipboard.reset(); });
    }

    bool apply() const override { return m_app.isArranging(); }
    bool canCopy() const override { return m_app.view.selectedInstance() != nullptr; }
    bool canRemove() const override { return canCopy() || m_app.view.selectedLink() || m_app.view.selectedPortal(); }
    bool canPaste() const override { return m_clipboard.has_value(); }

    void copy() override { m_clipboard = selected(); }

    void paste() override
    {
        const Vec middle = m_app.tools.hovered().value_or(m_app.camera.pose().centre);
        place("Paste", *m_clipboard, middle, middle - Vec(m_clipboard->size) / 2.0);
    }

    void duplicate() override
    {
        place("Duplicate", selected(), m_app.view.selected()->bounds.centre(),
              m_app.view.selectionBounds().origin() + 2 * project().settings->tileSize);
    }

    void remove() override
    {
        const SceneView& view = m_app.view;
        if (const std::optional<std::size_t> row = view.selectedPortal()) {
            m_app.document.apply("Delete a portal", removePortal(project(), *row));
        } else if (const SceneLink* link = view.selectedLink()) {
            const SceneRoom& from = view.scene().rooms[link->from];
            const SceneRoom& to = view.scene().rooms[link->to];
            m_app.document.apply(fmt::format("Unlink {} and {}", from.key.instance, to.key.instance),
                                 unlinkInScene(project(), *view.subject(), from, to));
        } else {
            m_app.document.apply("Remove " + describeRooms(view.selectedIds()),
                                 removeInstances(project(), view.selected()->site, view.selectedIds()));
        }
    }

    void selectAll() override
    {
        SceneView& view = m_app.view;
        std::vector<RoomKey> keys;
        for (const SceneRoom& room : view.scene().rooms) {
            if (!view.isGhosted(room)
                && (!view.selected() || room.key.siteInstance == view.selected()->key.siteInstance))
                keys.push_back(room.key);
        }
        view.selectMany(std::move(keys));
    }

    void nudge(Point direction, bool byPixel) override
    {
        const SceneView& view = m_app.view;
        if (const Result<> free = checkSelectionCanMove(project(), view); !free)
            return m_app.messages.refuse(free.error());
        const Size step = byPixel               ? Size(1)
                          : view.selectedRoom() ? view.selectedRoom()->tileSize
                                                : project().settings->tileSize;
        const std::optional<Attachment> attachment = view.selectedInstance()->attachment;
        m_app.document.apply("Nudge " + describeRooms(view.selectedIds()),
                             nudgeInstances(project(), view.selected()->site, view.selectedIds(), direction * step));
        if (attachment && !view.selectedInstance()->attachment)
            m_app.messages.inform(
                QString::fromStdString(fmt::format("That took '{}' off '{}', so it is no longer attached",
                                                   view.selected()->key.instance, attachment->parent)));
    }

private:
    const Project& project() const { return m_app.document.committed(); }
    ClipboardRooms selected() const
    {
        return copyInstances(project(), m_app.view.selected()->site, m_app.view.selectedIds()).value();
    }

    /// `corner` is in the scene.
    void place(const char* verb, const ClipboardRooms& clipboard, Vec near, Vec corner) const
    {
        const Destination into = destinationAt(m_app.tools.context(), near);
        const Size grid = project().settings->tileSize;
        const Point at = into.gridOrigin + rounded((corner - Vec(into.gridOrigin)) / Vec(grid)) * grid - into.origin;
        const Result<Pasted> pasted = pasteInstances(into.project, into.site, clipboard, at);
        if (!pasted)
            return m_app.messages.refuse(pasted.error());
        into.commit(m_app.tools.context(), fmt::format("{} {}", verb, describeRooms(pasted->ids)), pasted->project,
                    pasted->ids);
        if (const SceneRoom* placed = m_app.view.selected(); placed && instanceCount(project(), placed->room) > 1)
            m_app.messages.inform(
                "This is the same room again, so an edit shows in both. Room ▸ Make Unique makes a copy");
    }

    std::optional<ClipboardRooms> m_clipboard;
};

} // namespace

std::shared_ptr<SelectionCommands> makeInstanceCommands(Workspace& app)
{
    return std::make_shared<InstanceCommands>(app);
}

} // namespace rw::editor
