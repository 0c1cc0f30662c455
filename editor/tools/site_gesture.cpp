#include "core/edit/world_edits.h"
#include "core/model/names.h"
#include "editor/tools/select_gestures.h"

namespace rw::editor {
namespace {

/// Moves a whole site within the world on the canvas, adding it first if it was dragged in from outside.
class SiteGesture : public Tool {
public:
    SiteGesture(const ToolContext& context, std::string added) : Tool(context), m_added(std::move(added)) {}

    bool press(const Pointer& pointer) override
    {
        const std::optional<Subject>& subject = m_context.view.subject();
        if (!subject || subject->kind != Subject::Kind::World)
            return false;
        m_world = subject->name;
        if (!m_added.empty()) {
            m_id = unusedName(m_added, committed().world(m_world)->sites);
            m_grip = sceneOf(committed(), {Subject::Kind::Site, m_added}).value_or(Scene{}).bounds.centre();
            return true;
        }
        const SceneRoom& room = *m_context.view.roomAt(pointer.scene);
        m_id = room.key.siteInstance;
        m_start = room.siteOrigin;
        m_grip = pointer.scene;
        return true;
    }

    void drag(const Pointer& pointer) override
    {
        const Size grid = pointer.modifiers.testFlag(Qt::AltModifier) ? Size(1) : committed().settings->tileSize;
        const Point position = m_start + rounded((pointer.scene - m_grip) / Vec(grid)) * grid;
        m_context.document.preview(m_added.empty() ? moveSiteInstance(committed(), m_world, m_id, position)
                                                   : addSiteInstance(committed(), m_world, m_id, m_added, position));
    }

    void release() override
    {
        m_context.document.apply((m_added.empty() ? "Move site " : "Place site ") + m_id, m_context.document.project());
    }

    QString hint() const override { return "Release to put the site here  ·  Alt leaves the grid  ·  Esc cancels"; }

private:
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
