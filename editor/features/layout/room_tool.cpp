#include "core/edit/grid_edits.h"
#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/features/layout/destination.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"

#include <glm/common.hpp>

namespace rw::editor {
namespace {

/// Shows where a room will go, snapped to its neighbours, and puts it there on release.
class PlacingTool : public Tool {
public:
    using Tool::Tool;

    bool handsOver() const override { return !m_bounds.empty(); }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        if (m_bounds.empty())
            return;
        overlay.fillRoom({m_bounds, m_grid}, overlay.colors.accent, 0.25);
        overlay.outlineRoom({m_bounds, m_grid}, overlay.colors.accent, 2);
        overlay.label(overlay.camera.toScreen(toBox(m_bounds)).topLeft() + QPointF(4, 4), caption(),
                      overlay.colors.accent);
        if (m_snap)
            drawSnap(overlay, *m_snap, m_grid, m_targets);
    }

protected:
    virtual QString caption() const = 0;

    void aimAt(Vec point, Size tile)
    {
        m_destination = destinationAt(m_context, point);
        m_targets = snapTargets(m_context.view.scene(), m_destination.siteInstance, m_destination.depth);
        m_tile = tile;
    }

    Point gridPoint(Vec point) const
    {
        return m_destination.gridOrigin + rounded((point - Vec(m_destination.gridOrigin)) / Vec(m_tile)) * m_tile;
    }

    void setFootprint(const Footprint& footprint, const PointerEvent& pointer)
    {
        const Rect& bounds = footprint.bounds;
        m_grid = footprint.grid;
        const bool free = bounds.empty() || pointer.modifiers.testFlag(Qt::AltModifier);
        m_snap = free ? std::nullopt : snapToRooms(footprint, m_targets, snapReach(m_context.camera));
        m_bounds = m_snap ? m_snap->bounds : bounds;
    }

    void place(const QString& label, const Result<Project>& withRoom, const std::string& room) const
    {
        const std::string& site = m_destination.site;
        const Site* into = m_destination.project.site(site);
        const std::string id = into ? unusedInstanceId(*into, room) : room;
        const auto placeIn = [&](const Project& project) -> Result<Project> {
            RW_TRY(Project added,
                   addInstance(project, site, id, room, m_bounds.origin() - m_destination.origin, m_destination.depth));
            return m_snap ? attach(added, site, id, m_snap->attachment, Linking::TwoWay) : added;
        };
        m_destination.commit(m_context, label, withRoom.and_then(placeIn), {id});
    }

    Destination m_destination;
    Size m_tile{1, 1};
    Rect m_bounds;
    GridGeometry m_grid;

private:
    std::vector<SnapTarget> m_targets;
    std::optional<Snap> m_snap;
};

class RoomTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    bool press(const PointerEvent& pointer) override
    {
        aimAt(pointer.scene, committed().settings->tileSize);
        m_corner = gridPoint(pointer.scene);
        m_pressed = pointer.scene;
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        // Beside a room of another grid, the new one has that grid.
        if (const Footprint near{Rect::at(m_destination.gridOrigin, {}), m_destination.grid};
            !near.grid.style.isOrthogonal()) {
            const auto cellAt = [&near](Vec point) { return near.grid.cellAt(point - Vec(near.bounds.origin())); };
            return setFootprint(near.part(cellsBetween(cellAt(m_pressed), cellAt(pointer.scene))), pointer);
        }
        const Point other = gridPoint(pointer.scene);
        const Rect bounds = Rect::between(glm::min(m_corner, other), glm::max(m_corner, other));
        setFootprint({bounds, {{}, m_tile, bounds.size() / m_tile}}, pointer);
    }

    void release() override
    {
        if (m_bounds.empty())
            return m_context.messages.inform(Tr::tr("Drag to give the new room its size"));
        IdSource ids = IdSource::random();
        const std::string name = unusedName("room", committed().rooms);
        place(Tr::tr("Draw %1").with(name),
              newRoom(m_destination.project, name, m_grid.size, m_grid.tile, ids).and_then([&](const Project& made) {
                  return setGrid(made, name, m_grid.style, m_grid.tile);
              }),
              name);
    }

    QString hint() const override
    {
        return Tr::tr("Drag out a new room  ·  Against another room's edge it attaches and links, unless Alt is held");
    }

private:
    QString caption() const override { return QString("%1 × %2").arg(m_grid.size.x).arg(m_grid.size.y); }

    Point m_corner{};
    Vec m_pressed{};
};

class DropTool : public PlacingTool {
public:
    DropTool(const ToolContext& context, std::string room) : PlacingTool(context), m_room(std::move(room)) {}

    bool press(const PointerEvent&) override { return committed().room(m_room) != nullptr; }

    void drag(const PointerEvent& pointer) override
    {
        const Room& room = *committed().room(m_room);
        aimAt(pointer.scene, room.geometry().period());
        setFootprint(
            {Rect::at(gridPoint(pointer.scene - Vec(room.pixelSize()) / 2.0), room.pixelSize()), room.geometry()},
            pointer);
    }

    void release() override { place(Tr::tr("Place %1").with(m_room), m_destination.project, m_room); }

    QString hint() const override
    {
        return Tr::tr("Release to place the room  ·  At another room's edge it attaches, unless Alt is held");
    }

private:
    QString caption() const override { return toQt(m_room); }

    std::string m_room;
};

} // namespace

std::unique_ptr<Tool> makeRoomTool(const ToolContext& context)
{
    return std::make_unique<RoomTool>(context);
}

std::unique_ptr<Tool> makeRoomDrop(const ToolContext& context, const std::string& room)
{
    return std::make_unique<DropTool>(context, room);
}

} // namespace rw::editor
