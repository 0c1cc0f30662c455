#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/model/layer_groups.h"
#include "editor/actions/selection_commands.h"
#include "editor/shell/workspace.h"
#include "editor/tools/cell_tool.h"

namespace rw::editor {
namespace {

class ContentCommands : public SelectionCommands {
public:
    using SelectionCommands::SelectionCommands;

    bool apply() const override { return m_app.isEditingRoom(); }
    bool canCopy() const override { return !m_app.inRoom.empty(); }
    bool canPaste() const override { return m_app.inRoom.clipboard.has_value(); }

    void copy() override
    {
        if (Patch patch = selected(); patch.parts.empty())
            m_app.messages.inform("There is nothing there to copy");
        else
            m_app.inRoom.clipboard = std::move(patch);
    }

    void paste() override
    {
        m_app.inRoom.clear();
        m_app.tools.hold(makePasteGesture(m_app.tools.context()));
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
        const Result<PastedPatch> pasted =
            pastePatch(project(), room().name, patch, origin + room().tileSize, patch.parts.front().layer, ids);
        if (m_app.document.apply("Duplicate objects", pasted.map([](const PastedPatch& each) { return each.project; })))
            m_app.inRoom.selectObjects(pasted->objects);
    }

    void remove() override
    {
        if (hasCells())
            m_app.document.apply("Clear cells in " + room().name,
                                 clearRegion(project(), room().name, m_app.inRoom.region()));
        else
            m_app.document.apply("Delete objects", removeObjects(project(), room().name, m_app.inRoom.objectIds()));
        m_app.inRoom.clear();
    }

    void selectAll() override
    {
        const Layer& current = *m_app.view.layer();
        if (m_app.tools.group() == ToolGroup::Cells)
            return m_app.inRoom.selectCells(CellSet::rectangle(room().cellsOf(current)), room().cellSizeOf(current),
                                            m_app.preferences.isOn(Preferences::Switch::AcrossLayers));
        std::vector<Id> ids;
        forEachObject(room(), [&](const Layer& layer, const Object& object) {
            if (m_app.view.lookOf(layer.id).visible && !isLocked(room(), layer))
                ids.push_back(object.id);
        });
        m_app.inRoom.selectObjects(ids);
    }

    void nudge(Point direction, bool byPixel) override
    {
        RoomSelection& selection = m_app.inRoom;
        const Vec by = Vec(direction) * (byPixel ? Vec(1) : Vec(room().tileSize) / 2.0);
        if (!hasCells())
            m_app.document.apply("Nudge objects", changeObjects(project(), room().name, selection.objectIds(),
                                                                [by](Object& object) { object.position += by; }));
        else
            selection.move(direction);
    }

private:
    const Project& project() const { return m_app.document.committed(); }
    const Room& room() const { return *m_app.view.selectedRoom(); }
    bool hasCells() const { return !m_app.inRoom.cells().empty(); }
    Patch selected() const
    {
        return hasCells() ? copyRegion(room(), m_app.inRoom.region()) : copyObjects(room(), m_app.inRoom.objectIds());
    }
};

} // namespace

std::shared_ptr<SelectionCommands> makeContentCommands(Workspace& app)
{
    return std::make_shared<ContentCommands>(app);
}

} // namespace rw::editor
