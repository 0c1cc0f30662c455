#include "core/edit/room_edits.h"
#include "core/edit/site_edits.h"
#include "core/model/names.h"
#include "editor/tools/room_placing.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// The site that a new room goes into.
struct Destination {
    std::string site; ///< Empty if one must be made.
    std::string siteInstance;
    Point origin{};
    int depth = 0;
};

double distanceTo(const Rect& room, Vec point)
{
    return glm::distance(point, glm::clamp(point, Vec(room.origin()), Vec(room.end())));
}

class RoomTool : public Tool {
public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override
    {
        const Scene& scene = m_context.view.scene();
        const std::optional<Subject>& subject = m_context.view.subject();
        m_tile = committed().settings->tileSize;
        if (!scene.rooms.empty()) {
            const SceneRoom& nearest = *std::ranges::min_element(
                scene.rooms, {}, [&](const SceneRoom& room) { return distanceTo(room.bounds, pointer.scene); });
            m_destination = {nearest.site, nearest.key.siteInstance, nearest.siteOrigin, nearest.depth};
            m_gridOrigin = nearest.bounds.origin();
            m_targets = snapTargets(scene, nearest.key.siteInstance, nearest.depth);
        } else if (subject && subject->kind == Subject::Kind::Site) {
            m_destination.site = subject->name;
        } else if (subject) {
            for (const auto& [id, placed] : committed().world(subject->name)->sites) {
                if (committed().site(placed.site))
                    m_destination = {placed.site, id, placed.position};
            }
        }
        m_corner = gridPoint(pointer.scene);
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        const Point other = gridPoint(pointer.scene);
        m_bounds = Rect::between(glm::min(m_corner, other), glm::max(m_corner, other));
        const bool free = m_bounds.empty() || pointer.modifiers.testFlag(Qt::AltModifier);
        m_snap = free ? std::nullopt : snapToRooms(m_bounds, m_targets, snapReach(m_context.camera), m_tile);
        if (m_snap)
            m_bounds = m_snap->bounds;
    }

    void release() override
    {
        if (m_bounds.empty())
            return m_context.messages.inform("Drag to give the new room its size");
        const bool needsSite = m_destination.site.empty();
        const std::string name = unusedName("room", [&](const std::string& each) {
            const Site* site = committed().site(m_destination.site);
            return findIgnoringCase(committed().rooms, each) || (site && site->instance(each));
        });
        if (needsSite)
            m_destination = {.site = unusedName("main", committed().sites)};
        if (!m_context.document.apply("Draw " + name, withRoom(name, needsSite)))
            return;
        if (needsSite)
            m_context.view.showInPlace({Subject::Kind::Site, m_destination.site});
        m_context.view.select(RoomKey{m_destination.siteInstance, name});
    }

    QString hint() const override
    {
        return "Drag out a new room  ·  Against another room's edge it attaches and links, unless Alt is held";
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>&) const override
    {
        if (m_bounds.empty())
            return;
        overlay.fill(m_bounds, overlay.colors.accent, 0.25);
        overlay.outline(m_bounds, overlay.colors.accent, 2);
        const Size tiles = m_bounds.size() / m_tile;
        overlay.label(overlay.camera.toScreen(toBox(m_bounds)).topLeft() + QPointF(4, 4),
                      QString("%1 × %2").arg(tiles.x).arg(tiles.y), overlay.colors.accent);
        if (m_snap)
            drawSnap(overlay, *m_snap, m_targets);
    }

private:
    Point gridPoint(Vec point) const
    {
        return m_gridOrigin + rounded((point - Vec(m_gridOrigin)) / Vec(m_tile)) * m_tile;
    }

    Result<Project> withRoom(const std::string& name, bool needsSite) const
    {
        IdSource ids = IdSource::random();
        const std::string& site = m_destination.site;
        RW_TRY(Project project, newRoom(committed(), name, m_bounds.size() / m_tile, m_tile, ids));
        if (needsSite) {
            RW_TRY(project, newSite(project, site, ids));
            // A room that was being shown by itself comes along, or there would be nothing to attach to.
            for (const SceneRoom& alone : m_context.view.scene().rooms) {
                RW_TRY(project, addInstance(project, site, alone.key.instance, alone.room, {}));
            }
        }
        RW_TRY(project,
               addInstance(project, site, name, name, m_bounds.origin() - m_destination.origin, m_destination.depth));
        return m_snap ? attach(project, site, name, m_snap->attachment, Linking::TwoWay) : project;
    }

    Destination m_destination;
    std::vector<SnapTarget> m_targets;
    Size m_tile{1, 1};
    Point m_gridOrigin{};
    Point m_corner{};
    Rect m_bounds;
    std::optional<Snap> m_snap;
};

} // namespace

std::unique_ptr<Tool> makeRoomTool(const ToolContext& context)
{
    return std::make_unique<RoomTool>(context);
}

} // namespace rw::editor
