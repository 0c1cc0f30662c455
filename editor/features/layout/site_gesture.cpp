#include "core/edit/world_edits.h"
#include "core/layout/world_layout.h"
#include "core/model/names.h"
#include "editor/features/layout/layout_parts.h"
#include "editor/features/layout/room_placing.h"
#include "editor/features/layout/select_gestures.h"
#include "editor/ui/tr.h"

#include <glm/geometric.hpp>

namespace rw::editor {
namespace {

/// Moves a whole site within the world on the canvas, adding it first if it was dragged in from outside.
class SiteGesture : public Tool {
public:
    SiteGesture(const ToolContext& context, std::string added) : Tool(context), m_added(std::move(added)) {}

    bool press(const PointerEvent& pointer) override
    {
        const std::optional<Subject>& subject = m_context.view.subject();
        if (!subject || subject->kind != Subject::Kind::World)
            return false;
        m_world = subject->name;
        m_others = m_context.view.scene().anchors;
        if (!m_added.empty()) {
            m_own = anchorsOf(committed(), *committed().site(m_added));
            m_id = unusedName(m_added, committed().world(m_world)->sites);
            m_grip = sceneOf(committed(), {Subject::Kind::Site, m_added}).value_or(Scene{}).bounds.centre();
            return true;
        }
        const SceneRoom& room = *m_context.view.roomAt(pointer.scene);
        m_id = room.key.siteInstance;
        m_start = room.siteOrigin;
        m_grip = pointer.scene;
        m_own = anchorsOf(committed(), *committed().site(room.site));
        std::erase_if(m_others, [this](const SceneAnchor& other) {
            return followsSite(*committed().world(m_world), other.siteInstance, m_id);
        });
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        m_moved = m_moved || !m_added.empty()
                  || glm::distance(pointer.scene, m_grip) * m_context.camera.zoom() >= dragThreshold;
        if (!m_moved)
            return;
        const bool free = pointer.modifiers.testFlag(Qt::AltModifier);
        const Size grid = free ? Size(1) : committed().settings->tileSize;
        const Vec wanted = Vec(m_start) + pointer.scene - m_grip;
        const Point position = m_start + rounded((pointer.scene - m_grip) / Vec(grid)) * grid;
        const std::optional<Join> join = free ? std::nullopt : joinNear(wanted);
        const auto joinIfNear = [&](const Project& project) {
            return join ? joinSites(project, m_world, m_id, *join) : project;
        };
        const Result<Project> placed = m_added.empty() ? moveSiteInstance(committed(), m_world, m_id, position)
                                                       : addSiteInstance(committed(), m_world, m_id, m_added, position);
        m_joins =
            join ? Tr::tr("Release to join %1 to %2 of %3").with(join->anchor, join->parentAnchor, join->parent) : "";
        m_context.document.preview(placed.and_then(joinIfNear));
    }

    void release() override
    {
        m_context.document.apply((m_added.empty() ? Tr::tr("Move site %1") : Tr::tr("Place site %1")).with(m_id),
                                 m_context.document.project());
    }

    QString hint() const override
    {
        return m_joins.isEmpty()
                   ? Tr::tr("Bring two anchors together to join the sites  ·  Alt places it freely  ·  Esc cancels")
                   : m_joins;
    }

private:
    std::optional<Join> joinNear(Vec origin) const
    {
        std::optional<Join> nearest;
        double least = snapReach(m_context.camera);
        for (const auto& [name, position] : m_own) {
            for (const SceneAnchor& other : m_others) {
                if (const double distance = glm::distance(origin + Vec(position), Vec(other.position));
                    distance <= least) {
                    least = distance;
                    nearest = Join{name, other.siteInstance, other.name};
                }
            }
        }
        return nearest;
    }

    std::map<std::string, Point> m_own;
    std::vector<SceneAnchor> m_others;
    QString m_joins;
    bool m_moved = false;
    std::string m_added;
    std::string m_world;
    std::string m_id;
    Point m_start{};
    Vec m_grip{};
};

} // namespace

std::unique_ptr<Tool> makeSiteGesture(const ToolContext& context)
{
    return std::make_unique<SiteGesture>(context, "");
}

std::unique_ptr<Tool> makeSiteDrop(const ToolContext& context, const std::string& site)
{
    return std::make_unique<SiteGesture>(context, site);
}

} // namespace rw::editor
