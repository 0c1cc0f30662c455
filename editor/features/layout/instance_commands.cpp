#include "core/edit/arrange_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/site_layout.h"
#include "editor/features/layout/destination.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

class InstanceCommands : public SelectionCommands {
public:
    explicit InstanceCommands(EditorContext& editor) : SelectionCommands(editor)
    {
        QObject::connect(&editor.document, &Document::replaced, &editor, [this] { m_clipboard.reset(); });
    }

    bool apply() const override { return m_editor.isArranging(); }
    bool canCopy() const override { return m_editor.selection.instance() != nullptr; }
    bool canRemove() const override { return canCopy() || m_editor.selection.link() || m_editor.selection.portal(); }
    bool canPaste() const override { return m_clipboard.has_value(); }

    void copy() override { m_clipboard = selected(); }

    void paste() override
    {
        const Vec middle = m_editor.viewport.tools.hovered().value_or(m_editor.viewport.camera.pose().centre);
        place(Tr::tr("Paste %1"), *m_clipboard, middle, middle - Vec(m_clipboard->size) / 2.0);
    }

    void duplicate() override
    {
        place(Tr::tr("Duplicate %1"), selected(), m_editor.selection.placed()->bounds.centre(),
              m_editor.selection.bounds().origin() + 2 * project().settings->tileSize);
    }

    void remove() override
    {
        const SceneView& view = m_editor.view;
        const Selection& selection = m_editor.selection;
        if (const std::optional<std::size_t> row = selection.portal()) {
            m_editor.document.apply(Tr::tr("Delete a portal"), removePortal(project(), *row));
        } else if (const SceneLink* link = selection.link()) {
            const SceneRoom& from = view.scene().rooms[link->from];
            const SceneRoom& to = view.scene().rooms[link->to];
            m_editor.document.apply(Tr::tr("Unlink %1 and %2").with(from.key.instance, to.key.instance),
                                    unlinkInScene(project(), *view.subject(), from, to));
        } else {
            m_editor.document.apply(Tr::tr("Remove %1").with(describeRooms(selection.instanceIds())),
                                    removeInstances(project(), selection.placed()->site, selection.instanceIds()));
        }
    }

    void selectAll() override
    {
        const SceneView& view = m_editor.view;
        Selection& selection = m_editor.selection;
        std::vector<RoomKey> keys;
        for (const SceneRoom& room : view.scene().rooms) {
            if (!view.isGhosted(room)
                && (!selection.placed() || room.key.siteInstance == selection.placed()->key.siteInstance))
                keys.push_back(room.key);
        }
        selection.selectMany(std::move(keys));
    }

    void nudge(Point direction, bool byPixel) override
    {
        const SceneView& view = m_editor.view;
        const Selection& selection = m_editor.selection;
        if (const Result<> free = checkSelectionCanMove(project(), view, selection); !free)
            return m_editor.messages.refuse(free.error());
        const Size step = byPixel            ? Size(1)
                          : selection.room() ? selection.room()->geometry().period()
                                             : project().settings->tileSize;
        // An isometric room goes along its grid's axes, as its seams do.
        const GridGeometry& grid = selection.placed()->grid;
        const Point by = grid.style.isIsometric() && !byPixel ? rounded(grid.cornerAt(direction) - grid.cornerAt({}))
                                                              : direction * step;
        const std::optional<Attachment> attachment = selection.instance()->attachment;
        m_editor.document.apply(Tr::tr("Nudge %1").with(describeRooms(selection.instanceIds())),
                                nudgeInstances(project(), selection.placed()->site, selection.instanceIds(), by));
        if (attachment && !selection.instance()->attachment)
            m_editor.messages.inform(Tr::tr("That took '%1' off '%2', so it is no longer attached")
                                         .with(selection.placed()->key.instance, attachment->parent));
    }

private:
    const Project& project() const { return m_editor.document.committed(); }
    ClipboardRooms selected() const
    {
        return copyInstances(project(), m_editor.selection.placed()->site, m_editor.selection.instanceIds()).value();
    }

    /// `corner` is in the scene.
    void place(const Phrase& step, const ClipboardRooms& clipboard, Vec near, Vec corner) const
    {
        const Destination into = destinationAt(m_editor.viewport.tools.context(), near);
        const Size grid = project().settings->tileSize;
        const Point at = into.gridOrigin + rounded((corner - Vec(into.gridOrigin)) / Vec(grid)) * grid - into.origin;
        const Result<Pasted> pasted = pasteInstances(into.project, into.site, clipboard, at);
        if (!pasted)
            return m_editor.messages.refuse(pasted.error());
        into.commit(m_editor.viewport.tools.context(), step.with(describeRooms(pasted->ids)), pasted->project,
                    pasted->ids);
        if (const SceneRoom* placed = m_editor.selection.placed(); placed && instanceCount(project(), placed->room) > 1)
            m_editor.messages.inform(
                Tr::tr("This is the same room again, so an edit shows in both. Room ▸ Make Unique makes a copy"));
    }

    std::optional<ClipboardRooms> m_clipboard;
};

} // namespace

std::unique_ptr<SelectionCommands> makeInstanceCommands(EditorContext& editor)
{
    return std::make_unique<InstanceCommands>(editor);
}

} // namespace rw::editor
