#include "core/edit/anchor_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/ui/tr.h"

namespace rw::editor {
namespace {

/// Adds an anchor object to a room, and promotes it in the site that the room was clicked in.
class AnchorTool : public Tool {
public:
    using Tool::Tool;

    bool press(const PointerEvent& pointer) override
    {
        const SceneRoom* room = roomAt(pointer.scene);
        if (!room)
            return false;
        m_room = *room;
        m_corner = cornerNear(*room, pointer.scene);
        m_context.selection.select(room->key);
        return true;
    }

    void release() override
    {
        const Site* site = committed().site(m_room.site);
        const auto objects = anchorObjects(*committed().room(m_room.room));
        const std::string name = unusedName("anchor", [&](const std::string& each) {
            return (site && site->anchors.contains(each))
                   || std::ranges::any_of(objects, [&](const auto& other) { return other.first->name == each; });
        });
        IdSource ids = IdSource::random();
        const auto promote = [&](const Project& project) {
            return site ? promoteAnchor(project, site->name, m_room.key.instance, name, name) : project;
        };
        m_context.document.apply(
            Tr::tr("Add %1").with(name),
            addAnchorObject(committed(), m_room.room, name, m_corner - m_room.bounds.origin(), ids).and_then(promote));
    }

    QString hint() const override
    {
        return Tr::tr(
            "Click in a room to give its site an anchor  ·  In a world, Ctrl-drag a site until two anchors meet");
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (const SceneRoom* room = hovered ? roomAt(*hovered) : nullptr)
            overlay.diamond(cornerNear(*room, *hovered), overlay.colors.link);
    }

private:
    const SceneRoom* roomAt(Vec point) const
    {
        const SceneRoom* room = m_context.view.roomAt(point);
        return room && committed().room(room->room) ? room : nullptr;
    }

    /// On a corner of the grid, so that two anchors on the edges of rooms bring those edges flush.
    Point cornerNear(const SceneRoom& room, Vec point) const
    {
        const GridGeometry& grid = room.grid;
        const Vec away = unslanted(point - Vec(room.bounds.origin()) - grid.cornerAt({}),
                                   grid.style.isIsometric() ? grid.slant() : 0);
        return room.bounds.origin() + rounded(grid.cornerAt(rounded(away / Vec(grid.pitch()))));
    }

    SceneRoom m_room;
    Point m_corner{};
};

} // namespace

std::unique_ptr<Tool> makeAnchorTool(const ToolContext& context)
{
    return std::make_unique<AnchorTool>(context);
}

} // namespace rw::editor
