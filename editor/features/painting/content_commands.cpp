#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"
#include "editor/features/painting/painting_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

class ContentCommands : public SelectionCommands {
public:
    ContentCommands(EditorContext& editor, PaintSession& session) : SelectionCommands(editor), m_session(session) {}

    bool apply() const override { return m_editor.isEditingRoom(); }
    bool canCopy() const override { return m_editor.selection.hasContents(); }
    bool canPaste() const override { return m_session.clipboard.has_value(); }

    void copy() override
    {
        if (Patch patch = selected(); patch.parts.empty())
            m_editor.messages.inform(Tr::tr("There is nothing there to copy"));
        else
            m_session.clipboard = std::move(patch);
    }

    void paste() override
    {
        m_editor.selection.clearContents();
        m_editor.viewport.tools.hold(makePasteGesture(m_editor.viewport.tools.context(), *m_session.clipboard));
    }

    void duplicate() override
    {
        if (hasCells()) {
            copy();
            return canPaste() ? paste() : void();
        }
        const Patch patch = selected();
        const Object& first = patch.parts.front().objects.front();
        const Point origin = rounded(findObject(room(), first.id).object->position - first.position);
        IdSource ids = IdSource::random();
        const Result<PastedPatch> pasted = pastePatch(
            project(), room().name, patch, origin + room().geometry().period(), patch.parts.front().layer, ids);
        if (m_editor.document.apply(Tr::tr("Duplicate objects"),
                                    pasted.map([](const PastedPatch& each) { return each.project; })))
            m_editor.selection.selectObjects(pasted->objects);
    }

    void remove() override
    {
        if (hasCells())
            m_editor.document.apply(Tr::tr("Clear cells in %1").with(room().name),
                                    clearRegion(project(), room().name, m_editor.selection.region()));
        else
            m_editor.document.apply(Tr::tr("Delete objects"),
                                    removeObjects(project(), room().name, m_editor.selection.objectIds()));
        m_editor.selection.clearContents();
    }

    void selectAll() override
    {
        const Layer& current = *m_editor.selection.layer();
        if (m_editor.viewport.tools.group() == ToolGroup::Cells)
            return m_editor.selection.selectCells(CellSet::rectangle(room().cellsOf(current)),
                                                  room().cellSizeOf(current),
                                                  m_editor.preferences.isOn(acrossLayersSwitch));
        std::vector<Id> ids;
        forEachObject(room(), [&](const Layer& layer, const Object& object) {
            if (m_editor.selection.lookOf(layer.id).visible && !isLocked(room(), layer))
                ids.push_back(object.id);
        });
        m_editor.selection.selectObjects(ids);
    }

    void nudge(Point direction, bool byPixel) override
    {
        Selection& selection = m_editor.selection;
        const Vec by = Vec(direction) * (byPixel ? Vec(1) : Vec(room().tileSize) / 2.0);
        if (!hasCells())
            m_editor.document.apply(Tr::tr("Nudge objects"),
                                    changeObjects(project(), room().name, selection.objectIds(),
                                                  [by](Object& object) { object.position += by; }));
        else
            m_session.move(direction);
    }

private:
    const Project& project() const { return m_editor.document.committed(); }
    const Room& room() const { return *m_editor.selection.room(); }
    bool hasCells() const { return !m_editor.selection.cells().empty(); }
    Patch selected() const
    {
        return hasCells() ? copyRegion(room(), m_editor.selection.region())
                          : copyObjects(room(), m_editor.selection.objectIds());
    }

    PaintSession& m_session;
};

} // namespace

std::unique_ptr<SelectionCommands> makeContentCommands(EditorContext& editor, PaintSession& session)
{
    return std::make_unique<ContentCommands>(editor, session);
}

} // namespace rw::editor
